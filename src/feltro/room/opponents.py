"""The bots at a table: the user's own first, then the house's."""

from pathlib import Path

from feltro.bots.bot import Bot
from feltro.bots.roster import table_bots
from feltro.bots.seating import built_in, seat_bot
from feltro.bots.styles import NAMES
from feltro.room.options import HoldemOptions
from feltro.words.text import printable


def seat_opponents(options: HoldemOptions, seed: int, folder: str) -> dict[str, Bot]:
    """By name, in the order of their seats."""
    guests = [seat_bot(name, place, seed, folder) for place, name in enumerate(options.seat)]
    house = table_bots(options.level, max(0, options.bots - len(guests)), seed)
    names = list(NAMES)
    for place, spec in enumerate(options.seat):
        if not built_in(spec):
            own = Path(spec.split()[-1]).stem if spec.startswith("cmd:") else spec
            name = printable(own.rpartition(":")[2])[:8]
            names[place] = f"{name}{place + 1}" if name in [*names, "You"] else name
    return dict(zip(names, [*guests, *house], strict=False))
