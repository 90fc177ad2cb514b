"""What is found out about a system."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from feltro.lab.craps.play import Ending
from feltro.lab.craps.system import System


class Figure(NamedTuple):
    value: float
    margin: float = 0.0  # half of a 95% interval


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
    lead: Figure | None = None  # its mean result less the first system's, on the same dice

    def to_json(self) -> dict[str, Any]:
        figures = {
            **{f"p_{ending.name.lower()}": figure for ending, figure in self.endings.items()},
            "mean_rolls": self.rolls,
            "mean_result": self.result,
            "sd_result": self.spread,
            "mean_staked": self.staked,
        }
        return {
            "system": self.system.name,
            "exact": not self.sessions,
            **{name: figure.value for name, figure in figures.items()},
            "margin": self.endings[Ending.GOAL].margin,
            "margins": {name: figure.margin for name, figure in figures.items()},
        }
