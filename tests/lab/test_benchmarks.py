import pytest

from benchmarks.tricks import TRICKS
from feltro.lab.arena.blocks import Shift, play_shift
from tests.support import ROOT

PEERS = ["benchmarks/peers.py:FairpokerHard", "benchmarks/peers.py:GutcheckReg"]


def one_rotation(bots, deals):
    shift = Shift(tuple(bots), "casino", 1, range(deals), (0,), str(ROOT), "en")
    (sheet,) = play_shift(shift, lambda news: None)
    assert len(sheet.winnings) == deals and not sheet.faults.examples
    return sheet.winnings


def test_tricks_and_examples_make_no_faults():
    one_rotation([*(f"benchmarks/tricks.py:{t}" for t in TRICKS), "examples/pairs.py:Pairs"], 40)


def test_peers_make_no_faults_and_repeat_themselves():
    pytest.importorskip("gutcheck")
    assert one_rotation(PEERS, 100) == one_rotation(PEERS, 100)
    one_rotation([*PEERS, "random", "caller", "random", "caller"], 60)
