import pytest

from arion.storage.home import Home


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """The one that the command finds, when it is run in an empty folder."""
    monkeypatch.setenv("ARION_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    return Home()
