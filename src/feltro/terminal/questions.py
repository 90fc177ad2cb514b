"""The questions asked away from the table: the menu's, and a new game's."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from rich.text import Text

from feltro.bots.roster import LEVELS
from feltro.room.options import MAX_BOTS, RULES
from feltro.terminal.scene import Terminal
from feltro.words.commands import Word, read_answer, spellings, tidy
from feltro.words.language import _
from feltro.words.options import LEVEL_NAMES, RULES_NAMES
from feltro.words.text import Refused, quoted, suggestion

T = TypeVar("T")


class Left(Exception):
    """The person typed `quit` instead of an answer."""


def ask(
    terminal: Terminal, question: str, read: Callable[[str], T], choices: Sequence[str] = ()
) -> T:
    """Ask until `read` accepts the answer."""
    while True:
        terminal.screen.say(question)
        try:
            answer = tidy(terminal.keyboard.read("> ", choices))
            if answer in spellings({Word.QUIT: Word.QUIT.value}):
                raise Left
            return read(answer)
        except Refused as refusal:
            terminal.screen.say(Text(str(refusal), "bold red"))


def choose(answer: str, named: Mapping[str, T]) -> T:
    if answer not in named:
        near = suggestion(answer, [name for name in named if name and not name.isdigit()])
        raise Refused(_("{answer} is not one of the choices.", answer=quoted(answer)) + near)
    return named[answer]


def confirm(terminal: Terminal, question: str) -> bool:
    return ask(terminal, question, read_answer)


def ask_rules(terminal: Terminal, differences: str, usual: str) -> str:
    named = {**RULES_NAMES, **{str(n): rules for n, rules in enumerate(RULES, 1)}, "": usual}
    question = _("Which rules? [1] classic  [2] casino  (Enter: {usual})", usual=_(usual))
    return ask(terminal, f"{differences}\n{question}", lambda text: choose(text, named), RULES)


def ask_bots(terminal: Terminal, bots: int, level: str) -> dict[str, Any]:
    """How many bots, and of which level; either may be left out."""

    def read(answer: str) -> dict[str, Any]:
        chosen: dict[str, Any] = {"bots": bots, "level": level}
        for word in answer.replace(", ", " ").split():
            if word[0] in "-0123456789":
                if word not in map(str, range(1, MAX_BOTS + 1)) or chosen.get("counted"):
                    raise Refused(_("The table takes 1 to {most} bots.", most=MAX_BOTS))
                chosen |= {"bots": int(word), "counted": True}
            elif word not in ("bot", "bots"):
                chosen["level"] = choose(word, LEVEL_NAMES)
        return {name: chosen[name] for name in ("bots", "level")}

    question = _(
        "How many bots, 1 to {most}? You may add a level: {levels}.  (Enter: {bots} {level})",
        most=MAX_BOTS,
        levels=", ".join(map(_, LEVELS)),
        bots=bots,
        level=_(level),
    )
    return ask(terminal, question, read)
