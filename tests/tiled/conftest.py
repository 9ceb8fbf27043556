import pytest
from tiled.sketches import Desk

from arion.content.loader import load_content


@pytest.fixture(scope="session")
def content():
    return load_content()


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path)
