"""What an all-in is worth, whichever cards then come."""

from itertools import combinations
from random import Random

import numpy as np

from feltro.holdem.table import Table

BOARDS = 1000  # sampled before the flop; after it there are at most 990, and all are counted


def expected_stacks(table: Table, rng: Random) -> list[float]:
    """Each seat's chips, plus its mean share of each pot over the boards that may come."""
    from feltro.odds import strengths

    board = [card.code for card in table.board]
    holes = {p.seat: [card.code for card in p.cards or ()] for p in table.order}
    # Folded cards cannot come either; leaving them in the deck would bias the shares.
    deck = sorted(set(range(52)).difference(board, *holes.values()))
    if board:
        to_come = np.array(list(combinations(deck, 5 - len(board))))
    else:
        decks = np.tile(deck, (BOARDS, 1))
        to_come = np.random.default_rng(rng.getrandbits(64)).permuted(decks, axis=1)[:, :5]
    cards = np.empty((len(to_come), 7), np.uint8)
    cards[:, 2 + len(board) :] = to_come
    rated = {}
    for player in table.live:
        cards[:, : 2 + len(board)] = holes[player.seat] + board
        rated[player.seat] = strengths(cards)
    stacks = [float(player.chips) for player in table.players]
    for pot in table.pots:
        hands = np.array([rated[seat] for seat in pot.seats])
        wins = hands == hands.max(axis=0)
        for seat, share in zip(pot.seats, (wins / wins.sum(axis=0)).mean(axis=1), strict=True):
            stacks[seat] += pot.amount * float(share)
    return stacks
