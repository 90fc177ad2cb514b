"""A hand as a file tells it, whatever the file's format."""

from dataclasses import dataclass, field
from decimal import Decimal
from typing import Literal, NamedTuple

from feltro.holdem import Card
from feltro.holdem.formats import Format
from feltro.holdem.setup import Setup
from feltro.holdem.view import Currency
from feltro.words.history import refusals
from feltro.words.text import Refused

# An unknown stack plays as this many units, which no readable amount comes near.
INFINITE = 10**40
MAX_HAND = 200_000  # characters
BATCH = 500  # hands read or written in one transaction
CHIPS, TOURNAMENT_CHIPS, PLAY_MONEY = "chips", "tournament chips", "play money"
OWN = "Feltro "  # starts the label of a hand that was played here


class HandText(NamedTuple):
    """The text of one hand, and the line on which it starts."""

    line: int
    text: str


class RecordedAction(NamedTuple):
    """What a player or the dealer did."""

    number: int  # its place in the file's list, from 1
    kind: Literal["hole", "board", "fold", "check-or-call", "raise", "show", "muck", "unreadable"]
    seat: int = 0
    amount: int = 0
    cards: tuple[Card, ...] = ()  # those that are known
    problem: str = ""  # why it is unreadable


@dataclass(frozen=True)
class RecordedHand:
    """Amounts are whole numbers of the smallest unit: `places` is 2 where that is a cent."""

    setup: Setup
    actions: list[RecordedAction]
    places: int = 0
    names: list[str] = field(default_factory=list)
    you: int | None = None
    unit: str = CHIPS
    format: Format | None = None  # if known
    played: str = ""  # as in "2026-01-31 23:59:59", if known
    label: str = ""  # what tells it from another hand that went the same way
    collected: list[int] | None = None  # what each seat was paid, where a rake changes that
    table: str = ""  # its name
    number: str = ""  # that the hand had there

    @property
    def from_site(self) -> bool:
        return self.collected is not None

    @property
    def source(self) -> str:
        """A site's name in lower case, or "feltro", or "phh"."""
        if self.from_site:
            return self.label.partition(" #")[0].lower()
        return "feltro" if self.label.startswith(OWN) else "phh"

    @property
    def currency(self) -> Currency:
        is_money = self.unit not in (CHIPS, TOURNAMENT_CHIPS, PLAY_MONEY)
        return Currency(self.unit if is_money else "", self.places)

    def side_of(self, player: str | None) -> int | None:
        """A player's seat; by default, our own."""
        if player is not None and player not in self.names:
            raise Refused(refusals.no_such_player(player))
        return self.you if player is None else self.names.index(player)

    def cards_of(self, seat: int) -> tuple[Card, ...]:
        """As many as were ever seen."""
        seen = (a.cards for a in self.actions if a.seat == seat and a.kind in ("hole", "show"))
        return max(seen, key=len, default=())


def site_format(unit: str) -> Format:
    return Format.TOURNAMENT if unit == TOURNAMENT_CHIPS else Format.CASH


def in_units(amount: int, places: int) -> Decimal:
    if amount > INFINITE // 2:
        return Decimal("inf")
    if not places:
        return Decimal(amount)
    whole, part = divmod(abs(amount), 10**places)
    return Decimal("-" * (amount < 0) + (f"{whole}.{part:0{places}}" if part else str(whole)))
