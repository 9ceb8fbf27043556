"""An object with its template filled in, and where it lies."""

import math
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree.ElementTree import Element

from arion.tiled.custom import PropertyReader, class_name
from arion.tiled.files import Files
from arion.tiled.limits import MAX_CORNERS
from arion.tiled.problems import WHOLE_MAP, Fault, Location, Report
from arion.tiled.tiles import Externals, Gids, Point, Tile, TilesetReader
from arion.tiled.xml_form import as_number, number, whole

_FORMS = ("ellipse", "polygon", "polyline", "point", "text")
_ELLIPSE_CORNERS = 48


@dataclass(frozen=True)
class ObjectShape:
    """All of an object but its position, which is also all of a template."""

    class_name: str = ""  # its own; it may yet take one from its tile
    name: str = ""
    values: dict[str, str] = field(default_factory=dict)
    tile: Tile | None = None
    size: Point = (0, 0)
    rotation: float = 0
    gid: int = 0  # whose top bits say how its tile is flipped
    corners: tuple[Point, ...] = ()  # of a polygon or a line
    form: str = ""  # one of `_FORMS`, unless it is a rectangle or a tile

    @property
    def meaning(self) -> str:
        """Its class, or else its tile's."""
        return self.class_name or (self.tile.class_name if self.tile else "")

    @property
    def all_values(self) -> dict[str, str]:
        """With those of its tile."""
        return self.tile.values | self.values if self.tile else self.values

    def centre(self, x: float, y: float) -> Point:
        """Where the centre is when the shape stands at (x, y), about which Tiled turns it."""
        left, top, right, bottom = self._box()
        return self._placed(((left + right) / 2, (top + bottom) / 2), x, y)

    def extent(self) -> Point:
        left, top, right, bottom = self._box()
        return abs(right - left), abs(bottom - top)

    def outline(self, x: float, y: float, inset: Point = (0, 0)) -> list[Point]:
        """`inset` shrinks all but a polygon or a line, as far as there is room."""
        left, top, right, bottom = self._box()
        across, down = min(inset[0], (right - left) / 2), min(inset[1], (bottom - top) / 2)
        left, top, right, bottom = left + across, top + down, right - across, bottom - down
        corners = self.corners or ((left, top), (right, top), (right, bottom), (left, bottom))
        if self.form == "ellipse":
            angles = (math.tau * n / _ELLIPSE_CORNERS for n in range(_ELLIPSE_CORNERS))
            shares = (((1 + math.cos(a)) / 2, (1 + math.sin(a)) / 2) for a in angles)
            corners = tuple(
                (left + (right - left) * u, top + (bottom - top) * v) for u, v in shares
            )
        return [self._placed(corner, x, y) for corner in corners]

    def _placed(self, point: Point, x: float, y: float) -> Point:
        (dx, dy), angle = point, math.radians(self.rotation)
        cos, sin = math.cos(angle), math.sin(angle)
        return x + dx * cos - dy * sin, y + dx * sin + dy * cos

    def _box(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom, before it is turned."""
        if tile := self.tile:
            width, height = (
                size or usual for size, usual in zip(self.size, tile.size, strict=True)
            )
            left = (tile.offset[0] / (tile.size[0] or 1) - tile.anchor[0]) * width
            top = (tile.offset[1] / (tile.size[1] or 1) - tile.anchor[1]) * height
            return left, top, left + width, top + height
        xs, ys = zip(*(self.corners or ((0, 0), self.size)), strict=True)
        return min(xs), min(ys), max(xs), max(ys)


class ShapeReader:
    def __init__(
        self, files: Files, tilesets: TilesetReader, properties: PropertyReader, report: Report
    ) -> None:
        self._tilesets = tilesets
        self._properties = properties
        self._templates = Externals("template", self._template, files, report)

    def read(
        self, element: Element, gids: Gids, folder: Path, place: Location
    ) -> ObjectShape | None:
        """Gives nothing for an object whose template cannot be read."""
        reference = element.get("template")
        base = self._templates.get(folder, reference) if reference else ObjectShape()
        return base and self._over(base, element, gids, folder, place)

    def _template(self, root: Element, folder: Path) -> ObjectShape:
        element = root.find("object")
        if element is None:
            raise Fault("it holds no object; save the template again in Tiled")
        # Its gid belongs to its own tileset, which the map need not list.
        gids = self._tilesets.gids(root.iterfind("tileset"), folder)
        return self._over(ObjectShape(), element, gids, folder, WHOLE_MAP)

    def _over(
        self, base: ObjectShape, element: Element, gids: Gids, folder: Path, place: Location
    ) -> ObjectShape:
        gid = whole(element, "gid")
        tile = gids.tile(gid) if gid else base.tile
        own_class = class_name(element) or base.class_name
        owner = own_class or (tile.class_name if tile else "")
        return ObjectShape(
            class_name=own_class,
            name=element.get("name", base.name),
            values=base.values | self._properties.read(element, folder, owner, place),
            tile=tile,
            size=(number(element, "width", base.size[0]), number(element, "height", base.size[1])),
            rotation=number(element, "rotation", base.rotation),
            gid=gid or base.gid,
            corners=_corners(element) or base.corners,
            form=next((part.tag for part in element if part.tag in _FORMS), base.form),
        )


def _corners(element: Element) -> tuple[Point, ...]:
    for outline in (*element.findall("polygon"), *element.findall("polyline")):
        words = outline.get("points", "").replace(",", " ").split(maxsplit=2 * MAX_CORNERS)
        if len(words) > 2 * MAX_CORNERS:
            raise Fault(f"the shape has over {MAX_CORNERS:,} corners; draw a simpler one")
        numbers = [as_number(word, "a corner of the shape") for word in words]
        if corners := tuple(zip(numbers[::2], numbers[1::2], strict=False)):
            return corners
    return ()
