"""When a hand was played. Each source writes the time in a zone of its own."""

from contextlib import suppress
from datetime import UTC, datetime, tzinfo
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from feltro.history.recorded import RecordedHand

_DATE_ALONE = len("2026-01-31")


def timestamp(hand: RecordedHand) -> int | None:
    """A time in no known zone is taken to be local, and so is a date without a time."""
    with suppress(ValueError, OverflowError, OSError):
        played = datetime.fromisoformat(hand.played)
        zone = _zone(hand.source) if len(hand.played) > _DATE_ALONE else None
        return int(played.replace(tzinfo=played.tzinfo or zone).timestamp())
    return None


def local_time(hand: RecordedHand) -> str:
    """To the minute; or as much as is known."""
    if len(hand.played) > _DATE_ALONE and (seconds := timestamp(hand)) is not None:
        with suppress(ValueError, OverflowError, OSError):
            return datetime.fromtimestamp(seconds).isoformat(" ", "minutes")
    return hand.played[:_DATE_ALONE]


def _zone(source: str) -> tzinfo | None:
    if source == "pokerstars":
        with suppress(ZoneInfoNotFoundError):
            return ZoneInfo("America/New_York")
    return UTC if source == "feltro" else None
