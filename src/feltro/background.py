"""For a process that works behind a game."""

import os
import sys
import threading


def work_in_the_background() -> None:
    """Give way to the game, and end when it does: its end closes our input."""

    def end_with_the_input() -> None:
        os.read(sys.stdin.fileno(), 1)
        os._exit(0)

    threading.Thread(target=end_with_the_input, daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(10)
