"""Loading and compiling the arithmetic out of the player's way."""

import threading
from functools import cache

from feltro.bots.notes import Notes
from feltro.holdem import Call, Check, Game

_warm = threading.Event()


def is_warm() -> bool:
    return _warm.is_set()


def warm_up() -> None:
    """Advise on every street of a throw-away hand, which runs all the compiled code."""
    if is_warm():
        return
    from feltro.coach.advice import advise

    game = Game(["", ""], rules="casino", seed=0)
    while game.turn is not None:
        view = game.view(game.turn)
        advise(view, Notes())
        game.act(Call() if view.legal.call else Check())
    _warm.set()


@cache
def warm_up_in_background() -> threading.Thread:
    thread = threading.Thread(target=warm_up, name="warming", daemon=True)
    thread.start()
    return thread
