"""What people type: made comparable on the way in, and harmless on the way out."""

import difflib
import unicodedata
from collections.abc import Iterable

from feltro.words.language import _

MAX_LINE = 1000


class Refused(ValueError):
    """Input that cannot be used. The message names the cause, in the language in force."""


def without_accents(text: str) -> str:
    # Category Cf holds the invisible marks that pasting brings along, such as a byte-order mark.
    letters = unicodedata.normalize("NFD", text)
    return "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))


def simplify(line: str) -> str:
    """Lower case, without accents or stray spaces."""
    if len(line) > MAX_LINE:
        raise Refused(_("That line is too long: the limit is {limit} characters.", limit=MAX_LINE))
    return " ".join(without_accents(line).lower().split())


def printable(text: str) -> str:
    """Control characters could drive a terminal, so none is echoed."""
    return "".join(c if c.isprintable() else "?" for c in text)


def quoted(text: str, limit: int = 40) -> str:
    return f'"{printable(text[:limit])}{"..." if len(text) > limit else ""}"'


def suggestion(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known word, or nothing if none is near."""
    spelling = {simplify(choice): choice for choice in known}
    near = difflib.get_close_matches(word[:40], spelling, 1, 0.6)
    return " " + _('Did you mean "{word}"?', word=spelling[near[0]]) if near else ""
