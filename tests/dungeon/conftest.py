import pytest

from arion.core.bundle import MAPS
from arion.tiled.reader import read_map


@pytest.fixture(scope="session")
def vaults():
    return [read_map(path) for path in sorted((MAPS / "vaults").glob("*.tmx"))]
