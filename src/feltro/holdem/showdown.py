"""Who wins which pot."""

from collections.abc import Sequence

from feltro.holdem.events import Won
from feltro.holdem.hand import Hand
from feltro.holdem.pot import share
from feltro.holdem.table import Table


def judge(table: Table, mucked: Sequence[int] = ()) -> list[Won]:
    """Share out every pot. `mucked` are the seats that gave up at the showdown, in order."""
    contenders = [player for player in table.live if player.seat not in mucked]
    hands = {}
    if len(contenders) > 1:
        hands = {
            player.seat: Hand.of((player.cards or ()) + table.board)
            for player in contenders
            if len(player.cards or ()) == 2
        }
    wins = []
    for number, pot in enumerate(table.pots):
        winners = [seat for seat in pot.seats if seat not in mucked]
        if known := [seat for seat in winners if seat in hands]:
            best = max(hands[seat] for seat in known)
            winners = [seat for seat in known if hands[seat] == best]
        elif not winners:
            # The last to muck had nobody left to beat.
            winners = [max(pot.seats, key=mucked.index)]
        for seat, amount in zip(winners, share(pot.amount, len(winners)), strict=True):
            wins.append(Won(seat, number, amount, hands.get(seat)))
    return wins
