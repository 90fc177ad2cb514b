"""feltro edges"""

import json
from argparse import ArgumentParser, Namespace

from feltro.cli import flags
from feltro.words.language import N_

SUMMARY = N_("list each craps bet's exact house edge")


def configure(parser: ArgumentParser) -> None:
    flags.add_rules_flag(parser, default="classic")
    flags.add_json_flag(parser)
    flags.add_display_flags(parser)


def run(arguments: Namespace) -> None:
    from feltro.coach.craps import bet_lines, edges

    table = edges(arguments.rules)
    if arguments.json:
        print(json.dumps({bet: str(edge) for bet, edge in table.items()}))
    else:
        flags.screen(arguments).say("\n".join(bet_lines(table)))
