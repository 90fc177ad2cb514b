"""PokerStars hand histories: cutting a file into hands, and reading each one's lines."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from functools import lru_cache

from feltro.history.recorded import MAX_HAND, PLAY_MONEY, TOURNAMENT_CHIPS, HandText
from feltro.holdem import Card
from feltro.holdem.cards import read_cards
from feltro.words.history import sites as words
from feltro.words.text import Refused

START = re.compile(r"PokerStars (?:Zoom |Home (?:Game )?)?(?:Hand|Game) #(\d{1,30}):")
_AMOUNT = r"[^\d\s()]{0,3}\d[\d,]{0,20}(?:\.\d{1,2})?"
_STAKES = re.compile(
    rf"\(({_AMOUNT})/({_AMOUNT})(?:/{_AMOUNT})?(?: - ({_AMOUNT}) Cap)?[ -]*([A-Z]{{2,3}})?"
)
_DATE = re.compile(r"(\d{4})/(\d\d?)/(\d\d?)[ -]+(\d\d?):(\d\d):(\d\d)")
_BUTTON = re.compile(r"Seat #(\d{1,2}) is the button")
_SEAT = re.compile(rf"Seat (\d{{1,2}}): (.+) \(({_AMOUNT}) in chips(?:, [^()]*)?\)(.*)")
_ENDING = r"( and is all-in| and has reached the \S+ cap)?"
_ACTION = re.compile(
    rf"(posts (?:the ante|small blind|big blind|small & big blinds|straddle)|calls|bets|raises)"
    rf" ({_AMOUNT})(?: to ({_AMOUNT}))?{_ENDING}"
    r"|(folds|checks|shows|mucks hand|doesn't show hand)(?: \[(.*?)\].*)?"
)
_STREET = re.compile(r"\*\*\* (FIRST |SECOND )?(FLOP|TURN|RIVER) \*\*\* (?:\[(.*?)\] )*\[(.*?)\]")
_DEALT = re.compile(r"Dealt to (.+) \[(.*)\]")
_RETURNED = re.compile(rf"Uncalled bet \(({_AMOUNT})\) returned to (.+)")
_COLLECTED = re.compile(rf"(.+) collected ({_AMOUNT}) from (?:main |side )?pot(?:-\d+)?")
_TOTAL = re.compile(rf"Total pot ({_AMOUNT})([^|]*)(?:\| Rake ({_AMOUNT}))?")
_WON = re.compile(rf"(?:won|collected) \(({_AMOUNT})\)")
_SYMBOLS = {"$": "USD", "€": "EUR", "£": "GBP", "₹": "INR"}


@dataclass
class ActionLine:
    """A line that tells what a player or the dealer did."""

    name: str  # empty for the dealer
    verb: str
    amount: int = 0
    to: int = 0
    all_in: bool = False
    cards: tuple[Card, ...] = ()


@dataclass
class Transcript:
    """What the lines say, in hundredths. Nothing has been checked yet."""

    number: str
    unit: str
    played: str
    symbol: str
    small_blind: int
    big_blind: int
    cap: int
    button: int = 0
    table: str = ""
    seats: dict[str, tuple[int, int]] = field(default_factory=dict)  # number and stack, by name
    holes: dict[str, tuple[Card, ...]] = field(default_factory=dict)
    actions: list[ActionLine] = field(default_factory=list)
    second_run: tuple[Card, ...] = ()
    returned: dict[str, int] = field(default_factory=dict)
    collected: dict[str, int] = field(default_factory=dict)
    # The summary.
    total: int | None = None
    rake: int = 0
    pots: list[int] = field(default_factory=list)
    mucked: dict[str, tuple[Card, ...]] = field(default_factory=dict)
    boards: list[tuple[Card, ...]] = field(default_factory=list)
    won: dict[str, int] = field(default_factory=dict)
    showed: dict[str, tuple[Card, ...]] = field(default_factory=dict)


def split_hands(lines: Iterable[str]) -> Iterator[HandText]:
    """Files joined end to end can start a hand in the middle of a line."""
    start, size = 0, 0
    held: list[str] = []
    for number, line in enumerate(lines, 1):
        found = "PokerStars" in line and START.search(line)
        if found and ' said, "' not in line[: found.start()]:
            if start:
                yield HandText(start, "".join([*held, line[: found.start()]]))
            start, size, held = number, 0, [line[found.start() :]]
        elif line.startswith("Table '") and any(old.startswith("*** SUMMARY") for old in held):
            # A hand whose first line is lost or unknown must be reported, not passed over.
            yield HandText(start, "".join(held))
            start, size, held = number, 0, [line]
        elif start and size <= MAX_HAND:
            size += len(line)
            held.append(line)
    if start:
        yield HandText(start, "".join(held))


@lru_cache(maxsize=4096)
def hundredths(text: str) -> int:
    digits = re.sub(r"^\D+", "", text)
    if not re.fullmatch(r"(\d{1,13}|\d{1,3}(,\d{3}){1,3})(\.\d+)?", digits):
        raise Refused(words.unreadable_amount(text))
    whole, _point, part = digits.replace(",", "").partition(".")
    return int(whole + part.ljust(2, "0"))


_cards = lru_cache(maxsize=4096)(read_cards)


def transcribe(text: str) -> Transcript:
    header, *lines = (line.strip(" \t\ufeff") for line in text.split("\n"))
    hand = _read_header(header)
    if "Hand cancelled" in lines:
        raise Refused(words.cancelled())
    if "*** SUMMARY ***" not in lines:
        raise Refused(words.no_summary())
    end = lines.index("*** SUMMARY ***")
    for line in lines[:end]:
        name, _colon, rest = line.rpartition(": ")
        if name in hand.seats and not _SEAT.fullmatch(line):
            _read_action(hand, name, rest)
        else:
            _read_other(hand, line, rest)
    numbered = {f"Seat {number}": name for name, (number, _stack) in hand.seats.items()}
    for line in lines[end + 1 :]:
        _read_summary(hand, line, numbered)
    if hand.total is None or not hand.button:
        raise Refused(words.no_button_or_pot())
    return hand


def _read_header(header: str) -> Transcript:
    if not (start := START.match(header)):
        raise Refused(words.no_first_line())
    header = re.sub(r"\{.*\}", "", header)  # a club's name
    game = re.search(r"(?<!6\+ )(?<!Swap )(?<!Showtime )(?<!Split )Hold['’]em No Limit", header)
    if not game:
        raise Refused(words.other_game())
    if not (stakes := _STAKES.search(header, game.end())):
        raise _unreadable(header)
    small, big, cap, code = stakes.groups()
    symbol = re.sub(r"[\d.,]", "", big)
    unit = code or _SYMBOLS.get(symbol, symbol) or PLAY_MONEY
    played = ""
    with suppress(ValueError, IndexError):  # the last date is always in the site's own time zone
        played = str(datetime(*map(int, _DATE.findall(header)[-1])))  # type: ignore[arg-type]
    return Transcript(
        number=start[1],
        unit=TOURNAMENT_CHIPS if "Tournament #" in header else unit,
        played=played,
        symbol=symbol,
        small_blind=hundredths(small),
        big_blind=hundredths(big),
        cap=hundredths(cap) if cap else 0,
    )


def _read_action(hand: Transcript, name: str, text: str) -> None:
    if found := _ACTION.fullmatch(text):
        paying, amount, to, all_in, plain, cards = found.groups()
        if amount and amount.rstrip("0123456789.,") != hand.symbol:
            raise _unreadable(f"{name}: {text}")
        amounts = hundredths(amount or "0"), hundredths(to or "0")
        hand.actions.append(
            ActionLine(name, paying or plain, *amounts, bool(all_in), _cards(cards or ""))
        )
    elif text not in ("sits out", "is sitting out"):
        raise _unreadable(f"{name}: {text}")


def _read_other(hand: Transcript, line: str, after_colon: str) -> None:
    if line.endswith('"'):
        return  # chat, which may say anything
    if not hand.actions and (seat := _SEAT.fullmatch(line)):
        hand.seats[seat[2]] = int(seat[1]), hundredths(seat[3])
    elif line.startswith("Table ") and (button := _BUTTON.search(line)):
        hand.button, hand.table = int(button[1]), line.partition("'")[2].rpartition("'")[0][:100]
    elif street := _STREET.fullmatch(line):
        if street[1] == "SECOND ":
            hand.second_run += _cards(street[4])
        else:
            before = [
                card for action in hand.actions for card in action.cards if action.verb == "board"
            ]
            if street[3] and list(_cards(" ".join(re.findall(r"\[(.*?)\]", line)[:-1]))) != before:
                raise _unreadable(line)
            hand.actions.append(ActionLine("", "board", cards=_cards(street[4])))
    elif dealt := _DEALT.fullmatch(line):
        hand.holes[dealt[1]] = _cards(dealt[2])
    elif returned := _RETURNED.fullmatch(line):
        # A name may end in a space, which the end of this line has lost.
        name = next((name for name in hand.seats if name.rstrip() == returned[2]), returned[2])
        hand.returned[name] = hand.returned.get(name, 0) + hundredths(returned[1])
    elif paid := _COLLECTED.fullmatch(line):
        hand.collected[paid[1]] = hand.collected.get(paid[1], 0) + hundredths(paid[2])
    elif " cashed out the hand" in line:
        raise Refused(words.cashed_out())
    elif _ACTION.fullmatch(after_colon):
        raise _unreadable(line)


def _read_summary(hand: Transcript, line: str, numbered: dict[str, str]) -> None:
    seat, _colon, rest = line.partition(": ")
    if (name := numbered.get(seat)) and rest.startswith(name):
        rest = rest[len(name) :]
        hand.won[name] = sum(map(hundredths, _WON.findall(rest)))
        if shown := re.search(r"(showed|mucked) \[(.*?)\]", rest):
            (hand.showed if shown[1] == "showed" else hand.mucked)[name] = _cards(shown[2])
    elif total := _TOTAL.match(line):
        hand.total, hand.rake = hundredths(total[1]), hundredths(total[3] or "0")
        hand.pots = list(map(hundredths, re.findall(rf"pot(?:-\d+)? ({_AMOUNT})", total[2])))
    elif board := re.fullmatch(r"(?:FIRST |SECOND )?Board \[(.*)\]", line):
        hand.boards.append(_cards(board[1]))


def _unreadable(line: str) -> Refused:
    return Refused(words.unreadable_line(line))
