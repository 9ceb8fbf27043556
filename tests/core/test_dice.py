from collections import Counter
from itertools import permutations

import pytest

from arion.core.dice import Dice
from arion.core.rng import Rng
from support.scenes import is_about


@pytest.mark.parametrize(
    ("notation", "least", "most", "mean"),
    [
        ("2d6", 2, 12, 7),
        ("1d4+2", 3, 6, 4.5),
        ("1d3-4", -3, -1, -2),
        (" 2 D 4 + 1 ", 3, 9, 6),
        (3, 3, 3, 3),
        ("-2", -2, -2, -2),
    ],
)
def test_dice_roll_every_number_of_their_range_and_no_other(notation, least, most, mean):
    dice, rng = Dice.parse(notation), Rng(1)
    assert {dice.roll(rng) for _ in range(600)} == set(range(least, most + 1))
    assert (dice.most, dice.mean) == (most, mean)
    assert Dice.parse(str(dice)) == dice


@pytest.mark.parametrize("notation", ["", "d6", "2d", "2d0", "2d6+", "two", 1.5, True, "9999d6"])
def test_what_is_not_dice_is_refused_with_an_example(notation):
    with pytest.raises(ValueError, match="2d6"):
        Dice.parse(notation)


def test_the_generator_gives_the_published_numbers_of_splitmix64():
    rng = Rng(1234567)
    assert [rng.below(2**64) for _ in range(3)] == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
    ]


def test_a_stream_starts_from_the_sha256_of_its_seed_and_names():
    assert Rng.stream(1).state == 0x6B86B273FF34FCE1
    streams = [(1, "level", 3), (1, "level", 4), (2, "level", 3), (13, "level"), (1, "3level")]
    assert len({Rng.stream(*names).state for names in streams}) == len(streams)


@pytest.mark.parametrize("chance", [0, 1, 35, 100])
def test_a_percentage_comes_up_that_often(chance):
    rng = Rng(7)
    assert is_about(sum(rng.percent(chance) for _ in range(4000)), 4000, chance)


def test_options_come_up_by_their_weights():
    rng = Rng(7)
    counts = Counter(rng.weighted([("a", 1), ("never", 0), ("b", 3)]) for _ in range(4000))
    assert set(counts) == {"a", "b"}
    assert is_about(counts["a"], 4000, 25)


def test_every_order_of_a_shuffle_is_as_likely():
    rng = Rng(7)
    counts = Counter(tuple(rng.shuffled("abc")) for _ in range(3000))
    assert all(is_about(counts[order], 3000, 100 / 6) for order in permutations("abc"))
