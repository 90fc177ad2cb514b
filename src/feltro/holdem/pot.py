"""The chips in the middle, and who can win them."""

from collections.abc import Sequence
from typing import NamedTuple


class SidePot(NamedTuple):
    amount: int
    seats: tuple[int, ...]


class Pot:
    def __init__(self, seats: int) -> None:
        self.paid = [0] * seats
        self.dead = 0  # belongs to the main pot, whoever paid it

    @property
    def total(self) -> int:
        return self.dead + sum(self.paid)

    def add(self, seat: int, amount: int) -> None:
        self.paid[seat] += amount

    def give_back(self, seat: int, amount: int) -> None:
        self.paid[seat] -= amount

    def split(self, live: Sequence[int]) -> list[SidePot]:
        """The main pot, then the side pots: each live seat's stake is the ceiling of one."""
        pots = []
        shared = 0
        levels = sorted({self.paid[seat] for seat in live})
        for level in levels:
            # The last pot also takes whatever a folded player paid above every live one.
            ceiling = max(self.paid) if level == levels[-1] else level
            reached = self.dead + sum([min(paid, ceiling) for paid in self.paid])
            if reached > shared:
                seats = tuple([seat for seat in live if self.paid[seat] >= level])
                pots.append(SidePot(reached - shared, seats))
            shared = reached
        return pots

    def empty(self) -> None:
        self.paid = [0] * len(self.paid)
        self.dead = 0


def share(amount: int, winners: int) -> list[int]:
    """Split a pot evenly. The first winners get an odd chip each."""
    each, odd = divmod(amount, winners)
    return [each + (place < odd) for place in range(winners)]
