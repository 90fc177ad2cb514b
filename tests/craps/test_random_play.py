"""What must hold at every step of any game."""

import json

from hypothesis import given
from hypothesis import strategies as st

from feltro.craps import IllegalMove, Table
from feltro.craps.bets import LAYOUTS

bets = st.sampled_from(list(LAYOUTS["classic"]))
moves = st.one_of(
    st.tuples(st.just("bet"), bets, st.integers(-1, 60)),
    st.tuples(st.just("take"), bets),
    st.sampled_from([("roll",), ("again",)]),
)


def is_offered(view, name, bet=None, stake=0):
    return {
        "bet": bet in view.offered and 0 < stake <= view.chips,
        "take": bet in view.removable,
        "roll": view.can_roll,
        "again": view.can_repeat,
    }[name]


def attempt(table, name, *facts):
    try:
        return getattr(table, name)(*facts)
    except IllegalMove:
        return None


@given(st.integers(1, 200), st.integers(), st.lists(moves, min_size=30, max_size=80))
def test_random_play(chips, seed, moves):
    table = Table(chips=chips, seed=seed)
    for move in moves:
        before, offered = table.snapshot(), is_offered(table.view(), *move)
        twin = Table(seed=seed)
        twin.restore(json.loads(json.dumps(before)))

        event = attempt(table, *move)
        attempt(twin, *move)
        chips += getattr(event, "net", 0)

        assert (event is not None) == offered
        assert offered or table.snapshot() == before
        assert table.chips + sum(table.bets.values()) == chips
        assert twin.snapshot() == table.snapshot()
