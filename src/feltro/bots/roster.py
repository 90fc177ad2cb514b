"""The built-in bots, by level."""

from feltro.bots.bot import Bot
from feltro.bots.regular import Regular
from feltro.bots.styles import STYLES

LEVELS = ("easy", "medium")


def table_bot(level: str, place: int, seed: int | str) -> Bot:
    """The bot of that level for a table's first, second... place."""
    styles = STYLES[level]
    return Regular(styles[place % len(styles)], seed)
