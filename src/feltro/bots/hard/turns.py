"""A hand as a list of turns, each with the state of the table before it."""

from typing import NamedTuple

from feltro.holdem import View
from feltro.holdem.events import Acted, Dealt, Posted, Returned


class Turn(NamedTuple):
    seat: int
    board: int  # how many cards
    pot: int
    bet: int  # to match
    min_raise: int
    bets: tuple[int, ...]
    chips: tuple[int, ...]
    live: tuple[int, ...]  # from the button's left
    spoken: frozenset[int]  # on this street
    raises: int  # on this street
    pressure: float  # how much the betting so far has said of strength
    action: str = ""  # empty for the turn that is still open
    amount: int = 0

    @property
    def rivals(self) -> list[int]:
        return [seat for seat in self.live if seat != self.seat]

    @property
    def most(self) -> int:
        """The most that this seat can bet and be called."""
        deepest = max(self.bets[seat] + self.chips[seat] for seat in self.rivals)
        return min(self.bets[self.seat] + self.chips[self.seat], deepest)

    @property
    def owed(self) -> int:
        return min(self.bet - self.bets[self.seat], self.chips[self.seat])


BET_PRESSURE = 0.45


def read_turns(view: View) -> list[Turn]:
    size = len(view.seats)
    chips, bets = [seat.start for seat in view.seats], [0] * size
    live = [n % size for n in range(view.button + 1, view.button + 1 + size) if chips[n % size]]
    board, pot, bet, min_raise, raises, pressure = 0, 0, view.blinds[1], view.min_bet, 0, 0.0
    spoken: frozenset[int] = frozenset()
    turns = []

    def turn(seat: int) -> Turn:
        table = tuple(bets), tuple(chips), tuple(live)
        return Turn(seat, board, pot, bet, min_raise, *table, spoken, raises, pressure)

    for event in view.log:
        if isinstance(event, Dealt):
            board, bet, min_raise, raises = board + len(event.cards), 0, view.min_bet, 0
            bets, spoken = [0] * size, frozenset()
        if not isinstance(event, Acted | Posted | Returned):
            continue
        paid = -event.amount if isinstance(event, Returned) else event.amount
        if isinstance(event, Acted):
            turns.append(turn(event.seat)._replace(action=event.action, amount=event.amount))
            spoken |= {event.seat}
            if event.action == "fold":
                live.remove(event.seat)
            elif event.action == "raise":
                paid -= bets[event.seat]
                pressure += BET_PRESSURE * (
                    min(1, 2 * paid / max(pot, 1)) if board else 0.6 * bool(raises)
                )
                min_raise, bet, raises = (
                    max(min_raise, event.amount - bet),
                    event.amount,
                    raises + 1,
                )
        chips[event.seat] -= paid
        pot += paid
        if not (isinstance(event, Posted) and event.kind == "ante"):
            bets[event.seat] += paid
    return turns if view.turn is None else [*turns, turn(view.turn)]
