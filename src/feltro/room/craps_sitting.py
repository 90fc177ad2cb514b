"""A sitting at Craps."""

from typing import Any

from feltro.coach import craps as coach
from feltro.craps import IllegalMove
from feltro.craps.events import Event, Rolled, event_to_json
from feltro.room.craps import CrapsRoom
from feltro.room.sitting import Page, Sitting
from feltro.words.commands import Word
from feltro.words.craps import lessons
from feltro.words.craps.commands import Explain, read_command
from feltro.words.craps.refusals import explain
from feltro.words.language import _, chips, ngettext, signed
from feltro.words.text import Refused


class CrapsSitting(Sitting):
    def __init__(self, room: CrapsRoom) -> None:
        super().__init__()
        self.room = room
        self._news: list[Event] = []
        self._start = self._worth
        self.moves = 0
        self._rolls = 0
        self._best = 0

    @property
    def game_over(self) -> bool:
        return self.room.table.over

    @property
    def scripted(self) -> bool:
        return self.room.save is None

    def take_news(self) -> list[Event]:
        news, self._news = self._news, []
        return news

    def farewell(self) -> list[str]:
        lines = [
            ngettext(
                "This sitting: {n} roll. Net result: {net}.",
                "This sitting: {n} rolls. Net result: {net}.",
                self._rolls,
                net=signed(self._worth - self._start),
            )
        ]
        if self._best:
            lines.append(_("Your best roll brought {best}.", best=self._best))
        if self.game_over:
            return [*lines, _("You are out of chips, and the game is over.")]
        if self.scripted:
            return [*lines, _("The dice were scripted, so this game is not saved.")]
        worth = chips(self._worth)
        return [
            *lines,
            _("Saved, with {chips} in hand or on the table. See you soon!", chips=worth),
        ]

    def short_hint(self, wait: bool) -> str:
        return coach.short_hint(self.room.table.view())

    @property
    def _worth(self) -> int:
        return self.room.table.worth

    def _obey(self, line: str) -> Page | None:
        command = read_command(line, self.room.table.view())
        if isinstance(command, Explain):
            return Page("explain", coach.explanation(command.topic, self.room.table.view()))
        if isinstance(command, Word) and command not in (Word.ROLL, Word.AGAIN, Word.UNDO):
            return self._obey_word(command)
        try:
            with self.guard():
                self._news = self.room.play(command)
        except IllegalMove as refusal:
            raise Refused(explain(refusal)) from refusal
        self.moves += 1
        for event in self._news:
            if isinstance(event, Rolled):
                self._rolls += 1
                self._best = max(self._best, event.net)
        return None

    def _page(self, word: Word) -> Page:
        if word is Word.HINT:
            return Page("hint", coach.full_hint(self.room.table.view()))
        if word is Word.RULES:
            return Page("rules", lessons.rules_text(self.room.table.rules))
        return Page("help", lessons.help_text(self.room.table.rules))

    def _view_with_news(self) -> dict[str, Any]:
        report = self.room.table.view().to_json()
        report["events"] = [event_to_json(event) for event in self.take_news()]
        return report | ({"scripted": True} if self.scripted else {})
