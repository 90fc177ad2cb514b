"""A system at a real table. Sampling and solving both run on what this records."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from feltro.craps import IllegalMove, Roll, Table
from feltro.craps.bets import BETS
from feltro.craps.bets.long_shots import LONG_SHOTS
from feltro.craps.bets.odds import BEHIND, Odds
from feltro.craps.dice import POINTS, Phase
from feltro.craps.events import Event, Rolled
from feltro.craps.felt import Stake
from feltro.lab.craps.stages import Plan, after_roll, enter, staged_bets
from feltro.lab.craps.system import RICH, Rule, System

# A come bet, and each that it may become.
_FORMS = {
    name: (name, *(f"{name}-{n}" for n in POINTS if name in ("come", "dont-come"))) for name in BETS
}
_ODDS = {name for name, bet in BETS.items() if isinstance(bet, Odds)}


class Position(NamedTuple):
    """All that a system's future depends on, but for the chips in hand."""

    phase: Phase
    stakes: tuple[tuple[str, Stake], ...]
    rungs: tuple[int, ...]
    plan: Plan
    closing: bool


class StopFacts(NamedTuple):
    """What decides, with the chips in hand, whether a session ends here."""

    up: int  # what the bets that can be taken down are worth
    locked: bool
    cheapest: int  # the fewest chips with which the system can go on


