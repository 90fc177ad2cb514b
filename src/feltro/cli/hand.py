"""feltro hand"""

import json
from argparse import ArgumentParser, Namespace

from feltro.cli.flags import add_json_flag
from feltro.words.language import N_, _
from feltro.words.text import Refused

SUMMARY = N_("name the best poker hand among 2 to 7 cards")


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("cards", nargs="+", metavar=_("CARD"), help=_("such as As, 10h or Td"))
    add_json_flag(parser)


def run(arguments: Namespace) -> None:
    from feltro.holdem import CardError, Hand
    from feltro.terminal.screen import Screen
    from feltro.words.holdem import narration
    from feltro.words.holdem.refusals import explain

    try:
        hand = Hand.best(arguments.cards)
    except CardError as error:
        raise Refused(explain(error)) from error
    if arguments.json:
        print(json.dumps(hand.to_json()))
    else:
        screen = Screen(plain="plain" in arguments, ascii_only="ascii" in arguments)
        screen.say("\n".join([narration.holding(hand), "", *narration.ladder_lines(hand)]))
