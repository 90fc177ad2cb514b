"""feltro holdem"""

from argparse import ArgumentParser, Namespace
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from feltro.cli import flags
from feltro.cli.table import add_game_flags, asked_options, game_to_resume, open_terminal
from feltro.room.options import MAX_BOTS, MAX_CHIPS, HoldemOptions
from feltro.store.database import Database
from feltro.store.saves import Save
from feltro.words.language import N_, _
from feltro.words.options import LEVEL_NAMES

if TYPE_CHECKING:
    from feltro.terminal.scene import Terminal

SUMMARY = N_("play Texas Hold'em against bots")


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--bots", type=flags.whole_number(1, MAX_BOTS), metavar="N", help=_("1 to 9 opponents"))
    levels = "|".join(dict.fromkeys(LEVEL_NAMES.values()))
    add("--level", type=flags.one_of(LEVEL_NAMES), metavar=levels, help=_("how well they play"))
    add(
        "--blinds-up",
        type=flags.whole_number(0, 1_000_000),
        metavar=_("HANDS"),
        help=_("double the blinds every so many hands (casino rules)"),
    )
    add(
        "--ante",
        type=flags.whole_number(0, MAX_CHIPS),
        metavar="N",
        help=_("an ante from each player (casino rules)"),
    )
    add(
        "--seat",
        action="append",
        metavar="BOT",
        help=_("give one of the seats to your own bot: file.py:Class or cmd:COMMAND"),
    )
    add_game_flags(parser)


def run(arguments: Namespace) -> None:
    from feltro.bots.seating import verify_bot
    from feltro.room.holdem import HoldemRoom
    from feltro.room.holdem_sitting import HoldemSitting
    from feltro.terminal.holdem_scene import HoldemScene
    from feltro.terminal.lockstep import play_in_lockstep
    from feltro.terminal.questions import Left

    asked = asked_options(arguments, HoldemOptions)
    if "rules" in asked:
        HoldemOptions(**asked)  # refuses options that clash, before any question
    for name in asked.get("seat", [])[:MAX_BOTS]:
        verify_bot(name, str(Path.cwd()))
    with Database() as database, Save(database, "holdem") as save, suppress(Left, EOFError):
        terminal = None if arguments.json else open_terminal(arguments, database)
        if state := game_to_resume(save, arguments, HoldemOptions, terminal):
            room = HoldemRoom.resume(state, save)
        else:
            if terminal and (terminal.screen.interactive or not asked):
                asked = _ask_the_rest(asked, terminal, database)
            room = HoldemRoom.start(HoldemOptions(**asked), save)
        with closing(room):
            if terminal:
                HoldemScene(HoldemSitting(room), terminal).run()
            else:
                play_in_lockstep(HoldemSitting(room), bool(arguments.coach))


def _ask_the_rest(
    asked: dict[str, Any], terminal: "Terminal", database: Database
) -> dict[str, Any]:
    from feltro.terminal.questions import ask_bots, ask_rules
    from feltro.words.holdem.lessons import differences

    usual, answers = database.settings(), dict(asked)
    if "bots" not in asked:
        level = asked.get("level") or usual.get("level", HoldemOptions.level)
        answers |= ask_bots(terminal, int(usual.get("bots", HoldemOptions.bots)), level)
        database.remember(bots=answers["bots"], level=answers["level"])
    if "rules" not in asked:
        needs_blinds = asked.get("ante") or asked.get("blinds_up")
        rules = "casino" if needs_blinds else usual.get("holdem_rules", HoldemOptions.rules)
        answers["rules"] = ask_rules(terminal, differences(), rules)
        database.remember(holdem_rules=answers["rules"])
    return answers
