"""Discounted counterfactual regret minimisation (Brown and Sandholm, 2019), over whole ranges."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from feltro.bots.hard.tree import CHANCE, END, NONE, Flat, Node, flatten
from feltro.compiled import Array, vectorised


class Solution(NamedTuple):
    chances: Array  # for each node and bucket: the chance of the action that leads to it
    value: float  # to player 0, when both play so

    def strategy(self, node: Node) -> Array:
        """The chance of each action, for each bucket."""
        return self.chances[node.children[0].place : node.children[-1].place + 1]


def solve(root: Node, ranges: Sequence[Array], matrices: Sequence[Array], rounds: int) -> Solution:
    """A fixed number of rounds rather than a time limit, so that a seed repeats."""
    stacked = np.array(matrices, np.float32)
    both_ways = np.array([stacked, stacked.transpose(0, 2, 1)])
    flat = flatten(root, len(ranges[0]))
    return Solution(*_solve(flat, np.array(ranges, np.float32), both_ways, rounds))


@vectorised
def _solve(tree: Flat, ranges: Array, matrices: Array, rounds: int) -> tuple[Array, float]:
    chances, regrets, average, reach, values = np.zeros((5, *tree.habitual.shape), np.float32)
    _normalise(tree, regrets, chances, -1)
    for done in range(1, rounds + 1):
        discount = np.float32((done - 1) ** 1.5 / ((done - 1) ** 1.5 + 1))
        for player in range(2):
            _push_reach(tree, 1 - player, ranges, matrices, chances, reach)
            _pull_values(tree, player, matrices, chances, reach, values)
            _learn(
                tree,
                player,
                discount,
                np.float32(done**2),
                values,
                reach,
                chances,
                regrets,
                average,
            )
            _normalise(tree, regrets, chances, player)
    _normalise(tree, average, chances, -1)
    _push_reach(tree, 1, ranges, matrices, chances, reach)
    _pull_values(tree, 0, matrices, chances, reach, values)
    value = 0.0
    for bucket in range(ranges.shape[1]):
        value += values[0, bucket] * ranges[0, bucket]
    return chances, value


@vectorised
def _multiply(
    rows: Array, row: int, matrices: Array, way: int, which: int, out: Array, to: int
) -> None:
    """out[to] = rows[row] times a matrix, or its transpose if `way` is 1."""
    width = rows.shape[1]
    for column in range(width):
        out[to, column] = 0
    for bucket in range(width):
        weight = rows[row, bucket]
        if weight:
            for column in range(width):
                out[to, column] += weight * matrices[way, which, bucket, column]


@vectorised
def _push_reach(
    tree: Flat, player: int, ranges: Array, matrices: Array, chances: Array, reach: Array
) -> None:
    """How much of each of the player's buckets comes to each node."""
    width = reach.shape[1]
    for bucket in range(width):
        reach[0, bucket] = ranges[player, bucket]
    for node in range(len(tree.actors)):
        for child in range(tree.firsts[node], tree.firsts[node] + tree.counts[node]):
            if tree.actors[node] == player:
                for bucket in range(width):
                    reach[child, bucket] = reach[node, bucket] * chances[child, bucket]
            elif tree.actors[node] == CHANCE and tree.matrices[node, player] != NONE:
                _multiply(reach, node, matrices, 0, tree.matrices[node, player], reach, child)
            else:
                for bucket in range(width):
                    reach[child, bucket] = reach[node, bucket]


@vectorised
def _pull_values(
    tree: Flat, player: int, matrices: Array, chances: Array, reach: Array, values: Array
) -> None:
    """What each node is worth to each of the player's buckets, given the other's reach."""
    width = reach.shape[1]
    total = np.zeros((1, width), np.float32)
    habit, sign = np.float32(player == 0), np.float32(1 - 2 * player)
    for node in range(len(tree.actors) - 1, -1, -1):
        actor = tree.actors[node]
        if actor == END:
            stake, everything = sign * tree.stakes[node], np.float32(0)
            for bucket in range(width):
                total[0, bucket] = stake * (
                    reach[node, bucket] + habit * tree.habitual[node, bucket]
                )
                everything += total[0, bucket]
            if tree.matrices[node, 0] != NONE:
                _multiply(total, 0, matrices, 1 - player, tree.matrices[node, 0], values, node)
            else:
                for bucket in range(width):
                    values[node, bucket] = everything
            continue
        for bucket in range(width):
            total[0, bucket] = 0
        for child in range(tree.firsts[node], tree.firsts[node] + tree.counts[node]):
            if actor == player:
                for bucket in range(width):
                    total[0, bucket] += values[child, bucket] * chances[child, bucket]
            else:
                for bucket in range(width):
                    total[0, bucket] += values[child, bucket]
        if actor == CHANCE and tree.matrices[node, player] != NONE:
            _multiply(total, 0, matrices, 1, tree.matrices[node, player], values, node)
        else:
            for bucket in range(width):
                values[node, bucket] = total[0, bucket]


@vectorised
def _learn(
    tree: Flat,
    player: int,
    discount: np.float32,
    weight: np.float32,
    values: Array,
    reach: Array,
    chances: Array,
    regrets: Array,
    average: Array,
) -> None:
    """Update the player's regrets, and the other's average strategy."""
    trace = np.float32(1e-7)  # so that a line which is never taken still gets a sensible strategy
    for node in range(len(tree.actors)):
        for child in range(tree.firsts[node], tree.firsts[node] + tree.counts[node]):
            if tree.actors[node] == player:
                for bucket in range(reach.shape[1]):
                    gain = values[child, bucket] - values[node, bucket]
                    regrets[child, bucket] = max(
                        regrets[child, bucket] * discount + gain, np.float32(0)
                    )
            elif tree.actors[node] == 1 - player:
                for bucket in range(reach.shape[1]):
                    average[child, bucket] += weight * (
                        reach[child, bucket] + trace * chances[child, bucket]
                    )


@vectorised
def _normalise(tree: Flat, weights: Array, chances: Array, player: int) -> None:
    """Play each action in proportion to its weight, at that player's nodes; -1 is both players'."""
    width, tiny = weights.shape[1], np.float32(1e-20)
    scale = np.zeros(width, np.float32)
    for node in range(len(tree.actors)):
        if tree.actors[node] == player or (player < 0 and tree.actors[node] < CHANCE):
            children = range(tree.firsts[node], tree.firsts[node] + tree.counts[node])
            for bucket in range(width):
                scale[bucket] = 0
            for child in children:
                for bucket in range(width):
                    scale[bucket] += weights[child, bucket]
            even = np.float32(1 / tree.counts[node])
            for child in children:
                for bucket in range(width):
                    share = weights[child, bucket] / max(scale[bucket], tiny)
                    chances[child, bucket] = share if scale[bucket] > tiny else even
