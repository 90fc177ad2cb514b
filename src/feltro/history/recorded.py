"""A hand as a file tells it, whatever the file's format."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Literal, NamedTuple

from feltro.holdem import Card
from feltro.holdem.setup import Setup

# An unknown stack plays as this many units, which no readable amount comes near.
INFINITE = 10**40


class Move(NamedTuple):
    number: int  # its place in the file's list, from 1
    kind: Literal["hole", "board", "fold", "check-or-call", "raise", "show", "muck", "unreadable"]
    seat: int = 0
    amount: int = 0
    cards: tuple[Card, ...] = ()  # those that are known
    problem: str = ""  # why it is unreadable


@dataclass(frozen=True)
class RecordedHand:
    """Amounts are whole numbers of the smallest unit: `places` is 2 where that is a cent."""

    setup: Setup
    moves: list[Move]
    places: int = 0

    def in_file_units(self, amount: int) -> Decimal:
        if amount > INFINITE // 2:
            return Decimal("inf")
        whole, part = divmod(amount, 10**self.places)
        return Decimal(f"{whole}.{part:0{self.places}}") if part else Decimal(whole)
