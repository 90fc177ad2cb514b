"""feltro craps"""

from argparse import ArgumentParser, Namespace
from contextlib import suppress
from typing import TYPE_CHECKING

from feltro.cli.table import add_game_flags, asked_options, game_to_resume, open_terminal
from feltro.room.options import CrapsOptions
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
    add_game_flags(parser)


def run(arguments: Namespace) -> None:
    from feltro.room.craps import CrapsRoom
    from feltro.terminal.questions import Left
    from feltro.words.craps.commands import read_dice

    options = CrapsOptions(**asked_options(arguments, CrapsOptions))
    if arguments.dice is not None:
        room = CrapsRoom(options, None, read_dice(arguments.dice))
        _play(room, arguments, None if arguments.json else open_terminal(arguments, None))
        return
    with Database() as database, Save(database, "craps") as save, suppress(Left, EOFError):
        terminal = None if arguments.json else open_terminal(arguments, database)
        state = game_to_resume(save, arguments, CrapsOptions, terminal)
        _play(
            CrapsRoom.resume(state, save) if state else CrapsRoom.start(options, save),
            arguments,
            terminal,
        )


def _play(room: "CrapsRoom", arguments: Namespace, terminal: "Terminal | None") -> None:
    from feltro.room.craps_sitting import CrapsSitting
    from feltro.terminal.craps_scene import CrapsScene
    from feltro.terminal.lockstep import play_in_lockstep

    if terminal:
        CrapsScene(CrapsSitting(room), terminal).run()
    else:
        play_in_lockstep(CrapsSitting(room), bool(arguments.coach))
