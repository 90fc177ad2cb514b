"""A real pseudo-terminal of 80x24, with the screen that a person would see."""

import os
import time

import pexpect
import pyte

from tests.support import FELTRO


class Tty:
    def __init__(self, *arguments, size=(24, 80), **environment):
        self.screen = pyte.Screen(*reversed(size))
        self.raw = ""
        self._stream = pyte.Stream(self.screen)
        self.child = pexpect.spawn(
            FELTRO[0],
            [*FELTRO[1:], *map(str, arguments)],
            dimensions=size,
            encoding="utf-8",
            env={**os.environ, "TERM": "xterm", **environment},
        )
        self.child.delaybeforesend = None
        self.ended = False
        self._await_prompt()

    @property
    def text(self):
        return "\n".join(row.rstrip() for row in self.screen.display).strip("\n")

    def type(self, keys, enter="\r"):
        self.child.send(keys + enter)
        return self._await_prompt()

    def interrupt(self):
        # Python notices a signal late if it lands just before the prompt starts to listen.
        time.sleep(0.5)
        self.child.sendintr()
        return self._await_prompt()

    def status(self):
        self.child.close()
        return self.child.exitstatus

    def _await_prompt(self):
        fresh, deadline = "", time.monotonic() + 120
        while not fresh.endswith(("\n> ", "h> ")):
            try:
                fresh += self.child.read_nonblocking(65536, deadline - time.monotonic())
            except pexpect.EOF:
                self.ended = True
                break
        self.raw += fresh
        self._stream.feed(fresh)
        assert "Traceback" not in self.raw, self.raw
        return self.text

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.child.close(force=True)
