"""A slot holds one game in progress. Starting another adds a row, and overwrites nothing."""

import json
import sqlite3
import zlib
from collections.abc import Iterable
from contextlib import ExitStack, closing
from typing import Any, Self

from feltro.store.database import Database
from feltro.store.errors import DamagedSave, GameInUse, explained
from feltro.store.locks import open_lock

Document = dict[str, Any]


def encode(document: Document) -> str:
    return json.dumps(document, separators=(",", ":"))


def read_slot(database: Database, slot: str) -> tuple[int, Document] | None:
    """The latest game in a slot, and its id."""
    rows = database.rows(
        "SELECT id, CAST(state AS BLOB), checksum FROM games "
        "WHERE slot = ? ORDER BY id DESC LIMIT 1",
        slot,
    )
    if not rows:
        return None
    [(game, state, checksum)] = rows
    if zlib.crc32(state or b"") != checksum:
        raise DamagedSave(database.path)
    return game, json.loads(state)


class Save:
    """The right to write one slot, held until it is closed or the process dies."""

    def __init__(self, database: Database, slot: str, locked: bool = True) -> None:
        self.database = database
        self.slot = slot
        self._game: int | None = None
        self._lock = self._take_lock() if locked else None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        if self._lock:
            self._lock.close()

    def load(self) -> Document | None:
        self._game, state = read_slot(self.database, self.slot) or (None, None)
        return state

    def latest_hands(self, count: int) -> list[int]:
        """The rows of this game's, the newest first."""
        query = "SELECT id FROM hands WHERE game = ? ORDER BY id DESC LIMIT ?"
        return [row for (row,) in self.database.rows(query, self._game, count)]

    def start_over(self) -> None:
        """The next write begins another game."""
        self._game = None

    def write(
        self, state: Document, hands: Iterable[Document] = (), rolls: Iterable[Document] = ()
    ) -> None:
        """Store the game, with whatever it has just finished, all or nothing."""
        text = encode(state)
        with self.database.transaction() as connection:
            game, checksum = self._game, zlib.crc32(text.encode())
            if game is None:
                game = connection.execute(
                    "INSERT INTO games (slot, state, checksum) VALUES (?, ?, ?)",
                    (self.slot, text, checksum),
                ).lastrowid
            else:
                connection.execute(
                    "UPDATE games SET state = ?, checksum = ? WHERE id = ?", (text, checksum, game)
                )
            for table, records in (("hands", hands), ("rolls", rolls)):
                connection.executemany(
                    f"INSERT INTO {table} (game, record) VALUES (?, ?)",
                    [(game, encode(record)) for record in records],
                )
        self._game = game

    def _take_lock(self) -> sqlite3.Connection:
        path = self.database.path.with_name(f"{self.slot}.lock")
        with explained(self.database.path), ExitStack() as undo:
            try:
                lock = undo.enter_context(closing(open_lock(path, seconds=0.3)))
                lock.execute("BEGIN EXCLUSIVE")
            except sqlite3.Error as error:
                if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                    raise GameInUse from None
                raise
            undo.pop_all()
        return lock
