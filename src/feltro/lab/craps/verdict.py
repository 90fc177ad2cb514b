"""Findings, in words."""

from feltro.lab.craps.play import Ending
from feltro.lab.craps.results import Figure, Findings
from feltro.words.language import _, number, percent


def figures(found: Findings) -> list[tuple[str, str]]:
    system = found.system
    endings = (
        (Ending.GOAL, system.goal, _("Reaches the goal of {goal}", goal=system.goal)),
        (Ending.RUIN, True, _("Cannot afford to go on")),
        (Ending.STOP_LOSS, system.stop_loss, _("Hits the stop-loss")),
        (Ending.ROLLS, found.endings[Ending.ROLLS].value, _("Runs out of rolls")),
    )
    rows = [(name, _chance(found.endings[end])) for end, applies, name in endings if applies]
    rows += [
        (_("Rolls in a session"), _amount(found.rolls)),
        (_("Mean result"), _amount(found.result, "+z,.2f")),
        (_("Spread of the result"), _amount(found.spread)),
        (_("Total staked"), _amount(found.staked)),
    ]
    if found.lead:
        rows.append((_("Against the first system"), _amount(found.lead, "+z,.2f")))
    return rows


def heading(found: Findings) -> str:
    if not found.sessions:
        return _("From {bankroll} chips; exact.", bankroll=found.system.bankroll)
    return _(
        "From {bankroll} chips; {sessions} sessions, with 95% margins.",
        bankroll=found.system.bankroll,
        sessions=found.sessions,
    )


def conclusion(found: Findings) -> str:
    loss, staked = -found.result.value, found.staked.value
    ahead = percent(min(1, sum(chance for result, chance in found.outcomes.items() if result > 0)))
    if not staked:
        return _("It never makes a bet that is decided.")
    if loss <= found.result.margin:
        return _(
            "It ends ahead in {ahead} of sessions. These sessions do not show what it costs, but "
            "no mix of these bets has an edge: try more sessions, or --exact.",
            ahead=ahead,
        )
    return _(
        "It ends ahead in {ahead} of sessions, yet loses {loss} chips a session on average: "
        "{edge} of all that it stakes. A system changes how you win and lose, not the house edge.",
        ahead=ahead,
        loss=number(loss, ",.2f"),
        edge=percent(loss / staked, 2),
    )


def _chance(figure: Figure) -> str:
    return percent(figure.value, 2) + (f" ± {percent(figure.margin, 2)}" if figure.margin else "")


def _amount(figure: Figure, form: str = ",.2f") -> str:
    margin = f" ± {number(figure.margin, ',.2f')}" if figure.margin else ""
    return number(figure.value, form) + margin
