"""Loading and compiling the arithmetic out of the player's way."""

import threading
from functools import cache
from typing import Literal

from feltro.bots.notes import Notes
from feltro.holdem import Call, Check, Game

Who = Literal["bots", "coach"]
_warm: set[Who] = set()


def is_warm(who: Who) -> bool:
    return who in _warm


def warm_up(who: Who) -> None:
    """Think on every street of a throw-away hand, which runs all the compiled code."""
    if is_warm(who):
        return
    from feltro.bots.hard.bot import Hard
    from feltro.coach.advice import advise

    game = Game(["", ""], rules="casino", seed=0)
    while game.turn is not None:
        view = game.view(game.turn)
        if who == "coach":
            advise(view, Notes())
        else:
            Hard().act(view)
        game.act(Call() if view.legal.call else Check())
    _warm.update(("bots", who))


@cache
def warm_up_in_background(who: Who) -> None:
    threading.Thread(target=warm_up, args=[who], name="warming", daemon=True).start()
