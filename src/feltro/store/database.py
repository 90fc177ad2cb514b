"""Opening the file, and writing to it all or nothing."""

import os
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

from feltro.store.errors import StoreError, damaged_file, explained, newer_file
from feltro.store.locks import has_the_wal_reset_bug, open_lock
from feltro.store.schema import APPLICATION_ID, MIGRATIONS, VERSION
from feltro.words import store as words

_PATIENCE = 5  # seconds, for another writer to finish


def database_path() -> Path:
    if home := os.environ.get("FELTRO_HOME"):
        try:
            return Path(home).expanduser() / "feltro.db"
        except RuntimeError:
            raise StoreError(words.no_such_home(home)) from None
    from platformdirs import user_data_path

    return user_data_path("feltro", appauthor=False) / "feltro.db"


class Database:
    def __init__(self, path: Path | None = None) -> None:
        self.path = path or database_path()
        self._turn = threading.RLock()  # a server's threads share the connection
        self._writing: sqlite3.Connection | None = None
        with explained(self.path):
            self.path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            self._connection = sqlite3.connect(
                self.path, timeout=_PATIENCE, isolation_level=None, check_same_thread=False
            )
            try:
                self._prepare()
            except BaseException:
                self.close()
                raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self._connection.close()
        if self._writing:
            self._writing.close()

    def rows(self, query: str, *values: object) -> list[Any]:
        with self._turn, explained(self.path):
            return self._connection.execute(query, values).fetchall()

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        with self._turn, explained(self.path), self._writing_alone(), self._connection:
            self._connection.execute("BEGIN IMMEDIATE")
            yield self._connection

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """Reads made inside agree with each other, whatever other processes write meanwhile."""
        with self._turn, explained(self.path), self._connection:
            self._connection.execute("BEGIN")
            yield

    def settings(self) -> dict[str, str]:
        return dict(self.rows("SELECT name, value FROM settings"))

    def remember(self, **choices: object) -> None:
        with self.transaction() as connection:
            connection.executemany(
                "REPLACE INTO settings VALUES (?, ?)",
                [(name, str(value)) for name, value in choices.items()],
            )

    @contextmanager
    def _writing_alone(self) -> Iterator[None]:
        """SQLite checkpoints at the end of a commit, after it has let the next writer in."""
        if not has_the_wal_reset_bug():
            yield
            return
        self._writing = self._writing or open_lock(self.path.with_name("writing.lock"), _PATIENCE)
        try:
            self._writing.execute("BEGIN EXCLUSIVE")
            yield
        finally:
            self._writing.rollback()

    def _prepare(self) -> None:
        if self._version() < VERSION:
            self._use_write_ahead_log()
            with self.transaction() as connection:
                # Read again: another process may have migrated the file meanwhile.
                for migration in MIGRATIONS[self._version() :]:
                    for statement in migration.split(";"):
                        connection.execute(statement)
                connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
                connection.execute(f"PRAGMA user_version = {VERSION}")
        # With a write-ahead log this survives any crash of ours, without a disk flush an action.
        self._connection.execute("PRAGMA synchronous = NORMAL")

    def _use_write_ahead_log(self) -> None:
        # SQLite does not wait for its turn here, and two first games may start together.
        for tries_left in reversed(range(100)):
            try:
                self._connection.execute("PRAGMA journal_mode = WAL")
                return
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or not tries_left:
                    raise
                time.sleep(0.02)

    def _version(self) -> int:
        [(owner, version, tables)] = self.rows(
            "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master) "
            "FROM pragma_application_id, pragma_user_version"
        )
        if tables and (owner != APPLICATION_ID or version < 1):
            raise damaged_file(self.path)
        if version > VERSION:
            raise newer_file(self.path)
        return int(version)
