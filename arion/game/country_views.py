"""The parts of a view that tell of the open country."""

from typing import Literal

from arion.core.geometry import Bearing, Cell
from arion.game.view_part import ViewPart

PlaceKind = Literal["town", "adventure", "house", "landmark"]


class LandmarkView(ViewPart, frozen=True, kw_only=True):
    """Something tall that shows just now, over whatever stands between."""

    at: Cell
    kind: str  # of scenery
    name: str
    picture: str
    height: float
    bearing: Bearing
    beacon: bool = False  # it shines by night


class PlaceView(ViewPart, frozen=True, kw_only=True):
    """Somewhere in the country that the party has seen, or been told of."""

    at: Cell
    kind: PlaceKind
    id: str  # of its area, adventure, shop or scenery
    name: str
    picture: str
    zone: str  # its name
    danger: int
    done: bool = False  # a town has been visited, or an adventure finished


class ZoneView(ViewPart, frozen=True, kw_only=True):
    """A stretch of country, of which the party has charted some."""

    at: Cell
    name: str
    region: str
    danger: int
    cells: tuple[Cell, ...] = ()  # that are charted
