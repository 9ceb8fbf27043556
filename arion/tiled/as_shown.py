"""Makes a map mean what Tiled shows: arrows that are turned, and objects that are stretched."""

from dataclasses import replace

from arion.core.geometry import Cell, Direction
from arion.tiled.cells import CellBounds
from arion.tiled.courses import BEAT
from arion.tiled.coverage import SPREADING, Coverage
from arion.tiled.names import squashed
from arion.tiled.objects import ObjectShape
from arion.tiled.problems import Location, Report
from arion.tiled.tiles import Point, Tile
from arion.tiled.vocabulary import CLASSES

STRETCHED = 1.5  # cells; anything smaller is only drawn a little too large

_ARROWS = ("start", "monster")  # the classes whose tiles may show a facing
_ACROSS, _UPSIDE_DOWN, _DIAGONALLY = 1 << 31, 1 << 30, 1 << 29  # bits of a gid
_SPARE = "this is one of the blank tiles at the end of the kit's picture, and means nothing"


class Onlooker:
    """Where the map cannot mean what it shows, it warns."""

    def __init__(self, area: CellBounds, cell_size: Point, report: Report) -> None:
        self._coverage = Coverage(area)
        self._cell_size = cell_size
        self._report = report

    def painted(self, tile: Tile, gid: int, place: Location) -> Tile:
        if tile.is_spare:
            self._report.warn(f"{_SPARE}; paint over it", place)
        if tile.class_name in _ARROWS and (arrow := _facing_in(tile.values)):
            return replace(tile, values=tile.values | {"facing": _turned(arrow, gid)})
        return tile

    def values(self, shape: ObjectShape, place: Location) -> dict[str, str]:
        """An arrow faces as it shows, unless it is given another facing than its tile's."""
        tile, values = shape.tile, shape.values
        if tile and tile.is_spare and not shape.class_name:
            self._report.warn(f"{_SPARE}; delete it", place)
        if not (tile and shape.meaning in _ARROWS and (arrow := _facing_in(tile.values))):
            return values
        shown, given = _turned(arrow, shape.gid, shape.rotation), _facing_in(tile.values | values)
        if given is arrow:
            return values | {"facing": shown}
        if given and given is not shown:
            self._report.warn(
                f"the {shape.meaning}'s arrow points {shown}, but its facing is {given}, which is "
                "what counts; use the arrow that points that way, or remove the property",
                place,
            )
        return values

    def covered(self, shape: ObjectShape, spot: Point, place: Location) -> list[Cell]:
        """Nothing, for an object that counts only in the cell under its centre."""
        (width, height), (across, down) = self._cell_size, shape.extent()
        is_small = max(across / width, down / height) < STRETCHED
        if is_small or shape.form == "text" or shape.meaning == BEAT:
            return []
        if shape.meaning in SPREADING and shape.form != "polyline":
            return self._coverage.cells([(x / width, y / height) for x, y in shape.outline(*spot)])
        is_large_picture = shape.tile and shape.size in ((0, 0), shape.tile.size)
        if shape.meaning in CLASSES and not is_large_picture:
            self._report.warn(
                f"this {shape.meaning} is stretched over several cells, but counts only in the one "
                "under its centre; shrink it, and put one on each cell",
                place,
            )
        return []


def _facing_in(values: dict[str, str]) -> Direction | None:
    return next((way for way in Direction if way == squashed(values.get("facing", ""))), None)


def _turned(arrow: Direction, gid: int, rotation: float = 0) -> Direction:
    """To the nearest quarter turn. The steps are in the order in which Tiled takes them."""
    x, y = arrow.offset[::-1] if gid & _DIAGONALLY else arrow.offset
    tip = Cell(-x if gid & _ACROSS else x, -y if gid & _UPSIDE_DOWN else y)
    return Cell(0, 0).direction_to(tip).turned(round(rotation / 90))
