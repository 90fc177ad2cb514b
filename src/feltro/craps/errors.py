"""Refusals. Each carries its facts; `feltro.words` turns them into sentences."""

from dataclasses import dataclass


class IllegalMove(ValueError):
    """A move that the rules do not allow now. It has changed nothing."""

    def __str__(self) -> str:
        return repr(self)


class GameIsOver(IllegalMove):
    pass


@dataclass(eq=False)
class UnknownBet(IllegalMove):
    bet: str


@dataclass(eq=False)
class BadStake(IllegalMove):
    """Not a positive whole number of chips."""

    stake: object


@dataclass(eq=False)
class NotEnoughChips(IllegalMove):
    bet: str
    cost: int
    chips: int


@dataclass(eq=False)
class ComeOutOnly(IllegalMove):
    bet: str


@dataclass(eq=False)
class NoSuchBet(IllegalMove):
    """The player has nothing on it."""

    bet: str


@dataclass(eq=False)
class BetIsLocked(IllegalMove):
    bet: str


class BetNeeded(IllegalMove):
    """A Come Out roll needs a bet on the table."""


class NothingToRepeat(IllegalMove):
    pass


class AlreadyRepeated(IllegalMove):
    pass
