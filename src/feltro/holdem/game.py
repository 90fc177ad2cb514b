"""A game: hand after hand, until one player has every chip."""

from collections.abc import Sequence
from random import Random, SystemRandom

from feltro.holdem import errors
from feltro.holdem.actions import Action
from feltro.holdem.cards import Deck
from feltro.holdem.dealer import Dealer
from feltro.holdem.record import Record
from feltro.holdem.setup import MAX_SEATS, SMALL_BLIND, Rules, seats_in_order, table_setup
from feltro.holdem.view import View


class Game:
    """Seats the players and deals the first hand. The last seat has the first button."""

    def __init__(
        self,
        names: Sequence[str],
        *,
        rules: Rules | str = Rules.CLASSIC,
        chips: int = 1000,
        ante: int = 0,
        blinds_up: int = 0,
        seed: int | None = None,
    ) -> None:
        self.rules = Rules(rules)
        if isinstance(names, str) or not 2 <= len(names) <= MAX_SEATS:
            raise ValueError(f"a game needs a list of 2 to {MAX_SEATS} names")
        if any(type(number) is not int or number < 0 for number in (chips - 1, ante, blinds_up)):
            raise ValueError("chips, ante and blinds_up are whole numbers, and chips at least 1")
        if self.rules is Rules.CLASSIC and (ante or blinds_up):
            raise ValueError("classic rules have no blinds or antes")
        self.names = tuple(names)
        self.ante = ante
        self.blinds_up = blinds_up
        self.seed = seed
        self.number = 0
        self.start_hand((chips,) * len(names), button=len(names) - 1)
        self.dealer.run(self.deck)

    @property
    def turn(self) -> int | None:
        """The seat to act, or None once the hand is over."""
        return self.dealer.turn

    @property
    def stacks(self) -> list[int]:
        return self.dealer.stacks

    @property
    def over(self) -> bool:
        return self.dealer.over and sum(chips > 0 for chips in self.stacks) == 1

    def view(self, seat: int) -> View:
        return View.of(self.dealer, seat, self.names, self.number)

    def act(self, action: Action) -> None:
        """Act for the seat whose turn it is, and deal on to the next decision."""
        self.dealer.act(action)
        self.dealer.run(self.deck)

    def next_hand(self) -> None:
        self.move_button()
        self.dealer.run(self.deck)

    def move_button(self) -> None:
        """Set the next hand up, for a caller that follows the dealer step by step."""
        if not self.dealer.over:
            raise errors.HandInProgress
        if self.over:
            raise errors.GameIsOver
        stacks = tuple(self.stacks)
        self.start_hand(stacks, seats_in_order(stacks, self.dealer.setup.button)[0])

    def start_hand(self, stacks: tuple[int, ...], button: int) -> None:
        self.number += 1
        # A seeded deck depends on the hand's number alone, so nothing else can disturb it.
        rng = SystemRandom() if self.seed is None else Random(f"deck {self.seed} {self.number}")
        self.deck = Deck.shuffled(rng)
        # Once the big blind covers every chip in play, doubling it changes nothing.
        doublings = (self.number - 1) // self.blinds_up if self.blinds_up else 0
        small_blind = SMALL_BLIND << min(doublings, sum(stacks).bit_length())
        self.dealer = Dealer(table_setup(self.rules, stacks, button, small_blind, self.ante))

    @property
    def record(self) -> Record:
        return Record.of(self.dealer.setup, self.deck, self.dealer.events)

    def resume(self, number: int, record: Record) -> None:
        self.number = number
        self.dealer, self.deck = record.replay()
