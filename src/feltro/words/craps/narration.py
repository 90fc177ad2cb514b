"""What the stickman calls."""

from feltro.craps import View
from feltro.craps.bets.bet import Outcome
from feltro.craps.events import Event, Fate, Kept, Placed, Rolled, Skipped, Switched, Taken
from feltro.words.craps.bets import bet_name
from feltro.words.craps.refusals import explain
from feltro.words.language import N_, _, signed

_FATES = {
    Outcome.WIN: N_("{bet} wins {winnings}, and your {stake} comes back."),
    Outcome.LOSE: N_("{bet} loses {stake}."),
    Outcome.PUSH: N_("{bet} neither wins nor loses: your {stake} comes back."),
    Outcome.STAY: N_("{bet} stays, with {stake} on it."),
}


def phase(view: View) -> str:
    if view.point is None:
        return _("Come Out: there is no point yet.")
    return _("Point: {point}. The round ends on {point} or 7.", point=view.point)


def narrate(event: Event) -> list[str]:
    match event:
        case Placed(bet, stake, total, commission):
            said = _("You put {stake} on {bet}.", stake=stake, bet=bet_name(bet))
            if total > stake:
                more = N_("You add {stake} to {bet}: {total} in all.")
                said = _(more, stake=stake, bet=bet_name(bet), total=total)
            return [said + (" " + _("The commission is {n}.", n=commission) if commission else "")]
        case Skipped(_bet, reason):
            return [_("Not repeated: {reason}", reason=explain(reason))]
        case Taken(bet, stake, commission):
            said = _("You take {stake} back from {bet}.", stake=stake, bet=bet_name(bet))
            return [
                said
                + (
                    " " + _("The commission, {n}, comes back too.", n=commission)
                    if commission
                    else ""
                )
            ]
        case Switched(bet, on):
            text = N_("{bet} is on, even on the Come Out.") if on else N_("{bet} is off (*).")
            return [_(text, bet=bet_name(bet))]
        case Kept(bet, kept):
            text = N_("{bet} will stay up if it wins.") if kept else N_("{bet} will come down.")
            return [_(text, bet=bet_name(bet))]
        case Rolled():
            return _rolled(event)


def _rolled(event: Rolled) -> list[str]:
    idle = [fate for fate in event.fates if fate.outcome is Outcome.STAY and not fate.becomes]
    told = [fate for fate in event.fates if fate not in idle or len(idle) == 1]
    lines = [call(event), *map(_fate, told)]
    if len(idle) > 1:
        lines.append(_("Still up: {bets}.", bets=", ".join(bet_name(fate.bet) for fate in idle)))
    if sum(bool(fate.net) for fate in event.fates) > 1:
        lines.append(_("This roll: {net}.", net=signed(event.net)))
    return lines


def call(rolled: Rolled) -> str:
    total = rolled.dice.total
    said = _("The dice show {first} and {second}: {total}.", **rolled.dice._asdict(), total=total)
    if rolled.point == rolled.point_before:
        return said
    if rolled.point is not None:
        return f"{said} {_('The point is {point}.', point=total)}"
    ending = _("Seven out: the round is over.") if total == 7 else _("The point is made!")
    return f"{said} {ending}"


def _fate(fate: Fate) -> str:
    if fate.becomes:
        return _(
            "{bet} travels: it is now {to}.", bet=bet_name(fate.bet), to=bet_name(fate.becomes)
        )
    text = _FATES[fate.outcome]
    if fate.outcome is Outcome.WIN and fate.up:
        text = N_("{bet} wins {winnings}, and your {stake} stays up.")
    said = _(text, bet=bet_name(fate.bet), stake=fate.stake, winnings=fate.winnings)
    if fate.in_full:
        said += " " + _("Rounded down: {stake} would have paid in full.", stake=fate.in_full)
    return said
