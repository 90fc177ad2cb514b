import numpy as np
import pytest

from feltro.holdem.cards import ALL_CARDS
from feltro.holdem.hand import strength
from feltro.odds import strengths
from feltro.odds.evaluator import count_categories
from feltro.odds.tables import CARD_BIT

HAND = [0, 5, 10, 15, 20, 25, 51]


def test_all_seven_card_hands_give_the_known_counts():
    counts = count_categories(0, CARD_BIT, 7)
    assert counts.sum() == 133_784_560
    assert counts[1:].tolist() == [
        *(23294460, 58627800, 31433400, 6461620, 6180020, 4047644, 3473184, 224848, 37260, 4324)
    ]


@pytest.mark.parametrize("deck", [range(52), range(0, 52, 2), [*range(16), 48, 49, 50, 51]])
def test_the_compiled_and_the_plain_evaluator_agree(deck):
    cards = np.random.default_rng(3).permuted(np.tile(np.uint8(deck), (30_001, 1)), axis=1)[:, :7]
    plain = [strength([ALL_CARDS[card] for card in row]) for row in cards.tolist()]
    pairs = sorted(set(zip(plain, strengths(cards).tolist(), strict=True)))
    values = [value for _strength, value in pairs]
    assert len(pairs) == len(set(plain))
    assert values == sorted(set(values))


def test_any_layout_of_integers_will_do():
    wanted = strengths(np.uint8([HAND, HAND])).tolist()
    assert strengths([HAND, HAND[::-1]]).tolist() == wanted
    assert strengths(np.asfortranarray(np.uint8([HAND, HAND]))).tolist() == wanted
    assert strengths(np.empty((0, 7), np.uint8)).shape == (0,)


@pytest.mark.parametrize("place", [0, 700, 1000])
@pytest.mark.parametrize(
    ("card", "dtype", "cause"),
    [
        (5, np.uint8, "repeated"),
        (52, np.uint8, "outside"),
        (65, np.uint8, "outside"),
        (255, np.uint8, "outside"),
        (257, np.int64, "outside"),
        (-1, np.int8, "outside"),
    ],
)
def test_a_bad_card_is_refused_by_its_row(place, card, dtype, cause):
    cards = np.array([HAND] * 1001, dtype)
    cards[place, 6] = card
    with pytest.raises(ValueError, match=f"row {place}, .*{cause}"):
        strengths(cards)


@pytest.mark.parametrize("cards", [HAND, [HAND[:6]], np.float32([HAND]), "AsKs", None])
def test_a_bad_array_is_refused(cards):
    with pytest.raises(ValueError, match="cards must"):
        strengths(cards)
