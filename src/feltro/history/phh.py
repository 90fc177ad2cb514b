"""The Poker Hand History format (github.com/uoftcprg/phh-std), for no-limit Hold'em."""

import re
from collections.abc import Iterable, Iterator
from datetime import time
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import Any

from feltro.history.recorded import CHIPS, INFINITE, MAX_HAND, Move, Passage, RecordedHand
from feltro.holdem import Card, CardError, Rules
from feltro.holdem.cards import read_cards
from feltro.holdem.errors import WrongCardCount
from feltro.holdem.setup import MAX_SEATS, Setup
from feltro.words.amounts import MAX_AMOUNT
from feltro.words.holdem.refusals import explain
from feltro.words.language import N_, _, language
from feltro.words.text import Refused, quoted
from feltro.words.toml import read_toml

MAX_PLACES = 18

Number = int | Decimal
_HEADER = re.compile(r"""\s*\[\s*("[^"]*"|'[^']*'|[\w-]+)\s*\]\s*(#.*)?$""")
FIELD = re.compile(r"^\s*(variant|actions|starting_stacks)\s*=", re.MULTILINE)
_AMOUNT = re.compile(r"[0-9]{1,16}(\.[0-9]{0,18})?|\.[0-9]{1,18}")
_REQUIRED = ("antes", "blinds_or_straddles", "min_bet", "starting_stacks", "actions")


def split_hands(lines: Iterable[str]) -> Iterator[Passage]:
    """Cut a file at its [headers], so that a broken hand spoils no other."""
    start, size, headed = 1, 0, False
    held: list[str] = []
    for number, line in enumerate(lines, 1):
        if "[" in line and _starts_a_hand(line, held):
            if headed or FIELD.search("".join(held)):
                yield Passage(start, "".join(held))
            start, size, headed, held = number + 1, 0, True, []
        elif size <= MAX_HAND:
            size += len(line)
            held.append(line)
    if headed or any(line.strip() and not line.lstrip().startswith("#") for line in held):
        yield Passage(start, "".join(held))


def _starts_a_hand(line: str, before: list[str]) -> bool:
    if not (header := _HEADER.match(line)) or header[1].startswith("_"):
        return False
    if header[1].isdigit():
        return True
    text = "".join(before)
    return not (text.count('"""') % 2 or text.count("'''") % 2)  # inside a text of several lines


def read_hand(passage: Passage) -> RecordedHand:
    fields = read_toml(passage.text, passage.line)
    _verify_fields(fields)
    stacks = _numbers(fields, "starting_stacks")
    if not 2 <= len(stacks) <= MAX_SEATS:
        raise Refused(_("A hand has 2 to {most} players, not {n}.", most=MAX_SEATS, n=len(stacks)))
    antes = _numbers(fields, "antes", len(stacks))
    blinds = _numbers(fields, "blinds_or_straddles", len(stacks))
    min_bet = _number(fields["min_bet"], "min_bet")
    rules = _rules(fields, forced=any(antes + blinds))
    if len(stacks) == 2:
        antes, blinds = antes[::-1], blinds[::-1]

    actions = [action.partition("#")[0].strip() for action in fields["actions"]]
    decimals = (action.split()[-1] for action in actions if "." in action)
    raises = [Decimal(amount) for amount in decimals if _AMOUNT.fullmatch(amount)]
    places = _places([*stacks, *antes, *blinds, min_bet, *raises])
    setup = Setup(
        rules=rules,
        stacks=_all_units(stacks, places),
        button=len(stacks) - 1,
        blinds=_all_units(blinds, places),
        antes=_all_units(antes, places),
        min_bet=_units(min_bet, places),
        pooled_antes=fields.get("ante_trimming_status") is not True,
    )
    players, tongue = len(stacks), language()
    moves = [_move(n, text, players, places, tongue) for n, text in enumerate(actions, 1) if text]
    return RecordedHand(setup, moves, places, **_about(fields, moves, len(stacks)))


def _about(fields: dict[str, Any], moves: list[Move], players: int) -> dict[str, Any]:
    """The optional fields. One of the wrong type is passed over, for no rule depends on it."""

    def given(name: str, kind: type, usual: Any) -> Any:
        value = fields.get(name)
        fits = type(value) is kind and (kind is not int or 0 < value < 10**20)  # type: ignore[operator]
        return value if fits else usual

    names = given("players", list, [])
    if len(names) != players or set(map(type, names)) != {str}:
        names = list(_SEATS)[:players]
    seeing = [move.seat for move in moves if move.kind == "hole" and move.cards]
    you = given("_you", int, seeing[0] + 1 if len(seeing) == 1 else 0) - 1
    year, month, day = (given(name, int, 0) for name in ("year", "month", "day"))
    played = f"{year:04}-{month:02}-{day:02} {given('time', time, '')}".strip() if year else ""
    where = [played, given("event", str, ""), given("table", str, ""), given("hand", int, "")]
    return {
        "names": names,
        "you": you if you in range(players) else None,
        "unit": given("currency", str, "").strip().upper()[:12] or CHIPS,
        "played": played,
        "label": given("_id", str, " ".join(map(str, where)))[:200],
    }


