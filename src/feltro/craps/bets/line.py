"""The bet that follows a round from its Come Out roll to its end."""

from feltro.craps.bets.bet import LOSE, STAY, Bet, Verdict, win
from feltro.craps.dice import POINTS, Roll
from feltro.craps.errors import ComeOutOnly


class PassLine(Bet):
    def decide(self, roll: Roll, point: int | None) -> Verdict:
        if point is None:
            return STAY if roll.total in POINTS else win() if roll.total in (7, 11) else LOSE
        return win() if roll.total == point else LOSE if roll.total == 7 else STAY

    def verify_open(self, point: int | None) -> None:
        if point is not None:
            raise ComeOutOnly(self.name)

    def is_locked(self, point: int | None) -> bool:
        return point is not None


PASS = PassLine("pass")
