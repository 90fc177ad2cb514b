"""The 1,326 two-card hands, as arrays."""

from collections.abc import Sequence

import numpy as np

from feltro.bots.hard.habits import Array
from feltro.holdem import Card
from feltro.ranges.starting import CLASSES, COMBOS, ranked_classes

NAMES = list(CLASSES)
CLASS_SIZES = np.array([len(combos) for combos in CLASSES.values()])
_PLACES = {combo: place for place, combo in enumerate(COMBOS)}
CLASS_OF = np.zeros(len(COMBOS), np.intp)
for _number, _combos in enumerate(CLASSES.values()):
    CLASS_OF[[_PLACES[combo] for combo in _combos]] = _number
CODES = np.array([(high.code, low.code) for high, low in COMBOS])


def place_of(cards: Sequence[Card]) -> int:
    low, high = sorted(cards)
    return _PLACES[high, low]


def without(cards: Sequence[Card]) -> Array:
    """1 for each combination that holds none of these cards, else 0."""
    free = np.ones(52)
    free[[card.code for card in cards]] = 0
    both: Array = free[CODES[:, 0]] * free[CODES[:, 1]]
    return both


def grade(beaten: Array) -> Array:
    """From the share of hands beaten to the log of its odds."""
    grades: Array = np.log(beaten / (1 - beaten))
    return grades


_ORDER = [NAMES.index(name) for name in ranked_classes()]
CLASS_GRADES = np.zeros(len(NAMES))
CLASS_GRADES[_ORDER] = grade(
    1 - (CLASS_SIZES[_ORDER].cumsum() - CLASS_SIZES[_ORDER] / 2) / len(COMBOS)
)
