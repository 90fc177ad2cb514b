"""A PokerStars transcript, played through the rules and held against its own summary."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction

from feltro.history.recorded import (
    PLAY_MONEY,
    TOURNAMENT_CHIPS,
    RecordedAction,
    RecordedHand,
    in_units,
    site_format,
)
from feltro.history.replay import Replayed, replay
from feltro.history.stars import Transcript
from feltro.holdem import Rules, Street
from feltro.holdem.dealer import Dealer
from feltro.holdem.events import Returned
from feltro.holdem.setup import MAX_SEATS, Setup
from feltro.holdem.showdown import judge
from feltro.words.history import refusals
from feltro.words.history import sites as words
from feltro.words.text import Refused

_CHIPS = (TOURNAMENT_CHIPS, PLAY_MONEY)
_SEAT_NUMBERS = 100  # they have two digits at most


def check(transcript: Transcript) -> Replayed:
    acting = {line.name for line in transcript.actions if line.verb not in ("board", "shows")}
    after_button = {
        name: seat - transcript.button - 1 for name, (seat, _stack) in transcript.seats.items()
    }
    names = sorted(acting, key=lambda name: after_button[name] % _SEAT_NUMBERS)
    if not 2 <= len(names) <= MAX_SEATS:
        raise Refused(refusals.player_count(len(names), MAX_SEATS))
    scale = _scale(transcript)
    heroes = [seat for seat, name in enumerate(names) if name in transcript.holes]
    hand = RecordedHand(
        setup=_setup(transcript, names, scale),
        actions=_actions(transcript, names, scale),
        places=0 if scale == 100 else 2,
        names=names,
        you=heroes[0] if len(heroes) == 1 else None,
        unit=transcript.unit,
        format=site_format(transcript.unit),
        played=transcript.played,
        label=f"PokerStars #{transcript.number}",
        collected=[],
        table=transcript.table,
        number=transcript.number,
    )
    dealer = replay(hand)
    if not dealer.over:
        raise Refused(refusals.unfinished())
    spent = {name: chips * scale for name, chips in zip(names, dealer.paid, strict=True)}
    uncalled = _uncalled_bets(dealer, names, scale)
    _verify_bets(transcript, dealer, names, uncalled, scale)
    _verify_pot(transcript, sum(spent.values()), uncalled)
    hand = replace(hand, collected=[transcript.collected.get(name, 0) // scale for name in names])
    _verify_cards(transcript, dealer, names)
    _verify_payout(transcript, _shares(transcript, dealer), names, scale)
    ends = [
        stack - spent.get(name, 0) + transcript.collected.get(name, 0)
        for name, (_seat, stack) in transcript.seats.items()
    ]
    return Replayed(hand, dealer, [in_units(stack, 2) for stack in ends])


def _scale(transcript: Transcript) -> int:
    """The hundredths in one of our units: a cent, or a chip if no chip is split."""
    amounts = [stack for _seat, stack in transcript.seats.values()]
    amounts += transcript.collected.values()
    amounts += [amount for line in transcript.actions for amount in (line.amount, line.to)]
    whole = transcript.unit in _CHIPS and not any(amount % 100 for amount in amounts)
    return 100 if whole else 1


def _setup(transcript: Transcript, names: list[str], scale: int) -> Setup:
    blinds, antes, dead = Counter[str](), Counter[str](), Counter[str]()
    big, short_ante = transcript.big_blind, False
    for line in transcript.actions:
        name, posted = line.name, big in blinds.values()
        if line.verb == "posts the ante":
            antes[name] += line.amount
            short_ante |= line.all_in or line.amount == transcript.seats[name][1]
        elif line.verb == "posts small blind":
            if line.amount > transcript.small_blind:
                raise _inconsistent("bet")
            (dead if blinds else blinds)[name] += line.amount  # a second one is owed, and dead
        elif line.verb == "posts big blind":
            in_full = big if line.amount + antes[name] == transcript.seats[name][1] else line.amount
            blinds[name] = -in_full if posted else in_full
        elif line.verb == "posts small & big blinds":
            blinds[name], dead[name] = -big, max(0, line.amount - big)
        elif line.verb == "posts straddle":
            blinds[name] = line.amount
    due = names[1] if len(names) > 2 else names[0]  # to post the big blind
    if big not in blinds.values() and antes[due] == transcript.seats[due][1]:
        blinds[due] = big  # the ante took it all, yet the others owe the blind
    if len(names) > 2 and any(0 < blinds[name] < big for name in names[1:]):
        raise _inconsistent("bet")
    stacks = [min(transcript.seats[name][1], transcript.cap or 10**20) // scale for name in names]
    if not all(stacks):
        raise _inconsistent("stack")
    return Setup(
        Rules.CASINO,
        tuple(stacks),
        len(names) - 1,
        tuple([blinds[name] // scale for name in names]),
        tuple([(antes[name] + dead[name]) // scale for name in names]),
        max(1, big // scale),
        pooled_antes=not (short_ante and len(antes) > 1),
    )


def _actions(transcript: Transcript, names: list[str], scale: int) -> list[RecordedAction]:
    seats, folded = {name: seat for seat, name in enumerate(names)}, set()
    if any(len(cards) != 2 for cards in transcript.holes.values()):
        raise _inconsistent("cards")
    actions = [
        RecordedAction(0, "hole", seat, 0, transcript.holes.get(name, ()))
        for name, seat in seats.items()
    ]
    for number, line in enumerate(transcript.actions, 1):
        seat, verb = seats.get(line.name, 0), line.verb
        if verb == "board":
            actions.append(RecordedAction(number, "board", 0, 0, line.cards))
        elif verb == "folds":
            folded.add(line.name)
            actions.append(RecordedAction(number, "fold", seat))
        elif verb in ("checks", "calls"):
            actions.append(RecordedAction(number, "check-or-call", seat))
        elif verb in ("bets", "raises"):
            actions.append(RecordedAction(number, "raise", seat, (line.to or line.amount) // scale))
        elif line.name in seats and line.name not in folded and not verb.startswith("posts"):
            actions.append(
                RecordedAction(number, "show" if verb == "shows" else "muck", seat, 0, line.cards)
            )
    return actions


def _inconsistent(part: words.Part) -> Refused:
    return Refused(words.inconsistent(part))


def _uncalled_bets(dealer: Dealer, names: list[str], scale: int) -> Counter[str]:
    uncalled: Counter[str] = Counter()
    for event in dealer.events:
        if isinstance(event, Returned):
            uncalled[names[event.seat]] += event.amount * scale
    return uncalled


def _verify_bets(
    transcript: Transcript, dealer: Dealer, names: list[str], uncalled: Counter[str], scale: int
) -> None:
    acts = [turn.taken for turn in dealer.turns if turn.taken and turn.taken.amount]
    lines = [line for line in transcript.actions if line.verb in ("calls", "bets", "raises")]
    if len(acts) != len(lines):
        raise _inconsistent("bet")
    # Against a big blind that is all-in for less, the site may count from what was really posted.
    seats = zip(dealer.setup.stacks, dealer.setup.blinds, dealer.setup.antes, strict=True)
    short = any(0 < chips < blind + ante for chips, blind, ante in seats)
    leeway = transcript.big_blind if short else 0
    for act, line in zip(acts, lines, strict=True):
        added = act.amount - act.faced if act.action == "raise" else act.amount
        allowed = leeway if act.street is Street.PRE_FLOP else 0
        wrong_amount = abs(added * scale - line.amount) > allowed
        falsely_all_in = line.all_in and not (act.all_in or transcript.cap)
        if wrong_amount or falsely_all_in or names[act.seat] != line.name:
            raise _inconsistent("bet")
    returned = transcript.returned
    gaps = [abs(uncalled[name] - returned.get(name, 0)) for name in {*uncalled, *returned}]
    if returned and max(gaps) > leeway:
        raise _inconsistent("bet")


def _verify_pot(transcript: Transcript, pot: int, uncalled: Counter[str]) -> None:
    if uncalled and not transcript.returned and transcript.total == pot + uncalled.total():
        # Some histories leave an uncalled bet in the pot, for its owner to collect.
        for name, amount in uncalled.items():
            transcript.collected[name] = transcript.collected.get(name, 0) - amount
            transcript.won[name] = transcript.won.get(name, 0) - amount
        transcript.total, transcript.pots = pot, []
    listed = sum(transcript.pots)
    pots_add_up = not transcript.pots or pot in (listed, listed + transcript.rake)
    if pot != transcript.total or not pots_add_up:
        raise _inconsistent("pot")


def _verify_cards(transcript: Transcript, dealer: Dealer, names: list[str]) -> None:
    board = dealer.table.board
    boards = [board] if board else []
    if transcript.second_run:
        boards.append(board[: 5 - len(transcript.second_run)] + transcript.second_run)
        dealer.table.take_from_deck(transcript.second_run)
    held = {name: dealer.table.players[seat].cards or () for seat, name in enumerate(names)}
    wrong = any(
        not set(cards) <= set(held.get(name, ())) for name, cards in transcript.showed.items()
    )
    for name, cards in transcript.mucked.items():
        known = held.get(name, ())
        dealer.table.take_from_deck(tuple(card for card in cards if card not in known))
        wrong |= len({*known, *cards}) > 2
    if wrong or [cards for cards in transcript.boards if cards] != boards:
        raise _inconsistent("cards")


def _shares(transcript: Transcript, dealer: Dealer) -> list[Fraction]:
    """What the rules give each seat, before the rake. Each of two boards decides half."""
    if not transcript.second_run:
        return [Fraction(chips) for chips in dealer.winnings]
    shares = [Fraction(chips, 2) for chips in dealer.winnings]
    for win in judge(dealer.final_pots, dealer.table.holes, transcript.boards[-1], dealer.mucked):
        shares[win.seat] += Fraction(win.amount, 2)
    return shares


def _verify_payout(
    transcript: Transcript, shares: list[Fraction], names: list[str], scale: int
) -> None:
    won = {name: amount for name, amount in transcript.won.items() if amount}
    if not set(names) <= set(transcript.won):
        raise Refused(words.summary_lacks_player())
    collected = {name: amount for name, amount in transcript.collected.items() if amount}
    if won != collected or sum(won.values()) + transcript.rake != transcript.total:
        raise _inconsistent("pot")
    winners = [
        (share * scale, won.get(name, 0))
        for name, share in zip(names, shares, strict=True)
        if share
    ]
    if set(won) != {name for name, share in zip(names, shares, strict=True) if share}:
        raise _inconsistent("winners")
    # The site alone knows how it spread the rake and the odd chips, so those are the only leeway.
    odd_chips = (2 * len(winners) + 2) * scale if len(winners) > 1 else 0
    uneven_rake = transcript.rake / 4 if transcript.pots else 0
    for share, got in winners:
        near_its_share = share - transcript.rake - odd_chips <= got <= share + odd_chips
        best_of_equals = max(other for same, other in winners if abs(same - share) <= scale)
        if not near_its_share or best_of_equals - got > odd_chips + uneven_rake:
            raise _inconsistent("winners")
