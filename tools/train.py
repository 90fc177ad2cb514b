"""Rebuild the `hard` bot's pre-flop tables: python tools/train.py

The equities are exact. The strategies come from the bot's own solver, on a game in which the
opener meets the players behind one at a time, and the first who does not fold plays on alone.
"""

from itertools import combinations_with_replacement

import numpy as np

from feltro.bots.hard.combos import CLASS_OF, CLASS_SIZES, NAMES, without
from feltro.bots.hard.solver import solve
from feltro.bots.hard.tables import DEPTHS, HEADS_UP, MOVES, PATH, Line
from feltro.bots.hard.tree import CHANCE, NONE, Node, end
from feltro.odds import equity
from feltro.ranges.starting import CLASSES

ROUNDS = 600
OPENER, RESPONDER = 0, 1
DEALT = CLASS_SIZES / CLASS_SIZES.sum()


def exact_equities():
    table = np.zeros((len(NAMES), len(NAMES)))
    for ours, theirs in combinations_with_replacement(range(len(NAMES)), 2):
        share = equity([NAMES[ours], NAMES[theirs]]).players[0].equity
        table[ours, theirs], table[theirs, ours] = share, 1 - share
    return table


def playability(name):
    """A rule of thumb: how well a hand turns its equity into chips when there is more betting."""
    high, low = CLASSES[name][0]
    gap = high.rank - low.rank
    if not gap:
        return 1.12
    return (
        (1.16 if name.endswith("s") else 1)
        * (1.12, 1.07, 1.03, 0.97)[min(gap, 4) - 1]
        * (0.86 + 0.018 * low.rank)
    )


def deep_shares(equities):
    """The share of a deep pot in position. The better hand wins more than its equity."""
    play = np.array([playability(name) for name in NAMES])
    ours, theirs = 1.18 * play[:, None] * equities**1.2, play[None, :] * (1 - equities) ** 1.2
    return ours / (ours + theirs)


class Game:
    """Amounts are in big blinds, and a stake is what the opener wins."""

    def __init__(self, depth, behind, equities, deep):
        self.depth, self.behind = depth, max(behind, 1)
        self.heads_up, self.equities, self.deep = behind == HEADS_UP, equities, deep
        # Dealing the next responder's cards keeps the weight of what the last one folded.
        self.matrices = [np.tile(DEALT, (len(DEALT), 1))]
        self.posted = 0.5 * (self.behind == 1)
        self.spots = {}

    def opening(self):
        node = self.spots[0, Line.NOTHING] = Node(OPENER)
        node.add("fold", end(-self.posted))
        if self.behind == 1:
            node.add("call", self.turn(RESPONDER, 0, (1, 1), Line.LIMP))
        if self.depth > 8:
            node.add(
                "raise", self.response(2 if self.depth < 20 else 2.5, self.behind - 1, Line.OPEN)
            )
        if self.depth <= 25:
            node.add("all-in", self.response(self.depth, self.behind - 1, Line.OPEN_SHOVE))
        return node

    def response(self, bet, waiting, line):
        node = self.turn(RESPONDER, waiting, (bet, {0: 1, 1: 0.5}.get(waiting, 0)), line)
        if waiting:
            node.children[0] = Node(
                CHANCE, [self.response(bet, waiting - 1, line)], matrices=(NONE, 0)
            )
        return node

    def turn(self, actor, waiting, bets, line):
        node, bet = Node(actor), max(bets)
        self.spots.setdefault((waiting, line), node)
        dead = {0: 0.5 - self.posted, 1: 1}.get(waiting, 1.5)
        if bets[actor] < bet:
            node.add("fold", end(-bets[OPENER] if actor == OPENER else bets[RESPONDER] + dead))
        last = self.heads_up or (self.behind > 1 and waiting < 2)  # the opener, after the flop
        node.add("call", self.flop(bet, dead, last))
        raised = bet * (
            2.3 if line in (Line.THREE_BET, Line.FOUR_BET) else 3 + (last == (actor == RESPONDER))
        )
        for move, total in (("raise", raised), ("all-in", self.depth)):
            useful = (
                total < 0.42 * self.depth
                if move == "raise"
                else bet < total < max(4.5 * raised, 16)
            )
            if useful:
                after = (total, bets[1]) if actor == OPENER else (bets[0], total)
                later = {Line.OPEN: Line.THREE_BET, Line.THREE_BET: Line.FOUR_BET}.get(line)
                node.add(move, self.turn(1 - actor, waiting, after, later))
        return node

    def flop(self, bet, dead, last):
        pot = 2 * bet + dead
        deep = self.deep if last else 1 - self.deep.T
        share = self.equities + min(1, (self.depth - bet) / pot / 6) ** 0.5 * (deep - self.equities)
        self.matrices.append(share * pot - bet)
        return end(1, len(self.matrices) - 1)


def main():
    equities = exact_equities()
    meetings = np.array([np.bincount(CLASS_OF, without(combos[0])) for combos in CLASSES.values()])
    deep = deep_shares(equities)
    strategy = np.zeros((len(DEPTHS), 10, 9, len(Line), len(MOVES), len(NAMES)), np.uint8)
    for row, depth in enumerate(DEPTHS):
        for behind in range(10):
            game = Game(depth, behind, equities, deep)
            solution = solve(game.opening(), [DEALT, DEALT], game.matrices, ROUNDS)
            for (waiting, line), node in game.spots.items():
                if line is not None:
                    moves = [MOVES.index(move) for move in node.labels]
                    strategy[row, behind, waiting, line, moves] = (
                        solution.strategy(node) * 255 + 0.5
                    )
            opens = 1 - solution.strategy(game.spots[0, Line.NOTHING])[0] @ DEALT
            print(f"{depth} big blinds, {behind or 'heads-up, 1'} behind: plays {opens:.0%}")
    matrices = {"meetings": meetings, "equity": equities, "in_position": deep}
    np.savez_compressed(
        PATH, strategy=strategy, **{k: v.astype(np.float32) for k, v in matrices.items()}
    )


if __name__ == "__main__":
    main()
