import pytest


@pytest.fixture
def bare(monkeypatch, tmp_path):
    """A folder to load without the shipped data, which takes far longer to read."""
    monkeypatch.setattr("arion.content.loader.DATA", tmp_path / "none")
    return tmp_path
