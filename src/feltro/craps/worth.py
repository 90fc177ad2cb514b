"""What a bet is worth, exactly, worked out from the rule that settles it."""

from collections import defaultdict
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from feltro.craps.bets.bet import Bet, Outcome
from feltro.craps.dice import ALL_ROLLS, next_point

_ROLL = Fraction(1, len(ALL_ROLLS))


class Worth(NamedTuple):
    chance: Fraction  # of winning
    mean: Fraction  # the average result, for each chip staked

    @property
    def edge(self) -> Fraction:
        return -self.mean


@cache
def worth(bet: Bet, point: int | None = None) -> Worth:
    """Follow the bet from this point, over every roll, until it is decided."""
    chance = mean = Fraction(0)
    stays: dict[int | None, Fraction] = defaultdict(Fraction)
    for roll in ALL_ROLLS:
        verdict = bet.decide(roll, point)
        if verdict.outcome is Outcome.STAY:
            stays[next_point(point, roll)] += _ROLL
        elif verdict.outcome is Outcome.WIN:
            chance, mean = chance + _ROLL, mean + _ROLL * verdict.odds
        else:
            mean -= _ROLL
    # A roll that changes nothing is as if it had not been made.
    decisive = 1 - stays.pop(point, 0)
    for later, odds in stays.items():
        chance += odds * worth(bet, later).chance
        mean += odds * worth(bet, later).mean
    return Worth(chance / decisive, mean / decisive)
