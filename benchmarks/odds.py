"""Poker arithmetic beside pkrbot and eval7, on one thread: python -m benchmarks.odds

Every call starts from the ranges' text; no result is kept from one call to the next.
"""

import os
import resource
from itertools import combinations

import eval7
import numpy as np
import pkrbot

from benchmarks.measure import seconds
from feltro.holdem.cards import ALL_CARDS
from feltro.odds import equity, strengths

DECK = [pkrbot.Card(str(card)) for card in ALL_CARDS]


def report(work, ours, peer, theirs):
    ratio = theirs / ours
    print(f"{work}: Feltro {ours * 1000:,.3f} ms, {peer} {theirs * 1000:,.1f} ms")
    print(f"  {ratio:,.1f} times")


def bulk(hands=500_000):
    rng = np.random.default_rng(1)
    blocks = [rng.random((hands // 50, 52)).argsort()[:, :7].astype(np.uint8) for _ in range(50)]
    cards = np.concatenate(blocks)
    lists, evaluate = [[DECK[card] for card in row] for row in cards.tolist()], pkrbot.evaluate

    def loop():
        for hand in lists:
            evaluate(hand)

    report(f"{hands:,} hands", seconds(lambda: strengths(cards)), "pkrbot", seconds(loop))


def pkrbot_equity():
    hero, villain = [[pkrbot.Card(c) for c in hand] for hand in (("Ah", "Kh"), ("Qs", "Qd"))]
    rest = [card for card in DECK if str(card) not in ("Ah", "Kh", "Qs", "Qd")]
    evaluate, score, boards = pkrbot.evaluate, 0, 0
    for board in combinations(rest, 5):
        ours, theirs = evaluate([*hero, *board]), evaluate([*villain, *board])
        score += (ours > theirs) + (ours >= theirs)
        boards += 1
    return score / boards / 2


def exact():
    assert abs(pkrbot_equity() - equity(["AhKh", "QsQd"]).players[0].equity) < 1e-12
    loop = seconds(pkrbot_equity)
    ours = seconds(lambda: equity(["AhKh", "QsQd"]))
    report("Exact AhKh against QsQd", ours, "a loop on pkrbot", loop)
    ranges = ["QQ+,AKs", "22+,A2s+,KQo"]
    assert equity(ranges).exact
    ours = seconds(lambda: equity(ranges))
    report("Exact QQ+,AKs against 22+,A2s+,KQo", ours, "that one loop", loop)


def sampled(trials=5_000_000):
    hero = [eval7.Card("Ah"), eval7.Card("Kh")]
    for villain in ("QsQd", "22+,A2s+,KQo"):
        hands = eval7.HandRange(villain)
        theirs = seconds(lambda h=hands: eval7.py_hand_vs_range_monte_carlo(hero, h, [], trials))
        ours = seconds(lambda v=villain: equity(["AhKh", v], trials=trials, seed=1))
        report(f"{trials:,} showdowns against {villain}", ours, "eval7", theirs)


def main():
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
    exact()
    sampled()
    strengths(np.arange(7, dtype=np.uint8)[None])
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    bulk()  # last, since pkrbot's input lists would count towards the memory
    print(f"Peak memory: {peak:.0f} MB")


if __name__ == "__main__":
    main()
