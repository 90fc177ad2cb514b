"""A game between two players, as the solver reads it."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from feltro.bots.hard.habits import Array

CHANCE, END = 2, 3
NONE = -1


@dataclass(slots=True, eq=False)
class Node:
    """A public state. Each player's private hand is one of a few buckets."""

    actor: int  # player 0 or 1, CHANCE or END
    children: list["Node"] = field(default_factory=list)
    labels: list[object] = field(default_factory=list)  # the action that leads to each child
    # At an END, player 0 wins `stake` times a matrix's entry for the two buckets; NONE is all ones.
    # At CHANCE, each player's bucket moves by their matrix, and the children's values are added.
    stake: float = 0
    matrices: tuple[int, int] = (NONE, NONE)
    # At an END: how much of each of player 1's buckets gets here by habit rather than by thought.
    habitual: Array | None = None
    place: int = 0

    def add(self, label: object, child: "Node") -> None:
        self.labels.append(label)
        self.children.append(child)

    def after(self, *labels: object) -> "Node":
        node = self
        for label in labels:
            node = node.children[node.labels.index(label)]
        return node


def end(stake: float, matrix: int = NONE, habitual: Array | None = None) -> Node:
    return Node(END, stake=stake, matrices=(matrix, NONE), habitual=habitual)


class Flat(NamedTuple):
    """Parents come before their children, and each node's children stand together."""

    actors: Array
    firsts: Array
    counts: Array
    stakes: Array
    matrices: Array
    habitual: Array


def flatten(root: Node, buckets: int) -> Flat:
    nodes, firsts = [root], []
    for place, node in enumerate(nodes):
        node.place = place
        firsts.append(len(nodes))
        nodes += node.children
    habitual = np.zeros((len(nodes), buckets), np.float32)
    for node in nodes:
        if node.habitual is not None:
            habitual[node.place] = node.habitual
    return Flat(
        np.array([node.actor for node in nodes]),
        np.array(firsts),
        np.array([len(node.children) for node in nodes]),
        np.array([node.stake for node in nodes], np.float32),
        np.array([node.matrices for node in nodes]),
        habitual,
    )
