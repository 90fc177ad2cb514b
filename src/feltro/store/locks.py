"""Locks between processes. An open transaction on an empty file is portable, and dies with them."""

import sqlite3
from pathlib import Path


def open_lock(path: Path, seconds: float) -> sqlite3.Connection:
    """`BEGIN EXCLUSIVE` takes it, waiting so long at most; `ROLLBACK` or closing gives it back."""
    if path.exists() and path.stat().st_size:
        path.write_bytes(b"")
    lock = sqlite3.connect(path, timeout=seconds, isolation_level=None, check_same_thread=False)
    try:
        lock.execute("PRAGMA journal_mode = MEMORY")
    except sqlite3.Error:
        lock.close()
        raise
    return lock


def has_the_wal_reset_bug(version: tuple[int, ...] = sqlite3.sqlite_version_info) -> bool:
    """A commit at the moment of another's checkpoint can damage the file (sqlite.org/wal.html)."""
    mended_at = {(3, 44): (3, 44, 6), (3, 50): (3, 50, 7)}.get((version[0], version[1]), (3, 51, 3))
    return version < mended_at
