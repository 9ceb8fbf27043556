from types import SimpleNamespace

import pytest

from arion.core.geometry import Bearing, Cell, Direction
from arion.game.views import SoundView, StealthView
from support.scenes import content, scene


@pytest.fixture
def sound():
    def make(noise="growling", bearing=Bearing.WEST, volume=3, muffled=False, **details):
        return SoundView(
            bearing=bearing,
            noise=noise,
            volume=volume,
            muffled=muffled,
            source=None,
            kind=None,
            text="",
            **details,
        )

    return make


@pytest.fixture(scope="module")
def chart():
    return scene("#@.#").chart()


@pytest.fixture
def view():
    """As much of a view as sound depends on."""

    def make(*sounds, region="sewers", **changes):
        plain = {
            "level": "dungeon 1",
            "look": content().regions[region].look,
            "daylight": 0.0,
            "weather": None,
            "at": Cell(5, 5),
            "facing": Direction.NORTH,
            "deaf": False,
            "dead": False,
            "shop": None,
            "dins": (),
            "foes": (),
            "turn": 0,
            "won": False,
            "retired": False,
            "wind_ups": (),
            "stealth": StealthView(),
        }
        return SimpleNamespace(sounds=sounds, **plain | changes)

    return make
