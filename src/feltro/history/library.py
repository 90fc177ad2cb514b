"""Every hand that can be looked back on, played here or imported, with its counted facts."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import fields
from itertools import islice
from operator import attrgetter

from feltro.history.facts import Facts, count_facts
from feltro.history.own import OWN, own_hands
from feltro.history.recorded import Move, RecordedHand
from feltro.history.replay import replay
from feltro.holdem import Rules
from feltro.holdem.cards import read_cards, write_cards
from feltro.holdem.dealer import Dealer
from feltro.holdem.setup import Setup
from feltro.store.database import Database
from feltro.words.language import _
from feltro.words.text import Refused

_COLUMNS = [field.name for field in fields(Facts)]
_ALL_COLUMNS = ["hand", "name", "mine", "unit", "places", "played", *_COLUMNS]
_INSERT_FACTS = (
    f"INSERT INTO facts ({', '.join(_ALL_COLUMNS)}) VALUES ({', '.join('?' * len(_ALL_COLUMNS))})"
)
_values = attrgetter(*_COLUMNS)


def shelve(database: Database, hands: Iterable[tuple[RecordedHand, Dealer]]) -> int:
    """Returns how many were new. Each batch goes in whole or not at all."""
    added, hands = 0, iter(hands)
    while batch := list(islice(hands, 500)):
        # Counting may wait for the compiler, so it is done before the file is locked.
        named: dict[str, tuple[RecordedHand, Dealer]] = {}
        for hand, dealer in batch:
            named.setdefault(_identity(hand), (hand, dealer))
        query = f"SELECT identity FROM library WHERE identity IN ({', '.join('?' * len(named))})"
        known = {identity for (identity,) in database.rows(query, *named)}
        new = [
            (key, pair[0], count_facts(*pair)) for key, pair in named.items() if key not in known
        ]
        with database.transaction() as connection:
            for identity, hand, facts in new:
                row = connection.execute(
                    "INSERT OR IGNORE INTO library (identity, record) VALUES (?, ?)",
                    (identity, _encode(hand)),
                )
                about = hand.unit, hand.places, hand.played
                rows = [
                    (row.lastrowid, hand.names[n], n == hand.you, *about, *_values(f))
                    for n, f in enumerate(facts)
                ]
                added += row.rowcount
                connection.executemany(_INSERT_FACTS, rows if row.rowcount else [])
    return added


def catch_up(database: Database) -> None:
    """Shelve the hands played here since the last time. A game itself never pays for this."""
    pending = own_hands(database, int(database.settings().get("shelved", 0)))
    while batch := list(islice(pending, 500)):
        shelve(database, [(hand, replay(hand)) for _id, hand in batch])
        database.remember(shelved=batch[-1][0])


def fetch(database: Database, number: int) -> RecordedHand:
    if not (rows := database.rows("SELECT record FROM library WHERE id = ?", number)):
        raise Refused(_("There is no hand {n}.", n=number))
    data = json.loads(rows[0][0])
    rules, stacks, button, blinds, antes, *rest = data.pop("setup")
    setup = Setup(Rules(rules), tuple(stacks), button, tuple(blinds), tuple(antes), *rest)
    moves = [
        Move(0, kind, seat, amount, read_cards(cards))
        for kind, seat, amount, cards in data.pop("moves")
    ]
    return RecordedHand(setup, moves, **data)


def _encode(hand: RecordedHand) -> str:
    moves = [(move.kind, move.seat, move.amount, write_cards(move.cards)) for move in hand.moves]
    return json.dumps(vars(hand) | {"moves": moves}, separators=(",", ":"))


def _identity(hand: RecordedHand) -> str:
    """A site's hand is the same hand whichever of its players saved it."""
    if hand.label.startswith(OWN) or hand.collected is not None:
        return hand.label
    whole = (
        hand.label,
        hand.names,
        hand.places,
        tuple(hand.setup),
        [move[1:5] for move in hand.moves],
    )
    return hashlib.sha256(repr(whole).encode()).hexdigest()[:32]
