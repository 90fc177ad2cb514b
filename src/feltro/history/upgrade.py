"""Rows of `library` in an earlier version, rewritten in the present one. Each keeps its number."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from feltro.history import stored
from feltro.history.identity import identity
from feltro.history.own import own_games
from feltro.history.recorded import BATCH, RecordedHand, site_format
from feltro.holdem.formats import Format
from feltro.store.database import Database


def count_old_rows(database: Database) -> int:
    [(count,)] = database.rows("SELECT count(*) FROM library WHERE version < ?", stored.VERSION)
    return int(count)


def upgrade_old_rows(database: Database) -> Iterator[int]:
    """Yields the size of each batch, once it is written."""
    if not count_old_rows(database):
        return
    own = own_games(database)
    query = "SELECT id, version, record FROM library WHERE version < ? LIMIT ?"
    while rows := database.rows(query, stored.VERSION, BATCH):
        with stored.reading(database):
            hands = {number: _read(version, text, own) for number, version, text in rows}
        changes = [
            (stored.VERSION, identity(hand), stored.encode(hand), number)
            for number, hand in hands.items()
        ]
        with database.transaction() as connection:
            connection.executemany(
                "UPDATE library SET version = ?, identity = ?, record = ? WHERE id = ?", changes
            )
        yield len(rows)


def _read(version: int, text: str, own: Mapping[str, tuple[Format, str]]) -> RecordedHand:
    record = json.loads(text)
    game_format, number = own.get(record["label"], (None, ""))
    if from_site := record["collected"] is not None:
        number = record["label"].partition("#")[2]
    if version == 1:
        record |= _named_fields(record)
        record["format"] = site_format(record["unit"]) if from_site else game_format
    return stored.from_fields(record | {"table": "", "number": number})


def _named_fields(record: dict[str, Any]) -> dict[str, Any]:
    """Version 1 gave the set-up and each action as a bare list."""
    setup_names = ("rules", "stacks", "button", "blinds", "antes", "min_bet", "pooled_antes")
    actions = [
        {"kind": kind, "seat": seat, "amount": amount, "cards": cards}
        for kind, seat, amount, cards in record["moves"]
    ]
    return dict(zip(setup_names, record["setup"], strict=True), actions=actions)
