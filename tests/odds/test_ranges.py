import pytest

from feltro.ranges.notation import read_range
from feltro.words.text import Refused


@pytest.mark.parametrize(
    ("text", "combos"),
    [
        ("22", 6),
        ("AJo+", 36),
        ("6c5c,AQo+", 25),
        ("99-22", 48),
        ("22+", 78),
        ("A2s-A5s", 16),
        ("AK", 16),
        ("random", 1326),
        ("100%", 1326),
        ("T9s-65s", 20),
        ("KT+", 48),
        ("QQ+,KK,AhAd,JJ-KK", 24),
        ("AK,AKo:0", 4),
    ],
)
def test_combinations(text, combos):
    assert len(read_range(text)) == combos


@pytest.mark.parametrize(
    "texts",
    [
        ["A2s-A5s,TT+", "a5S - a2s  tt +", " 2As–5As ; 1010+ ,"],
        ["AhTh", "10h ah", "A♥T♥", "Ah,Th"],
        ["AKs:0.5,22", "aks : .5 22", "AKs:50%, 22", "AKs:0,5,22"],
        ["15%", "15 %", "15.0%"],
        ["22,33,AK", "22 33 AK", "2 2, 3 3, A K"],
    ],
)
def test_case_and_spacing_make_no_difference(texts):
    assert all(read_range(text) == read_range(texts[0]) for text in texts)


def test_a_percentage_takes_the_best_hands():
    top = read_range("15%").keys()
    assert abs(len(top) - 0.15 * 1326) < 7
    assert read_range("88+,AJ+,KQ").keys() < top
    assert top.isdisjoint(read_range("72,J4,K2o"))


@pytest.mark.parametrize(
    "token", ["AX", "AAs", "A", "AKs-Q2s", "AKs-AQo", "22-AK", "101%", "AK:2", "AK:0,75", "AK:-1"]
)
def test_an_unreadable_token_is_named(token):
    with pytest.raises(Refused, match=f'"{token}"'):
        read_range(f"QQ+, {token}, 22")
