"""Sessions played move by move: for hooks, for very large systems, and for drawing."""

import runpy
import sys
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout
from functools import cache
from itertools import count
from typing import Any

from feltro.craps import IllegalMove, Roll, Table
from feltro.craps.dice import ALL_ROLLS
from feltro.lab.craps.loops import dice_of
from feltro.lab.craps.play import Player, ending
from feltro.lab.craps.system import MAX_ROLLS, System
from feltro.words.craps.refusals import explain
from feltro.words.language import _
from feltro.words.text import Refused, printable

IDLE_ROLLS = 1000  # a hook that has bet nothing for so long has given up


def play_session(
    system: System, seed: int, session: int, path: list[int] | None = None
) -> tuple[int, int, int, int]:
    """Its ending, rolls, result and stakes. `path` is given the player's worth before each roll."""
    player, staked, idle = Player(system), 0, 0
    hook = _start_hook(system) if system.hook else None
    for rolls, dice in enumerate(_dice(seed, session)):
        if rolls >= (system.rolls or MAX_ROLLS) or idle > IDLE_ROLLS:
            player.close()
        if path is not None:
            path.append(player.table.worth)
        stops = system.goal or 2**60, system.floor
        if (end := ending(player.table.chips, *player.standing(), player.closing, *stops)) >= 0:
            return end, rolls, player.table.worth - system.bankroll, staked
        waiting = system.waits_at_goal and player.table.worth >= stops[0]
        if not waiting:
            player.bet()
        if hook and not (waiting or player.closing):
            _guarded(system, hook, player.table)
            idle = 0 if player.felt.stakes else idle + 1
        staked += player.roll(dice)
    raise AssertionError("the dice never run out")


def _dice(seed: int, session: int) -> Iterator[Roll]:
    done = 0
    for power in count(8):
        yield from (ALL_ROLLS[roll] for roll in dice_of(seed, session, 2**power)[done:].tolist())
        done = 2**power


def _start_hook(system: System) -> Callable[[Table], object]:
    file, _colon, name = (system.hook or "").rpartition(":")
    if not file.endswith(".py"):
        raise Refused(f"{printable(system.name)}: " + _('A hook is written as "file.py:Class".'))
    hook: Callable[[Table], object] = _guarded(system, lambda: _load(file)[name]().bet)
    return hook


@cache
def _load(file: str) -> dict[str, Any]:
    return runpy.run_path(file)


def _guarded(system: System, call: Callable[..., Any], *arguments: object) -> Any:
    try:
        with redirect_stdout(sys.stderr):
            return call(*arguments)
    except (Exception, SystemExit) as error:
        cause = (
            explain(error) if isinstance(error, IllegalMove) else f"{type(error).__name__}: {error}"
        )
        failure = _("The hook failed. {cause}", cause=printable(cause[:300]))
        raise Refused(f"{printable(system.name)}: {failure}") from None
