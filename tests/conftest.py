"""What every test may use. None ever sees the folder of whoever runs it."""

import pytest

from arion.content.loader import load_content
from arion.storage.home import Home


@pytest.fixture(scope="session", autouse=True)
def _away_from_home(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ARION_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture(scope="session")
def content():
    """As shipped."""
    return load_content()


@pytest.fixture
def home(tmp_path, content):
    home = Home(tmp_path / "home")
    home.content = content
    return home
