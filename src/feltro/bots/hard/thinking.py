"""One hand, followed turn by turn: every seat's range, and what to do now."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

import numpy as np

from feltro.bots.hard.combos import CLASS_GRADES, CLASS_OF, place_of, without
from feltro.bots.hard.habits import Array, Habits
from feltro.bots.hard.pre_flop import PreFlop
from feltro.bots.hard.questions import answers_at
from feltro.bots.hard.turns import Turn, read_turns
from feltro.holdem import View

if TYPE_CHECKING:
    from feltro.bots.hard.subgame import Subgame

Plan = dict[int | None, Array]  # each move's chance, for each combination

_FLOOR = 0.003  # no action rules a hand out


def grades_at(turn: Turn, view: View) -> Array:
    if not turn.board:
        return CLASS_GRADES[CLASS_OF]
    # Everything after the flop is compiled, and the first prompt must not wait for that.
    from feltro.bots.hard.texture import texture

    return texture(view.board[: turn.board]).grades


class Thinking:
    """It depends on the view and the habits alone. `solved` only saves doing work twice."""

    def __init__(
        self, view: View, habits: Mapping[int, Habits], solved: dict[object, "Subgame"]
    ) -> None:
        self.view, self.habits, self._solved = view, habits, solved
        self.turns = read_turns(view)
        self._players = len(self.turns[0].live)
        self._step = max(1, view.min_bet // 2)
        unseen = without(view.cards)
        self.ranges = dict.fromkeys(self.turns[0].live, unseen)
        self.ranges[view.you] = without(())

    def plan(self) -> Plan:
        """Against a crowd after the flop, only the entry for our own cards means anything."""
        place = 0
        while True:
            turn = self.turns[place]
            if turn.board:
                board = without(self.view.board[: turn.board])
                self.ranges = {seat: hands * board for seat, hands in self.ranges.items()}
            if turn.board and len(turn.live) == 2:
                street = [later for later in self.turns[place:] if later.board == turn.board]
                if plan := self._follow_heads_up(place, street):
                    return plan
                place += len(street)
            elif turn.action:
                self._narrow(turn.seat, self._likelihood(place))
                place += 1
            else:
                return self._crowd_plan(turn) if turn.board else self._pre_flop_plan(place)

    def _narrow(self, seat: int, likelihood: Array) -> None:
        hands = self.ranges[seat]
        hands = hands * (likelihood + _FLOOR * (hands @ likelihood) / hands.sum() + 1e-9)
        self.ranges[seat] = hands / hands.max()

    def _likelihood(self, place: int) -> Array:
        turn = self.turns[place]
        if turn.seat == self.view.you and not turn.board:
            plan = self._pre_flop_plan(place)
            total = turn.amount if turn.action == "raise" else turn.bet
            # The coach follows a person, whose moves need not be in the plan.
            alike = [m for m in plan if m is not None and (m > turn.bet) == (total > turn.bet)]
            if alike:
                return plan[min(alike, key=lambda move: abs(move - total))] + 0.02
        answers = answers_at(turn, self.view.min_bet, self._players)
        return self.habits[turn.seat].chance(answers, grades_at(turn, self.view))

    def _pre_flop_plan(self, place: int) -> Plan:
        sizes = np.bincount(CLASS_OF, without(self.view.cards)).clip(1)
        classes = {
            seat: np.bincount(CLASS_OF, hands) / sizes + 1e-9 for seat, hands in self.ranges.items()
        }
        turns = [*self.turns[:place], self.turns[place]._replace(action="")]
        plan = PreFlop(self.view, turns, classes, self.habits).plan()
        return {move: chances[CLASS_OF] for move, chances in plan.items()}

    def _crowd_plan(self, turn: Turn) -> Plan:
        from feltro.bots.hard.crowd import Crowd
        from feltro.bots.hard.texture import texture

        board, combo = texture(self.view.board), place_of(self.view.cards)
        move = Crowd(turn, board, combo, self.ranges, self.habits).best_move(self._step)
        return {move: np.ones(len(CLASS_OF))}

    def _follow_heads_up(self, place: int, street: list[Turn]) -> Plan | None:
        """Narrow both ranges by this street's moves; return the plan if it is still open."""
        from feltro.bots.hard.buckets import into_buckets
        from feltro.bots.hard.subgame import State, Subgame
        from feltro.bots.hard.texture import texture

        start, us = street[0], self.view.you
        [them] = set(start.live) - {us}
        made, unusual, state = [], 0, State.at(start, us)
        for turn in filter(lambda turn: turn.action, street):
            made.append(min(turn.amount, state.most) if turn.action == "raise" else state.bet)
            if made[-1] not in state.moves(self._step):
                unusual = len(made)
            if made[-1] == state.bet and (state.closing or state.bet):
                break
            state = state.after(made[-1])
        board = self.view.board[: start.board]
        key = (self.view.cards, board, *self.turns[:place], *made[:unusual])
        if key not in self._solved:
            buckets = into_buckets(texture(board), [self.ranges[us], self.ranges[them]])
            self._solved[key] = Subgame(
                start, us, made[:unusual], buckets, self.habits[them], self._step
            )
        subgame = self._solved[key]
        for seat, likelihood in zip((us, them), subgame.likelihoods(made), strict=True):
            self._narrow(seat, likelihood)
        return None if street[-1].action else subgame.plan(made)
