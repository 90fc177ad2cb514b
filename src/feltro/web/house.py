"""All the tables of one server. A table is in memory only while somebody is at it."""

import asyncio
import hmac
import secrets
from collections import defaultdict
from contextlib import suppress

from feltro.room.craps import CrapsRoom
from feltro.room.craps_party import CrapsParty
from feltro.room.craps_sitting import CrapsSitting
from feltro.room.holdem import HoldemRoom
from feltro.room.holdem_party import HoldemParty
from feltro.room.holdem_sitting import HoldemSitting
from feltro.room.options import CrapsOptions, HoldemOptions
from feltro.room.party import HOST
from feltro.store.database import Database
from feltro.store.errors import DamagedSave
from feltro.store.saves import Document, Save, read_slot
from feltro.web.games import Game, Message, SharedCraps, SharedHoldem, SoloCraps, SoloHoldem
from feltro.web.protocol import MAX_TABLES, Open
from feltro.web.table import LiveTable, Watcher
from feltro.words.language import _
from feltro.words.text import Refused

GAMES = ("holdem", "craps")
_FRIENDS = "friends-"


class House:
    def __init__(self, database: Database, lan_link: str | None) -> None:
        self.database, self.lan_link = database, lan_link
        # Kept, so that open pages and shared links outlive a restart.
        if not (key := database.settings().get("host_key")):
            database.remember(host_key=(key := secrets.token_urlsafe(16)))
        self.key = key
        self._solo = {self._derive(f"table {game}"): game for game in GAMES}
        self._live: dict[str, LiveTable] = {}
        self._doors: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._open = self._open_tables()

    def is_host(self, key: str) -> bool:
        return secrets.compare_digest(key, self.key)

    def solo_token(self, table: str) -> str:
        return self._derive(f"seat {table}")

    def lobby(self) -> Message:
        tables = []
        for table in self._open:
            if state := self._saved(_FRIENDS + table):
                guests = state["guests"]
                token = guests.get(str(HOST), {}).get("token", "")
                names = [guest["name"] for guest in guests.values()]
                tables.append(
                    {"table": table, "game": state["game"], "names": names, "token": token}
                )
        saved = {game: state["options"]["rules"] for game in GAMES if (state := self._saved(game))}
        return {"saved": saved, "tables": tables, "lan": bool(self.lan_link)}

    async def open(self, request: Open) -> tuple[str, str]:
        """Returns the table's name and the host's token."""
        if request.name is not None:
            if len(self._open) >= MAX_TABLES:
                raise Refused(
                    _("There are {most} tables open already. Close one.", most=MAX_TABLES)
                )
            self._open.append(table := secrets.token_urlsafe(16))
            try:
                return table, await asyncio.to_thread(self._start_party, table, request)
            except BaseException:
                self._open.remove(table)
                raise
        table = self._derive(f"table {request.game}")
        if request.new:
            async with self._doors[table]:
                await self._unload(table)
                await asyncio.to_thread(self._start_solo, request)
        return table, self.solo_token(table)

    async def enter(self, table: str, watcher: Watcher) -> LiveTable:
        if table not in self._solo and table not in self._open:
            raise Refused(_("This table was closed, or the link is wrong. Ask the host."))
        if table in self._solo and not secrets.compare_digest(
            watcher.token, self.solo_token(table)
        ):
            raise Refused(_("That seat is no longer yours."))
        async with self._doors[table]:
            if table not in self._live or self._live[table].closed:
                self._live[table] = LiveTable(*await asyncio.to_thread(self._load, table))
            self._live[table].watchers.add(watcher)
            return self._live[table]

    async def leave(self, table: str, live: LiveTable, watcher: Watcher) -> None:
        """The last one out frees the save, for the terminal perhaps."""
        async with self._doors[table]:
            live.watchers.discard(watcher)
            if live.game.party and not live.game.party.guests and table in self._open:
                self._open.remove(table)
            if not live.watchers and self._live.get(table) is live:
                await self._unload(table)

    async def close(self, table: str) -> None:
        if table in self._open:
            self._open.remove(table)
            async with self._doors[table]:
                await self._unload(table)
                save = self._save(table)
                save.write((save.load() or {}) | {"over": True})

    async def _unload(self, table: str) -> None:
        if live := self._live.pop(table, None):
            await live.close()

    def _derive(self, purpose: str) -> str:
        return hmac.new(self.key.encode(), purpose.encode(), "sha256").hexdigest()[:32]

    def _saved(self, slot: str) -> Document | None:
        with suppress(DamagedSave):
            found = read_slot(self.database, slot)
            return found[1] if found and not found[1]["over"] else None
        return None

    def _open_tables(self) -> list[str]:
        slots = self.database.rows("SELECT slot FROM games WHERE slot GLOB ?", f"{_FRIENDS}*")
        return [slot.removeprefix(_FRIENDS) for (slot,) in slots if self._saved(slot)]

    def _save(self, table: str) -> Save:
        # The server's own lock covers the tables that only a server opens.
        return Save(self.database, self._solo.get(table, _FRIENDS + table), table in self._solo)

    def _start_solo(self, request: Open) -> None:
        with Save(self.database, request.game) as save:
            if request.game == "holdem":
                HoldemRoom.start(_holdem_options(request), save)
            else:
                CrapsRoom.start(CrapsOptions(request.rules, request.chips), save)

    def _start_party(self, table: str, request: Open) -> str:
        facts = self._save(table), request.clock, request.name or ""
        if request.game == "holdem":
            return HoldemParty.open(_holdem_options(request), *facts).guests[HOST].token
        return (
            CrapsParty.open(CrapsOptions(request.rules, request.chips), *facts).guests[HOST].token
        )

    def _load(self, table: str) -> tuple[Game, Save]:
        save = self._save(table)
        try:
            if (state := save.load()) is None:
                raise Refused(_("This table is closed."))
            match self._solo.get(table) or f"shared {state['game']}":
                case "holdem":
                    return SoloHoldem(HoldemSitting(HoldemRoom.resume(state, save))), save
                case "craps":
                    return SoloCraps(CrapsSitting(CrapsRoom.resume(state, save))), save
                case "shared holdem":
                    return SharedHoldem(HoldemParty.resume(state, save)), save
            return SharedCraps(CrapsParty.resume(state, save)), save
        except BaseException:
            save.close()
            raise


def _holdem_options(request: Open) -> HoldemOptions:
    given = request.model_dump(include={"rules", "chips", "bots", "level", "blinds_up"})
    return HoldemOptions(**given)
