"""feltro import"""

import json
from argparse import ArgumentParser, Namespace

from feltro.cli.flags import add_json_flag
from feltro.store.database import Database
from feltro.words.language import N_, _
from feltro.words.text import printable

SUMMARY = N_("bring in hands that you played elsewhere")


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="+", metavar=_("FILE"), help=_("PHH or PokerStars files, or folders of them")
    )
    add_json_flag(parser)


def run(arguments: Namespace) -> int:
    from feltro.history.importing import import_files
    from feltro.terminal.progress import progress_bar

    with Database() as database, progress_bar(_("Importing")) as report:
        outcome = import_files(database, arguments.files, report)
    if arguments.json:
        print(json.dumps(outcome._asdict()))
    else:
        for skipped in outcome.skipped:
            where = ", " + _("hand {n}", n=skipped["hand"]) if skipped["hand"] else ""
            print(f"{printable(skipped['file'])}{where}: {skipped['reason']}")
        counts = outcome._asdict() | {"skipped": len(outcome.skipped)}
        print(_("Imported: {imported}. Already here: {duplicates}. Skipped: {skipped}.", **counts))
    return 1 if outcome.skipped and not (outcome.imported or outcome.duplicates) else 0
