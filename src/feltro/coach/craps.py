"""What each bet is worth, in words."""

from collections.abc import Iterable
from fractions import Fraction

from feltro.craps import View
from feltro.craps.bets import LAYOUTS
from feltro.craps.worth import worth
from feltro.words.craps.bets import bet_name, bet_pays
from feltro.words.language import _, number, percent


def edges(rules: str) -> dict[str, Fraction]:
    return {name: worth(bet).edge for name, bet in LAYOUTS[rules].items()}


def bet_lines(rules: str, bets: Iterable[str], point: int | None = None) -> list[str]:
    lines = []
    for name in bets:
        value = worth(LAYOUTS[rules][name], point)
        facts = _(
            "wins {chance}, house edge {edge} ({exact}), pays {pays}",
            chance=percent(value.chance, 1),
            edge=percent(value.edge, 2),
            exact=str(value.edge),
            pays=bet_pays(name),
        )
        lines.append(f"{bet_name(name)}\t{facts}")
    return lines


def full_hint(view: View) -> str:
    lines = [_("The house edge is the share of your stake that a bet loses on average."), ""]
    return "\n".join(
        [*lines, *bet_lines(view.rules, view.offered, view.point), "", short_hint(view)]
    )


def short_hint(view: View) -> str:
    layout = LAYOUTS[view.rules]
    if not view.bets:
        if not view.offered:
            return ""
        name = min(view.offered, key=lambda name: worth(layout[name], view.point).edge)
        edge = percent(worth(layout[name], view.point).edge, 2)
        return _("The cheapest bet now is {bet}: it costs {edge}.", bet=bet_name(name), edge=edge)
    mean = sum(stake * worth(layout[name], view.point).mean for name, stake in view.bets.items())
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
