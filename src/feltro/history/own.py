"""Hands played here, as their player saw them, and written as PHH."""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from feltro.history.identity import own_label
from feltro.history.recorded import BATCH, RecordedAction, RecordedHand
from feltro.history.stored import reading
from feltro.holdem import Rules
from feltro.holdem.cards import write_cards
from feltro.holdem.events import Acted, Dealt, Shown
from feltro.holdem.formats import Format
from feltro.holdem.record import Record
from feltro.holdem.setup import Setup
from feltro.store.database import Database
from feltro.store.errors import newer_file

_NEWEST_VERSION = 2  # of a row of `hands`


class _Row(NamedTuple):
    id: int
    played: str
    label: str
    format: Format
    record: dict[str, Any]


def own_hands(database: Database, after: int = 0) -> Iterator[tuple[int, RecordedHand]]:
    """Each hand, after the id of its row in `hands`."""
    for row in _rows(database, after):
        with reading(database):
            hand = _as_seen(row)
        yield row.id, hand


def own_games(database: Database) -> dict[str, tuple[Format, str]]:
    """The format of each hand played here, and its number in its game, by its label."""
    return {row.label: (row.format, _number(row)) for row in _rows(database, after=0)}


def _number(row: _Row) -> str:
    return str(row.record.get("number", ""))


def _rows(database: Database, after: int) -> Iterator[_Row]:
    query = (
        "SELECT hands.id, played, record, slot FROM hands JOIN games ON games.id = game "
        "WHERE hands.id > ? ORDER BY hands.id LIMIT ?"
    )
    while rows := database.rows(query, after, BATCH):
        for after, played, text, slot in rows:
            with reading(database):
                record = {"version": 1} | json.loads(text)
                if record["version"] > _NEWEST_VERSION:
                    raise newer_file(database.path)
                if record["version"] == 1:
                    record["format"] = "cash" if slot.startswith("friends-") else "freezeout"
                game_format = Format(record["format"])
            yield _Row(after, played, own_label(after, played, text), game_format, record)


def _as_seen(row: _Row) -> RecordedHand:
    """Without the deck, the empty seats, or any card that the player never saw."""
    dealer, _deck = Record.from_json(row.record).replay()
    order, you = [player.seat for player in dealer.table.order], row.record["you"]
    place = {seat: n for n, seat in enumerate(order)}
    own = dealer.table.players[you].cards or ()
    actions = [
        RecordedAction(0, "hole", place[seat], 0, own if seat == you else ()) for seat in order
    ]
    for event in dealer.events:
        match event:
            case Dealt():
                actions.append(RecordedAction(0, "board", cards=event.cards))
            case Shown():
                actions.append(RecordedAction(0, "show", place[event.seat], cards=event.cards))
            case Acted(action="raise"):
                actions.append(RecordedAction(0, "raise", place[event.seat], event.amount))
            case Acted(action="fold"):
                actions.append(RecordedAction(0, "fold", place[event.seat]))
            case Acted():
                actions.append(RecordedAction(0, "check-or-call", place[event.seat]))
    return RecordedHand(
        setup=_reseated(dealer.setup, order),
        actions=actions,
        names=[row.record["names"][seat] for seat in order],
        you=place[you],
        format=row.format,
        played=row.played,
        label=row.label,
        number=_number(row),
    )


def _reseated(setup: Setup, order: list[int]) -> Setup:
    """Only the seats dealt in, from the button's left. A dead button passes to the last of them."""
    return setup._replace(
        stacks=tuple(setup.stacks[seat] for seat in order),
        button=len(order) - 1,
        blinds=tuple(setup.blinds[seat] for seat in order),
        antes=tuple(setup.antes[seat] for seat in order),
    )


def phh_fields(hand: RecordedHand, finishing: list[int]) -> dict[str, Any]:
    setup = hand.setup
    step = -1 if len(hand.names) == 2 else 1  # heads-up, PHH lists the button's blind first
    year, month, day = map(int, hand.played[:10].split("-"))
    return {
        "variant": "NT",
        "ante_trimming_status": not setup.pooled_antes,
        "antes": setup.antes[::step],
        "blinds_or_straddles": setup.blinds[::step],
        "min_bet": setup.min_bet,
        "starting_stacks": setup.stacks,
        "actions": [_phh_action(action) for action in hand.actions],
        "players": hand.names,
        "finishing_stacks": finishing,
        **({"hand": int(hand.number)} if hand.number else {}),
        "year": year,
        "month": month,
        "day": day,
        **({"_rules": "classic"} if setup.rules is Rules.CLASSIC else {}),
        "_format": str(hand.format),
        "_you": (hand.you or 0) + 1,
        "_id": hand.label,
    }


def _phh_action(action: RecordedAction) -> str:
    player, cards = f"p{action.seat + 1}", write_cards(action.cards)
    return {
        "hole": f"d dh {player} {cards or '????'}",
        "board": f"d db {cards}",
        "fold": f"{player} f",
        "check-or-call": f"{player} cc",
        "raise": f"{player} cbr {action.amount}",
        "show": f"{player} sm {cards}",
    }[action.kind]
