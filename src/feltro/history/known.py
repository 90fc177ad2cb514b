"""Which of some hands the library has already, and which of those it has wrong."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from feltro.history import damage, stored
from feltro.history.formats.pokerstars_export import start_of_own_label
from feltro.history.identity import identity
from feltro.history.recorded import RecordedHand
from feltro.holdem.dealer import Dealer
from feltro.store.database import Database

Played = tuple[RecordedHand, Dealer]


def sort_out(
    database: Database, batch: Iterable[Played]
) -> tuple[dict[str, Played], dict[int, Played]]:
    """The new hands, by identity; and those that should replace a row, by its number."""
    hands: dict[str, Played] = {}
    for hand, dealer in batch:
        if not _was_played_here(database, hand):
            hands.setdefault(identity(hand), (hand, dealer))
    former = {key: identity(hand.former) for key, (hand, _dealer) in hands.items() if hand.former}
    rows = _rows(database, list(hands)) | _rows(database, list(former.values()))
    new: dict[str, Played] = {}
    corrected: dict[int, Played] = {}
    for key, (hand, dealer) in hands.items():
        number, kept = rows.get(key) or rows.get(former.get(key, "")) or (0, None)
        # Earlier releases took some different hands for one. Its row goes to the first of them.
        is_another_s = key not in rows and (number in corrected or (kept and not kept.outdated))
        if not number or is_another_s:
            new[key] = hand, dealer
        elif kept is None or _tells_more(hand, kept):
            you = kept.you if kept and hand.you is None else hand.you
            corrected[number] = replace(hand, you=you), dealer
    return new, corrected


def _tells_more(hand: RecordedHand, kept: RecordedHand) -> bool:
    if hand.site and kept.you not in (None, hand.you):
        return False  # it is another player's copy, without our cards
    return kept.outdated or (kept.you is None and hand.you is not None)


def _rows(database: Database, keys: list[str]) -> dict[str, tuple[int, RecordedHand | None]]:
    """By identity, each row's number and its hand; None if that is damaged."""
    query = "SELECT identity, id, CAST(record AS BLOB) FROM library WHERE identity IN"
    marked = database.settings()
    rows: dict[str, tuple[int, RecordedHand | None]] = {}
    for key, number, text in database.rows(f"{query} ({', '.join('?' * len(keys))})", *keys):
        rows[key] = number, None
        if damage.mark("library", number) not in marked:
            with suppress(*damage.FAULTS):
                rows[key] = number, stored.decode(text)
    return rows


def _was_played_here(database: Database, hand: RecordedHand) -> bool:
    """And exported as PokerStars text."""
    if not (start := start_of_own_label(hand)):
        return False
    query = "SELECT 1 FROM library WHERE identity BETWEEN ? AND ?"
    return bool(database.rows(query, start, start + "~"))
