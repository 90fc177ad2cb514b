"""Workers on this machine.

Unlike those of `multiprocessing`, they never see Ctrl-C, can be stopped in the middle of a task,
and do not run the caller's script again.
"""

import os
import pickle
import signal
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import Any

from feltro import children
from feltro.words.lab import workers as words
from feltro.words.text import Refused

Worker = subprocess.Popen[bytes]


class Pool:
    def __init__(self, size: int) -> None:
        self.size = size
        self._workers: list[Worker] = []
        self._idle: list[Worker] = []
        self._inbox: SimpleQueue[tuple[Worker, str, int | None, Any]] = SimpleQueue()

    def give(self, number: int, work: Callable[..., Any], task: Any) -> None:
        worker = self._idle.pop() if self._idle else self._hire()
        assert worker.stdin
        with suppress(BrokenPipeError):  # `listen` reports a worker's death
            worker.stdin.write(pickle.dumps((number, work, task)))
            worker.stdin.flush()

    def listen(self) -> tuple[int | None, Any]:
        worker, kind, number, message = self._inbox.get()
        if kind == "died":
            raise Refused(words.worker_died())
        if kind == "failed":
            raise message
        if kind == "done":
            self._idle.append(worker)
        return number, message

    def close(self) -> None:
        self._stop()
        children.to_end.discard(self._stop)
        for worker in self._workers:
            assert worker.stdin
            with suppress(OSError):
                worker.stdin.close()
            with suppress(subprocess.TimeoutExpired):
                worker.wait(3)
            worker.kill()
            worker.wait()

    def _stop(self) -> None:
        for worker in self._workers:
            if sys.platform == "win32":  # where a worker gets no chance to end its own bots
                children.kill_with_its_children(worker)
            else:
                worker.terminate()

    def _hire(self) -> Worker:
        worker = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
            **children.apart(session=True),
        )
        self._workers.append(worker)
        children.to_end.add(self._stop)
        threading.Thread(target=self._relay, args=(worker,), daemon=True).start()
        return worker

    def _relay(self, worker: Worker) -> None:
        assert worker.stdout
        with suppress(Exception), worker.stdout:
            while True:
                kind, number, message = pickle.load(worker.stdout)
                self._inbox.put((worker, kind, number, message))
        self._inbox.put((worker, "died", None, None))


def _serve() -> None:
    outbox = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)

    def send(kind: str, number: int | None, message: Any) -> None:
        outbox.write(pickle.dumps((kind, number, message)))
        outbox.flush()

    def stop(*_signal: object) -> None:
        # Raising lets the task end what it started. What the exception breaks on its way out of
        # an import or a compiler's callback is of no interest.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
        raise SystemExit

    signal.signal(signal.SIGTERM, stop)
    with suppress(EOFError, BrokenPipeError, SystemExit):
        while True:
            number, work, task = pickle.load(sys.stdin.buffer)
            try:
                send("done", number, work(task, lambda news: send("news", None, news)))
            except Exception as error:
                error.add_note(traceback.format_exc())
                send("failed", number, error)
    os._exit(0)


if __name__ == "__main__":
    _serve()
