"""What lies on the felt during a hand."""

from feltro.holdem.cards import Card
from feltro.holdem.errors import RepeatedCard
from feltro.holdem.player import Player
from feltro.holdem.pot import Pot, SidePot
from feltro.holdem.setup import Setup, seats_in_order


class Table:
    def __init__(self, setup: Setup) -> None:
        self.players = [Player(seat, chips) for seat, chips in enumerate(setup.stacks)]
        self.order = [self.players[seat] for seat in seats_in_order(setup.stacks, setup.button)]
        self.live = list(self.order)  # still in the hand, from the button's left
        self.board: tuple[Card, ...] = ()
        self.pot = Pot(len(self.players))
        self._dealt: set[Card] = set()

    @property
    def pots(self) -> list[SidePot]:
        return self.pot.split([player.seat for player in self.live])

    def take_from_deck(self, cards: tuple[Card, ...]) -> None:
        """Refuse a card that is out already."""
        fresh = set(cards) - self._dealt
        if len(fresh) < len(cards):
            twice = [card for card in cards if card not in fresh or cards.count(card) > 1]
            raise RepeatedCard(str(twice[0]))
        self._dealt |= fresh
