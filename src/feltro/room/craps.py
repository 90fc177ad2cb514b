"""A game of Craps with its save."""

from collections.abc import Iterable
from typing import Self

from feltro.craps import Roll, Table
from feltro.craps.events import Event, Rolled, event_to_json
from feltro.room.options import CrapsOptions
from feltro.store.saves import Document, Save
from feltro.words.commands import Word
from feltro.words.craps.commands import Change, Place, Verb
from feltro.words.language import _
from feltro.words.text import Refused

RECENT = 60  # rolls on show, and moves that can be undone


class CrapsRoom:
    def __init__(
        self, options: CrapsOptions, save: Save | None, dice: Iterable[tuple[int, int]] = ()
    ) -> None:
        """A game with scripted dice has no save, and one among friends is in its party's."""
        self.options = options
        self.save = save
        self.table = Table(**options.to_json(), dice=dice)
        self.recent: list[int] = []
        self.worths = [options.chips]  # before those rolls, and after each
        self.earlier: list[Document] = []  # the table before each move since the last roll

    @classmethod
    def start(cls, options: CrapsOptions, save: Save) -> Self:
        room = cls(options, save)
        save.start_over()
        save.write(room.state())
        return room

    @classmethod
    def resume(cls, state: Document, save: Save | None) -> Self:
        room = cls(CrapsOptions(**state["options"]), save)
        room.table.restore(state["table"])
        room.recent, room.worths = state["recent"], state["worths"]
        return room

    def play(self, move: Place | Change | Word) -> list[Event]:
        events: list[Event] = []
        if move is Word.ROLL:
            events = [self._note(self.table.roll())]
        elif move is not Word.UNDO:
            before = self.table.snapshot()
            events = self._move(move)
            self.earlier = [*self.earlier, before][-RECENT:]
        elif self.earlier:
            self.table.restore(self.earlier.pop())
        else:
            raise Refused(_("There is nothing to undo since the last roll."))
        if self.save:
            rolls = [event_to_json(event) for event in events if isinstance(event, Rolled)]
            self.save.write(self.state(), rolls=rolls)
        return events

    def settle(self, roll: Roll) -> Rolled:
        return self._note(self.table.settle(roll))

    def state(self) -> Document:
        return {
            "options": self.options.to_json(),
            "over": self.table.over,
            "table": self.table.snapshot(),
            "recent": self.recent,
            "worths": self.worths,
        }

    def _move(self, move: Place | Change | Word) -> list[Event]:
        match move:
            case Place(bet, stake):
                return [self.table.bet(bet, stake)]
            case Change(Verb.TAKE, bet):
                return [*self.table.take(bet)]
            case Change(Verb.KEEP, bet):
                return [self.table.keep(bet)]
            case Change(verb, bet):
                return [self.table.switch(bet, on=verb is Verb.ON)]
        return [*self.table.again()]

    def _note(self, rolled: Rolled) -> Rolled:
        self.recent = [*self.recent, rolled.dice.total][-RECENT:]
        self.worths = [*self.worths, self.table.worth][-RECENT - 1 :]
        self.earlier = []
        return rolled
