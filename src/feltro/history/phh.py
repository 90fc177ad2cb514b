"""The Poker Hand History format (github.com/uoftcprg/phh-std), for no-limit Hold'em."""

import re
from collections.abc import Iterable, Iterator
from datetime import time
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import Any

from feltro.history.recorded import (
    CHIPS,
    INFINITE,
    MAX_HAND,
    HandText,
    RecordedAction,
    RecordedHand,
)
from feltro.holdem import Card, CardError, Rules
from feltro.holdem.cards import read_cards
from feltro.holdem.errors import WrongCardCount
from feltro.holdem.formats import Format
from feltro.holdem.setup import MAX_SEATS, Setup
from feltro.words.amounts import MAX_AMOUNT
from feltro.words.history import phh as words
from feltro.words.history import refusals
from feltro.words.holdem.refusals import explain
from feltro.words.language import language
from feltro.words.text import Refused
from feltro.words.toml import read_toml

MAX_PLACES = 18

Number = int | Decimal
_HEADER = re.compile(r"""\s*\[\s*("[^"]*"|'[^']*'|[\w-]+)\s*\]\s*(#.*)?$""")
FIELD = re.compile(r"^\s*(variant|actions|starting_stacks)\s*=", re.MULTILINE)
_AMOUNT = re.compile(r"[0-9]{1,16}(\.[0-9]{0,18})?|\.[0-9]{1,18}")
_REQUIRED = ("antes", "blinds_or_straddles", "min_bet", "starting_stacks", "actions")


def split_hands(lines: Iterable[str]) -> Iterator[HandText]:
    """Cut a file at its [headers], so that a broken hand spoils no other."""
    start, size, headed = 1, 0, False
    held: list[str] = []
    for number, line in enumerate(lines, 1):
        if "[" in line and _starts_a_hand(line, held):
            if headed or FIELD.search("".join(held)):
                yield HandText(start, "".join(held))
            start, size, headed, held = number + 1, 0, True, []
        elif size <= MAX_HAND:
            size += len(line)
            held.append(line)
    if headed or any(line.strip() and not line.lstrip().startswith("#") for line in held):
        yield HandText(start, "".join(held))


def _starts_a_hand(line: str, before: list[str]) -> bool:
    if not (header := _HEADER.match(line)) or header[1].startswith("_"):
        return False
    if header[1].isdigit():
        return True
    text = "".join(before)
    return not (text.count('"""') % 2 or text.count("'''") % 2)  # inside a text of several lines


def read_hand(source: HandText) -> RecordedHand:
    fields = read_toml(source.text, source.line)
    _verify_fields(fields)
    stacks = _numbers(fields, "starting_stacks")
    if not 2 <= len(stacks) <= MAX_SEATS:
        raise Refused(refusals.player_count(len(stacks), MAX_SEATS))
    antes = _numbers(fields, "antes", len(stacks))
    blinds = _numbers(fields, "blinds_or_straddles", len(stacks))
    min_bet = _number(fields["min_bet"], "min_bet")
    rules = _rules(fields, forced=any(antes + blinds))
    if len(stacks) == 2:
        antes, blinds = antes[::-1], blinds[::-1]

    texts = [action.partition("#")[0].strip() for action in fields["actions"]]
    decimals = (action.split()[-1] for action in texts if "." in action)
    raises = [Decimal(amount) for amount in decimals if _AMOUNT.fullmatch(amount)]
    places = _places([*stacks, *antes, *blinds, min_bet, *raises])
    setup = Setup(
        rules=rules,
        stacks=_all_units(stacks, places),
        button=len(stacks) - 1,
        blinds=_all_units(blinds, places),
        antes=_all_units(antes, places),
        min_bet=_units(min_bet, places),
        pooled_antes=fields.get("ante_trimming_status") is not True,
    )
    players, spoken = len(stacks), language()
    actions = [_action(n, text, players, places, spoken) for n, text in enumerate(texts, 1) if text]
    return RecordedHand(setup, actions, places, **_about(fields, actions, len(stacks)))


def _about(fields: dict[str, Any], actions: list[RecordedAction], players: int) -> dict[str, Any]:
    """The optional fields. One of the wrong type is passed over, for no rule depends on it."""

    def given(name: str, kind: type, usual: Any) -> Any:
        value = fields.get(name)
        fits = type(value) is kind and (kind is not int or 0 < value < 10**20)  # type: ignore[operator]
        return value if fits else usual

    names = given("players", list, [])
    if len(names) != players or set(map(type, names)) != {str}:
        names = list(_SEATS)[:players]
    dealt_known = [action.seat for action in actions if action.kind == "hole" and action.cards]
    you = given("_you", int, dealt_known[0] + 1 if len(dealt_known) == 1 else 0) - 1
    year, month, day = (given(name, int, 0) for name in ("year", "month", "day"))
    played = f"{year:04}-{month:02}-{day:02} {given('time', time, '')}".strip() if year else ""
    game_format = given("_format", str, "").strip().lower()
    where = [played, given("event", str, ""), given("table", str, ""), given("hand", int, "")]
    return {
        "names": names,
        "you": you if you in range(players) else None,
        "unit": given("currency", str, "").strip().upper()[:12] or CHIPS,
        "format": Format(game_format) if game_format in tuple(Format) else None,
        "played": played,
        "label": given("_id", str, " ".join(map(str, where)))[:200],
        "table": str(given("table", str, "") or given("table", int, "") or where[1])[:100],
        "number": str(given("hand", int, "") or given("hand", str, ""))[:30],
    }


