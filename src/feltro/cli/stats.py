"""feltro stats"""

from argparse import ArgumentParser, Namespace

from feltro.cli import flags
from feltro.cli.output import exact_json
from feltro.store.database import Database
from feltro.words.language import N_, _
from feltro.words.text import printable

SUMMARY = N_("show your results and your habits, at both games")


def configure(parser: ArgumentParser) -> None:
    flags.add_player_flag(parser)
    flags.add_json_flag(parser)
    flags.add_display_flags(parser)


def run(arguments: Namespace) -> None:
    from feltro.history.stats import commonest_players, statistics
    from feltro.history.tables import craps_tables, holdem_table
    from feltro.terminal.columns import show_columns

    with Database() as database:
        found = statistics(database, arguments.player)
        others = [] if found["holdem"] else commonest_players(database)
    if arguments.json:
        print(exact_json(found))
        return
    screen, tables = flags.screen(arguments), [holdem_table(unit) for unit in found["holdem"]]
    tables += craps_tables(found["craps"]) if found["craps"]["rolls"] else []
    for table in tables:
        screen.say(table.title)
        show_columns(screen, table.headings, table.rows)
        screen.say()
    if others:
        names = ", ".join(map(printable, others))
        screen.say(_("No hand is that player's. With --player, try one of: {names}.", names=names))
    elif not tables:
        screen.say(_("There is nothing to look back on yet. Play a little first."))
    else:
        screen.say(f"{tables[0].note}\n{_('feltro serve shows all this with plots.')}".strip())
