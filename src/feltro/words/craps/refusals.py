"""Why the table said no."""

from feltro.craps import errors
from feltro.words.craps.bets import bet_name
from feltro.words.language import N_, _
from feltro.words.text import quoted

_REASONS: dict[type[Exception], str] = {
    errors.GameIsOver: N_("The game is over."),
    errors.UnknownBet: N_("This table has no bet called {bet}."),
    errors.BadStake: N_("A bet is a whole number of chips, at least 1."),
    errors.NotEnoughChips: N_("{bet} would take {cost}, and you have {chips} in hand."),
    errors.ComeOutOnly: N_("{bet} can be made only on the Come Out, before there is a point."),
    errors.NoSuchBet: N_("You have nothing on {bet}."),
    errors.BetIsLocked: N_("{bet} must stay until its number or a 7 is rolled."),
    errors.BetNeeded: N_('A Come Out roll needs a bet. Try "pass 10", or "quit".'),
    errors.NothingToRepeat: N_("There are no earlier bets to repeat."),
    errors.AlreadyRepeated: N_("Your last bets are on the table already."),
}


def explain(error: errors.IllegalMove) -> str:
    facts = dict(vars(error))
    if "bet" in facts:
        name = quoted if isinstance(error, errors.UnknownBet) else bet_name
        facts["bet"] = name(facts["bet"])
    return _(_REASONS[type(error)], **facts)
