"""Craps with friends: each has their own chips and bets, and all share the dice."""

from typing import Self

from feltro.craps import Roll
from feltro.craps.dice import Dice, Phase
from feltro.craps.events import Event, event_to_json
from feltro.room.craps import CrapsRoom
from feltro.room.craps_sitting import CrapsSitting
from feltro.room.options import CrapsOptions
from feltro.room.party import HOST, Party
from feltro.room.sitting import Page
from feltro.store.saves import Document, Save
from feltro.words.commands import Word
from feltro.words.craps.commands import read_command
from feltro.words.language import _
from feltro.words.text import Refused

SEATS = 8


class CrapsParty(Party):
    """Saying "roll" means ready. The dice go when all are, or when the clock runs out."""

    game = "craps"

    def __init__(self, options: CrapsOptions, save: Save, clock: int) -> None:
        super().__init__(save, SEATS, clock)
        self.options, self.dice, self.phase, self.shooter = (
            options,
            Dice(options.seed),
            Phase(),
            HOST,
        )
        self.sittings: dict[int, CrapsSitting] = {}
        self._news: dict[int, list[Event]] = {}
        self._finished: list[Document] = []

    @classmethod
    def open(cls, options: CrapsOptions, save: Save, clock: int, name: str) -> Self:
        party = cls(options, save, clock)
        party.join(name)
        return party

    @classmethod
    def resume(cls, state: Document, save: Save) -> Self:
        party = cls(CrapsOptions(**state["options"]), save, state["clock"])
        party._reseat(state)
        party.dice.rolled, party.dice.coming = state["rolled"], Roll(*state["coming"])
        party.phase, party.shooter = Phase(*state["phase"]), state["shooter"]
        for seat, own in state["players"].items():
            party.sittings[int(seat)] = CrapsSitting(CrapsRoom.resume(own, None))
        return party

    def take_news(self) -> dict[int, list[Event]]:
        news, self._news = self._news, {}
        return news

    def is_broke(self, seat: int) -> bool:
        return self.sittings[seat].game_over

    def waiting(self) -> tuple[object, float] | None:
        return (self.dice.rolled, self.clock) if self.ready and self.can_roll() else None

    def store(self) -> None:
        state = self._seating() | {
            "options": self.options.to_json(),
            "rolled": self.dice.rolled,
            "coming": self.dice.coming,
            "phase": self.phase,
            "shooter": self.shooter,
            "players": {seat: self.sittings[seat].room.state() for seat in self.guests},
        }
        self.save.write(state, rolls=self._finished)
        self._finished = []

    def _welcome(self, seat: int) -> None:
        room = CrapsRoom(self.options, None)
        room.table.felt.phase = self.phase
        self.sittings[seat] = CrapsSitting(room)

    def _obey(self, seat: int, line: str) -> Page | None:
        sitting = self.sittings[seat]
        command = read_command(line, sitting.room.table.view())
        if command is Word.QUIT:
            raise Refused(_('To go, say "leave table".'))
        if command is Word.ROLL and self.can_roll():
            self.ready.add(seat)
        elif page := sitting.send(line):
            return page
        else:
            self._news[seat] = sitting.take_news()
            self.ready.discard(seat)
        self.guests[seat].away = False
        return None

    def _players(self) -> set[int]:
        return {
            seat for seat, guest in self.guests.items() if not (guest.away or self.is_broke(seat))
        }

    def can_roll(self) -> bool:
        return bool(self.phase.point) or any(self.sittings[s].room.table.bets for s in self.guests)

    def _give_up_waiting(self) -> None:
        for seat in self._players() - self.ready:
            self.guests[seat].away = True

    def _play_on(self) -> None:
        self.ready &= self._players()
        if self.shooter not in self._players():
            self._pass_the_dice()
        if not (self.ready and self._players() <= self.ready and self.can_roll()):
            return
        roll, self.ready = self.dice.roll(), set()
        self.phase = self.phase.after(roll)
        for seat in self.guests:
            self._news[seat] = [rolled := self.sittings[seat].room.settle(roll)]
            if seat == HOST:
                self._finished.append(event_to_json(rolled))
        if self.phase.new_shooter:
            self._pass_the_dice()

    def _pass_the_dice(self) -> None:
        self.shooter = min(
            self._players(), key=lambda s: (s - self.shooter - 1) % SEATS, default=HOST
        )
