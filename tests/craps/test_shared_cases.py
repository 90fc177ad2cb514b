import json

from tests.support import shared, views


def test_the_known_cases_hold():
    cases = json.loads(shared("craps-cases.json").read_text())
    for case in cases:
        flags = ["--rules", case["rules"], "--chips", case["start"], "--dice", case["dice"]]
        last = views("craps", *flags, lines=case["lines"])[-1]
        assert (last["chips"], last["bets"]) == (case["chips"], case["bets"]), case["why"]
