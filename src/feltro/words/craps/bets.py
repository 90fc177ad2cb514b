"""The names of the bets, and what each is."""

from collections import defaultdict
from fractions import Fraction

from feltro.craps.bets import LAYOUTS
from feltro.craps.dice import ALL_ROLLS
from feltro.words.language import N_, _

# Brazilian tables use the English names, so only the explanations are translated.
_BETS = {
    "pass": (
        "Pass Line",
        N_("7 or 11 wins at once, 2, 3 or 12 loses; then the point before a 7 wins"),
    ),
    "field": ("Field", N_("the next roll is 2, 3, 4, 9, 10, 11 or 12")),
    "any-craps": ("Any Craps", N_("the next roll is 2, 3 or 12")),
    "twelve": ("Twelve", N_("the next roll is 12")),
}
ALIASES = {
    "pass": ("pass line", "passline", "linha de passe", "passe"),
    "field": ("campo",),
    "any-craps": ("anycraps", "craps"),
    "twelve": ("doze",),
}


def bet_name(bet: str) -> str:
    return _BETS[bet][0]


def bet_meaning(bet: str) -> str:
    return _(_BETS[bet][1])


def bet_pays(bet: str) -> str:
    """The pay, read off the rule that settles the bet: "1:1; 2:1 on 2; 3:1 on 12"."""
    totals: dict[Fraction, list[int]] = defaultdict(list)
    for roll in ALL_ROLLS:
        if odds := LAYOUTS["classic"][bet].decide(roll, None).odds:
            totals[odds].append(roll.total)
    usual, *special = sorted(totals)
    bonuses = [_("{odds} on {total}", odds=ratio(o), total=totals[o][0]) for o in special]
    return "; ".join([ratio(usual), *bonuses])


def ratio(odds: Fraction) -> str:
    return f"{odds.numerator}:{odds.denominator}"


def bet_summary(bet: str, point: int | None) -> str:
    """What wins it now, in a few words."""
    rule = LAYOUTS["classic"][bet]
    if bet == "pass":
        return _("{point} before 7", point=point) if point else _("7 or 11; else the point")
    totals = {roll.total for roll in ALL_ROLLS if rule.decide(roll, point).odds}
    return " ".join(map(str, sorted(totals)))
