"""The solver that plays the `hard` bot's hands, on games whose values are known."""

import numpy as np
import pytest

from feltro.bots.hard.combos import CLASS_SIZES
from feltro.bots.hard.solver import solve
from feltro.bots.hard.tables import tables
from feltro.bots.hard.tree import CHANCE, Node, end


def limit_round(bet, cap, fold, then, paid, actor=0, raises=0, closing=False):
    """A round of fixed bets. `then` makes what follows it, from each player's stake."""
    node, top = Node(actor), max(paid)
    if paid[actor] < top:
        node.add("fold", end(paid[1] if actor else -paid[0], fold))
    rest = (bet, cap, fold, then)
    node.add("call", then(top) if closing else limit_round(*rest, paid, 1, 0, True))
    if raises < cap:
        raised = (paid[0], top + bet) if actor else (top + bet, paid[1])
        node.add("raise", limit_round(*rest, raised, 1 - actor, raises + 1, True))
    return node


def test_kuhn_poker():
    dealt = (1 - np.eye(3)) / 6
    wins = np.sign(np.subtract.outer(range(3), range(3))) * dealt
    root = limit_round(1, 1, 0, lambda stake: end(stake, 1), (1, 1))
    assert solve(root, np.ones((2, 3)), [dealt, wins], 3000).value == pytest.approx(
        -1 / 18, abs=1e-5
    )


def test_leduc_poker():
    ranks, matrices = np.arange(6) // 2, [(1 - np.eye(6)) / 30]
    for board in range(6):
        free = np.arange(6) != board
        dealt = np.outer(free, free) * (1 - np.eye(6)) / 120
        strength = ranks + 10 * (ranks == ranks[board])
        matrices += [dealt, dealt * np.sign(np.subtract.outer(strength, strength))]

    def second_round(board, stake):
        fold, showdown = 1 + 2 * board, 2 + 2 * board
        return limit_round(4, 2, fold, lambda stake: end(stake, showdown), (stake, stake))

    def flop(stake):
        return Node(CHANCE, [second_round(board, stake) for board in range(6)])

    root = limit_round(2, 2, 0, flop, (1, 1))
    assert solve(root, np.ones((2, 6)), matrices, 4000).value == pytest.approx(-0.085606, abs=1e-5)


def test_push_or_fold_at_ten_big_blinds():
    dealt = CLASS_SIZES / 1326
    together = tables().meetings / CLASS_SIZES
    facing = Node(1, [end(1, 0), end(10, 1)])
    root = Node(0, [end(-0.5, 0), facing])
    solution = solve(root, [dealt, dealt], [together, together * (2 * tables().equity - 1)], 3000)
    assert solution.strategy(root)[1] @ dealt == pytest.approx(0.583, abs=0.001)
    assert solution.strategy(facing)[1] @ dealt == pytest.approx(0.374, abs=0.001)


def test_a_river_of_nuts_and_air_against_a_bluff_catcher():
    nuts_then_air = np.array([[1, 1], [-1, -1]])
    facing = Node(1, [end(0.5), end(1.5, 0)])
    root = Node(0, [end(0.5, 0), facing])
    solution = solve(root, np.full((2, 2), 0.5), [nuts_then_air], 3000)
    assert solution.strategy(root)[1] == pytest.approx([1, 0.5], abs=0.005)
    assert solution.strategy(facing)[1].mean() == pytest.approx(0.5, abs=0.005)
