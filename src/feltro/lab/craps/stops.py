"""When a session stops, and what it may spend. Plain integers: the compiled loops use these too."""

from enum import IntEnum

from feltro.lab.craps.system import Stops


class Ending(IntEnum):
    GOAL = 0
    RUIN = 1
    STOP_LOSS = 2
    ROLLS = 3  # or shooters, or stages


def ending(chips: int, up: int, locked: bool, cheapest: int, closing: bool, stops: Stops) -> int:
    """Why a session stops here, or -1."""
    if locked:
        return -1
    if chips + up >= stops.goal:
        return Ending.GOAL.value
    if chips < cheapest:
        return Ending.RUIN.value
    if chips + up <= stops.floor:
        return Ending.STOP_LOSS.value
    return Ending.ROLLS.value if closing else -1


def is_time_up(rolls: int, shooters: int, stops: Stops) -> bool:
    return rolls >= stops.rolls or shooters >= stops.shooters


def set_aside(worth: int, stops: Stops) -> int:
    """The chips that a new shooter's budget keeps off the table."""
    return max(0, worth - stops.budget)


def spendable(chips: int, worth: int, aside: int, stops: Stops) -> int:
    waits = worth >= stops.no_bets_from or worth <= stops.no_bets_up_to
    return 0 if waits else max(0, chips - aside)