class SystemPlayer:
    def __init__(self, system: System, tell: Callable[[Event], None] = lambda event: None) -> None:
        self.system, self._tell = system, tell
        self.table = Table(rules="casino", chips=system.bankroll, **system.house._asdict())
        self.felt = self.table.felt
        self.felt.limits = system.limits
        self.rungs = [0] * len(system.rules)
        self.plan = enter(system.stages, 0, Plan()) if system.stages else Plan()
        self.closing = False  # past the last roll: only playing out what cannot be taken down
        self._staged = staged_bets(system.stages)
        self.bets = [*(rule.on for rule in system.rules), *self._staged]
        self._long_shots = any(BETS[bet] in LONG_SHOTS for bet in self.bets)

    @property
    def position(self) -> Position:
        phase = self.felt.phase if self._long_shots else Phase(self.table.point)
        stakes = tuple(sorted(self.felt.stakes.items()))
        return Position(phase, stakes, (*self.rungs,), self.plan, self.closing)

    def go_to(self, position: Position, chips: int) -> None:
        self.felt.phase, self.felt.stakes = position.phase, dict(position.stakes)
        self.rungs, self.plan = list(position.rungs), position.plan
        self.closing, self.table.chips = position.closing, chips

    def stop_facts(self) -> StopFacts:
        stakes, cheapest = self.felt.stakes, 0
        is_resting = self.system.stages and not (self.plan.amounts or self.system.rules)
        if not stakes and not is_resting:
            costs = [self._least_cost(rule, rung) for rule, rung in self._rules() if not rule.if_up]
            cheapest = self.system.limits.least if self.system.hook else min(costs, default=RICH)
        locked = any(map(self.felt.is_locked, stakes))
        return StopFacts(sum(map(self.felt.refund, stakes)), locked, cheapest)

    def bet(self) -> None:
        """Make each bet that is due, in the order of the file."""
        for rule, rung in self._rules():
            if self._is_due(rule):
                self._bring_to(rule.on, self._amount(rule, rung), rule.working)
            for name, total in self._odds_behind(rule.on, rule.odds) if rule.odds else ():
                self._bring_to(name, total, rule.working)
        switches = dict(self.plan.switches)
        for name in self._staged:
            if name in self.felt.stakes and self.felt.stakes[name].switch != switches.get(name):
                self._tell(self.table.switch(name, switches.get(name)))

    def roll(self, dice: Roll) -> Rolled:
        """Settle a roll, move on along the ladders and stages, and take down what is too much."""
        self._tell(rolled := self.table.settle(dice))
        nets = Counter({fate.bet: fate.net for fate in rolled.fates})
        for place, rule in enumerate(self.system.rules):
            if net := sum(nets[form] for form in _FORMS[rule.on]):
                before = self.rungs[place]
                self.rungs[place] = rule.rung_after(before, net > 0)
                stepped_down = rule.ladder[self.rungs[place]] < rule.ladder[before]
                if stepped_down and BETS[rule.on].stays_up:
                    self._cut_to(rule.on, 0)
        if self.system.stages and not self.closing:
            self.plan = after_roll(self.system.stages, self.plan, rolled)
            self._follow_the_plan_down()
        return rolled

    def close(self) -> None:
        for name in self.table.bets:
            self._cut_to(name, 0)
        self.closing, self.rungs, self.plan = True, [0] * len(self.rungs), Plan()

    def _follow_the_plan_down(self) -> None:
        amounts = dict(self.plan.amounts)
        for bet in self._staged:
            for name in [bet] if bet in amounts else _FORMS[bet]:
                self._cut_to(name, amounts.get(bet, 0))
            for name, total in self._odds_behind(bet, self.plan.odds * (bet in amounts)):
                self._cut_to(name, total)
        exits = dict(self.system.stages[self.plan.stage].exits)
        has_a_way_on = exits.keys() - {"win", "loss"} or self.felt.stakes
        if not (amounts or has_a_way_on or self.system.rules or self.system.hook):
            self.close()

    def _rules(self) -> Iterator[tuple[Rule, int]]:
        """Each with its rung. A stage's bets are rules of one rung."""
        yield from zip(self.system.rules, self.rungs, strict=True)
        for bet, amount in self.plan.amounts:
            points = self.system.stages[self.plan.stage].points
            yield Rule(bet, (amount,), odds=self.plan.odds, points=points), 0

    def _odds_behind(self, bet: str, multiple: int) -> Iterator[tuple[str, int]]:
        for base in _FORMS[bet]:
            odds, stake = BEHIND.get(base), self.felt.on(base)
            if stake and odds and (number := odds.number(self.table.point)):
                most = odds.limit(stake, number, self.system.limits.odds)
                yield odds.name, min(most, multiple * stake)

    def _amount(self, rule: Rule, rung: int) -> int:
        return min(rule.ladder[rung], self.system.limits.most or rule.ladder[rung])

    def _least_cost(self, rule: Rule, rung: int) -> int:
        bet, stake = self.felt.kinds[rule.on], self._amount(rule, rung)
        if self.system.all_in_when_short:
            least = min(stake, self.system.limits.least)
            stake = least + -least % bet.parts
        return stake + bet.commission(stake)

    def _is_due(self, rule: Rule) -> bool:
        up, most = self.felt.stakes, self.system.max_bets
        if self.closing or (rule.points and self.table.point not in rule.points):
            return False
        if any(bet not in up for bet in rule.if_up) or any(bet in up for bet in rule.unless_up):
            return False
        if rule.max_up and sum(bet in up for bet in _FORMS[rule.on][1:]) >= rule.max_up:
            return False
        return rule.on in up or not most or len(up.keys() - _ODDS) < most

    def _bring_to(self, name: str, total: int, working: bool | None) -> None:
        held = self.felt.on(name)
        if (more := total - held) <= 0 or self.closing:
            return
        try:
            if self.system.all_in_when_short:
                more = min(more, self.table.span(name)[1])
            # Cut short, a bet keeps to the table's minimum even where the table would not mind.
            if name not in _ODDS and held + more < min(total, self.system.limits.least):
                return
            self._tell(self.table.bet(name, more))
        except IllegalMove:
            return  # closed for now, or more than the chips in hand
        if working and BETS[name].can_be_off:
            self._tell(self.table.switch(name, on=True))

    def _cut_to(self, name: str, total: int) -> None:
        if self.felt.on(name) > total:
            with suppress(IllegalMove):  # it must stay
                for event in self.table.set_bet(name, total):
                    self._tell(event)
