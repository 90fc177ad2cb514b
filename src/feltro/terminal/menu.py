"""The first screen."""

from functools import partial
from typing import NamedTuple

from rich.text import Text

from feltro.store.database import Database
from feltro.store.errors import DamagedSave
from feltro.store.saves import read_slot
from feltro.terminal.questions import Left, ask, choose, confirm
from feltro.terminal.scene import Terminal
from feltro.words.commands import Word, spellings
from feltro.words.craps import lessons as craps_lessons
from feltro.words.holdem import lessons as holdem_lessons
from feltro.words.language import LANGUAGES, _, language, use_language

_TITLES = {"holdem": "Texas Hold'em", "craps": "Craps"}
_NAMES = spellings(
    {
        "holdem": ("hold'em", "hold em", "texas hold'em", "texas", "poker", "pôquer"),
        "craps": ("craps", "dice", "dados"),
        "rules": (*Word.RULES.value, *Word.HELP.value),
        "en": ("english", "inglês", "en"),
        "pt": ("português", "portuguese", "pt"),
    }
)


class Choice(NamedTuple):
    what: str
    new: bool = False


def choose_game(terminal: Terminal, database: Database) -> Choice:
    """Returns a game to play, or raises `Left`."""
    saved = [game for game in _TITLES if _is_saved(terminal, database, game)]
    while True:
        entries = _entries(saved)
        _show(terminal, entries)
        named = {name: Choice(what) for name, what in _NAMES.items()}
        named |= {str(key): choice for key, choice in enumerate(entries, 1)}
        question = _("Type a number, 1 to {last}.", last=len(entries))
        choice = ask(terminal, question, partial(choose, named=named), list(_TITLES))
        if choice.what == "quit":
            raise Left
        if choice.what == "rules":
            _teach(terminal)
        elif choice.what in LANGUAGES:
            use_language(choice.what)
            database.remember(language=choice.what)
        elif not (choice.new and choice.what in saved) or confirm(
            terminal, _("Give up your saved game and start a new one? (yes/no)")
        ):
            return choice


def _is_saved(terminal: Terminal, database: Database, game: str) -> bool:
    try:
        found = read_slot(database, game)
    except DamagedSave as error:
        terminal.screen.say(Text(f"{_TITLES[game]}: {error}", "red"))
        return False
    return found is not None and not found[1]["over"]


def _entries(saved: list[str]) -> dict[Choice, str]:
    other = "pt" if language() == "en" else "en"
    return {
        **{Choice(game): _("Go on with your game of {game}", game=_TITLES[game]) for game in saved},
        Choice("holdem", new=True): _("New game of Texas Hold'em: poker against bots"),
        Choice("craps", new=True): _("New game of Craps: bet on two dice"),
        Choice("rules"): _("Read the rules"),
        Choice(other): LANGUAGES[other],
        Choice("quit"): _("Quit"),
    }


def _show(terminal: Terminal, entries: dict[Choice, str]) -> None:
    screen, motto = terminal.screen, _("Cards and dice, for play money.")
    if screen.draws:
        screen.write(
            [
                Text(),
                Text("  ╭───╮╭───╮╭───────╮"),
                Text.from_markup("  │A  ││[red]K[/]  ││ ●   ● │   [bold green]F E L T R O[/]"),
                Text.from_markup(f"  │  ♠││  [red]♥[/]││ ●   ● │   {motto}"),
                Text("  ╰───╯╰───╯╰───────╯"),
                Text(),
            ]
        )
    else:
        screen.say(f"Feltro. {motto}")
    for key, text in enumerate(entries.values(), 1):
        screen.say(Text.assemble((f"  [{key}] ", "bold cyan"), text))
    screen.say()


def _teach(terminal: Terminal) -> None:
    holdem = f"{holdem_lessons.rules_text('classic')}\n\n{holdem_lessons.rule_set('casino')}"
    for text in (holdem, craps_lessons.rules_text("classic")):
        terminal.screen.say("\n" + text)
        if terminal.screen.interactive:
            ask(terminal, _("Enter goes on."), str)
