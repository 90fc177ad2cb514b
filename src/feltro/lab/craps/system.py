"""A betting system. docs/systems.md describes each field as a key of the file."""

from dataclasses import dataclass

from feltro.craps.felt import Limits

MAX_ROLLS = 10_000_000  # ends even a session that has no roll limit of its own


@dataclass(frozen=True)
class Rule:
    on: str
    ladder: tuple[int, ...]
    after_win: str = "reset"
    after_loss: str = "next"
    at_top: str = "reset"
    odds: int = 0
    points: frozenset[int | None] | None = None  # when to bet; None among them is the Come Out
    if_up: tuple[str, ...] = ()
    unless_up: tuple[str, ...] = ()
    max_up: int | None = None
    working: bool | None = None

    def rung_after(self, rung: int, won: bool) -> int:
        step = self.after_win if won else self.after_loss
        rung = {"reset": 0, "next": rung + 1, "stay": rung, "back": max(0, rung - 1)}[step]
        return rung if rung < len(self.ladder) else 0 if self.at_top == "reset" else rung - 1


@dataclass(frozen=True)
class System:
    name: str
    bankroll: int
    rules: tuple[Rule, ...]
    limits: Limits
    goal: int | None = None
    stop_loss: int | None = None
    rolls: int | None = None
    max_bets: int | None = None
    all_in_when_short: bool = False
    waits_at_goal: bool = False
    hook: str | None = None

    @property
    def floor(self) -> int:
        """The worth at which the stop-loss ends a session."""
        return -1 if self.stop_loss is None else self.bankroll - self.stop_loss