def _verify_fields(fields: dict[str, Any]) -> None:
    variant = fields.get("variant", "NT")
    if not isinstance(variant, str):
        variant = "?"
    if variant.strip().upper() != "NT":
        raise Refused(words.other_variant(variant))
    for name in ("variant", *_REQUIRED):
        if name not in fields:
            raise Refused(words.missing_field(name))
    actions = fields["actions"]
    if not isinstance(actions, list) or not set(map(type, actions)) <= {str}:
        raise Refused(words.actions_not_texts())


def _rules(fields: dict[str, Any], forced: bool) -> Rules:
    name = fields.get("_rules", "casino")
    if not isinstance(name, str) or (name := name.strip().lower()) not in tuple(Rules):
        raise Refused(words.unknown_rules())
    if name == Rules.CLASSIC and forced:
        raise Refused(words.classic_with_blinds())
    return Rules(name)


def _numbers(fields: dict[str, Any], name: str, count: int | None = None) -> list[Number]:
    values = fields[name]
    if not isinstance(values, list) or count not in (None, len(values)):
        raise Refused(words.not_one_each(name))
    if set(map(type, values)) == {int} and max(values) <= MAX_AMOUNT:
        _number(min(values), name)  # the usual case, checked at once
        return values
    return [_number(value, name) for value in values]


def _number(value: object, name: str) -> Number:
    if type(value) is int or (isinstance(value, Decimal) and not value.is_nan()):
        least = {"blinds_or_straddles": -MAX_AMOUNT, "antes": 0}.get(name)
        in_range = (value > 0 if least is None else value >= least) and value <= MAX_AMOUNT
        exact = type(value) is int or not value or Decimal(value).adjusted() >= -MAX_PLACES
        if (in_range and exact) or (name == "starting_stacks" and value == Decimal("inf")):
            return value
    if name in ("starting_stacks", "min_bet"):
        raise Refused(words.needs_numbers_above_zero(name, MAX_AMOUNT))
    raise Refused(words.needs_numbers_from_zero(name, MAX_AMOUNT))


def _places(amounts: list[Number]) -> int:
    """Whole chips where every amount is whole; else cents, or finer if an amount is."""
    if Decimal not in map(type, amounts):
        return 0
    parts = [Fraction(a) for a in amounts if isinstance(a, Decimal) and a.is_finite()]
    for places in (0, *range(2, MAX_PLACES + 1)):
        if all((part * 10**places).denominator == 1 for part in parts):
            return places
    raise Refused(words.too_many_places(MAX_PLACES))


def _all_units(amounts: list[Number], places: int) -> tuple[int, ...]:
    if places or Decimal in map(type, amounts):
        return tuple([_units(amount, places) for amount in amounts])
    return tuple(map(int, amounts))


def _units(amount: Number, places: int) -> int:
    if isinstance(amount, Decimal):
        return int(Fraction(amount) * 10**places) if amount.is_finite() else INFINITE
    return int(amount * 10**places)


@lru_cache(maxsize=40_000)
def _action(number: int, text: str, players: int, places: int, language: str) -> RecordedAction:
    """An unreadable action is refused only when it is reached: an earlier one may be illegal.

    The same few actions fill a file, hence the cache, which must know the refusal's language.
    """
    parts = text.split()
    try:
        match [part.lower() for part in parts]:
            case ["d", "dh", player, *cards] if cards:
                seat, dealt = _seat(player, players), _hole("".join(parts[3:]))
                return RecordedAction(number, "hole", seat, 0, dealt)
            case ["d", "db", *cards] if cards:
                return RecordedAction(number, "board", 0, 0, read_cards("".join(parts[2:])))
            case [player, "f"]:
                return RecordedAction(number, "fold", _seat(player, players))
            case [player, "cc"]:
                return RecordedAction(number, "check-or-call", _seat(player, players))
            case [player, "cbr", amount] if _AMOUNT.fullmatch(amount):
                to = _units(Decimal(amount) if "." in amount else int(amount), places)
                return RecordedAction(number, "raise", _seat(player, players), to)
            case [player, "sm"]:
                return RecordedAction(number, "muck", _seat(player, players))
            case [player, "sm", *cards]:
                shown = () if cards == ["-"] else _hole("".join(parts[2:]))
                return RecordedAction(number, "show", _seat(player, players), 0, shown)
        problem = words.unknown_action(" ".join(parts))
    except CardError as error:
        problem = explain(error)
    except Refused as refusal:
        problem = str(refusal)
    return RecordedAction(number, "unreadable", problem=problem)


_SEATS = {f"p{seat + 1}": seat for seat in range(MAX_SEATS)}


def _seat(player: str, players: int) -> int:
    if (seat := _SEATS.get(player, players)) >= players:
        raise Refused(refusals.no_such_player(player))
    return seat


@lru_cache(maxsize=4096)
def _hole(text: str) -> tuple[Card, ...]:
    known = read_cards(text.replace("??", " "))
    if (count := len(known) + text.count("??")) != 2:
        raise WrongCardCount(count, 2, 2)
    return known
