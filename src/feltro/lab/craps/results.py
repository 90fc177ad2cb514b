"""What is found out about a system."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import sqrt
from typing import Any, NamedTuple

from feltro.lab.craps.stops import Ending
from feltro.lab.craps.system import System

Z_95 = 1.96
PERCENTILES = (5, 25, 50, 75, 95)
PACE, HOURS = 100, 4  # rolls an hour at a full table, and a long evening there


class Figure(NamedTuple):
    value: float
    margin: float = 0.0  # half of a 95% interval


def quantile(chances: Mapping[int, float], share: float, sessions: int = 0) -> Figure:
    """The least value that so much of the whole does not pass. With no sessions, it is exact."""

    def value_at(wanted: float) -> int:
        so_far = 0.0
        for value in sorted(chances):
            if (so_far := so_far + chances[value]) >= wanted - 1e-9:
                return value
        return max(chances)

    doubt = Z_95 * sqrt(share * (1 - share) / sessions) if sessions else 0
    value = value_at(share)
    return Figure(value, max(value_at(share + doubt) - value, value - value_at(share - doubt)))


def percentiles(outcomes: Mapping[int, float], sessions: int = 0) -> dict[int, Figure]:
    return {rank: quantile(outcomes, rank / 100, sessions) for rank in PERCENTILES}


@dataclass(frozen=True)
class Findings:
    system: System
    sessions: int  # 0 if exact
    endings: Mapping[Ending, Figure]
    rolls: Figure
    result: Figure
    spread: Figure  # the result's standard deviation
    staked: Figure
    outcomes: Mapping[int, float]  # the chance of each result
    ahead: Figure  # the chance of a result above nothing
    edge: Figure  # what it loses, as a share of what it stakes
    cost_of_a_roll: Figure
    percentiles: Mapping[int, Figure]  # of the result
    lead: Figure | None = None  # its mean result less the first system's, on the same dice
    # These are only ever sampled. A bad one is passed in one session of twenty.
    mean_dip: Figure | None = None
    bad_dip: Figure | None = None
    bad_need: Figure | None = None  # of chips, so as never to leave a bet out
    pace: int = PACE
    hours: int = HOURS
    trip_bankroll: Figure | None = None  # the same need, over those hours and with no stops

    @property
    def cost_per_hour(self) -> Figure:
        return Figure(*(self.pace * part for part in self.cost_of_a_roll))

    def to_json(self) -> dict[str, Any]:
        figures = {
            **{f"p_{ending.name.lower()}": figure for ending, figure in self.endings.items()},
            "mean_rolls": self.rolls,
            "mean_result": self.result,
            "sd_result": self.spread,
            "mean_staked": self.staked,
        }
        trip = {
            "p_ahead": self.ahead,
            "edge": self.edge,
            **{f"result_{rank}": figure for rank, figure in self.percentiles.items()},
            "mean_dip": self.mean_dip,
            "dip_95": self.bad_dip,
            "cost_per_hour": self.cost_per_hour,
            "bankroll_95": self.trip_bankroll,
        }
        return {
            "system": self.system.name,
            "exact": not self.sessions,
            **{name: figure.value for name, figure in figures.items()},
            "margin": self.endings[Ending.GOAL].margin,
            "margins": {name: figure.margin for name, figure in figures.items()},
            "trip": {"hours": self.hours, "pace": self.pace}
            | {name: figure and figure._asdict() for name, figure in trip.items()},
        }
