"""The tilesets of a map, embedded or not, and which tile a gid stands for."""

from bisect import bisect_right
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Generic, TypeVar
from xml.etree.ElementTree import Element

from arion.tiled.cells import GID_MASK
from arion.tiled.custom import PropertyReader, class_name
from arion.tiled.files import Files, locate
from arion.tiled.limits import MAX_TEXT, MAX_TILES
from arion.tiled.problems import Fault, OverLimit, Report, quoted
from arion.tiled.tileset import TILESET
from arion.tiled.xml_form import number, whole

Point = tuple[float, float]
T = TypeVar("T")

_BUILT_INTO_TILED = (":/", "qrc:")


@dataclass(frozen=True, eq=False)
class Tile:
    class_name: str = ""
    values: dict[str, str] = field(default_factory=dict)
    size: Point = (0, 0)
    anchor: Point = (0, 1)  # where a tile object hangs from, in widths and heights
    offset: Point = (0, 0)  # pixels
    is_spare: bool = False  # a blank that fills up the last row of the kit's picture


@dataclass(frozen=True)
class Tileset:
    listed: dict[int, Tile] = field(default_factory=dict)
    plain: Tile = Tile()  # stands for each tile that has nothing said about it
    count: int = GID_MASK

    def tile(self, tile_id: int) -> Tile | None:
        return self.listed.get(tile_id, self.plain if tile_id < self.count else None)


class Gids:
    """The tilesets of a map or a template, by their first gids."""

    def __init__(self, tilesets: dict[int, Tileset]) -> None:
        self._tilesets = tilesets
        self._firsts = sorted(tilesets)

    def tile(self, gid: int) -> Tile:
        gid &= GID_MASK
        position = bisect_right(self._firsts, gid)
        first = self._firsts[position - 1] if position else None
        tile = None if first is None else self._tilesets[first].tile(gid - first)
        if tile is None:
            raise Fault(
                f"unknown tile: gid {gid} is in none of the tilesets; "
                "paint over it, or put back the tileset that it came from"
            )
        return tile


class Externals(Generic[T]):
    """Tilesets or templates in files of their own. Each is read, or complained of, only once."""

    def __init__(
        self, kind: str, parse: Callable[[Element, Path], T], files: Files, report: Report
    ) -> None:
        self._kind = kind
        self._parse = parse
        self._files = files
        self._report = report
        self._paths: dict[tuple[Path, str], Path] = {}
        self._parsed: dict[Path, T | None] = {}

    def get(self, folder: Path, reference: str) -> T | None:
        if (folder, reference) not in self._paths:
            self._paths[folder, reference] = locate(folder, reference[:MAX_TEXT])
        path = self._paths[folder, reference]
        if path not in self._parsed:
            self._parsed[path] = self._read(path, f"{self._kind} {quoted(reference)}")
        return self._parsed[path]

    def _read(self, path: Path, name: str) -> T | None:
        try:
            return self._parse(self._files.tree(path, self._kind), path.parent)
        except OverLimit as fault:
            raise OverLimit(f"{name}: {fault.text}") from None
        except Fault as fault:
            self._report.error(f"{name}: {fault.text}")
            return None


class TilesetReader:
    def __init__(self, files: Files, properties: PropertyReader, report: Report) -> None:
        self._properties = properties
        self._externals = Externals("tileset", self._parse, files, report)
        self._described = 0

    def gids(self, entries: Iterable[Element], folder: Path) -> Gids:
        return Gids(
            {whole(entry, "firstgid", 1): self._tileset(entry, folder) for entry in entries}
        )

    def _tileset(self, entry: Element, folder: Path) -> Tileset:
        source = entry.get("source")
        if not source:
            return self._parse(entry, folder)
        external = not source.startswith(_BUILT_INTO_TILED) and self._externals.get(folder, source)
        # The tiles of a lost tileset pass as decoration, so that it is one problem and not many.
        return external or Tileset()

    def _parse(self, element: Element, folder: Path) -> Tileset:
        self._described += 1 + len(element)
        if self._described > MAX_TILES:
            raise OverLimit(f"the tilesets describe over {MAX_TILES:,} tiles; use smaller ones")
        offset = element.find("tileoffset")
        plain = Tile(
            size=(number(element, "tilewidth"), number(element, "tileheight")),
            anchor=_anchor(element.get("objectalignment", "")),
            offset=(0, 0) if offset is None else (number(offset, "x"), number(offset, "y")),
        )
        listed = {
            whole(tile, "id"): self._tile(tile, plain, folder) for tile in element.iterfind("tile")
        }
        is_kit = element.get("name") == TILESET.stem
        return Tileset(listed, replace(plain, is_spare=is_kit), _count(element))

    def _tile(self, element: Element, plain: Tile, folder: Path) -> Tile:
        width, height = plain.size
        for part in (*element.findall("image"), element):  # a tile may be part of its picture
            width, height = number(part, "width", width), number(part, "height", height)
        name = class_name(element)
        values = self._properties.read(element, folder, name)
        return replace(plain, class_name=name, values=values, size=(width, height))


def _anchor(alignment: str) -> Point:
    if alignment in ("", "unspecified"):
        alignment = "bottomleft"
    x = 0 if "left" in alignment else 1 if "right" in alignment else 0.5
    y = 0 if "top" in alignment else 1 if "bottom" in alignment else 0.5
    return x, y


def _count(tileset: Element) -> int:
    """How many tiles there are that need not be listed."""
    if tileset.find("tile/image") is not None:  # a collection of pictures, whose ids have gaps
        return 0
    image = tileset.find("image")
    if image is None:
        return whole(tileset, "tilecount", GID_MASK)
    margin, spacing = whole(tileset, "margin"), whole(tileset, "spacing")
    across, down = (
        (whole(image, side) - margin + spacing) // max(whole(tileset, f"tile{side}") + spacing, 1)
        for side in ("width", "height")
    )
    # Tiled offers every tile of the picture, whatever count the file states.
    pictured = across * down if across > 0 and down > 0 else 0
    return max(pictured, whole(tileset, "tilecount")) or GID_MASK
