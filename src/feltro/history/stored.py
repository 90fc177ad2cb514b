"""A hand as a row of `library` holds it. A change here needs a new version, and an upgrade."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

from feltro.history.recorded import RecordedAction, RecordedHand
from feltro.holdem import Rules
from feltro.holdem.cards import read_cards, write_cards
from feltro.holdem.formats import Format
from feltro.holdem.setup import Setup
from feltro.store.database import Database
from feltro.store.errors import damaged_file

VERSION = 3

_read_cards = lru_cache(maxsize=4096)(read_cards)


def encode(hand: RecordedHand) -> str:
    setup = hand.setup
    record = {
        "label": hand.label,
        "played": hand.played,
        "format": hand.format,
        "unit": hand.unit,
        "places": hand.places,
        "names": hand.names,
        "you": hand.you,
        "rules": setup.rules.value,
        "stacks": setup.stacks,
        "button": setup.button,
        "blinds": setup.blinds,
        "antes": setup.antes,
        "min_bet": setup.min_bet,
        "pooled_antes": setup.pooled_antes,
        "actions": [_encode_action(action) for action in hand.actions],
        "collected": hand.collected,
        "table": hand.table,
        "number": hand.number,
    }
    return json.dumps(record, separators=(",", ":"))


def decode(text: str) -> RecordedHand:
    return from_fields(json.loads(text))


def from_fields(record: dict[str, Any]) -> RecordedHand:
    setup = Setup(
        rules=Rules(record["rules"]),
        stacks=tuple(record["stacks"]),
        button=record["button"],
        blinds=tuple(record["blinds"]),
        antes=tuple(record["antes"]),
        min_bet=record["min_bet"],
        pooled_antes=record["pooled_antes"],
    )
    return RecordedHand(
        setup=setup,
        actions=[_decode_action(action) for action in record["actions"]],
        places=record["places"],
        names=record["names"],
        you=record["you"],
        unit=record["unit"],
        format=Format(record["format"]) if record["format"] else None,
        played=record["played"],
        label=record["label"],
        collected=record["collected"],
        table=record["table"],
        number=record["number"],
    )


@contextmanager
def reading(database: Database) -> Iterator[None]:
    """A stored hand that cannot be read, or breaks the rules, means that the file is damaged."""
    try:
        yield
    except (ValueError, LookupError, TypeError) as error:
        raise damaged_file(database.path) from error


def _encode_action(action: RecordedAction) -> dict[str, Any]:
    fields: dict[str, Any] = {"kind": action.kind}
    if action.kind != "board":
        fields["seat"] = action.seat
    if action.amount:
        fields["amount"] = action.amount
    if action.cards:
        fields["cards"] = write_cards(action.cards)
    return fields


def _decode_action(fields: dict[str, Any]) -> RecordedAction:
    cards = _read_cards(fields.get("cards", ""))
    return RecordedAction(0, fields["kind"], fields.get("seat", 0), fields.get("amount", 0), cards)
