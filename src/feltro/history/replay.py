"""Play a recorded hand through the dealer."""

from collections.abc import Callable
from decimal import Decimal
from typing import NamedTuple

from feltro.history.recorded import Move, RecordedHand, in_units
from feltro.holdem import Call, CardError, Check, Fold, IllegalAction, Raise, errors
from feltro.holdem.dealer import Dealer
from feltro.holdem.events import Acted, Won
from feltro.holdem.pot import Pot
from feltro.words.holdem.refusals import explain
from feltro.words.language import _, number
from feltro.words.text import Refused

_FOLD, _CHECK, _CALL = Fold(), Check(), Call()


class Replayed(NamedTuple):
    hand: RecordedHand
    dealer: Dealer
    stacks: list[Decimal]  # in the file's order and unit


class RefusedMove(Refused):
    def __init__(self, move: Move, reason: str) -> None:
        super().__init__(reason)
        self.number = move.number


def replay(hand: RecordedHand, look: Callable[[Dealer], None] | None = None) -> Dealer:
    """The dealer after the last move, the pots paid if the record says enough to pay them."""
    dealer = Dealer(hand.setup)
    for move in hand.moves:
        try:
            _make(dealer, move, from_site=hand.collected is not None)
        except (CardError, IllegalAction) as error:
            raise RefusedMove(move, _reason(error, hand)) from error
        if dealer.stage == "payout" and not dealer.at_showdown:
            dealer.pay()
        if look:
            look(dealer)
    if dealer.at_showdown and _can_be_judged(dealer):
        dealer.pay()
    return dealer


def winnings(dealer: Dealer) -> list[int]:
    """What the dealer paid to each seat."""
    won = [0] * len(dealer.setup.stacks)
    for event in dealer.events:
        if isinstance(event, Won):
            won[event.seat] += event.amount
    return won


def rebuild_pot(dealer: Dealer, paid: list[int]) -> Pot:
    """The pot as it stood before the payout, from what each seat left in it."""
    pot = Pot(len(paid))
    for seat, chips in enumerate(paid):
        dead = min(chips, dealer.setup.antes[seat]) * dealer.setup.pooled_antes
        pot.add(seat, chips - dead)
        pot.add_dead(dead)
    return pot


def _make(dealer: Dealer, move: Move, from_site: bool) -> None:
    match move.kind:
        case "hole":
            dealer.deal_hole(move.seat, move.cards)
        case "board":
            dealer.deal_board(move.cards)
        case "fold" if from_site and dealer.turn is None and _is_idle(dealer, move.seat):
            dealer.muck(move.seat)
        case "fold":
            dealer.act(_FOLD, move.seat)
        case "check-or-call":
            if dealer.turn is not None or not _is_idle(dealer, move.seat):
                dealer.act(_CALL if dealer.legal.call else _CHECK, move.seat)
        case "raise":
            dealer.act(Raise(move.amount), move.seat)
        case "show":
            dealer.show(move.seat, move.cards)
        case "muck":
            dealer.muck(move.seat)
        case "unreadable":
            raise RefusedMove(move, move.problem)


def _is_idle(dealer: Dealer, seat: int) -> bool:
    """Others give a turn to the last player with chips, whom our dealer need not ask."""
    if not dealer.at_showdown or not dealer.table.players[seat].can_act:
        return False
    acts = [e for e in dealer.events if isinstance(e, Acted) and e.street is dealer.street]
    return (bool(acts) or not dealer.table.board) and all(act.seat != seat for act in acts)


def _can_be_judged(dealer: Dealer) -> bool:
    contenders = [player for player in dealer.table.live if player.seat not in dealer.mucked]
    if len(contenders) == 1:
        return True
    # One who "shows" unknown cards stays in, but cannot beat a hand that is seen.
    unknown = [player for player in contenders if len(player.cards or ()) < 2]
    return (
        dealer.stage == "payout"
        and len(unknown) < len(contenders)
        and all(player.shown for player in unknown)
    )


def _reason(error: CardError | IllegalAction, hand: RecordedHand) -> str:
    def amount(units: int) -> str:
        return number(in_units(units, hand.places), ",f")

    match error:
        case errors.OutOfTurn(turn):
            return _("Out of turn: player {player} is to act.", player=turn + 1)
        case errors.RaiseTooSmall(least):
            return _("The raise is too small: the least is {least}.", least=amount(least))
        case errors.RaiseTooLarge(most):
            return _("The raise is beyond the stack: the most is {most}.", most=amount(most))
    return explain(error)
