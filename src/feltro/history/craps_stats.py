"""Statistics of the rolls."""

import json
from collections import Counter, defaultdict
from typing import Any

from feltro.craps.bets import BETS, bets_under
from feltro.craps.bets.line import Travelled
from feltro.craps.dice import ALL_ROLLS
from feltro.craps.house import House
from feltro.craps.worth import worth
from feltro.history.selection import Selection
from feltro.store.database import Database


def craps_statistics(database: Database, selection: Selection) -> dict[str, Any]:
    totals: Counter[int] = Counter()
    bets: dict[str, Counter[str]] = defaultdict(Counter)
    expected: dict[str, float] = defaultdict(float)
    for text, times in _rolls(database, selection):
        roll = json.loads(text)
        kinds = bets_under(House(**{key: roll[key] for key in House._fields if key in roll}))
        totals[sum(roll["dice"])] += times
        for fate in (fate for fate in roll["fates"] if fate["outcome"] != "stay"):
            bet, stake = kinds[fate["bet"]], fate["stake"]
            name = bet.name.rpartition("-")[0] if isinstance(bet, Travelled) else bet.name
            fee = bet.commission(stake)
            lost = stake if fate["outcome"] == "lose" else 0
            net = fate["winnings"] - lost - fee
            bets[name].update(decided=times, staked=times * (stake + fee), net=times * net)
            expected[name] -= float(worth(bet).edge) * times * (stake + fee)
    ways, rolls = Counter(roll.total for roll in ALL_ROLLS), totals.total()
    return {
        "rolls": rolls,
        "bets": {
            name: {**bets[name], "expected": round(expected[name], 2)}
            for name in BETS
            if name in bets
        },
        "dice": {
            t: {"rolled": totals[t], "fair": round(rolls * n / 36, 2)} for t, n in ways.items()
        },
    }


def _rolls(database: Database, selection: Selection) -> list[tuple[str, int]]:
    """Each record, and how often it came."""
    if selection.format or selection.source not in (None, "feltro"):
        return []
    dated = "WHERE 0 + strftime('%s', played) BETWEEN ? AND ?" if selection.span else ""
    query = f"SELECT record, count(*) FROM rolls {dated} GROUP BY record"
    return database.rows(query, *selection.span or ())
