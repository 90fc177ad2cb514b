from collections import Counter
from itertools import combinations, pairwise
from random import Random

import pytest
from pokerkit import StandardHighHand

from feltro.holdem import CardError, Category, Hand, Suit
from feltro.holdem.cards import ALL_CARDS, read_cards, write_cards
from feltro.holdem.hand import strength


def test_all_five_card_hands_give_the_known_counts():
    strengths = Counter(map(strength, combinations(ALL_CARDS, 5)))
    categories = Counter()
    for (category, _ranks), count in strengths.items():
        categories[category] += count
    assert len(strengths) == 7462
    assert [categories[category] for category in Category] == [
        *(1302540, 1098240, 123552, 54912, 10200, 5108, 3744, 624, 36, 4)
    ]


@pytest.mark.parametrize("deck", [ALL_CARDS, ALL_CARDS[:16] + ALL_CARDS[-4:], ALL_CARDS[::2]])
def test_seven_card_hands_are_ordered_as_pokerkit_orders_them(deck):
    rng = Random(7)
    deals = sorted((rng.sample(deck, 7) for _ in range(1000)), key=Hand.best)
    pairs = [(Hand.best(cards), StandardHighHand.from_game(write_cards(cards))) for cards in deals]
    for (ours, theirs), (our_next, their_next) in pairwise(pairs):
        assert (ours < our_next, ours == our_next) == (theirs < their_next, theirs == their_next)
        assert StandardHighHand(write_cards(ours.cards)) == theirs


@pytest.mark.parametrize(
    ("cards", "category", "best"),
    [
        ("As Ks Qs Js Ts 2d 2c", Category.RoyalFlush, "AsKsQsJsTs"),
        ("As 2s 3s 4s 5s 6d", Category.StraightFlush, "5s4s3s2sAs"),
        ("9s 9d 9c 5c 5d 5h 2c", Category.FullHouse, "9s9d9c5c5d"),
        ("3s 3d Kc Kd 8h 8s 4c", Category.TwoPair, "KcKd8h8s4c"),
        ("Qs Kd Ac 2d 3h", Category.HighCard, "AcKdQs3h2d"),
        ("7c 7d", Category.Pair, "7c7d"),
    ],
)
def test_the_best_cards_come_in_order_of_weight(cards, category, best):
    hand = Hand.best(cards)
    assert (hand.category, write_cards(hand.cards)) == (category, best)


def test_a_suit_never_breaks_a_tie():
    assert Hand.best("As Ks 9s 5s 2s") == Hand.best("Ad Kd 9d 5d 2d")
    assert [suit.letter for suit in Suit] == list("dchs")
    assert list(Suit) == [1, 2, 3, 4]


@pytest.mark.parametrize("text", ["As Th", "as,10h", "A♠ 10♥", "AsTH", " A♠\ufe0f ,\u00a0t♥ "])
def test_cards_are_read_as_people_write_them(text):
    assert write_cards(read_cards(text)) == "AsTh"


@pytest.mark.parametrize("text", ["As", "As As", "As 1h", "As Kx", "2c 3c 4c 5c 6c 7c 8c 9c", ""])
def test_impossible_hands_are_refused(text):
    with pytest.raises(CardError):
        Hand.best(text)
