"""feltro, with no command"""

from argparse import Namespace
from contextlib import suppress

from feltro.cli import craps, holdem
from feltro.cli.table import open_terminal
from feltro.store.database import Database

_GAMES = {"holdem": holdem, "craps": craps}


def run(arguments: Namespace) -> None:
    from feltro.terminal.menu import choose_game
    from feltro.terminal.questions import Left

    with suppress(Left, EOFError):
        with Database() as database:
            game, new = choose_game(open_terminal(arguments, database), database)
        # The menu has remembered these, and may have changed the language since.
        display = {name: True for name in ("plain", "ascii") if name in arguments}
        _GAMES[game].run(Namespace(new=new, json=False, dice=None, **display))
