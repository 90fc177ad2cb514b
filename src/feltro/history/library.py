"""Every hand that can be looked back on, played here or imported."""

import sqlite3
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from feltro.history import damage, facts_table, stored, upgrade
from feltro.history.facts import count_facts
from feltro.history.facts_table import CountedHand
from feltro.history.identity import identity
from feltro.history.known import sort_out
from feltro.history.own import own_hands
from feltro.history.recorded import BATCH, RecordedHand
from feltro.history.replay import replay
from feltro.holdem.dealer import Dealer
from feltro.progress import Progress
from feltro.store.database import Database
from feltro.words.history import library as words
from feltro.words.text import Refused


class DamagedHand(Refused):
    """From now on it is in no list and no figure."""


def catch_up(database: Database, progress: Progress | None = None) -> None:
    """Bring the library and its facts up to date, before any use. A game never pays for this.

    Each step keeps what it has done batch by batch, so the next call takes up an interrupted one.
    """
    facts_table.clear_if_outdated(database)
    [(uncopied,)] = database.rows("SELECT count(*) FROM hands WHERE id > ?", _last_copied(database))
    total = upgrade.count_old_rows(database) + facts_table.count_uncounted(database) + uncopied
    done = 0
    for batch in chain(
        upgrade.upgrade_old_rows(database),
        facts_table.count_the_rest(database),
        _copy_own_hands(database),
    ):
        done += batch
        if progress:
            progress(min(done, total), total)


def add_hands(database: Database, hands: Iterable[tuple[RecordedHand, Dealer]]) -> int:
    """Returns how many were new. Each batch goes in whole or not at all."""
    added, hands = 0, iter(hands)
    while batch := list(islice(hands, BATCH)):
        added += _add_batch(database, batch)
    return added


def fetch(database: Database, number: int) -> RecordedHand:
    if not (rows := database.rows("SELECT CAST(record AS BLOB) FROM library WHERE id = ?", number)):
        raise Refused(words.no_such_hand(number))
    with damage.passing_over(database, "library", number):
        hand, _dealer = stored.played_through(rows[0][0])
        return hand
    raise DamagedHand(words.damaged_hand(number))


def _add_batch(database: Database, batch: list[tuple[RecordedHand, Dealer]]) -> int:
    new, corrected = sort_out(database, batch)
    # Counting may wait for the compiler, so it is done before the file is locked.
    facts = {key: count_facts(hand, dealer) for key, (hand, dealer) in new.items()}
    again = [
        CountedHand(n, hand, count_facts(hand, dealer)) for n, (hand, dealer) in corrected.items()
    ]
    added = []
    with database.transaction() as connection:
        for counted in again:
            _rewrite(connection, counted)
        [(last,)] = connection.execute("SELECT coalesce(max(id), 0) FROM library")
        for key, (hand, _dealer) in new.items():
            row = connection.execute(
                "INSERT OR IGNORE INTO library (version, identity, record) VALUES (?, ?, ?)",
                (stored.VERSION, key, stored.encode(hand)),
            )
            if row.rowcount and row.lastrowid:  # or else another process has just added it
                added.append(CountedHand(row.lastrowid, hand, facts[key]))
        facts_table.append(connection, added, after=last, up_to=added[-1].number if added else last)
    return len(added)


def _rewrite(connection: sqlite3.Connection, counted: CountedHand) -> None:
    number, hand, _facts = counted
    connection.execute(
        "UPDATE OR IGNORE library SET version = ?, identity = ?, record = ? WHERE id = ?",
        (stored.VERSION, identity(hand), stored.encode(hand), number),
    )
    connection.execute("DELETE FROM settings WHERE name = ?", (damage.mark("library", number),))
    facts_table.rewrite(connection, counted)


def _copy_own_hands(database: Database) -> Iterator[int]:
    """Add the hands played here since the last time. Yields the size of each batch."""
    pending = own_hands(database, after=_last_copied(database))
    while batch := list(islice(pending, BATCH)):
        _add_batch(database, [(hand, replay(hand)) for _row, hand in batch])
        last_row, _hand = batch[-1]
        database.remember(last_hand_copied=last_row)
        yield len(batch)


def _last_copied(database: Database) -> int:
    return int(database.settings().get("last_hand_copied", 0))
