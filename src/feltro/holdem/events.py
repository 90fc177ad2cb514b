"""What happens in a hand. Every event is public: none holds a hidden card."""

from typing import Any, Literal, NamedTuple

from feltro.holdem.cards import Card
from feltro.holdem.hand import Hand
from feltro.holdem.street import Street


class Posted(NamedTuple):
    seat: int
    kind: Literal["ante", "small-blind", "big-blind"]
    amount: int


class Acted(NamedTuple):
    seat: int
    street: Street
    action: Literal["check", "call", "raise", "fold"]
    amount: int  # the chips paid to call, or the total raised to
    faced: int  # the bet to match, before this action
    pot: int  # before this action
    all_in: bool


class Dealt(NamedTuple):
    street: Street
    cards: tuple[Card, ...]


class Returned(NamedTuple):
    seat: int
    reason: Literal["uncalled", "free-fold"]
    amount: int


class Shown(NamedTuple):
    seat: int
    cards: tuple[Card, ...]


class Won(NamedTuple):
    seat: int
    pot: int  # 0 is the main pot
    amount: int
    hand: Hand | None  # None when nobody contested it


Event = Posted | Acted | Dealt | Returned | Shown | Won


def event_to_json(event: Event) -> dict[str, Any]:
    facts = {"event": type(event).__name__.lower(), **event._asdict()}
    if isinstance(event, Dealt | Shown):
        facts["cards"] = [str(card) for card in event.cards]
    if isinstance(event, Won) and event.hand:
        facts["hand"] = event.hand.to_json()
    return facts
