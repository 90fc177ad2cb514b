"""A game for programs: one JSON view at the start, then one for each line read."""

import json

from feltro.room.sitting import Sitting
from feltro.terminal.keyboard import read_piped_line, uninterrupted
from feltro.words.text import Refused


def play_in_lockstep(sitting: Sitting) -> None:
    print(json.dumps(sitting.report()), flush=True)
    while not sitting.done:
        try:
            line = read_piped_line()
        except EOFError:
            return
        with uninterrupted():
            try:
                report = sitting.report(sitting.send(line))
            except Refused as refusal:
                report = sitting.report(error=str(refusal))
        print(json.dumps(report), flush=True)
