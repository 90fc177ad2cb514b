"""Statistics as tables of words, for the terminal and the page alike."""

from typing import Any, NamedTuple

from feltro.history.stats import RATES
from feltro.words.craps.bets import bet_name
from feltro.words.language import N_, _, ngettext, number, percent, signed
from feltro.words.text import printable

_UNITS = (N_("chips"), N_("tournament chips"), N_("play money"))


class Table(NamedTuple):
    title: str
    headings: list[str]
    rows: list[list[str]]
    note: str = ""


def unit_name(unit: str) -> str:
    return _(unit) if unit in _UNITS else printable(unit)


def holdem_table(found: dict[str, Any]) -> Table:
    title = ngettext(
        "Hold'em, in {unit}: {net} in {n} hand; {fair} with all-in luck removed.",
        "Hold'em, in {unit}: {net} in {n} hands; {fair} with all-in luck removed.",
        found["hands"],
        unit=unit_name(found["unit"]),
        net=number(found["net"], "+,f"),
        fair=number(found["net_without_luck"], "+z,.2f"),
    )
    rows = [
        [name, number(rates["hands"]), *(_rate(kind, **rates[kind]) for kind in RATES)]
        for name, rates in {**found["positions"], _("All"): found}.items()
    ]
    note = _(
        "VPIP: put chips in before the flop. PFR: raised then. 3-bet: raised a first raise. AF: "
        "bets and raises for each call, after the flop. WTSD: flops that reached a showdown. W$SD: "
        "showdowns that won chips. Sample sizes are in brackets."
    )
    return Table(
        title, [_("Seat"), _("Hands"), "VPIP", "PFR", "3-bet", "AF", "WTSD", "W$SD"], rows, note
    )


def _rate(kind: str, count: int, of: int) -> str:
    if not of:
        return "-"
    rate = number(count / of, ".1f") if kind == "aggression" else percent(count / of)
    return f"{rate} ({number(of)})"


def craps_tables(found: dict[str, Any]) -> list[Table]:
    bets = [
        [
            bet_name(name),
            number(b["decided"]),
            number(b["staked"]),
            signed(b["net"]),
            number(b["expected"], "+z,.2f"),
        ]
        for name, b in found["bets"].items()
    ]
    dice = [
        [str(t), number(d["rolled"]), number(d["fair"], ",.1f")] for t, d in found["dice"].items()
    ]
    return [
        Table(
            _("Craps, by bet"),
            [_("Bet"), _("Decided"), _("Staked"), _("Result"), _("Expected")],
            bets,
        ),
        Table(_("The dice"), [_("Total"), _("Rolled"), _("Fair dice")], dice),
    ]
