"""feltro simulate"""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from feltro.cli import flags
from feltro.words.files import write_file
from feltro.words.lab import findings as words
from feltro.words.language import N_, _
from feltro.words.text import Refused, printable

SUMMARY = N_("find out what a craps betting system really does")
MAX_SYSTEMS = 20


def configure(parser: ArgumentParser) -> None:
    from feltro.lab.craps import SHIPPED

    add = parser.add_argument
    names = _("a TOML file, or one of: {names}", names=", ".join(SHIPPED))
    add("systems", nargs="+", metavar=_("SYSTEM"), help=names)
    add(
        "--sessions",
        type=flags.whole_number(1, 10**10),
        metavar="N",
        help=_("sessions to sample (100,000; 1,000 with a hook)"),
    )
    add("--exact", action="store_true", help=_("solve it instead of sampling it"))
    add("--report", type=Path, metavar=_("FILE"), help=_("also write a web page with plots"))
    flags.add_seed_flag(parser)
    flags.add_worker_flags(parser)
    flags.add_json_flag(parser)
    flags.add_display_flags(parser)


def run(arguments: Namespace) -> None:
    from feltro.lab.craps.reading import read_system

    if len(arguments.systems) > MAX_SYSTEMS:
        raise Refused(words.too_many_systems(MAX_SYSTEMS))
    systems = [read_system(name) for name in arguments.systems]

    from feltro.lab.craps import exact, sampling, summary
    from feltro.terminal.progress import compiler_notice, progress_bar

    seed = sampling.dice_seed(arguments.seed)
    sessions = arguments.sessions or (1000 if any(s.hook for s in systems) else 100_000)
    with compiler_notice(), progress_bar(words.rolling()) as report:
        if arguments.exact:
            findings = [exact.solve(system) for system in systems]
        else:
            workers = arguments.jobs, arguments.scheduler
            findings = sampling.sample(systems, sessions, seed, *workers, report)
    screen = flags.screen(arguments)
    for found in findings:
        if arguments.json:
            print(json.dumps(found.to_json()))
            continue
        rows = [f"{name}\t{value}" for name, value in summary.figures(found)]
        title = f"{printable(found.system.name)}. {summary.heading(found)}"
        screen.say("\n".join([title, *rows, summary.conclusion(found), ""]))
    if arguments.report:
        from feltro.lab.craps.report import page

        write_file(arguments.report, [page(findings, seed)])
