"""The rules of no-limit Texas Hold'em. Nothing here reads or writes."""

from feltro.holdem.actions import Action, AllIn, Call, Check, Fold, Legal, Raise
from feltro.holdem.cards import Card, Rank, Suit
from feltro.holdem.errors import CardError, IllegalAction
from feltro.holdem.game import Game
from feltro.holdem.hand import Category, Hand
from feltro.holdem.setup import Rules
from feltro.holdem.street import Street
from feltro.holdem.view import View

__all__ = [
    "Action",
    "AllIn",
    "Call",
    "Card",
    "CardError",
    "Category",
    "Check",
    "Fold",
    "Game",
    "Hand",
    "IllegalAction",
    "Legal",
    "Raise",
    "Rank",
    "Rules",
    "Street",
    "Suit",
    "View",
]
