"""A table that several people may look at. Each is known by a seat, and holds its token."""

import secrets
from abc import ABC, abstractmethod
from dataclasses import asdict, dataclass, field
from enum import Enum

from feltro.room.sitting import Page
from feltro.store.saves import Document, Save
from feltro.words.commands import spellings, tidy
from feltro.words.language import _
from feltro.words.text import Refused, simplify

MAX_NAME = 16
HOST = 0  # the seat of whoever opened the table


class Seating(Enum):
    SIT_OUT = ("sit out", "pausar")
    SIT_IN = ("sit in", "voltar")
    REBUY = ("rebuy", "recomprar")
    LEAVE = ("leave table", "deixar a mesa")


_SEATING = spellings({command: command.value for command in Seating})


@dataclass
class Guest:
    name: str
    token: str = field(default_factory=lambda: secrets.token_urlsafe(16))
    away: bool = False
    chips: int = 0  # at Hold'em: what they bring to their next hand, if they are not in this one


def is_seating(line: str) -> bool:
    return tidy(line) in _SEATING


class Party(ABC):
    """Friends at one table. Every change is saved before anyone is shown it."""

    game: str

    def __init__(self, save: Save, seats: int, clock: int) -> None:
        self.save, self.seats, self.clock = save, seats, clock
        self.guests: dict[int, Guest] = {}
        self.ready: set[int] = set()

    def seat_of(self, token: str) -> int | None:
        known = (
            seat
            for seat, g in self.guests.items()
            if secrets.compare_digest(g.token.encode(), token.encode())
        )
        return next(known, None)

    def join(self, name: str, host: bool = True) -> int:
        name = " ".join(name.split())
        if not 1 <= len(name) <= MAX_NAME or not name.isprintable() or not simplify(name):
            raise Refused(_("A name has 1 to {most} letters or signs.", most=MAX_NAME))
        if simplify(name) in [simplify(guest.name) for guest in self.guests.values()]:
            raise Refused(_("Someone at the table has that name already."))
        # The first seat stays the host's, since its hands go into the host's history.
        free = range(not host, self.seats)
        if (seat := next((n for n in free if n not in self.guests), None)) is None:
            raise Refused(_("The table is full."))
        self.guests[seat] = Guest(name)
        self._welcome(seat)
        self.store()
        return seat

    def send(self, seat: int, line: str) -> Page | None:
        """Obey a line, or raise `Refused` and change nothing."""
        match _SEATING.get(tidy(line)):
            case None:
                if page := self._obey(seat, line):
                    return page
            case Seating.REBUY:
                if not self.is_broke(seat):
                    raise Refused(_("You can buy back in only when you are out of chips."))
                self.guests[seat].away = False
                self._welcome(seat)
            case Seating.LEAVE:
                del self.guests[seat]
            case command:
                self.guests[seat].away = command is Seating.SIT_OUT
        self._play_on()
        self.store()
        return None

    def time_out(self) -> None:
        self._give_up_waiting()
        self._play_on()
        self.store()

    def _seating(self) -> Document:
        guests = {seat: asdict(guest) for seat, guest in self.guests.items()}
        return {"game": self.game, "over": not guests, "clock": self.clock, "guests": guests}

    def _reseat(self, state: Document) -> None:
        self.guests = {int(seat): Guest(**guest) for seat, guest in state["guests"].items()}

    @abstractmethod
    def waiting(self) -> tuple[object, float] | None:
        """What the clock is running for, and its seconds. None if it is stopped."""

    @abstractmethod
    def is_broke(self, seat: int) -> bool: ...

    @abstractmethod
    def store(self) -> None: ...

    @abstractmethod
    def _welcome(self, seat: int) -> None:
        """Hand out the starting chips."""

    @abstractmethod
    def _obey(self, seat: int, line: str) -> Page | None: ...

    @abstractmethod
    def _play_on(self) -> None: ...

    @abstractmethod
    def _give_up_waiting(self) -> None: ...
