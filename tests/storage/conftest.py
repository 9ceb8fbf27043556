import pytest

from arion.content.loader import load_content
from arion.storage.heroes import rolled_hero
from arion.storage.home import Home
from arion.storage.session import Session


@pytest.fixture(scope="session")
def shipped_content():
    return load_content()


@pytest.fixture
def home(tmp_path, shipped_content):
    home = Home(tmp_path / "home")
    home.content = shipped_content
    return home


@pytest.fixture
def begin(home):
    def begin(name="Aria", pair="human:fighter", seed=1, **choices):
        return Session.begin(home, rolled_hero(home.content, pair, seed, name), seed, **choices)

    return begin


@pytest.fixture
def session(begin):
    return begin()
