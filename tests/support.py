"""Ways to run the product as its users do."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
FELTRO = [sys.executable, "-m", "feltro"]


def shared(name):
    """A file of the data set that sits beside the checkout, where it does."""
    path = ROOT.parent / "shared/data" / name
    if not path.exists():
        pytest.skip("the shared data is absent")
    return path


def feltro(*arguments, lines=(), **options):
    text = "".join(f"{line}\n" for line in lines)
    command = [*FELTRO, *map(str, arguments)]
    done = subprocess.run(command, input=text, capture_output=True, encoding="utf-8", **options)
    assert "Traceback" not in done.stderr, done.stderr
    return done


def views(*arguments, lines=()):
    return [
        json.loads(line) for line in feltro(*arguments, "--json", lines=lines).stdout.splitlines()
    ]


def state(view):
    """A JSON view without what only describes the last line."""
    return {key: value for key, value in view.items() if key not in ("events", "error")}


class Lockstep:
    """A running `--json` game."""

    def __init__(self, *arguments):
        command = [*FELTRO, *map(str, arguments), "--json"]
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
        )
        self.view = json.loads(self.process.stdout.readline())

    def send(self, line):
        print(line, file=self.process.stdin, flush=True)
        self.view = json.loads(self.process.stdout.readline())
        return self.view

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.process.kill()
        self.process.communicate()


def passive(view):
    """The line that stays in the hand at the least cost."""
    return "next" if view["waiting"] == "next" else "check" if "check" in view["legal"] else "call"
