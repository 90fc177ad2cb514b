"""Two ranges on a board, boiled down to a few buckets of hands that play alike."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from feltro.bots.hard.texture import BLOCKED, LEVEL_GRADES, LEVELS, Texture
from feltro.compiled import Array, compiled

BUCKETS = 32
_DRAW_BUCKETS = 8
_DRAW_VARIANCE = 0.085  # of the final equity: about that of an inside straight draw

# Once the cards are all out, a bucket is simply two levels.
FINAL_GRADES = LEVEL_GRADES.reshape(BUCKETS, -1).mean(axis=1)
FINAL_SHOWDOWN = np.sign(np.subtract.outer(np.arange(BUCKETS), np.arange(BUCKETS)))
_BEATS = np.sign(np.subtract.outer(np.arange(LEVELS), np.arange(LEVELS))).astype(np.float32)


class Buckets(NamedTuple):
    of: Array  # each combination's bucket
    weights: Array
    grades: Array
    fates: Array  # for each bucket, run-out and level: the share of the bucket that ends there

    @property
    def to_final(self) -> Array:
        """The chance that each bucket ends in each final bucket."""
        ends: Array = self.fates.sum(axis=1).reshape(BUCKETS, BUCKETS, -1).sum(axis=2)
        return ends / (ends.sum(axis=1, keepdims=True) + 1e-20)  # type: ignore[no-any-return]


def into_buckets(board: Texture, ranges: Sequence[Array]) -> list[Buckets]:
    return [_sort(board, ours, theirs) for ours, theirs in (ranges, ranges[::-1])]


def showdown(ours: Buckets, theirs: Buckets) -> Array:
    """Wins less losses of each of our buckets against each of theirs, over the same run-outs."""
    margin = ours.fates.reshape(-1, LEVELS) @ _BEATS
    lead = margin.reshape(BUCKETS, -1) @ theirs.fates.reshape(BUCKETS, -1).T
    result: Array = lead / (ours.fates.sum(axis=2) @ theirs.fates.sum(axis=2).T + 1e-20)
    return result


def _sort(board: Texture, ours: Array, theirs: Array) -> Buckets:
    equity, variance = _equity(board.levels, theirs)
    draws = (variance > _DRAW_VARIANCE) & (equity < 0.6)
    made = BUCKETS - _DRAW_BUCKETS * (len(board.levels) > 1)
    buckets = np.zeros(len(ours), np.intp)
    for members, first, count in ((~draws, 0, made), (draws, made, _DRAW_BUCKETS)):
        if members.any():
            # Half by equity and half by weight, so that neither rare nor common hands are lumped.
            steps = (equity[members] * 999).astype(np.intp)
            mass = np.bincount(steps, ours[members] + 1e-9, 1000)
            below = (mass.cumsum() - mass / 2)[steps] / mass.sum()
            spread = (steps / max(steps.max(), 1)) ** 1.5
            buckets[members] = first + ((below + spread) / 2 * (count - 1e-6)).astype(np.intp)
    weights = np.bincount(buckets, ours, BUCKETS) + 1e-12
    grades = np.bincount(buckets, ours * board.grades, BUCKETS) / weights
    return Buckets(
        buckets,
        weights / weights.sum(),
        grades,
        _fates(board.levels, buckets, ours / weights[buckets]),
    )


@compiled
def _equity(levels: Array, theirs: Array) -> tuple[Array, Array]:
    """The mean and the variance, over the run-outs, of each combination's share against a range."""
    sums, squares, seen = np.zeros(len(theirs)), np.zeros(len(theirs)), np.full(len(theirs), 1e-9)
    share = np.zeros(LEVELS + 1)
    for run_out in range(len(levels)):
        share[:] = 0
        for combo in range(len(theirs)):
            share[levels[run_out, combo]] += theirs[combo]
        below, total = 0.0, share[:LEVELS].sum() + 1e-20
        for level in range(LEVELS):
            below += share[level]
            share[level] = (below - share[level] / 2) / total
        share[BLOCKED] = 0
        for combo in range(len(theirs)):
            level = levels[run_out, combo]
            sums[combo] += share[level]
            squares[combo] += share[level] ** 2
            seen[combo] += level != BLOCKED
    for combo in range(len(theirs)):
        sums[combo] /= seen[combo]
        squares[combo] = squares[combo] / seen[combo] - sums[combo] ** 2
    return sums, squares


@compiled
def _fates(levels: Array, buckets: Array, shares: Array) -> Array:
    fates = np.zeros((BUCKETS, len(levels), LEVELS), np.float32)
    for run_out in range(len(levels)):
        for combo in range(len(buckets)):
            if levels[run_out, combo] != BLOCKED:
                fates[buckets[combo], run_out, levels[run_out, combo]] += shares[combo]
    return fates
