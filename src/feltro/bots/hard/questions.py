"""The questions that a turn puts to a player, and where a typical player draws each line."""

from math import log
from typing import NamedTuple

from feltro.bots.hard.habits import Answer, Question
from feltro.bots.hard.turns import Turn


class Choice(NamedTuple):
    """Going on is no question where a check is free, nor raising where it cannot be done."""

    go_on: Answer | None
    raise_: Answer | None

    def answers(self, action: str) -> list[Answer]:
        answers = [self.go_on._replace(yes=action != "fold")] if self.go_on else []
        if self.raise_ and action != "fold":
            answers.append(self.raise_._replace(yes=action == "raise"))
        return answers


def before_flop(turn: Turn, big_blind: int, players: int) -> Choice:
    crowd = log(players - 1)
    if turn.raises:
        owed = max(turn.owed / big_blind, 0.3)
        again = turn.raises > 1 or owed > 12
        go_on = Answer(
            Question.DEFEND_AGAIN if again else Question.DEFEND,
            -0.4 + 0.85 * log(owed / 1.5) + 0.6 * crowd / (1 + owed / 20),
        )
        raise_ = Answer(Question.RERAISE, 1.2 + 0.3 * crowd + 0.8 * min(turn.raises, 4))
        return Choice(go_on, raise_ if turn.most > turn.bet else None)
    enter = -1.2 if players == 2 else 0.1 + 0.55 * log(len(turn.rivals))
    if not turn.owed:
        return Choice(None, Answer(Question.OPEN, max(enter, 0) + 1))
    return Choice(Answer(Question.ENTER, enter), Answer(Question.OPEN, enter + 0.7))


def after_flop(size: float, river: bool, pressure: float, can_raise: bool = True) -> Choice:
    """`size` is the bet to call, as a share of the pot before it."""
    if not size:
        return Choice(None, Answer(Question.BET_RIVER if river else Question.BET, 0.95 + pressure))
    question = Question.CONTINUE_RIVER if river else Question.CONTINUE
    if pressure > 0.8:
        question = Question.CONTINUE_AGAIN  # those who have paid once let go less easily
    go_on = Answer(
        Question.CONTINUE_BIG if size > 1.2 else question,
        0.2 + 0.2 * river + 0.7 * log(max(size, 0.05)) + 0.65 * pressure,
    )
    return Choice(go_on, Answer(Question.RAISE, 2.1 + 1.3 * pressure) if can_raise else None)


def sizing(size: float, pressure: float) -> list[Answer]:
    """What the size of a bet or raise, as a share of the pot after a call, answers."""
    large = Answer(Question.LARGE, 2 + pressure, size > 0.7)
    return [large, Answer(Question.HUGE, 3.5 + pressure, size > 1.3)] if large.yes else [large]


def crowded(turn: Turn) -> float:
    """Each further opponent makes a player as careful as more betting would."""
    return turn.pressure + 0.35 * log(len(turn.rivals))


def choice_at(turn: Turn, big_blind: int, players: int) -> Choice:
    if not turn.board:
        return before_flop(turn, big_blind, players)
    size = turn.owed / max(turn.pot - (turn.bet - turn.bets[turn.seat]), big_blind)
    return after_flop(size, turn.board == 5, crowded(turn), turn.most > turn.bet)


def answers_at(turn: Turn, big_blind: int, players: int) -> list[Answer]:
    """What the action taken on that turn says."""
    answers = choice_at(turn, big_blind, players).answers(turn.action)
    if turn.action != "raise":
        return answers
    amount = min(turn.amount, turn.most)
    if turn.board:
        size = (amount - turn.bet) / max(turn.pot + turn.owed, big_blind)
        return answers + sizing(size, crowded(turn))
    if turn.most > (least := max(18 * big_blind, 5 * turn.bet)):
        answers.append(Answer(Question.SHOVE, 3.2, amount > least))
    return answers
