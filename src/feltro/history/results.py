"""What replaying a file comes to, hand by hand."""

from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

from feltro.history import phh
from feltro.history.replay import RefusedMove, replay
from feltro.words.files import read_lines
from feltro.words.language import _
from feltro.words.text import Refused


class Result(NamedTuple):
    file: str
    hand: int | None  # None when the file itself is at fault
    stacks: list[Decimal] | None = None
    finished: bool = False
    error: str | None = None
    action: int | None = None


def replay_file(file: str) -> Iterator[Result]:
    number = 0
    try:
        for number, passage in enumerate(phh.split_hands(read_lines(Path(file))), 1):
            yield _replay_hand(file, number, passage)
        if not number:
            raise Refused(_("The file holds no hands."))
    except Refused as refusal:
        yield Result(file, None, error=str(refusal))


def _replay_hand(file: str, number: int, passage: phh.Passage) -> Result:
    try:
        hand = phh.read_hand(passage)
        dealer = replay(hand)
    except Refused as refusal:
        action = refusal.number if isinstance(refusal, RefusedMove) else None
        return Result(file, number, error=str(refusal), action=action)
    return Result(file, number, [hand.in_file_units(s) for s in dealer.stacks], dealer.over)
