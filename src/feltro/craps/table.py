"""One player's chips and bets, and the dice that settle them."""

from collections.abc import Iterable
from typing import Any

from feltro.craps import errors
from feltro.craps.bets import LAYOUTS
from feltro.craps.bets.bet import Bet, Outcome
from feltro.craps.dice import Dice, Roll, next_point
from feltro.craps.events import Fate, Placed, Rolled, Skipped, Taken
from feltro.craps.view import View


class Table:
    """A refused move raises `IllegalMove` and changes nothing."""

    def __init__(
        self,
        *,
        rules: str = "classic",
        chips: int = 1000,
        seed: int | None = None,
        dice: Iterable[tuple[int, int]] = (),
    ) -> None:
        if rules not in LAYOUTS:
            raise ValueError(f"the rules are one of: {', '.join(LAYOUTS)}")
        if type(chips) is not int or chips < 1:
            raise ValueError("chips are a positive whole number")
        self.rules = rules
        self.chips = chips
        self.point: int | None = None
        self.bets: dict[str, int] = {}
        self._layout = LAYOUTS[rules]
        self._dice = Dice(seed, dice)
        self._last_roll: Roll | None = None
        self._last_bets: dict[str, int] = {}
        self._fresh: set[str] = set()  # bets made since the last roll

    @property
    def over(self) -> bool:
        return not self.chips and not self.bets

    def bet(self, name: str, stake: int) -> Placed:
        self._verify_bet(name, stake)
        self.chips -= stake
        self.bets[name] = self.bets.get(name, 0) + stake
        self._fresh.add(name)
        return Placed(name, stake, self.bets[name])

    def take(self, name: str) -> Taken:
        bet = self._find(name)
        if name not in self.bets:
            raise errors.NoSuchBet(name)
        if bet.is_locked(self.point):
            raise errors.BetIsLocked(name)
        stake = self.bets.pop(name)
        self.chips += stake
        self._fresh.discard(name)
        return Taken(name, stake)

    def again(self) -> list[Placed | Skipped]:
        """Bring the last bets back to what they were, as far as that is allowed."""
        if not self._last_bets:
            raise errors.NothingToRepeat
        events: list[Placed | Skipped] = []
        for name, stake in self._missing().items():
            try:
                events.append(self.bet(name, stake))
            except errors.IllegalMove as refusal:
                events.append(Skipped(name, refusal))
        reasons = [event.reason for event in events if isinstance(event, Skipped)]
        if len(reasons) == len(events):
            raise reasons[0] if reasons else errors.AlreadyRepeated
        return events

    def roll(self) -> Rolled:
        if not self._can_roll:
            raise errors.GameIsOver if self.over else errors.BetNeeded
        if self._fresh:
            self._last_bets, self._fresh = dict(self.bets), set()
        roll, before = self._dice.roll(), self.point
        fates = tuple(self._settle(name, roll) for name in list(self.bets))
        self.point, self._last_roll = next_point(before, roll), roll
        return Rolled(roll, before, self.point, fates)

    def view(self) -> View:
        return View(
            rules=self.rules,
            point=self.point,
            chips=self.chips,
            bets=dict(self.bets),
            offered=tuple(name for name in self._layout if self._allows(name, 1)),
            dice=self._last_roll,
            over=self.over,
            can_roll=self._can_roll,
            can_repeat=any(self._allows(*bet) for bet in self._missing().items()),
            removable=tuple(n for n in self.bets if not self._layout[n].is_locked(self.point)),
        )

    def snapshot(self) -> dict[str, Any]:
        return {
            "chips": self.chips,
            "point": self.point,
            "bets": dict(self.bets),
            "fresh": sorted(self._fresh),
            "last_bets": self._last_bets,
            "last_roll": self._last_roll,
            "rolled": self._dice.rolled,
            "coming": self._dice.coming,
        }

    def restore(self, snapshot: dict[str, Any]) -> None:
        self.chips, self.point = snapshot["chips"], snapshot["point"]
        self.bets, self._last_bets = dict(snapshot["bets"]), dict(snapshot["last_bets"])
        self._fresh = set(snapshot["fresh"])
        self._last_roll = snapshot["last_roll"] and Roll(*snapshot["last_roll"])
        self._dice.rolled, self._dice.coming = snapshot["rolled"], Roll(*snapshot["coming"])

    @property
    def _can_roll(self) -> bool:
        return not self.over and (self.point is not None or bool(self.bets))

    def _find(self, name: str) -> Bet:
        if self.over:
            raise errors.GameIsOver
        if name not in self._layout:
            raise errors.UnknownBet(name)
        return self._layout[name]

    def _verify_bet(self, name: str, stake: int) -> None:
        self._find(name).verify_open(self.point)
        if type(stake) is not int or stake < 1:
            raise errors.BadStake(stake)
        if stake > self.chips:
            raise errors.NotEnoughChips(name, stake, self.chips)

    def _allows(self, name: str, stake: int) -> bool:
        try:
            self._verify_bet(name, stake)
        except errors.IllegalMove:
            return False
        return True

    def _missing(self) -> dict[str, int]:
        gaps = {name: stake - self.bets.get(name, 0) for name, stake in self._last_bets.items()}
        return {name: gap for name, gap in gaps.items() if gap > 0}

    def _settle(self, name: str, roll: Roll) -> Fate:
        stake, verdict = self.bets[name], self._layout[name].decide(roll, self.point)
        winnings = int(stake * verdict.odds)
        if verdict.outcome is not Outcome.STAY:
            del self.bets[name]
        if verdict.outcome is Outcome.WIN:
            self.chips += stake + winnings
        return Fate(name, stake, verdict.outcome, winnings)
