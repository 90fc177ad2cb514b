"""The names of a game's options, in both languages."""

from feltro.words.commands import spellings
from feltro.words.language import N_

RULES_NAMES = spellings(
    {"classic": (N_("classic"), "clássico", "clássicas"), "casino": (N_("casino"), "cassino")}
)
LEVEL_NAMES = spellings(
    {
        "easy": (N_("easy"), "fácil", "fáceis"),
        "medium": (N_("medium"), "médio", "médios"),
        "hard": (N_("hard"), "difícil", "difíceis"),
    }
)