def _verify_fields(fields: dict[str, Any]) -> None:
    variant = fields.get("variant", "NT")
    if not isinstance(variant, str):
        variant = "?"
    if variant.strip().upper() != "NT":
        raise Refused(
            _(
                "The variant is {variant}; Feltro plays no-limit Hold'em (NT).",
                variant=quoted(variant),
            )
        )
    for name in ("variant", *_REQUIRED):
        if name not in fields:
            raise Refused(_("The field {field} is missing.", field=name))
    actions = fields["actions"]
    if not isinstance(actions, list) or not set(map(type, actions)) <= {str}:
        raise Refused(_("The field actions must be a list of texts in quotes."))


def _rules(fields: dict[str, Any], forced: bool) -> Rules:
    name = fields.get("_rules", "casino")
    if not isinstance(name, str) or (name := name.strip().lower()) not in tuple(Rules):
        raise Refused(_('The field _rules must be "classic" or "casino".'))
    if name == Rules.CLASSIC and forced:
        raise Refused(_("A classic hand has no blinds or antes."))
    return Rules(name)


def _numbers(fields: dict[str, Any], name: str, count: int | None = None) -> list[Number]:
    values = fields[name]
    if not isinstance(values, list) or count not in (None, len(values)):
        raise Refused(_("The field {field} must list a number for each player.", field=name))
    if set(map(type, values)) == {int} and max(values) <= MAX_AMOUNT:
        _number(min(values), name)  # the usual case, checked at once
        return values
    return [_number(value, name) for value in values]


def _number(value: object, name: str) -> Number:
    if type(value) is int or (isinstance(value, Decimal) and not value.is_nan()):
        least = {"blinds_or_straddles": -MAX_AMOUNT, "antes": 0}.get(name)
        in_range = (value > 0 if least is None else value >= least) and value <= MAX_AMOUNT
        exact = type(value) is int or not value or Decimal(value).adjusted() >= -MAX_PLACES
        if (in_range and exact) or (name == "starting_stacks" and value == Decimal("inf")):
            return value
    if name in ("starting_stacks", "min_bet"):
        message = N_("The field {field} takes numbers above 0, up to {limit}.")
    else:
        message = N_("The field {field} takes numbers from 0 to {limit}.")
    raise Refused(_(message, field=name, limit=MAX_AMOUNT))


def _places(amounts: list[Number]) -> int:
    """Whole chips where every amount is whole; else cents, or finer if an amount is."""
    if Decimal not in map(type, amounts):
        return 0
    parts = [Fraction(a) for a in amounts if isinstance(a, Decimal) and a.is_finite()]
    for places in (0, *range(2, MAX_PLACES + 1)):
        if all((part * 10**places).denominator == 1 for part in parts):
            return places
    raise Refused(_("An amount has more than {limit} decimal places.", limit=MAX_PLACES))


def _all_units(amounts: list[Number], places: int) -> tuple[int, ...]:
    if places or Decimal in map(type, amounts):
        return tuple([_units(amount, places) for amount in amounts])
    return tuple(map(int, amounts))


def _units(amount: Number, places: int) -> int:
    if isinstance(amount, Decimal):
        return int(Fraction(amount) * 10**places) if amount.is_finite() else INFINITE
    return int(amount * 10**places)


@lru_cache(maxsize=40_000)
def _move(number: int, text: str, players: int, places: int, language: str) -> Move:
    """An unreadable action is refused only when it is reached: an earlier one may be illegal.

    The same few actions fill a file, hence the cache, which must know the refusal's language.
    """
    words = text.split()
    try:
        match [word.lower() for word in words]:
            case ["d", "dh", player, *cards] if cards:
                return Move(number, "hole", _seat(player, players), 0, _hole("".join(words[3:])))
            case ["d", "db", *cards] if cards:
                return Move(number, "board", 0, 0, read_cards("".join(words[2:])))
            case [player, "f"]:
                return Move(number, "fold", _seat(player, players))
            case [player, "cc"]:
                return Move(number, "check-or-call", _seat(player, players))
            case [player, "cbr", amount] if _AMOUNT.fullmatch(amount):
                to = _units(Decimal(amount) if "." in amount else int(amount), places)
                return Move(number, "raise", _seat(player, players), to)
            case [player, "sm"]:
                return Move(number, "muck", _seat(player, players))
            case [player, "sm", *cards]:
                shown = () if cards == ["-"] else _hole("".join(words[2:]))
                return Move(number, "show", _seat(player, players), 0, shown)
        problem = _(
            "{action} is not an action of no-limit Hold'em.", action=quoted(" ".join(words))
        )
    except CardError as error:
        problem = explain(error)
    except Refused as refusal:
        problem = str(refusal)
    return Move(number, "unreadable", problem=problem)


_SEATS = {f"p{seat + 1}": seat for seat in range(MAX_SEATS)}


def _seat(player: str, players: int) -> int:
    if (seat := _SEATS.get(player, players)) >= players:
        raise Refused(_("This hand has no player {player}.", player=quoted(player)))
    return seat


@lru_cache(maxsize=4096)
def _hole(text: str) -> tuple[Card, ...]:
    known = read_cards(text.replace("??", " "))
    if (count := len(known) + text.count("??")) != 2:
        raise WrongCardCount(count, 2, 2)
    return known
