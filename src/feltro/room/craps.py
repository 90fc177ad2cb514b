"""A game of Craps with its save."""

from collections.abc import Iterable
from typing import Self

from feltro.craps import Table
from feltro.craps.events import Event, Rolled, event_to_json
from feltro.room.options import CrapsOptions
from feltro.store.saves import Document, Save
from feltro.words.commands import Word
from feltro.words.craps.commands import Change, Place, Verb

RECENT_ROLLS = 20


class CrapsRoom:
    def __init__(
        self, options: CrapsOptions, save: Save | None, dice: Iterable[tuple[int, int]] = ()
    ) -> None:
        """A game with scripted dice has no save."""
        self.options = options
        self.save = save
        self.table = Table(**options.to_json(), dice=dice)
        self.recent: list[int] = []

    @classmethod
    def start(cls, options: CrapsOptions, save: Save) -> Self:
        room = cls(options, save)
        save.start_over()
        room._store([])
        return room

    @classmethod
    def resume(cls, state: Document, save: Save) -> Self:
        room = cls(CrapsOptions(**state["options"]), save)
        room.table.restore(state["table"])
        room.recent = state["recent"]
        return room

    def play(self, move: Place | Change | Word) -> list[Event]:
        table = self.table
        events: list[Event]
        match move:
            case Place(bet, stake):
                events = [table.bet(bet, stake)]
            case Change(Verb.TAKE, bet):
                events = [*table.take(bet)]
            case Change(Verb.KEEP, bet):
                events = [table.keep(bet)]
            case Change(verb, bet):
                events = [table.switch(bet, on=verb is Verb.ON)]
            case Word.AGAIN:
                events = [*table.again()]
            case _:
                events = [rolled := table.roll()]
                self.recent = [*self.recent, rolled.dice.total][-RECENT_ROLLS:]
        self._store(events)
        return events

    def _store(self, events: list[Event]) -> None:
        if self.save is None:
            return
        state = {
            "options": self.options.to_json(),
            "over": self.table.over,
            "table": self.table.snapshot(),
            "recent": self.recent,
        }
        self.save.write(state, rolls=[event_to_json(e) for e in events if isinstance(e, Rolled)])
