"""What a Hold'em player can ask to read."""

from typing import TYPE_CHECKING

from feltro.bots.notes import Notes
from feltro.coach import holdem as coach
from feltro.holdem import View
from feltro.room.sitting import Page
from feltro.words.commands import Word
from feltro.words.holdem import lessons, narration
from feltro.words.holdem.hands import card_faces
from feltro.words.language import _
from feltro.words.text import Refused

if TYPE_CHECKING:
    from feltro.coach.advice import Advice


def advice(view: View, notes: Notes) -> "Advice":
    from feltro.coach.advice import advise

    return advise(view, notes)


def read_page(
    word: Word, view: View, notes: Notes, write: narration.CardWriter = card_faces
) -> Page:
    if word is Word.HAND and (hand := view.holding):
        return Page(
            "hand", "\n".join([narration.holding(hand, write), *narration.ladder_lines(hand)])
        )
    if word is Word.HINT:
        if view.turn != view.you:
            raise Refused(_("There is nothing to decide now."))
        return Page("hint", coach.full_hint(view, advice(view, notes), write))
    if word is Word.RULES:
        return Page("rules", lessons.rules_text(view.rules))
    return Page("help", lessons.help_text())
