"""What a page may send, and the limits on it."""

import time
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from feltro.room.options import MAX_BOTS, MAX_CHIPS

MAX_MESSAGE = 4096  # bytes
RATE, BURST = 20, 60  # messages a second, for each connection
MAX_TABLES = 256
MAX_CONNECTIONS = 900
MAX_WATCHERS = 4  # connections to one seat
MAX_UNSENT = 64  # messages that may wait for a slow connection
GREETING_SECONDS = 10

Secret = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{0,64}$")]


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class Hello(Request):
    type: Literal["hello"]
    lang: Literal["en", "pt"] | None = None
    key: Secret = ""


class Open(Request):
    """Start a game, or go on with a saved one."""

    type: Literal["open"]
    game: Literal["holdem", "craps"]
    new: bool = True
    rules: Literal["classic", "casino"] = "classic"
    bots: int = Field(3, ge=1, le=MAX_BOTS)
    level: Literal["easy", "medium", "hard"] = "medium"
    chips: int = Field(1000, ge=1, le=MAX_CHIPS)
    blinds_up: int = Field(0, ge=0, le=1000)
    name: str | None = None  # the host's, for a table with friends
    clock: int = Field(45, ge=1, le=600)


class Join(Request):
    type: Literal["join"]
    table: Secret
    token: Secret = ""
    name: str | None = None


class Close(Request):
    type: Literal["close"]
    table: Secret


class Line(Request):
    """There is no seat in it: a connection can act only for the seat whose token it showed."""

    type: Literal["line"]
    line: str
    moment: str


class Look(Request):
    type: Literal["look"]
    at: Literal["stats", "review"]
    hand: int | None = Field(None, ge=1, le=10**12)


AnyRequest = Hello | Look | Open | Join | Close | Line
REQUESTS: TypeAdapter[AnyRequest] = TypeAdapter(Annotated[AnyRequest, Field(discriminator="type")])


class Allowance:
    """A token bucket."""

    def __init__(self) -> None:
        self._left, self._counted = float(BURST), time.monotonic()

    def spend(self) -> bool:
        now = time.monotonic()
        self._left = min(BURST, self._left + RATE * (now - self._counted)) - 1
        self._counted = now
        return self._left >= 0
