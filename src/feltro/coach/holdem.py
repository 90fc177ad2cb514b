"""A Hold'em hint, in words."""

from collections import defaultdict
from typing import TYPE_CHECKING

from feltro.bots import spot
from feltro.bots.draws import Draws, find_draws
from feltro.bots.reading import Read
from feltro.holdem import Call, Check, Fold, Raise, View
from feltro.words.holdem.hands import category_name
from feltro.words.holdem.narration import CardWriter, holding
from feltro.words.language import _, join_and, ngettext, percent, sentence

if TYPE_CHECKING:
    from feltro.coach.advice import Advice


def full_hint(view: View, advice: "Advice", write: CardWriter) -> str:
    lines = [holding(hand, write) + "." for hand in [view.holding] if hand]
    lines += _draws(view, advice.draws, write)
    if len(view.board) < 5:
        rungs = [f"{category_name(c)} {percent(p)}" for c, p in advice.ladder.items() if p]
        lines.append(_("By the river you end with: {rungs}.", rungs=", ".join(rungs)))
    lines += [
        _(
            "Your equity is {equity}: your share of the pot at a showdown, assuming that {reads}.",
            equity=percent(advice.equity),
            reads=_reads(view, advice.reads),
        ),
        _price(view),
        "",
        _(
            "Suggestion: {action}. {reason}",
            action=move_name(view, advice),
            reason=reason(view, advice),
        ),
    ]
    return "\n".join(lines)


def short_hint(view: View, advice: "Advice | None") -> str:
    """Without advice, which needs the compiler, it gives what plain counting can."""
    facts = [_("equity {equity}", equity=percent(advice.equity))] if advice else []
    if outs := find_draws(view.cards, view.board).outs:
        facts.append(ngettext("{n} out", "{n} outs", outs))
    price = _("a call needs {price}", price=percent(spot.price(view)))
    facts.append(price if view.legal.call else _("a check is free"))
    facts.append(_("try: {action}", action=move_name(view, advice)) if advice else _("more soon"))
    return sentence(", ".join(facts)) + "."


def move_name(view: View, advice: "Advice") -> str:
    match advice.action:
        case Raise(to):
            return _("raise to {span}", span=to) if view.bet else _("bet {span}", span=to)
        case Call():
            return _("call {cost}", cost=view.legal.call)
    return _("check") if advice.action == Check() else _("fold")


def reason(view: View, advice: "Advice") -> str:
    ahead = advice.equity > 1 / (1 + len(view.opponents))
    priced_in = advice.equity >= advice.price
    drawing = advice.draws.outs >= 4
    match advice.action:
        case Fold() if spot.fold_is_free(view):
            return _("Folding before the flop is free, and a better hand will come.")
        case Fold() if priced_in:
            return _("The price is fair for now, but this hand will struggle against more bets.")
        case Fold():
            return _("You would not win often enough to pay for the call.")
        case Check() if ahead:
            return _("Your hand is good, but a bet would mostly drive out the hands that you beat.")
        case Check():
            return _("It is free, and your hand is not strong enough to build a pot.")
        case Call() if priced_in:
            return _("You win more often than the price demands.")
        case Call():
            return _("It is close, and you stand to win more chips when your hand is best.")
    if ahead:
        return _("You win more than your share, so make the others pay to go on.")
    if drawing:
        return _("A semi-bluff: they may fold now, and if not, your draw can still win.")
    if not view.board:
        return _("Your hand is playable from this seat, and a raise thins the field.")
    return _("A bluff: you rarely win a showdown, but they often have to fold.")


def _draws(view: View, draws: Draws, write: CardWriter) -> list[str]:
    if len(view.board) not in (3, 4):
        return []
    if not draws.outs:
        return [_("You have no draw to a straight or a flush.")]
    kinds = [(_("a flush"), draws.flush), (_("a straight"), draws.straight)]
    return [
        ngettext(
            "Draw: {n} card left (an out) makes {hand}: {cards}.",
            "Draw: {n} cards left (outs) make {hand}: {cards}.",
            len(cards),
            hand=name,
            cards=write(cards),
        )
        for name, cards in kinds
        if cards
    ]


def _reads(view: View, reads: dict[int, Read]) -> str:
    alike = defaultdict(list)
    for seat, read in reads.items():
        hands = _("any two cards")
        if read.width < 1:
            hands = _("a top {width} starting hand", width=percent(read.width))
        if read.strong < 1:
            hands = _(
                "{hands}, mostly the {strong} that fit this board best",
                hands=hands,
                strong=percent(read.strong),
            )
        alike[hands].append(view.seats[seat].name)
    return "; ".join(
        ngettext(
            "{names} has {hands}",
            "{names} have {hands}",
            len(names),
            names=join_and(names),
            hands=hands,
        )
        for hands, names in alike.items()
    )


def _price(view: View) -> str:
    free = (
        " " + _("Folding now is free: all that you put in comes back.")
        if spot.fold_is_free(view)
        else ""
    )
    if not view.legal.call:
        return _("There is nothing to call.") + free
    price = _(
        "A call costs {cost}, for a pot of {pot}: it must win {price} of the time to break even.",
        cost=view.legal.call,
        pot=spot.pot_after_call(view),
        price=percent(spot.price(view)),
    )
    return price + free
