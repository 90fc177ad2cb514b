"""A stranger's program, asked one thing at a time and never waited for without a limit."""

import os
import subprocess
import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue

from feltro import children
from feltro.bots.outside_faults import (
    Exited,
    Flooded,
    Hung,
)
from feltro.words import bots as words

MAX_ANSWER = 8192  # bytes


class Process:
    def __init__(
        self, command: Sequence[str], folder: str, settings: Mapping[str, str], quiet: bool
    ) -> None:
        try:
            # In its own session it misses the player's Ctrl-C, and can be ended with its children.
            self._child = subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL if quiet else None,
                cwd=folder,
                env={**os.environ, **settings},
                **children.apart(session=True),
            )
        except OSError as error:
            raise Exited(words.cannot_start(error.strerror)) from error
        children.to_end.add(self._kill)
        self._questions: SimpleQueue[bytes | None] = SimpleQueue()
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        # Writing can block as well as reading, so a thread does both.
        threading.Thread(target=self._converse, daemon=True).start()

    def ask(self, question: bytes, seconds: int) -> str:
        """The one line that it answers. After a `Fault` it is only fit to be closed."""
        self._questions.put(question)
        try:
            answer = self._answers.get(timeout=seconds)
        except Empty:
            raise Hung(words.no_answer(seconds)) from None
        if not answer:
            with suppress(subprocess.TimeoutExpired):
                status = self._child.wait(0.5)
                raise Exited(words.exited(status))
            raise Exited(words.closed_output())
        if len(answer) > MAX_ANSWER or b"\n" in answer.strip():
            raise Flooded(words.flooded())
        return answer.decode("utf-8", "replace").strip()

    def close(self, grace: float = 0) -> None:
        """End its input, allow it that many seconds to leave, and end what remains."""
        self._questions.put(None)
        try:
            with suppress(subprocess.TimeoutExpired):
                self._child.wait(grace)
        finally:
            self._kill()
            children.to_end.discard(self._kill)
            self._child.wait()

    def _kill(self) -> None:
        children.kill_with_its_children(self._child)

    def _converse(self) -> None:
        ear, mouth = self._child.stdin, self._child.stdout
        assert ear and mouth
        with suppress(OSError), mouth, ear:
            while (question := self._questions.get()) is not None:
                with suppress(OSError):  # if it has gone, reading tells
                    ear.write(question)
                    ear.flush()
                answer = b""
                while b"\n" not in answer and len(answer) <= MAX_ANSWER:
                    if not (more := os.read(mouth.fileno(), MAX_ANSWER)):
                        break
                    answer += more
                self._answers.put(answer)
