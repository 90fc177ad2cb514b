"""Typed lines to Craps moves."""

import re
from typing import NamedTuple

from feltro.craps import View
from feltro.craps.bets import LAYOUTS
from feltro.words.amounts import ALL, read_amount
from feltro.words.commands import (
    COMMON,
    MissingAmount,
    UnknownCommand,
    Word,
    nothing_follows,
    shown,
    spellings,
    starts,
    tidy,
    unknown,
)
from feltro.words.craps.bets import ALIASES
from feltro.words.language import _
from feltro.words.text import Refused, quoted


class Place(NamedTuple):
    bet: str
    stake: int


class Take(NamedTuple):
    bet: str


TAKE = ("take", "retirar", "remove", "tirar")
_WORDS = (*COMMON, Word.ROLL, Word.AGAIN)
_KNOWN = spellings({word: word.value for word in _WORDS})
_BETS = spellings({bet: (bet, *ALIASES.get(bet, ())) for bet in LAYOUTS["classic"]})
_VERB = re.compile(r"^(bet|apostar|aposto)\b ?")
_STAKE_FIRST = re.compile(r"(?P<stake>.+?) (?:on the|on|no|na|em) (?P<bet>.+)")


def vocabulary(view: View) -> list[str]:
    """The commands to complete, in the language in force."""
    takes = [f"{shown(TAKE)} {bet}" for bet in view.removable]
    return [*view.offered, *takes, *map(shown, _WORDS)]


def read_command(line: str, view: View) -> Place | Take | Word:
    """Whether the move is legal is for the table to say."""
    text = tidy(line)
    if not text and view.can_roll:
        raise Refused(_('Type "roll" to roll the dice, or make a bet.'))
    if found := starts(text, _KNOWN):
        word, rest = found[0]
        nothing_follows(rest, text)
        return word
    verb, _space, rest = text.partition(" ")
    if verb in TAKE:
        return _read_take(rest)
    return _read_bet(_VERB.sub("", text), view)


def _read_take(text: str) -> Take:
    if not text or text in ALL:
        raise Refused(_('Say which bet, as in "take field".'))
    if not (found := starts(text, _BETS)):
        raise unknown(text, _BETS)
    bet, rest = found[0]
    if rest:
        raise Refused(_('A bet comes down whole: type "take {bet}" alone.', bet=bet))
    return Take(bet)


def _read_bet(text: str, view: View) -> Place:
    if backwards := _STAKE_FIRST.fullmatch(text):
        text = f"{backwards['bet']} {backwards['stake']}"
    if not (found := starts(text, _BETS)):
        if not text or re.match(r"[$0-9]", text):
            raise UnknownCommand(_('Name the bet, then the amount, as in "field 10".'))
        raise unknown(text, [*_BETS, *TAKE, *(form for word in _WORDS for form in word.value)])
    bet, stake = found[0]
    if stake:
        return Place(bet, view.chips if stake in ALL else read_amount(stake))
    if bet not in view.offered:
        # No amount would do, so let the table say why.
        return Place(bet, 1)
    raise MissingAmount(_('Say how much, as in "{bet} 10".', bet=bet))


def read_dice(text: str) -> tuple[tuple[int, int], ...]:
    """Read a script of rolls, such as "3-4 6-6"."""
    rolls = re.sub(r"\s*[-–]\s*", "-", text).replace(",", " ").split()
    for roll in rolls or [""]:
        if not re.fullmatch("[1-6]-[1-6]", roll):
            raise Refused(
                _(
                    '{text} is not a roll. Give two dice from 1 to 6, as in "3-4 6-6".',
                    text=quoted(roll),
                )
            )
    return tuple((int(roll[0]), int(roll[2])) for roll in rolls)
