"""The four streets, and the round of betting on each."""

from enum import StrEnum

from feltro.holdem import errors
from feltro.holdem.actions import Legal
from feltro.holdem.player import Player


class Street(StrEnum):
    PRE_FLOP = "pre-flop"
    FLOP = "flop"
    TURN = "turn"
    RIVER = "river"


# The street that follows each, and how many cards it adds to the board.
NEXT_STREET = {
    Street.PRE_FLOP: (Street.FLOP, 3),
    Street.FLOP: (Street.TURN, 1),
    Street.TURN: (Street.RIVER, 1),
}


class Betting:
    """One street's betting: whose turn it is, and what they may do."""

    def __init__(self, players: list[Player], min_bet: int, bet: int = 0) -> None:
        """`players` come in the order in which they act; `bet` is the blind to match."""
        self.players = players
        self.bet = bet
        self.min_raise = min_bet
        self._place = -1
        self.turn = self._next()

    def legal(self) -> Legal:
        if (player := self.turn) is None:
            return Legal()
        owed = min(self.bet - player.bet, player.chips)
        limits = None if self._raising_closed(player) else self._raise_limits(player)
        return Legal(True, owed == 0, owed, limits)

    def verify_raise(self, player: Player, to: int) -> None:
        if type(to) is not int:
            raise errors.NotWholeChips(to)
        if refusal := self._raising_closed(player):
            raise refusal()
        least, most = self._raise_limits(player)
        if to > most:
            raise errors.RaiseTooLarge(most)
        if to < least:
            raise errors.RaiseTooSmall(least)

    def pass_turn(self, player: Player) -> None:
        """The player has acted: note any raise, and move on."""
        if player.bet > self.bet:
            self.min_raise = max(self.min_raise, player.bet - self.bet)
            self.bet = player.bet
        player.answered = self.bet
        self.turn = self._next()

    def uncalled(self) -> tuple[Player, int]:
        """Who has bet the most, and how much of it nobody matched."""
        *_, second, top = sorted(self.players, key=lambda player: player.bet)
        return top, top.bet - second.bet

    def _raise_limits(self, player: Player) -> tuple[int, int]:
        most = player.bet + player.chips
        return min(self.bet + self.min_raise, most), most

    def _raising_closed(self, player: Player) -> type[errors.IllegalAction] | None:
        if player.bet + player.chips <= self.bet:
            return errors.OnlyEnoughToCall
        if not self._has_opponent(player):
            return errors.NobodyToRaise
        if player.answered is not None and self.bet - player.answered < self.min_raise:
            return errors.BettingNotReopened
        return None

    def _has_opponent(self, player: Player) -> bool:
        """Whether anyone else could still answer a raise."""
        return any(other.can_act for other in self.players if other is not player)

    def _next(self) -> Player | None:
        for _ in self.players:
            self._place = (self._place + 1) % len(self.players)
            player = self.players[self._place]
            if player.answered == self.bet or not player.can_act:
                continue
            if self._has_opponent(player):
                return player
            # The last player with chips is asked only to match a live bet.
            if any(other.in_hand and other.bet > player.bet for other in self.players):
                return player
        return None
