"""The optional fields of a PHH hand. One of the wrong type is passed over: no rule needs it."""

from dataclasses import replace
from datetime import time
from itertools import takewhile
from typing import Any

from feltro.history.recorded import CHIPS, RecordedHand, currency_of, with_names
from feltro.holdem.formats import Format


def described(hand: RecordedHand, fields: dict[str, Any]) -> RecordedHand:
    def given(name: str, *kinds: type) -> Any:
        value = fields.get(name)
        fits = type(value) in kinds and (not isinstance(value, int) or 0 < value < 10**20)
        return value if fits else ""

    players = len(hand.setup.stacks)
    names = given("players", list)
    if len(names) != players or set(map(type, names)) != {str}:
        names = with_names([""] * players)
    year, month, day = (given(name, int) or 0 for name in ("year", "month", "day"))
    when = f"{year:04}-{month:02}-{day:02} {given('time', time)}".strip() if year else ""
    event, table, number = given("event", str), given("table", str, int), given("hand", str, int)

    def label(table: object, number: object) -> str:
        named = isinstance(fields.get("_id"), str)
        return str(fields["_id"] if named else f"{when} {event} {table} {number}")[:200]

    currency = given("currency", str).strip().upper()
    game_format = given("_format", str).strip().lower()
    hand = replace(
        hand,
        names=with_names(names),
        you=_you(hand, given("_you", int)),
        unit=(currency or currency_of(given("currency_symbol", str).strip()))[:12] or CHIPS,
        format=Format(game_format) if game_format in tuple(Format) else None,
        played=known_part(when),
        label=label(table, number),
        table=str(table or event)[:100],
        number=str(number)[:30],
    )
    # Libraries may hold it from when only a table's name and a hand's number were read.
    former = label(given("table", str), given("hand", int)), names
    if former == (hand.label, hand.names):
        return hand
    return replace(hand, former=replace(hand, label=former[0], names=names))


def known_part(when: str) -> str:
    """Of a date whose month or day may be 00."""
    parts = when.partition(" ")[0].split("-")
    return when if "00" not in parts else "-".join(takewhile("00".__ne__, parts))


def _you(hand: RecordedHand, place: int) -> int | None:
    if place:
        return place - 1 if place <= len(hand.setup.stacks) else None
    seat = hand.only_seat_dealt_known
    return None if seat is None or hand.looks_watched else seat
