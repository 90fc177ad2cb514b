"""One page's connection, from its hello to its goodbye."""

import asyncio
from contextlib import suppress

import segno

from feltro.coach import warming
from feltro.room.party import Party
from feltro.store.errors import StoreError
from feltro.web import craps, texts
from feltro.web.games import Message
from feltro.web.house import House
from feltro.web.protocol import MAX_WATCHERS, AnyRequest, Close, Hello, Join, Line, Look, Open
from feltro.web.table import LiveTable, Watcher
from feltro.words.commands import Word, tidy
from feltro.words.language import _, language, use_language
from feltro.words.text import Refused


class Visit:
    def __init__(self, house: House) -> None:
        self.house, self.watcher = house, Watcher()
        self.welcome = False  # whether it has shown the host's key or a table's link
        self._is_host = False
        self._at: tuple[str, LiveTable] | None = None

    async def answer(self, request: AnyRequest) -> None:
        try:
            match request:
                case Hello():
                    await self._hello(request)
                case Join():
                    await self._join(request)
                case Line(line=line, moment=moment) if self._at:
                    if self._at[1].game.name == "holdem" and tidy(line) in Word.HINT.value:
                        self._verify_coach()
                    await self._at[1].move(self.watcher, line, moment)
                case Open() if self._is_host:
                    table, token = await self.house.open(request)
                    self.watcher.tell({"type": "opened", "table": table, "token": token})
                case Look() if self._is_host:
                    self.watcher.tell(await asyncio.to_thread(self._look_back, request))
                case Close(table=table) if self._is_host:
                    await self.house.close(table)
                    await self._show_lobby()
                case _:
                    raise Refused(_("That needs a seat, or the host's own link."))
        except (Refused, StoreError) as refusal:
            self.watcher.tell({"type": "refused", "about": request.type, "text": str(refusal)})

    async def end(self) -> None:
        if self._at:
            (table, live), self._at = self._at, None
            await self.house.leave(table, live, self.watcher)
            if live.watchers and live.game.party:
                with suppress(Refused):
                    await live.change(lambda: None)

    async def _hello(self, request: Hello) -> None:
        await self.end()  # a page says hello again whenever it goes elsewhere
        use_language(request.lang or language())
        self.watcher.language = language()
        self.welcome |= (is_host := self.house.is_host(request.key))
        self._is_host = is_host
        self.watcher.tell(
            {"type": "hello", "lang": language(), "host": is_host, **texts.for_page()}
        )
        if is_host:
            await self._show_lobby()

    def _verify_coach(self) -> None:
        if not warming.is_warm("coach"):
            raise Refused(_("The coach is getting ready. The very first time takes a while..."))

    def _look_back(self, request: Look) -> Message:
        from feltro.web import looking_back

        if request.at == "stats":
            return looking_back.stats_page(self.house.database)
        if request.hand:
            return looking_back.replayer(self.house.database, request.hand)
        return looking_back.hands_page(self.house.database)

    async def _show_lobby(self) -> None:
        self.watcher.tell({"type": "lobby", **await asyncio.to_thread(self.house.lobby)})

    async def _join(self, request: Join) -> None:
        await self.end()
        watcher = self.watcher
        watcher.token, watcher.seat, watcher.seated = request.token, 0, False
        live = await self.house.enter(request.table, watcher)
        self._at, self.welcome, game = (request.table, live), True, live.game
        try:
            if game.party and not await self._sit(live, game.party, request):
                await self.end()
                watcher.tell({"type": "name", "game": game.name})
                return
            if sum(other.token == watcher.token for other in live.watchers) > MAX_WATCHERS:
                raise Refused(_("This seat is open in {most} windows already.", most=MAX_WATCHERS))
        except Refused:
            await self.end()
            raise
        seated = {"type": "seated", "game": game.name, "token": watcher.token, "rules": game.rules}
        bets = {}
        if game.name == "craps":
            bets = await asyncio.to_thread(craps.layout, game.rules, language())
        watcher.tell(seated | {"bets": bets, "invite": game.party and self._invite(request.table)})
        watcher.seated = True
        await live.change(lambda: None)

    async def _sit(self, live: LiveTable, party: Party, request: Join) -> bool:
        def take_seat() -> bool:
            if (seat := party.seat_of(request.token)) is None:
                if request.name is None:
                    return False
                seat = party.join(request.name, self._is_host)
            self.watcher.seat, self.watcher.token = seat, party.guests[seat].token
            return True

        return await live.change(take_seat, quiet=lambda seated: True)

    def _invite(self, table: str) -> dict[str, object] | None:
        if not self.house.lan_link:
            return None
        link = f"{self.house.lan_link}#table={table}"
        return {
            "link": link,
            "code": ["".join(map(str, row)) for row in segno.make_qr(link).matrix],
        }
