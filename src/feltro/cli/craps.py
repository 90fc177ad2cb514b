"""feltro craps"""

from argparse import ArgumentParser, Namespace
from contextlib import suppress
from typing import TYPE_CHECKING

from feltro.cli.flags import whole_number
from feltro.cli.table import add_game_flags, asked_options, game_to_resume, open_terminal
from feltro.room.options import MAX_CHIPS, CrapsOptions
from feltro.store.database import Database
from feltro.store.saves import Save
from feltro.words.language import N_, _

if TYPE_CHECKING:
    from feltro.room.craps import CrapsRoom
    from feltro.terminal.scene import Terminal

SUMMARY = N_("play Craps")


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--dice",
        metavar='"3-4 6-6"',
        help=_("script the first rolls, for a lesson; the game is not saved"),
    )
    for flag, least, most, text in (
        ("--table-min", 1, MAX_CHIPS, _("the least on any bet but odds (casino rules)")),
        ("--table-max", 1, MAX_CHIPS, _("the most on any bet but odds (casino rules)")),
        ("--odds", 0, 100, _("odds of up to N times, instead of 3-4-5 (casino rules)")),
    ):
        parser.add_argument(flag, type=whole_number(least, most), metavar="N", help=text)
    add_game_flags(parser)


def run(arguments: Namespace) -> None:
    from feltro.room.craps import CrapsRoom
    from feltro.terminal.questions import Left, ask_rules
    from feltro.words.craps.commands import read_dice
    from feltro.words.craps.lessons import differences

    asked = asked_options(arguments, CrapsOptions)
    if arguments.dice is not None:
        room = CrapsRoom(CrapsOptions(**asked), None, read_dice(arguments.dice))
        _play(room, arguments, None if arguments.json else open_terminal(arguments, None))
        return
    with Database() as database, Save(database, "craps") as save, suppress(Left, EOFError):
        terminal = None if arguments.json else open_terminal(arguments, database)
        if state := game_to_resume(save, arguments, CrapsOptions, terminal):
            _play(CrapsRoom.resume(state, save), arguments, terminal)
            return
        if terminal and terminal.screen.interactive and "rules" not in asked:
            usual = database.settings().get("craps_rules", CrapsOptions.rules)
            asked["rules"] = ask_rules(terminal, differences(), usual)
            database.remember(craps_rules=asked["rules"])
        _play(CrapsRoom.start(CrapsOptions(**asked), save), arguments, terminal)


def _play(room: "CrapsRoom", arguments: Namespace, terminal: "Terminal | None") -> None:
    from feltro.room.craps_sitting import CrapsSitting
    from feltro.terminal.craps_scene import CrapsScene
    from feltro.terminal.lockstep import play_in_lockstep

    if terminal:
        CrapsScene(CrapsSitting(room), terminal).run()
    else:
        play_in_lockstep(CrapsSitting(room), bool(arguments.coach))
