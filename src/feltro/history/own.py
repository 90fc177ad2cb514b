"""Hands played here, as their player saw them, and written as PHH."""

import hashlib
import json
from collections.abc import Iterator
from typing import Any

from feltro.history.recorded import Move, RecordedHand
from feltro.holdem import Rules
from feltro.holdem.cards import write_cards
from feltro.holdem.events import Acted, Dealt, Shown
from feltro.holdem.record import Record
from feltro.holdem.setup import Setup
from feltro.store.database import Database
from feltro.store.errors import damaged_file

OWN = "Feltro "


def own_hands(database: Database, after: int = 0) -> Iterator[tuple[int, RecordedHand]]:
    query = "SELECT id, played, record FROM hands WHERE id > ? ORDER BY id LIMIT 500"
    while rows := database.rows(query, after):
        for after, played, text in rows:
            label = OWN + hashlib.sha256(f"{after} {played} {text}".encode()).hexdigest()[:20]
            try:
                yield after, as_seen(json.loads(text), played, label)
            except (ValueError, LookupError, TypeError) as error:
                raise damaged_file(database.path) from error


def as_seen(stored: dict[str, Any], played: str = "", label: str = "") -> RecordedHand:
    """Without the deck, the empty seats, or any card that the player never saw."""
    dealer, _deck = Record.from_json(stored).replay()
    old, order = dealer.setup, [player.seat for player in dealer.table.order]
    place, you = {seat: n for n, seat in enumerate(order)}, stored["you"]
    own = dealer.table.players[you].cards or ()
    moves = [Move(0, "hole", place[seat], 0, own if seat == you else ()) for seat in order]
    for event in dealer.events:
        if isinstance(event, Dealt):
            moves.append(Move(0, "board", cards=event.cards))
        elif isinstance(event, Shown):
            moves.append(Move(0, "show", place[event.seat], cards=event.cards))
        elif isinstance(event, Acted) and event.action == "raise":
            moves.append(Move(0, "raise", place[event.seat], event.amount))
        elif isinstance(event, Acted):
            moves.append(
                Move(0, "fold" if event.action == "fold" else "check-or-call", place[event.seat])
            )
    stacks, blinds, antes = (
        tuple(row[seat] for seat in order) for row in (old.stacks, old.blinds, old.antes)
    )
    setup = Setup(old.rules, stacks, len(order) - 1, blinds, antes, old.min_bet, old.pooled_antes)
    names = [stored["names"][seat] for seat in order]
    return RecordedHand(setup, moves, 0, names, place[you], played=played, label=label)


def phh_fields(hand: RecordedHand, finishing: list[int]) -> dict[str, Any]:
    setup, step = hand.setup, -1 if len(hand.names) == 2 else 1
    year, month, day = map(int, hand.played[:10].split("-"))
    return {
        "variant": "NT",
        "ante_trimming_status": not setup.pooled_antes,
        "antes": setup.antes[::step],
        "blinds_or_straddles": setup.blinds[::step],
        "min_bet": setup.min_bet,
        "starting_stacks": setup.stacks,
        "actions": [_phh_action(move) for move in hand.moves],
        "players": hand.names,
        "finishing_stacks": finishing,
        "year": year,
        "month": month,
        "day": day,
        **({"_rules": "classic"} if setup.rules is Rules.CLASSIC else {}),
        "_you": (hand.you or 0) + 1,
        "_id": hand.label,
    }


def _phh_action(move: Move) -> str:
    player, cards = f"p{move.seat + 1}", write_cards(move.cards)
    return {
        "hole": f"d dh {player} {cards or '????'}",
        "board": f"d db {cards}",
        "fold": f"{player} f",
        "check-or-call": f"{player} cc",
        "raise": f"{player} cbr {move.amount}",
        "show": f"{player} sm {cards}",
    }[move.kind]
