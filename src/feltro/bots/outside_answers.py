"""An outside bot's line, made into a legal action."""

from feltro.bots.outside_process import Fault
from feltro.holdem import Action, AllIn, Call, Check, Raise, View
from feltro.words.commands import Word
from feltro.words.holdem.commands import read_command
from feltro.words.language import _, number
from feltro.words.text import Refused, quoted


def read_action(line: str, view: View) -> Action:
    try:
        action = read_command(line, view)
    except Refused:
        action = None
    if action is None or isinstance(action, Word):
        raise Fault("nonsense", _("It answered {line}, which is no action.", line=quoted(line)))
    if not _is_legal(action, view):
        text = _(
            "It answered {line}, but could only: {legal}.", line=quoted(line), legal=_offers(view)
        )
        raise Fault("illegal", text)
    return action


def _is_legal(action: Action, view: View) -> bool:
    legal = view.legal
    if isinstance(action, Raise):
        return legal.raise_to is not None and legal.raise_to[0] <= action.to <= legal.raise_to[1]
    if isinstance(action, AllIn):
        return legal.raise_to is not None or legal.call == view.me.chips
    if isinstance(action, Call):
        return legal.call > 0
    return legal.check if isinstance(action, Check) else True


def _offers(view: View) -> str:
    """In the words that a bot types."""
    legal = view.legal
    offers = ["fold", "check" if legal.check else f"call {number(legal.call)}"]
    if legal.raise_to:
        offers.append("raise " + "-".join(map(number, legal.raise_to)))
    return ", ".join(offers)
