"""The numbered criteria that the rules alone decide. The others are in tests/room."""

import pytest

from feltro.holdem import AllIn, Call, Check, Fold, Game, Legal, Raise, Street, errors
from tests.holdem.felt import casino, classic


@pytest.mark.parametrize("players", range(2, 11))
def test_h1_all_are_seated_with_the_same_chips_and_two_cards(players):
    game = Game([f"P{n}" for n in range(players)])
    hands = [game.view(seat).cards for seat in range(players)]
    assert game.stacks == [1000] * players
    assert len({card for hand in hands for card in hand}) == 2 * players


def test_h2_four_streets_and_the_best_five_take_the_pot():
    hand = classic([100, 100], "AsAd KsKd 2c7h9c 3h 4c").play("bet 10", "call")
    for street, cards in ((Street.FLOP, 3), (Street.TURN, 4), (Street.RIVER, 5)):
        assert (hand.street, len(hand.table.board)) == (street, cards)
        assert hand.legal == Legal(fold=True, check=True, raise_to=(10, 90))
        hand.play("check", "check")
    assert hand.stacks == [110, 90]


def test_h3_a_raise_moves_chips_from_the_stack_to_the_pot():
    hand = classic().play("bet 50", "raise 120")
    assert (hand.stacks, hand.pot) == ([950, 880, 1000], 170)


def test_h3_a_raise_beyond_the_stack_is_refused_not_made_all_in():
    hand = classic()
    with pytest.raises(errors.RaiseTooLarge):
        hand.play("raise 1001")
    assert (hand.stacks[0], hand.turn) == (1000, 0)


def test_h4_a_check_costs_nothing_and_needs_nothing_to_call():
    hand = classic().play("check", "bet 10")
    assert hand.stacks[0] == 1000
    assert hand.view(0).me.in_hand
    with pytest.raises(errors.CannotCheck):
        hand.play("check")


def test_h5_a_call_needs_a_bet_and_a_short_one_is_all_in():
    hand = classic([1000, 30, 1000])
    with pytest.raises(errors.NothingToCall):
        hand.play("call")
    hand.play("bet 50", "call", "call")
    assert (hand.stacks, hand.pot) == ([950, 0, 950], 130)


def test_h6_a_fold_after_the_flop_leaves_its_chips():
    hand = classic().play("bet 50", "call", "call", "fold")
    assert (hand.stacks[0], hand.pot) == (950, 150)
    with pytest.raises(errors.OutOfTurn):
        hand.dealer.act(Check(), seat=0)


def test_h6_a_player_who_folded_is_dealt_into_the_next_hand():
    game = Game(["A", "B"])
    game.act(Fold())
    game.next_hand()
    assert game.view(0).me.in_hand


def test_h9_a_player_without_chips_leaves_and_the_last_one_wins():
    game = Game(list("ABCDEF"), rules="casino", chips=30, seed=1)
    while not game.over:
        if game.turn is None:
            broke = [not chips for chips in game.stacks]
            game.next_hand()
            assert [not seat.start for seat in game.view(0).seats] == broke
        else:
            game.act(Check() if game.view(game.turn).legal.check else Call())
    assert sorted(game.stacks) == [0, 0, 0, 0, 0, 180]
    with pytest.raises(errors.GameIsOver):
        game.next_hand()


def test_h10_no_blinds_and_the_left_of_the_button_always_starts():
    hand = classic([1000, 1000])
    assert (hand.pot, hand.turn, hand.view().blinds) == (0, 0, (0, 0))
    assert hand.play("check", "check").turn == 0


def test_h11_folding_before_the_flop_costs_nothing():
    hand = classic().play("bet 50", "call", "raise 200", "fold")
    assert (hand.stacks[0], hand.pot, hand.legal.call) == (1000, 250, 150)


def test_h11_is_classic_only():
    assert casino().play("fold", "fold").stacks == [995, 1005, 1000]


@pytest.mark.parametrize("amount", [20.0, True, "20", None])
def test_chips_are_integers(amount):
    with pytest.raises(errors.NotWholeChips):
        classic().dealer.act(Raise(amount))


def test_all_in_is_a_call_when_a_call_takes_everything():
    hand = classic([1000, 30, 1000]).play("bet 50")
    hand.dealer.act(AllIn())
    assert hand.view().actions[-1].action == "call"
