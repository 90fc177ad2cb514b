"""How every two-card hand fares on a board, as the rest of the cards come."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from feltro.bots.hard.combos import CODES, grade
from feltro.compiled import Array, compiled
from feltro.holdem import Card
from feltro.odds.evaluator import evaluate
from feltro.odds.tables import CARD_BIT, CATEGORY, mask_of

# A final hand's level is its grade, in even steps: so the levels are finest among the best hands.
LEVELS = 64
BLOCKED = LEVELS  # the hand holds a card of that board
_LOWEST, _STEP = -2.6, 0.16
LEVEL_GRADES = _LOWEST + _STEP * (np.arange(LEVELS) + 0.5)
_BEATEN = np.append(1 / (1 + np.exp(-LEVEL_GRADES)), 0)
_LEVEL_OF = (
    ((grade(np.arange(0.5, 2162) / 2162) - _LOWEST) / _STEP).clip(0, LEVELS - 1).astype(np.uint8)
)
_MASKS = CARD_BIT[CODES].sum(axis=1)


class Texture(NamedTuple):
    levels: Array  # for each run-out and each combination
    grades: Array  # for each combination: by its equity against a random hand


@lru_cache(maxsize=16)
def texture(board: tuple[Card, ...]) -> Texture:
    known = mask_of(board)
    deck = CARD_BIT[CARD_BIT & known == 0]
    run_outs = np.zeros(1, np.int64) if len(board) == 5 else deck
    if len(board) == 3:
        # A tenth of the run-outs, in which every card comes equally often.
        deck = np.random.default_rng(known).permutation(deck)
        run_outs = np.concatenate([deck | np.roll(deck, 1), deck | np.roll(deck, 2)])
    levels, equity = _levels(run_outs | known, _MASKS, _LEVEL_OF, _BEATEN, len(CATEGORY))
    live = np.sort(equity[_MASKS & known == 0])
    beaten = (live.searchsorted(equity) + live.searchsorted(equity, "right") + 1) / (
        2 * len(live) + 2
    )
    return Texture(levels, grade(beaten))


@compiled
def _levels(
    boards: Array, masks: Array, level_of: Array, beaten: Array, strengths: int
) -> tuple[Array, Array]:
    levels = np.empty((len(boards), len(masks)), np.uint8)
    values, weaker = np.zeros(len(masks), np.uint16), np.zeros(strengths + 1, np.uint16)
    equity, seen = np.zeros(len(masks)), np.full(len(masks), 1e-9)
    for run_out in range(len(boards)):
        weaker[:] = 0
        for combo in range(len(masks)):
            if not masks[combo] & boards[run_out]:
                values[combo] = evaluate(masks[combo] | boards[run_out])
                weaker[values[combo]] += 1
        count = 0
        for value in range(strengths):
            count += weaker[value]
            weaker[value] = 2 * count - weaker[value]  # in halves, since a tie counts as one
        for combo in range(len(masks)):
            blocked = masks[combo] & boards[run_out]
            levels[run_out, combo] = level = BLOCKED if blocked else level_of[weaker[values[combo]]]
            equity[combo] += beaten[level]
            seen[combo] += not blocked
    return levels, equity / seen
