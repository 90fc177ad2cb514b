"""How a hand begins."""

from enum import StrEnum
from typing import NamedTuple

SMALL_BLIND = 5
MIN_BET = 10
MAX_SEATS = 10


class Rules(StrEnum):
    CLASSIC = "classic"
    CASINO = "casino"


class Setup(NamedTuple):
    """Each tuple has an entry for every seat. A seat without chips sits the hand out."""

    rules: Rules
    stacks: tuple[int, ...]
    button: int
    # Blinds and straddles. A negative one is a late post: live, but it sets nobody's turn.
    blinds: tuple[int, ...]
    antes: tuple[int, ...]
    min_bet: int = MIN_BET
    # True for an ante paid on the table's behalf, which even a short all-in wins in full.
    pooled_antes: bool = False


def seats_in_order(stacks: tuple[int, ...], button: int) -> list[int]:
    """The occupied seats, from the button's left round to the button."""
    seats = [*range(button + 1, len(stacks)), *range(button + 1)]
    return [seat for seat in seats if stacks[seat]]


def table_setup(
    rules: Rules,
    stacks: tuple[int, ...],
    button: int,
    small_blind: int = SMALL_BLIND,
    ante: int = 0,
) -> Setup:
    """The set-up of a hand at Feltro's own table."""
    nothing = (0,) * len(stacks)
    if rules is Rules.CLASSIC:
        return Setup(rules, stacks, button, nothing, nothing)
    order = seats_in_order(stacks, button)
    small, big = reversed(order) if len(order) == 2 else order[:2]
    blinds = list(nothing)
    blinds[small], blinds[big] = small_blind, 2 * small_blind
    antes = tuple(ante if chips else 0 for chips in stacks)
    return Setup(rules, stacks, button, tuple(blinds), antes, 2 * small_blind)
