import re

import pytest

from tests.terminal.tty import Tty


@pytest.mark.parametrize(("game", "moves"), [("holdem", 10), ("craps", 11)])
def test_a_lesson_is_offered_once_and_leads_to_a_real_game(game, moves):
    with Tty(game, "--pace", "off", "--lang", "pt") as tty:
        assert 'Digite "aprender"' in tty.text
        tty.type("aprender")
        for _move in range(moves):
            assert "╭" in tty.text
            tty.type(re.findall(r'Digite "(.*?)"', " ".join(tty.text.split()))[-1])
        assert "A lição terminou" in tty.text and "(Enter:" in tty.text
        tty.type("sair")
    with Tty(game) as tty:
        assert "aprender" not in tty.text


def test_a_drill_a_verdict_and_the_hand_played_again():
    with Tty("drill", "turn", "--spots", 2, "--seed", 1) as tty:
        assert "is not an answer" in tty.type("banana")
        tty.type("1")
        assert re.search(r"Right: \d of 2", tty.type("2")) and tty.ended
    with Tty("holdem", "--format", "cash", "--bots", 3, "--seed", 1, "--pace", "off") as tty:
        tty.type("hint")
        assert "Equity: Your share" in tty.type("explain equity")
        tty.type("grade on")
        assert "A mistake" in tty.type("all-in")
    with Tty("review", 1, "--plain") as tty:
        assert "Hand 1 again" in tty.type("play")
        tty.type("quit")
        assert "None of this counts" in tty.type("yes")
