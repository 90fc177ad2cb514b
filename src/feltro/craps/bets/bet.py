"""What every kind of bet must be able to say."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from feltro.craps.dice import Roll


class Outcome(StrEnum):
    WIN = "win"
    LOSE = "lose"
    STAY = "stay"


class Verdict(NamedTuple):
    outcome: Outcome
    odds: Fraction = Fraction(0)  # winnings for each chip staked


LOSE = Verdict(Outcome.LOSE)
STAY = Verdict(Outcome.STAY)


def win(pays: int | Fraction = 1) -> Verdict:
    return Verdict(Outcome.WIN, Fraction(pays))


@dataclass(frozen=True)
class Bet(ABC):
    """A kind of bet. It holds no chips and remembers nothing: the table does."""

    name: str

    @abstractmethod
    def decide(self, roll: Roll, point: int | None) -> Verdict:
        """What this roll does to the bet, given the point before it."""

    def verify_open(self, point: int | None) -> None:  # noqa: B027 - most bets are always open
        """Refuse, if the bet cannot be made now."""

    def is_locked(self, point: int | None) -> bool:
        """Whether it must stay until its verdict."""
        return False
