"""A word for what a move gave up."""

from enum import StrEnum

from feltro.holdem import View
from feltro.strategy.spot import NEARLY_BEST, pot_after_call

# Stored grades are made anew when this changes. Raise it with any change to what the analysis says.
ANALYSIS_VERSION = 2

# In big blinds.
_AS_GOOD = 0.05  # it would be written as 0.0
_TRIFLE = 0.1  # less than the model of a flop can tell
_MISTAKE, _BLUNDER = 1, 5


class Grade(StrEnum):
    BEST = "best"
    FINE = "fine"
    SLIP = "slip"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def is_sound(self) -> bool:
        return self in (Grade.BEST, Grade.FINE)


def doubt_at(view: View) -> float:
    """The big blinds of loss that a quick solve could invent."""
    return max(NEARLY_BEST * pot_after_call(view) / view.min_bet, _TRIFLE)


def grade_of(loss: float, doubt: float, mixed_in: bool) -> Grade:
    if loss < _AS_GOOD:
        return Grade.BEST
    if mixed_in or loss <= doubt:
        return Grade.FINE
    return Grade.SLIP if loss < _MISTAKE else Grade.MISTAKE if loss < _BLUNDER else Grade.BLUNDER
