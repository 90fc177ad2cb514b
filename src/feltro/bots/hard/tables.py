"""The trained pre-flop tables. `tools/train.py` rebuilds them."""

from enum import IntEnum
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from feltro.bots.hard.habits import Array

PATH = Path(__file__).with_name("pre-flop.npz")
DEPTHS = (6, 10, 15, 25, 50, 100, 200)  # big blinds
HEADS_UP = 0  # in place of the number of players behind the opener
MOVES = ("fold", "call", "raise", "all-in")


class Line(IntEnum):
    """What a player faces."""

    NOTHING = 0
    LIMP = 1
    OPEN = 2
    THREE_BET = 3
    FOUR_BET = 4
    OPEN_SHOVE = 5


class Tables(NamedTuple):
    """The matrices have a row for our class of hand, and a column for theirs."""

    meetings: Array  # how many of their combinations one of ours leaves
    equity: Array
    weighted_equity: Array  # times the meetings
    weighted_share: Array  # likewise, our share of a deep pot: out of position, then in it
    # By depth, players behind the opener, players behind the responder, line, move and class.
    strategy: Array


@cache
def tables() -> Tables:
    with np.load(PATH) as stored:
        meetings, equity, deep = (
            stored[n].astype(float) for n in ("meetings", "equity", "in_position")
        )
        shares = np.array([1 - deep.T, deep])
        return Tables(meetings, equity, meetings * equity, meetings * shares, stored["strategy"])
