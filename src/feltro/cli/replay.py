"""feltro replay"""

from argparse import ArgumentParser, Namespace
from collections import Counter
from typing import TYPE_CHECKING

from feltro.cli.flags import add_json_flag
from feltro.cli.output import exact_json
from feltro.words.language import N_, _, number
from feltro.words.text import printable

if TYPE_CHECKING:
    from feltro.history.results import Result

SUMMARY = N_("play hand files through the rules")


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar=_("FILE"), help=_("PHH or PokerStars files"))
    add_json_flag(parser)


def run(arguments: Namespace) -> int:
    from feltro.history.results import replay_file

    counts: Counter[str] = Counter()
    for file in arguments.files:
        for result in replay_file(file):
            counts["refused" if result.error else "finished" if result.finished else "open"] += 1
            print(_as_json(result) if arguments.json else _as_text(result))
    if not arguments.json:
        print(
            _(
                "Finished: {finished}. Unfinished: {open}. Refused: {refused}.",
                finished=counts["finished"],
                open=counts["open"],
                refused=counts["refused"],
            )
        )
    return 1 if counts["refused"] else 0


def _as_json(result: "Result") -> str:
    keys = ("file", "hand", "stacks", "finished", "error", "action")
    return exact_json({key: getattr(result, key) for key in keys})


def _as_text(result: "Result") -> str:
    where = printable(result.file)
    if result.hand:
        where += ", " + _("hand {n}", n=result.hand)
    if result.action:
        where += ", " + _("action {n}", n=result.action)
    if result.stacks is None:
        return f"{where}: {result.error}"
    stacks = "  ".join(number(s, ",f") if s.is_finite() else "inf" for s in result.stacks)
    return f"{where}: {stacks}" + ("" if result.finished else "  " + _("(unfinished)"))
