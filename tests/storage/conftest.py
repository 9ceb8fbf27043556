import pytest

from arion.storage.heroes import rolled_hero
from arion.storage.session import Session


@pytest.fixture
def begin(home):
    def begin(name="Aria", pair="human:fighter", seed=1, **choices):
        return Session.begin(home, rolled_hero(home.content, pair, seed, name), seed, **choices)

    return begin


@pytest.fixture
def session(begin):
    return begin()
