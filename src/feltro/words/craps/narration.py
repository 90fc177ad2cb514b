"""What the stickman calls."""

from feltro.craps import View
from feltro.craps.bets.bet import Outcome
from feltro.craps.events import Event, Fate, Placed, Rolled, Skipped, Taken
from feltro.words.craps.bets import bet_name
from feltro.words.craps.refusals import explain
from feltro.words.language import N_, _, signed

_FATES = {
    Outcome.WIN: N_("{bet} wins {winnings}, and your {stake} comes back."),
    Outcome.LOSE: N_("{bet} loses {stake}."),
    Outcome.STAY: N_("{bet} stays, with {stake} on it."),
}


def phase(view: View) -> str:
    if view.point is None:
        return _("Come Out: there is no point yet.")
    return _("Point: {point}. The round ends on {point} or 7.", point=view.point)


def narrate(event: Event) -> list[str]:
    match event:
        case Placed(bet, stake, total) if total > stake:
            more = N_("You add {stake} to {bet}: {total} in all.")
            return [_(more, stake=stake, bet=bet_name(bet), total=total)]
        case Placed(bet, stake):
            return [_("You put {stake} on {bet}.", stake=stake, bet=bet_name(bet))]
        case Skipped(_bet, reason):
            return [_("Not repeated: {reason}", reason=explain(reason))]
        case Taken(bet, stake):
            return [_("You take {stake} back from {bet}.", stake=stake, bet=bet_name(bet))]
        case Rolled():
            lines = [call(event), *map(_fate, event.fates)]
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
    return _(_FATES[fate.outcome], bet=bet_name(fate.bet), stake=fate.stake, winnings=fate.winnings)
