"""The bets of each rule set, by name."""

from dataclasses import replace
from functools import cache

from feltro.craps.bets.bet import Bet
from feltro.craps.bets.line import COME, DONT_COME, DONT_PASS, PASS, TRAVELLED
from feltro.craps.bets.long_shots import LONG_SHOTS
from feltro.craps.bets.numbers import BIGS, HARDWAYS, NUMBERS, AtTrueOdds
from feltro.craps.bets.odds import ODDS
from feltro.craps.bets.one_roll import ANY_CRAPS, FIELD, HOPS, ONE_ROLL, TWELVE
from feltro.craps.house import House

_LINE = (PASS, DONT_PASS, COME, DONT_COME)
_CASINO = (*_LINE, *ODDS, *NUMBERS, *BIGS, *ONE_ROLL, *HARDWAYS, *LONG_SHOTS, *HOPS)

# What a player can make. `BETS` also has what a come bet becomes.
LAYOUTS: dict[str, dict[str, Bet]] = {
    "classic": {bet.name: bet for bet in (PASS, FIELD, ANY_CRAPS, TWELVE)},
    "casino": {bet.name: bet for bet in _CASINO},
}
BETS: dict[str, Bet] = {bet.name: bet for bet in (*_CASINO, *TRAVELLED)}


@cache
def bets_under(house: House) -> dict[str, Bet]:
    """`BETS`, as this house pays them."""
    on_win = house.commission == "on-win"
    charged = [replace(b, charged_on_win=on_win) for b in NUMBERS if isinstance(b, AtTrueOdds)]
    field = replace(FIELD, pays={**FIELD.pays, 12: house.field_12})
    return BETS | {bet.name: bet for bet in (field, *charged)}
