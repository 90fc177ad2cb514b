"""Who wins which pot."""

from collections.abc import Sequence

from feltro.holdem.events import Won
from feltro.holdem.hand import Hand, strength
from feltro.holdem.pot import share
from feltro.holdem.table import Table


def judge(table: Table, mucked: Sequence[int] = ()) -> list[Won]:
    """Share out every pot. `mucked` are the seats that gave up at the showdown, in order."""
    contenders = [player for player in table.live if player.seat not in mucked]
    cards = {}
    if len(contenders) > 1:
        cards = {p.seat: p.cards + table.board for p in contenders if p.cards and len(p.cards) == 2}
    strengths = {seat: strength(seven) for seat, seven in cards.items()}
    wins = []
    for number, pot in enumerate(table.pots):
        winners = [seat for seat in pot.seats if seat not in mucked]
        if known := [seat for seat in winners if seat in strengths]:
            best = max([strengths[seat] for seat in known])
            winners = [seat for seat in known if strengths[seat] == best]
        elif not winners:
            # The last to muck had nobody left to beat.
            winners = [max(pot.seats, key=mucked.index)]
        for seat, amount in zip(winners, share(pot.amount, len(winners)), strict=True):
            wins.append(Won(seat, number, amount, Hand.of(cards[seat]) if known else None))
    return wins
