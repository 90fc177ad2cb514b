"""The matches behind docs/bots.md: python -m benchmarks.bots [GROUP...]"""

import os
import sys
import time

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from benchmarks.tricks import TRICKS
from feltro.bots.roster import table_bots
from feltro.coach.warming import warm_up
from feltro.holdem import Game
from feltro.lab.arena import run_match

SEED = 20_261_225  # tuning used seeds below 100
FAIRPOKER, GUTCHECK = "benchmarks/peers.py:FairpokerHard", "benchmarks/peers.py:GutcheckReg"
RESPONSES = ("LocalBestResponse", "LocalBestResponseLate")
# The numbers of hands were fixed before the run, from the spread seen in tuning.
MATCHES = {
    "levels": [
        (["hard", "medium"], 10_000),
        (["medium", "easy"], 3_000),
        (["hard", *["medium"] * 5], 20_000),
        (["medium", *["easy"] * 5], 9_000),
    ],
    "peers": [
        (["hard", FAIRPOKER], 10_000),
        (["hard", GUTCHECK], 20_000),
        (["hard", GUTCHECK, FAIRPOKER, GUTCHECK, FAIRPOKER, GUTCHECK], 9_000),
    ],
    "tricks": [(["hard", f"benchmarks/tricks.py:{name}"], 1_000) for name in TRICKS],
    "response": [([f"benchmarks/best_response.py:{name}", "hard"], 2_000) for name in RESPONSES],
}


def time_decisions(players, hands):
    bots, times = table_bots("hard", players, SEED), []
    for number in range(hands):
        game = Game(["Bot"] * players, rules="casino", seed=SEED + number)
        while game.turn is not None:
            view, start = game.view(game.turn), time.process_time()
            action = bots[game.turn].act(view)
            times.append(1000 * (time.process_time() - start))
            game.act(action)
        for seat, bot in enumerate(bots):
            bot.observe(game.view(seat))
    print(
        f"{players} seats: {sum(times) / len(times):.1f} ms a decision, {max(times):.0f} at worst"
    )


def main(groups):
    if "speed" in groups:
        warm_up("bots")
        for players in (2, 6, 10):
            time_decisions(players, 200)
    for bots, hands in (match for group in groups for match in MATCHES.get(group, [])):
        result = run_match(bots, hands, seed=SEED)
        first, names = result.bots[0], " ".join(name.split(":")[-1] for name in bots)
        print(
            f"{names}: {first.bb_per_100:+.0f} ± {first.margin:.0f} bb/100,"
            f" {result.hands:,} hands, {sum(bot.faults for bot in result.bots)} faults",
            flush=True,
        )


if __name__ == "__main__":
    main(sys.argv[1:] or ["speed", *MATCHES])
