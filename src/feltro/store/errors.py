"""What can go wrong with the file, in words for its owner."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from feltro.words.language import _
from feltro.words.text import printable


class StoreError(Exception):
    """The message names the cause. Nothing that was stored has changed."""


class GameInUse(StoreError):
    def __init__(self) -> None:
        super().__init__(_("This game is open in another window. Leave it there first."))


class DamagedSave(StoreError):
    def __init__(self, path: Path) -> None:
        super().__init__(
            _(
                "The saved game in {path} is damaged, and was left as it is. "
                "Start another with --new; your past hands and rolls are kept.",
                path=printable(str(path)),
            )
        )


def damaged_file(path: Path) -> StoreError:
    return StoreError(
        _(
            "{path} is damaged, or is not Feltro's, and was left as it is. To play, move it "
            "away, or set FELTRO_HOME to another folder.",
            path=printable(str(path)),
        )
    )


def newer_file(path: Path) -> StoreError:
    return StoreError(
        _(
            "{path} was written by a newer Feltro, and was left as it is. Upgrade to open it.",
            path=printable(str(path)),
        )
    )


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn the failures of SQLite and of the disk into a `StoreError`."""
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise _explain(error, path) from error


def _explain(error: OSError | sqlite3.Error, path: Path) -> StoreError:
    where = printable(str(path))
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    number = getattr(error, "errno", None)
    if code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR) or number == errno.ENOSPC:
        message = _(
            "Cannot write to {path}: the disk is full or failing. Everything up to the last "
            "saved action is kept. Free some space and try again.",
            path=where,
        )
    elif code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        message = _("Another program is holding {path}. Try again in a moment.", path=where)
    elif number or code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM):
        message = _(
            "Cannot write to {path}: its folder is read-only, or is not a folder. Nothing was "
            "changed. Mend that, or set FELTRO_HOME to another folder.",
            path=where,
        )
    else:
        return damaged_file(path)
    return StoreError(message)
