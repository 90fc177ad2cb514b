"""What each bet is worth, in words."""

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache

from feltro.craps import View
from feltro.craps.bets import BETS, LAYOUTS
from feltro.craps.worth import worth
from feltro.words.craps.bets import GROUPS, bet_meaning, bet_name, bet_pays, members
from feltro.words.craps.refusals import explain
from feltro.words.language import _, number, percent


def edges(rules: str) -> dict[str, Fraction]:
    return {name: worth(bet).edge for name, bet in LAYOUTS[rules].items()}


def bet_lines(bets: Iterable[str], point: int | None = None) -> list[str]:
    lines = []
    for name in bets:
        value = worth(BETS[name], point)
        facts = _(
            "wins {chance}, house edge {edge} ({exact}), pays {pays}",
            chance=percent(value.chance, 1),
            edge=percent(value.edge, 2),
            exact=str(value.edge),
            pays=bet_pays(name, point),
        )
        lines.append(f"{bet_name(name)}\t{facts}")
    return lines


def full_hint(view: View) -> str:
    lines = [_("The house edge is the share of your stake that a bet loses on average."), ""]
    return "\n".join([*lines, *bet_lines(view.offered, view.point), "", short_hint(view)])


def explanation(topic: str, view: View) -> str:
    """Of one bet, a family such as the place bets, a group, or the groups themselves."""
    if not topic:
        groups = [f"{_(group)}\t{', '.join(families)}" for group, families in GROUPS.items()]
        return "\n".join([*groups, "", _('For more, type "explain" and a group or a bet.')])
    if topic in GROUPS:
        lines = [f"{name}\t{bet_meaning(name)}" for name in GROUPS[topic]]
        example = members(GROUPS[topic][0])[0]
        return "\n".join(
            [*lines, "", _('Bet as in "{bet} 10". "explain {bet}" gives its odds.', bet=example)]
        )
    bets = [topic] if topic in BETS else members(topic)
    lines = [f"{bet_name(topic)}: {bet_meaning(topic)}.", "", *bet_lines(bets, view.point)]
    if topic in view.closed:
        lines += ["", explain(view.closed[topic])]
    return "\n".join(lines)


@lru_cache(maxsize=256)
def _cheapest(bets: tuple[str, ...], point: int | None) -> str:
    return min(bets, key=lambda name: worth(BETS[name], point).edge)


def short_hint(view: View) -> str:
    if not view.bets:
        if not view.offered:
            return ""
        # A long shot is never the cheapest, and is slow to work out.
        quick = [name for name in view.offered if name not in GROUPS["long shots"]]
        name = _cheapest(tuple(quick) or view.offered, view.point)
        edge = percent(worth(BETS[name], view.point).edge, 2)
        return _("The cheapest bet now is {bet}: it costs {edge}.", bet=bet_name(name), edge=edge)
    mean = sum(
        stake * worth(BETS[name], view.point, view.marks.get(name, frozenset())).mean
        for name, stake in view.bets.items()
    )
    amount, stake = number(abs(float(mean)), ",.2f"), sum(view.bets.values())
    if mean > 0:
        return _(
            "From here, your {stake} on the table gain {amount} on average.",
            stake=stake,
            amount=amount,
        )
    return _(
        "From here, your {stake} on the table cost you {amount} on average.",
        stake=stake,
        amount=amount,
    )
