"""An object with its template filled in, and where its centre is."""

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


@dataclass(frozen=True)
class Shape:
    """All of an object but its position, which is also all of a template."""

    class_name: str = ""  # its own; it may yet take one from its tile
    name: str = ""
    values: dict[str, str] = field(default_factory=dict)
    tile: Tile | None = None
    size: Point = (0, 0)
    rotation: float = 0
    middle: Point | None = None  # of a polygon or a line

    def centre(self, x: float, y: float) -> Point:
        """Where the centre is when the shape stands at (x, y), about which Tiled turns it."""
        dx, dy = self._unturned_centre()
        angle = math.radians(self.rotation)
        cos, sin = math.cos(angle), math.sin(angle)
        return x + dx * cos - dy * sin, y + dx * sin + dy * cos

    def _unturned_centre(self) -> Point:
        if self.tile is None:
            return self.middle or (self.size[0] / 2, self.size[1] / 2)
        tile = self.tile
        x, y = (
            (0.5 - anchor + offset / (natural or 1)) * (size or natural)
            for anchor, offset, natural, size in zip(
                tile.anchor, tile.offset, tile.size, self.size, strict=True
            )
        )
        return x, y


class ShapeReader:
    def __init__(
        self, files: Files, tilesets: TilesetReader, properties: PropertyReader, report: Report
    ) -> None:
        self._tilesets = tilesets
        self._properties = properties
        self._templates = Externals("template", self._template, files, report)

    def read(self, element: Element, gids: Gids, folder: Path, place: Location) -> Shape | None:
        """Gives nothing for an object whose template cannot be read."""
        reference = element.get("template")
        base = self._templates.get(folder, reference) if reference else Shape()
        return base and self._over(base, element, gids, folder, place)

    def _template(self, root: Element, folder: Path) -> Shape:
        element = root.find("object")
        if element is None:
            raise Fault("it holds no object; save the template again in Tiled")
        # Its gid belongs to its own tileset, which the map need not list.
        gids = self._tilesets.gids(root.iterfind("tileset"), folder)
        return self._over(Shape(), element, gids, folder, WHOLE_MAP)

    def _over(
        self, base: Shape, element: Element, gids: Gids, folder: Path, place: Location
    ) -> Shape:
        gid = whole(element, "gid")
        tile = gids.tile(gid) if gid else base.tile
        own_class = class_name(element) or base.class_name
        owner = own_class or (tile.class_name if tile else "")
        return Shape(
            class_name=own_class,
            name=element.get("name", base.name),
            values=base.values | self._properties.read(element, folder, owner, place),
            tile=tile,
            size=(number(element, "width", base.size[0]), number(element, "height", base.size[1])),
            rotation=number(element, "rotation", base.rotation),
            middle=_middle(element) or base.middle,
        )


def _middle(element: Element) -> Point | None:
    for outline in (*element.findall("polygon"), *element.findall("polyline")):
        words = outline.get("points", "").replace(",", " ").split(maxsplit=2 * MAX_CORNERS)
        if len(words) > 2 * MAX_CORNERS:
            raise Fault(f"the shape has over {MAX_CORNERS:,} corners; draw a simpler one")
        numbers = [as_number(word, "a corner of the shape") for word in words]
        xs, ys = numbers[::2], numbers[1::2]
        if ys:
            return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
    return None
