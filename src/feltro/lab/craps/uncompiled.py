"""A session on the dice that the compiled loops would give it, and with their answer."""

from collections.abc import Iterator
from itertools import count

from feltro.craps import Roll
from feltro.craps.dice import ALL_ROLLS
from feltro.lab.craps.loops import dice_of
from feltro.lab.craps.session import Session
from feltro.lab.craps.system import System


def play_session(
    system: System, seed: int, number: int, path: list[int] | None = None
) -> tuple[int, ...]:
    """A row as `play_sessions` gives it. `path` is given the player's worth before each roll."""
    session, dice = Session(system), _dice(seed, number)
    while True:
        if path is not None:
            path.append(session.table.worth)
        if (end := session.bet()) is not None:
            break
        session.roll(next(dice))
    result = session.table.worth - system.bankroll
    dip, need = system.bankroll - session.least_worth, system.bankroll - session.least_in_hand
    return int(end), session.rolls, result, session.staked, dip, need


def _dice(seed: int, session: int) -> Iterator[Roll]:
    done = 0
    for power in count(8):
        yield from (ALL_ROLLS[roll] for roll in dice_of(seed, session, 2**power)[done:].tolist())
        done = 2**power
