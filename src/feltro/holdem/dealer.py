"""The dealer runs one hand, from the blinds to the payout."""

from enum import Enum, auto
from typing import Literal

from feltro.holdem import errors
from feltro.holdem.actions import Action, AllIn, Call, Check, Fold, Legal, Raise
from feltro.holdem.cards import Card, Deck
from feltro.holdem.events import Acted, Dealt, Event, Posted, Returned, Shown
from feltro.holdem.player import Player
from feltro.holdem.setup import Rules, Setup
from feltro.holdem.showdown import judge
from feltro.holdem.street import NEXT_STREET, Betting, Street
from feltro.holdem.table import Table


class Stage(Enum):
    """What the hand waits for."""

    HOLE_CARDS = auto()
    BETTING = auto()
    BOARD = auto()
    PAYOUT = auto()
    OVER = auto()


class Dealer:
    """Enforces the rules on whatever cards it is given: a deck's, or a recorded hand's.

    A refused move raises and changes nothing.
    """

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.table = Table(setup)
        self.street = Street.PRE_FLOP
        self.stage = Stage.HOLE_CARDS
        self.events: list[Event] = []
        self.mucked: list[int] = []
        self._undealt = len(self.table.order)
        self._post_forced_bets()
        big_blind = max(map(abs, setup.blinds))
        self.betting = Betting(self._pre_flop_order(), setup.min_bet, big_blind)

    @property
    def turn(self) -> int | None:
        player = self.betting.turn
        return player.seat if player and self.stage is Stage.BETTING else None

    @property
    def legal(self) -> Legal:
        return self.betting.legal() if self.stage is Stage.BETTING else Legal()

    @property
    def stacks(self) -> list[int]:
        return [player.chips for player in self.table.players]

    @property
    def over(self) -> bool:
        return self.stage is Stage.OVER

    @property
    def at_showdown(self) -> bool:
        """Whether the betting is over for good, with the pot still contested."""
        if self.stage is Stage.BOARD:
            return sum([player.can_act for player in self.table.order]) < 2
        return self.stage is Stage.PAYOUT and len(self.table.live) > 1

    def step(self, deck: Deck) -> bool:
        """Make the dealer's own next move. False if it is a player's turn, or all is done."""
        if self.stage is Stage.BETTING or self.stage is Stage.OVER:
            return False
        if self.stage is Stage.HOLE_CARDS:
            for player in self.table.order:
                self.deal_hole(player.seat, deck.deal(2))
        elif self.at_showdown and not self.table.live[0].shown:
            for player in self.table.live:
                self.show(player.seat)
        elif self.stage is Stage.BOARD:
            self.deal_board(deck.deal(NEXT_STREET[self.street][1]))
        else:
            self.pay()
        return True

    def run(self, deck: Deck) -> None:
        """Deal on until it is a player's turn, or the hand is over."""
        while self.step(deck):
            pass

    def deal_hole(self, seat: int, cards: tuple[Card, ...]) -> None:
        player = self.table.players[seat]
        if player.cards is not None or not player.in_hand:
            raise errors.CannotDeal
        self.table.take_from_deck(cards)
        player.cards = cards
        self._undealt -= 1
        if not self._undealt:
            self._await_turn()

    def deal_board(self, cards: tuple[Card, ...]) -> None:
        if self.stage is not Stage.BOARD:
            raise errors.HandIsOver if self.over else errors.CannotDeal
        street, count = NEXT_STREET[self.street]
        if len(cards) != count:
            raise errors.WrongCardCount(len(cards), count, count)
        self.table.take_from_deck(cards)
        self.table.board += cards
        self.street = street
        self.events.append(Dealt(street, cards))
        self.betting = Betting(self.table.order, self.setup.min_bet)
        self._await_turn()

    def act(self, action: Action, seat: int | None = None) -> None:
        """Take the action of the player whose turn it is, who must be in `seat` if given."""
        player, bet, pot = self.betting.turn, self.betting.bet, self.table.pot
        if player is None or self.stage is not Stage.BETTING:
            raise errors.HandIsOver if self.over else errors.NoBettingNow
        if seat is not None and seat != player.seat:
            raise errors.OutOfTurn(player.seat)
        if isinstance(action, AllIn):
            most = player.bet + player.chips
            action = Raise(most) if most > bet else Call()
        before = pot.total
        kind, amount = self._move_chips(player, action)
        self.events.append(
            Acted(player.seat, self.street, kind, amount, bet, before, not player.chips)
        )
        if kind == "fold" and self.setup.rules is Rules.CLASSIC and not self.table.board:
            self._give_back(player, player.bet, "free-fold")
        self.betting.pass_turn(player)
        self._await_turn()

    def show(self, seat: int, cards: tuple[Card, ...] = ()) -> None:
        """Turn a hand face up. A record may name here the cards that it lacked when dealt."""
        player = self.table.players[seat]
        if not self._uncontested and not (self.at_showdown and self._contends(player)):
            raise errors.CannotShow
        known = player.cards or ()
        new = tuple([card for card in cards if card not in known])
        if len(known) + len(new) > 2:
            raise errors.NotTheirCards
        self.table.take_from_deck(new)
        player.cards = known + new
        player.shown = True
        self.events.append(Shown(seat, player.cards))

    def muck(self, seat: int) -> None:
        """Give up the pot unseen. Only a recorded hand does: at the table all hands are shown."""
        if self._uncontested:
            return
        if not (self.at_showdown and self._contends(self.table.players[seat])):
            raise errors.CannotShow
        self.mucked.append(seat)

    def pay(self) -> None:
        """Push each pot to its winners."""
        for win in judge(self.table, self.mucked):
            self.table.players[win.seat].chips += win.amount
            self.events.append(win)
        self.table.pot.empty()
        self.stage = Stage.OVER

    @property
    def _uncontested(self) -> bool:
        return self.over or len(self.table.live) - len(self.mucked) == 1

    def _contends(self, player: Player) -> bool:
        return player.in_hand and player.seat not in self.mucked

    def _post_forced_bets(self) -> None:
        setup, pot = self.setup, self.table.pot
        for player in self.table.order:
            if ante := setup.antes[player.seat]:
                paid = player.pay(ante)
                if setup.pooled_antes:
                    pot.dead += paid
                else:
                    pot.add(player.seat, paid)
                self.events.append(Posted(player.seat, "ante", paid))
        for player in sorted(self.table.order, key=lambda player: setup.blinds[player.seat]):
            blind = abs(setup.blinds[player.seat])
            if blind and (paid := player.bet_to(blind)):
                pot.add(player.seat, paid)
                small = blind < setup.min_bet
                self.events.append(
                    Posted(player.seat, "small-blind" if small else "big-blind", paid)
                )

    def _pre_flop_order(self) -> list[Player]:
        """Play starts after the biggest blind, or left of the button if there is none."""
        order, blinds = self.table.order, self.setup.blinds
        biggest = max(blinds)
        if biggest <= 0:
            return order
        if len(order) == 2:
            return order[::-1]
        last = max(place for place, player in enumerate(order) if blinds[player.seat] == biggest)
        return order[last + 1 :] + order[: last + 1]

    def _move_chips(
        self, player: Player, action: Action
    ) -> tuple[Literal["check", "call", "raise", "fold"], int]:
        owed = min(self.betting.bet - player.bet, player.chips)
        match action:
            case Fold():
                player.fold()
                return "fold", 0
            case Check():
                if owed:
                    raise errors.CannotCheck(owed)
                return "check", 0
            case Call():
                if not owed:
                    raise errors.NothingToCall
                self.table.pot.add(player.seat, player.bet_to(self.betting.bet))
                return "call", owed
            case Raise(to):
                self.betting.verify_raise(player, to)
                self.table.pot.add(player.seat, player.bet_to(to))
                return "raise", to
        raise TypeError(f"not an action: {action!r}")

    def _await_turn(self) -> None:
        if self.betting.turn is not None:
            self.stage = Stage.BETTING
            return
        self._give_back(*self.betting.uncalled(), "uncalled")
        self.betting.bet = 0
        for player in self.table.order:
            player.bet, player.answered = 0, None
        done = self.street is Street.RIVER or len(self.table.live) == 1
        self.stage = Stage.PAYOUT if done else Stage.BOARD

    def _give_back(
        self, player: Player, amount: int, reason: Literal["uncalled", "free-fold"]
    ) -> None:
        if amount:
            player.take_back(amount)
            self.table.pot.give_back(player.seat, amount)
            self.events.append(Returned(player.seat, reason, amount))
