"""Any file of hands, read and checked hand by hand."""

from collections.abc import Callable, Iterable, Iterator
from decimal import Decimal
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from feltro.history import phh, stars, stars_check
from feltro.history.recorded import MAX_HAND, Passage, in_units
from feltro.history.replay import RefusedMove, Replayed, replay
from feltro.holdem import CardError
from feltro.words.files import read_lines
from feltro.words.holdem.refusals import explain
from feltro.words.language import _
from feltro.words.text import Refused

_PREAMBLE = 200  # lines, such as an e-mail's, that may come before the first hand


class Result(NamedTuple):
    file: str
    hand: int | None  # None when the file itself is at fault
    replayed: Replayed | None = None
    error: str | None = None
    action: int | None = None
    size: int = 0  # of its text

    @property
    def stacks(self) -> list[Decimal] | None:
        return self.replayed and self.replayed.stacks

    @property
    def finished(self) -> bool:
        return self.replayed is not None and self.replayed.dealer.over


def replay_file(file: str) -> Iterator[Result]:
    number = 0
    try:
        passages, check = _open(read_lines(Path(file)))
        for number, passage in enumerate(passages, 1):
            yield _result(file, number, passage, check)
        if not number:
            raise Refused(_("The file holds no hands, in PHH or as PokerStars writes them."))
    except Refused as refusal:
        yield Result(file, None, error=str(refusal))


def _open(lines: Iterator[str]) -> tuple[Iterable[Passage], Callable[[Passage], Replayed]]:
    """The format is told by the content, not by the file's name."""
    seen = []
    for line in lines:
        seen.append(line)
        if phh.FIELD.match(line):
            break
        if stars.START.search(line) and not line.lstrip().startswith("#"):
            return stars.split_hands(chain(seen, lines)), _check_stars
        if len(seen) > _PREAMBLE:
            break
    else:
        if not any("=" in line for line in seen):
            return (), _check_phh
    return phh.split_hands(chain(seen, lines)), _check_phh


def _check_phh(passage: Passage) -> Replayed:
    dealer = replay(hand := phh.read_hand(passage))
    return Replayed(hand, dealer, [in_units(stack, hand.places) for stack in dealer.stacks])


def _check_stars(passage: Passage) -> Replayed:
    return stars_check.check(stars.transcribe(passage.text))


def _result(
    file: str, number: int, passage: Passage, check: Callable[[Passage], Replayed]
) -> Result:
    size = len(passage.text)
    try:
        if size > MAX_HAND:
            raise Refused(
                _("The hand is too long: the limit is {limit} characters.", limit=MAX_HAND)
            )
        return Result(file, number, check(passage), size=size)
    except CardError as error:
        return Result(file, number, None, explain(error), size=size)
    except Refused as refusal:
        action = refusal.number if isinstance(refusal, RefusedMove) else None
        return Result(file, number, None, str(refusal), action or None, size)
