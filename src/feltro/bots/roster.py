"""The built-in bots, by level."""

from feltro.bots.bot import Bot
from feltro.bots.regular import Regular
from feltro.bots.styles import STYLES

LEVELS = ("easy", "medium", "hard")


def table_bot(level: str, place: int, seed: int | str) -> Bot:
    """The bot of that level for a table's first, second... place."""
    if level == "hard":
        from feltro.bots.hard.bot import Hard  # NumPy takes a moment to load

        return Hard(seed)
    styles = STYLES[level]
    return Regular(styles[place % len(styles)], seed)
