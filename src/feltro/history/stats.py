"""Statistics, from the library's counted facts and from the rolls."""

import json
from collections import Counter, defaultdict
from itertools import accumulate
from typing import Any

from feltro.craps.bets import BETS
from feltro.craps.bets.line import Travelled
from feltro.craps.dice import ALL_ROLLS
from feltro.craps.worth import worth
from feltro.history.facts import POSITIONS
from feltro.history.library import catch_up
from feltro.history.recorded import in_units
from feltro.store.database import Database

# Each rate: what is counted, and out of what.
RATES = {
    "vpip": ("vpip", "acted"),
    "pfr": ("pfr", "acted"),
    "three_bet": ("three_bet", "could_three_bet"),
    "aggression": ("bets", "calls"),
    "went_to_showdown": ("showdown", "saw_flop"),
    "won_at_showdown": ("won_showdown", "showdown"),
}
_COUNTS = sorted({name for pair in RATES.values() for name in pair})
CURVE_POINTS = 200


def statistics(database: Database, player: str | None = None) -> dict[str, Any]:
    catch_up(database)
    who = ("mine", ()) if player is None else ("name = ?", (player,))
    units = database.rows(f"SELECT DISTINCT unit FROM facts WHERE {who[0]} ORDER BY 1", *who[1])
    [(shelved,)] = database.rows("SELECT count(*) FROM library")
    holdem = [_holdem(database, unit, f"{who[0]} AND unit = ?", *who[1], unit) for (unit,) in units]
    return {"hands_kept": shelved, "holdem": holdem, "craps": _craps(database)}


def commonest_players(database: Database) -> list[str]:
    query = "SELECT name FROM facts GROUP BY name ORDER BY count(*) DESC LIMIT 5"
    return [name for (name,) in database.rows(query)]


def _holdem(database: Database, unit: str, where: str, *values: str) -> dict[str, Any]:
    sums = ", ".join(f"sum({name})" for name in _COUNTS)
    query = f"SELECT position, count(*), {sums} FROM facts WHERE {where} GROUP BY 1"
    counted = {
        row[0]: dict(zip(["hands", *_COUNTS], row[1:], strict=True))
        for row in database.rows(query, *values)
    }
    total = {name: sum(row[name] for row in counted.values()) for name in ["hands", *_COUNTS]}
    query = f"SELECT net, fair, places FROM facts WHERE {where} ORDER BY played, hand"
    results = database.rows(query, *values)
    finest = max(places for _net, _fair, places in results)
    nets = list(accumulate((net * 10 ** (finest - p) for net, _fair, p in results), initial=0))
    fairs = list(accumulate((fair / 10**p for _net, fair, p in results), initial=0.0))
    marks = sorted({len(results) * n // CURVE_POINTS for n in range(CURVE_POINTS + 1)})
    return {
        "unit": unit,
        "net": in_units(nets[-1], finest),
        "net_without_luck": round(fairs[-1], 2),
        **_rates(total),
        "positions": {name: _rates(counted[name]) for name in POSITIONS if name in counted},
        "curve": [[n, nets[n] / 10**finest, round(fairs[n], 2)] for n in marks],
    }


def _rates(counts: dict[str, int]) -> dict[str, Any]:
    rates = {name: {"count": counts[a], "of": counts[b]} for name, (a, b) in RATES.items()}
    return {"hands": counts["hands"], **rates}


def _craps(database: Database) -> dict[str, Any]:
    totals: Counter[int] = Counter()
    bets: dict[str, Counter[str]] = defaultdict(Counter)
    for text, times in database.rows("SELECT record, count(*) FROM rolls GROUP BY record"):
        roll = json.loads(text)
        totals[sum(roll["dice"])] += times
        for fate in (fate for fate in roll["fates"] if fate["outcome"] != "stay"):
            bet, stake = BETS[fate["bet"]], fate["stake"]
            name = bet.name.rpartition("-")[0] if isinstance(bet, Travelled) else bet.name
            fee = bet.commission(stake)
            net = fate["winnings"] - stake * (fate["outcome"] == "lose") - fee
            bets[name].update(decided=times, staked=times * (stake + fee), net=times * net)
    ways, rolls = Counter(roll.total for roll in ALL_ROLLS), totals.total()
    return {
        "rolls": rolls,
        "bets": {
            name: {
                **bets[name],
                "expected": round(float(-worth(bet).edge * bets[name]["staked"]), 2),
            }
            for name, bet in BETS.items()
            if name in bets
        },
        "dice": {
            t: {"rolled": totals[t], "fair": round(rolls * n / 36, 2)} for t, n in ways.items()
        },
    }
