"""A player in one hand."""

from feltro.holdem.cards import Card


class Player:
    __slots__ = ("answered", "bet", "cards", "chips", "in_hand", "seat", "shown")

    def __init__(self, seat: int, chips: int) -> None:
        self.seat = seat
        self.chips = chips
        self.in_hand = chips > 0
        self.cards: tuple[Card, ...] | None = None  # fewer than two where a record lacks them
        self.shown = False
        self.bet = 0  # on this street
        self.answered: int | None = None  # the bet to match after their last turn on this street

    @property
    def can_act(self) -> bool:
        return self.in_hand and self.chips > 0

    def pay(self, amount: int) -> int:
        """Part with that many chips, or with all that are left."""
        paid = min(amount, self.chips)
        self.chips -= paid
        return paid

    def bet_to(self, total: int) -> int:
        """Call or raise: bring this street's bet up to the total, as far as the chips go."""
        paid = self.pay(total - self.bet)
        self.bet += paid
        return paid

    def take_back(self, amount: int) -> None:
        self.bet -= amount
        self.chips += amount

    def fold(self) -> None:
        self.in_hand = False
