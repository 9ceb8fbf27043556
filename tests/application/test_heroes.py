import pytest

from arion.application.heroes import parse_seed
from arion.core.errors import HeroError


@pytest.mark.parametrize(
    ("typed", "seed"),
    [("1994", 1994), (" 1,234 567\n", 1234567), ("１２", 12), ("0", 0), ("-3", -3), (" ", None)],
)
def test_a_seed_reads_as_people_type_it(typed, seed):
    assert parse_seed(typed) == seed


@pytest.mark.parametrize("typed", ["dragon", "1.5", "²", "-", "9" * 5000])
def test_anything_else_is_refused(typed):
    with pytest.raises(HeroError, match="whole number"):
        parse_seed(typed)
