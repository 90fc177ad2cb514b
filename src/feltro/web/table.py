"""A table that is being watched: one move at a time, a clock, and news for everyone."""

import asyncio
import json
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from feltro.room.craps_party import CrapsParty
from feltro.room.holdem_party import HoldemParty
from feltro.room.party import Party, is_seating
from feltro.store.errors import StoreError
from feltro.store.saves import Save
from feltro.web.games import Game, Message
from feltro.web.protocol import MAX_UNSENT
from feltro.words.language import _, language, use_language
from feltro.words.text import Refused

T = TypeVar("T")


class Watcher:
    """One connection. Sending never waits, so a slow one holds up nobody."""

    def __init__(self) -> None:
        self.language = language()
        self.seat = 0
        self.token = ""
        self.seated = False
        self.outbox: asyncio.Queue[str | None] = asyncio.Queue()

    def tell(self, message: Message | str) -> None:
        if self.outbox.qsize() < MAX_UNSENT:
            self.outbox.put_nowait(message if isinstance(message, str) else json.dumps(message))
        elif self.outbox.qsize() == MAX_UNSENT:
            self.hang_up()  # it will come back, and be shown the table as it then is

    def hang_up(self) -> None:
        self.outbox.put_nowait(None)


class LiveTable:
    def __init__(self, game: Game, save: Save) -> None:
        self.game, self.save = game, save
        self.watchers: set[Watcher] = set()
        self.closed = False
        self._lock = asyncio.Lock()
        self._epoch = secrets.token_hex(3)  # tells this sitting's moments from an earlier one's
        self._awaited: object = None
        self._deadline = 0.0
        self._clock: asyncio.Task[None] | None = None

    async def move(self, watcher: Watcher, line: str, moment: str) -> None:
        def obey() -> Message | None:
            party = self.game.party
            if party and party.seat_of(watcher.token) != watcher.seat:
                raise Refused(_("That seat is no longer yours."))
            if moment != self._moment(watcher.seat) and not (party and is_seating(line)):
                raise Refused(_("The table has moved on. Look again, then choose."))
            page = self.game.send(watcher.seat, line)
            return page and {"type": "page", "topic": page.topic, "text": page.text}

        if page := await self.change(obey, quiet=lambda page: page is not None):
            watcher.tell(page)

    async def change(
        self, work: Callable[[], T], quiet: Callable[[T], bool] = lambda _r: False
    ) -> T:
        """Work on another thread, so that a thinking bot holds up no other table; tell all."""

        def work_and_paint(watchers: list[Watcher]) -> tuple[T, dict[Watcher, str]]:
            result = work()
            return result, {} if quiet(result) else self._paint(watchers)

        async with self._lock:
            if self.closed:
                raise Refused(_("This table is closed."))
            try:
                seated = [watcher for watcher in self.watchers if watcher.seated]
                result, messages = await asyncio.to_thread(work_and_paint, seated)
            except StoreError:
                self._shut()  # what is in memory was not saved, so nobody may be shown it
                raise
            for watcher, message in messages.items():
                watcher.tell(message)
            if messages:
                self._wind_clock()
        return result

    async def close(self) -> None:
        async with self._lock:
            self._shut()

    def _shut(self) -> None:
        if not self.closed:
            self.closed = True
            self.game.close()
            self.save.close()
            if self._clock:
                self._clock.cancel()
        for watcher in self.watchers:
            asyncio.get_running_loop().call_later(0.1, watcher.hang_up)

    def _moment(self, seat: int) -> str:
        return f"{self._epoch}.{self.game.moment(seat)}"

    def _paint(self, watchers: list[Watcher]) -> dict[Watcher, str]:
        paint, party, messages = self.game.take_news(), self.game.party, {}
        awaited, seconds = (party and party.waiting()) or (None, 0)
        if awaited != self._awaited:
            self._awaited, self._deadline = awaited, time.monotonic() + seconds + self.game.playback
        for watcher in watchers:
            use_language(watcher.language)
            message: Message = {"type": "left"}
            if not party or party.seat_of(watcher.token) == watcher.seat:
                message = paint(watcher.seat) | {
                    "type": "view",
                    "moment": self._moment(watcher.seat),
                }
                message["party"] = party and self._company(party, watcher.seat, watchers)
            messages[watcher] = json.dumps(message)
        return messages

    def _company(self, party: Party, seat: int, watchers: list[Watcher]) -> Message:
        def chips(place: int) -> int:
            if isinstance(party, CrapsParty):
                return party.sittings[place].room.table.worth
            assert isinstance(party, HoldemParty)
            return party.chips(place)

        present = {watcher.token for watcher in watchers}
        return {
            "you": seat,
            "broke": party.is_broke(seat),
            "seconds": None if self._awaited is None else self._deadline - time.monotonic(),
            "guests": [
                {"seat": place, "name": guest.name, "chips": chips(place), "away": guest.away}
                | {"ready": place in party.ready, "online": guest.token in present}
                for place, guest in sorted(party.guests.items())
            ],
        }

    def _wind_clock(self) -> None:
        if self._clock and self._clock is not asyncio.current_task():
            self._clock.cancel()
        self._clock = None if self._awaited is None else asyncio.create_task(self._run_out())

    async def _run_out(self) -> None:
        awaited = self._awaited
        await asyncio.sleep(self._deadline - time.monotonic())

        def time_out() -> None:
            if self.game.party and awaited == self._awaited:
                self.game.party.time_out()

        with suppress(StoreError, Refused):
            await asyncio.shield(self.change(time_out))
