"""What the player sees."""

from dataclasses import dataclass
from typing import Any

from feltro.craps.dice import Roll


@dataclass(frozen=True, slots=True)
class View:
    rules: str
    point: int | None
    chips: int
    bets: dict[str, int]
    offered: tuple[str, ...]
    dice: Roll | None
    over: bool
    can_roll: bool
    can_repeat: bool
    removable: tuple[str, ...]

    @property
    def phase(self) -> str:
        return "come-out" if self.point is None else "point"

    def to_json(self) -> dict[str, Any]:
        return {
            "waiting": "over" if self.over else "bet",
            "phase": self.phase,
            "point": self.point,
            "chips": self.chips,
            "bets": dict(self.bets),
            "offered": list(self.offered),
            "dice": list(self.dice) if self.dice else None,
            "events": [],
            "error": None,
        }
