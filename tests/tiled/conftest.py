import pytest
from tiled.sketches import Desk


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path)
