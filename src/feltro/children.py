"""Processes of our own: out of Ctrl-C's way, and never left behind."""

import os
import signal
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

# How to end each one that would not notice our own end.
to_end: set[Callable[[], object]] = set()


def apart(session: bool = False) -> dict[str, Any]:
    """Arguments for `Popen`. On Linux a session of its own also undoes a low priority."""
    if sys.platform == "win32":
        return {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
    return {"start_new_session": True} if session else {"process_group": 0}


def kill_with_its_children(child: "subprocess.Popen[bytes]") -> None:
    """It must have been started `apart`."""
    with suppress(OSError):
        if sys.platform != "win32":
            os.killpg(child.pid, signal.SIGKILL)
        elif child.poll() is None:
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(child.pid)], capture_output=True)
            child.kill()


def end_them_when_told_to_end() -> None:
    """As when the terminal is closed. We then end by the same signal."""

    def end(number: int, _frame: object) -> None:
        for stop in list(to_end):
            stop()
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)

    for name in ("SIGHUP", "SIGTERM"):
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) == signal.SIG_DFL:  # `nohup` ignores the first
            signal.signal(number, end)
