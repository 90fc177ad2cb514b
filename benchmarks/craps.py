"""The craps lab beside crapssim, on one thread: python -m benchmarks.craps"""

import crapssim
from crapssim.strategy import BetPassLine, PassLineOddsMultiplier
from crapssim.strategy.single_bet import BetPlace, StrategyMode
from crapssim.strategy.tools import AddIfPointOn

from benchmarks.measure import FELTRO, run, seconds, verdict
from feltro.lab.craps.reading import read_system
from feltro.lab.craps.sampling import sample

# The same bets as the built-in systems of these names.
PEER = {
    "pass-odds": lambda: BetPassLine(10) + PassLineOddsMultiplier(),
    "iron-cross": lambda: (
        BetPlace({5: 10, 6: 12, 8: 12}, StrategyMode.BET_IF_POINT_ON, skip_point=False)
        + AddIfPointOn(crapssim.bet.Field(5))
    ),
}


def crapssim_rate(name, rolls=20_000):
    def play():
        table = crapssim.Table(seed=1)
        table.add_player(10**9, PEER[name]())
        table.run(max_rolls=rolls, verbose=False)
        assert table.dice.n_rolls == rolls

    return rolls / seconds(play)


def feltro_rate(name, sessions=500_000):
    """From reading the file to the finished statistics."""
    found = []
    spent = seconds(lambda: found.extend(sample([read_system(name)], sessions, 1, jobs=1)))
    return sessions * found[0].rolls.value / spent


def main():
    for name in PEER:
        ours, theirs = feltro_rate(name), crapssim_rate(name)
        print(f"{name}, rolls a second: Feltro {ours:,.0f}, crapssim {theirs:,.0f}")
        print(f"  {ours / theirs:,.0f} times; target 200: {verdict(ours >= 200 * theirs)}")
    for sessions in (1, 1_000_000, 10_000_000):
        elapsed, peak = run([*FELTRO, "simulate", "pass-odds", "--jobs", 1, "--sessions", sessions])
        print(f"{sessions:,} sessions: {elapsed:.1f} s, {peak:.0f} MB")


if __name__ == "__main__":
    main()
