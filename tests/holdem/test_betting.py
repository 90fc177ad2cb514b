import random

import pytest

from feltro.holdem import Fold, Game, Street, errors
from feltro.holdem.events import Dealt, Shown
from tests.holdem.felt import casino, classic

BRICKS = "2c7h9c 3h 4d"


def test_heads_up_the_button_posts_the_small_blind_and_acts_first_then_last():
    hand = casino([1000, 1000])
    assert (hand.stacks, hand.turn) == ([990, 995], 1)
    assert hand.play("call", "check").turn == 0


def test_the_big_blind_may_check_or_raise_a_limped_pot():
    legal = casino().play("call", "call").legal
    assert (legal.check, legal.raise_to) == (True, (20, 1000))


def test_a_raise_adds_at_least_the_largest_raise_of_the_street():
    hand = casino().play("raise 40")
    with pytest.raises(errors.RaiseTooSmall):
        hand.play("raise 69")
    assert hand.play("raise 70").legal.raise_to == (100, 1000)


def test_a_short_all_in_does_not_reopen_the_betting():
    hand = casino([130, 1000, 1000]).play("raise 100", "all-in", "call")
    assert (hand.legal.call, hand.legal.raise_to) == (30, None)
    with pytest.raises(errors.BettingNotReopened):
        hand.play("all-in")


def test_short_all_ins_that_add_up_to_a_full_raise_reopen_it():
    hand = classic([1000, 140, 200, 1000]).play("bet 100", "all-in", "all-in", "call")
    assert hand.legal.raise_to == (300, 1000)


def test_nobody_may_raise_when_every_opponent_is_all_in():
    with pytest.raises(errors.NobodyToRaise):
        casino([1000, 100]).play("all-in", "raise 300")


def test_the_last_player_with_chips_is_not_asked_once_level():
    hand = casino([1000, 1000, 8], f"AsAd KsKd QsQd {BRICKS}").play("call", "fold")
    assert hand.over
    assert hand.stacks == [995, 1013, 0]


def test_a_big_blind_all_in_for_less_still_sets_the_price():
    assert casino([1000, 3, 1000]).legal.call == 10


def test_side_pots_and_the_uncalled_bet():
    hand = casino([100, 300, 1000], f"AsAd KsKd QsQd {BRICKS}").play("all-in", "call", "call")
    assert hand.stacks == [300, 400, 700]


def test_after_an_all_in_hands_are_shown_before_the_board_comes():
    log = casino([100, 100]).play("all-in", "call").events
    kinds = [type(event) for event in log if isinstance(event, Shown | Dealt)]
    assert kinds == [Shown, Shown, Dealt, Dealt, Dealt]


def test_an_unopposed_winner_shows_nothing():
    view = casino().play("fold", "fold").view(0)
    assert [seat.cards is None for seat in view.seats] == [False, True, True]


def test_odd_chips_go_one_each_from_the_left_of_the_button():
    hand = casino([1000] * 4, "2s2d 3s3d 4s4d 5s5d AhKhQh Jh Th")
    assert hand.play("call", "call", "fold").check_down().stacks == [995, 1002, 1002, 1001]


def test_antes_are_no_part_of_a_call():
    hand = casino(ante=2)
    assert (hand.pot, hand.legal.call) == (21, 10)


def test_a_player_short_of_the_ante_wins_only_that_much_from_each():
    hand = casino([1000, 1000, 2], f"KsKd QsQd AsAd {BRICKS}", ante=5).play("call").check_down()
    assert hand.street is Street.RIVER
    assert hand.stacks == [1011, 985, 6]


def test_the_button_moves_and_the_blinds_double():
    game, seen = Game(["A", "B", "C"], rules="casino", blinds_up=2), []
    for _ in range(5):
        seen.append((game.view(0).button, game.view(0).blinds, game.view(0).min_bet))
        game.act(Fold())
        game.act(Fold())
        game.next_hand()
    assert seen == [
        *((2, (5, 10), 10), (0, (5, 10), 10)),
        *((1, (10, 20), 20), (2, (10, 20), 20), (0, (20, 40), 40)),
    ]


def test_only_a_seed_makes_the_shuffle_repeat():
    def deck(seed):
        random.seed(0)
        return Game(["A", "B"], seed=seed).deck.cards

    assert deck(0) == deck(0) != deck(1)
    assert deck(None) != deck(None)
