"""Bets that the very next roll decides."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from feltro.craps.bets.bet import LOSE, Bet, Verdict, win
from feltro.craps.dice import Roll


@dataclass(frozen=True)
class OneRoll(Bet):
    pays: Mapping[int, int] = field(compare=False)  # by winning total

    def decide(self, roll: Roll, point: int | None) -> Verdict:
        return win(self.pays[roll.total]) if roll.total in self.pays else LOSE


FIELD = OneRoll("field", {2: 2, 3: 1, 4: 1, 9: 1, 10: 1, 11: 1, 12: 3})
ANY_CRAPS = OneRoll("any-craps", {2: 7, 3: 7, 12: 7})
TWELVE = OneRoll("twelve", {12: 30})
