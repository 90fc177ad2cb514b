"""Rebuild the order of the 169 starting hands: python tools/starting_hands.py (two minutes).

A hand's place is its share of the pot, all-in against three random hands.
"""

from collections import Counter
from pathlib import Path
from random import Random
from textwrap import fill

from feltro.holdem.cards import ALL_CARDS
from feltro.holdem.hand import strength
from feltro.ranges.starting import CLASSES

DEALS = 200_000
TARGET = Path(__file__).parents[1] / "src/feltro/ranges/starting-hands.txt"


def main():
    rng = Random(169)
    won, dealt = Counter(), Counter()
    for _ in range(DEALS):
        cards = rng.sample(ALL_CARDS, 11)
        board, used = tuple(cards[:5]), set(cards)
        rivals = [strength((*board, *cards[at : at + 2])) for at in (5, 7, 9)]
        best = max(rivals)
        for name, combos in CLASSES.items():
            hole = rng.choice(combos)
            if used.isdisjoint(hole):
                ours = strength(board + hole)
                dealt[name] += 1
                won[name] += 1 if ours > best else (ours == best) / (1 + rivals.count(best))
    order = sorted(CLASSES, key=lambda name: won[name] / dealt[name], reverse=True)
    TARGET.write_text(fill(" ".join(order), 80) + "\n")


if __name__ == "__main__":
    main()
