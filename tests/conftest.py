"""What every test may use. None ever sees the folder of whoever runs it."""

import gc
import os
import pickle
from functools import cache

import pytest

from arion.application.heroes import rolled_hero
from arion.application.session import Session
from arion.content.loader import load_content
from arion.core.reading import parse_toml
from arion.storage.home import Home
from support.scenes import content as shipped_content


@pytest.fixture(scope="session", autouse=True)
def _away_from_home(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ARION_HOME", str(tmp_path_factory.mktemp("home")))
        if os.environ.get("PYTHONDONTWRITEBYTECODE"):  # or each child would compile the game afresh
            patch.delenv("PYTHONDONTWRITEBYTECODE")
            patch.setenv("PYTHONPYCACHEPREFIX", str(tmp_path_factory.mktemp("bytecode")))
        yield


def pytest_collection_finish():
    """The collector need not go through thousands of tests, again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def content():
    """As shipped."""
    return shipped_content()


@pytest.fixture(scope="session", autouse=True)
def _read_the_shipped_data_once():
    """For every home that has no data of its own, since a reading takes a fifth of a second.

    Those that have some get a copy of each file that has been parsed before.
    """

    def load(*folders, **options):
        is_plain = not any(folder.exists() for folder in folders)
        return shipped_content() if is_plain else load_content(*folders, **options)

    pickled = cache(lambda text: pickle.dumps(parse_toml(text)))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("arion.content.loader.load_content", load)
        patch.setattr("arion.content.files.parse_toml", lambda text: pickle.loads(pickled(text)))
        yield


@pytest.fixture(scope="session", autouse=True)
def _fingerprint_the_shipped_rules_once():
    """Likewise, since each time reads some hundreds of files."""
    of_any_home, known = Home._fingerprint, []

    def fingerprint(home):
        if home.data_folder.exists():
            return of_any_home(home)
        if not known:
            known.append(of_any_home(home))
        return known[0]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Home, "_fingerprint", fingerprint)
        yield


@pytest.fixture
def home(tmp_path, content):
    home = Home(tmp_path / "home")
    home.content = content
    return home


@pytest.fixture
def begin(home):
    def begin(name="Aria", pair="human:fighter", seed=1, **choices):
        return Session.begin(home, rolled_hero(home.content, pair, seed, name), seed, **choices)

    return begin


@pytest.fixture
def session(begin):
    return begin()
