"""The cells of a tile layer, from any of the ways in which Tiled stores them."""

import base64
import sys
import zlib
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np
from numpy.typing import NDArray

from arion.core.geometry import Cell
from arion.tiled.limits import MAX_CELLS, MAX_SIDE
from arion.tiled.problems import Fault, OverLimit, quoted
from arion.tiled.xml_form import whole

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

Grid = NDArray[np.uint32]

GID_MASK = 0x0FFF_FFFF  # the four bits above say how a tile is flipped and turned
_BYTES_PER_CELL = 4
_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32


class CellBounds(NamedTuple):
    """A rectangle of cells, in Tiled's own coordinates."""

    corner: Cell
    width: int
    height: int


class CellBlock(NamedTuple):
    """A whole layer, or one chunk of an infinite one."""

    corner: Cell
    gids: Grid


def checked_size(width: int, height: int, what: str) -> tuple[int, int]:
    if width > MAX_SIDE or height > MAX_SIDE:
        raise OverLimit(
            f"the {what} is too large: {width} by {height} cells, and the limit is {MAX_SIDE} a "
            "side; make it smaller, or split it into maps joined by exits"
        )
    if width < 1 or height < 1:
        raise Fault(f"the {what} has no size; give it a width and a height of 1 or more")
    return width, height


def check_cell_count(count: int) -> None:
    if count > MAX_CELLS:
        raise OverLimit(f"the tile layers hold over {MAX_CELLS:,} cells in all; merge some of them")


class CellReader:
    """Decodes the tile layers of one map, within one budget."""

    def __init__(self, size: tuple[int, int] | None) -> None:
        self._size = size  # none if the map is infinite
        self._count = 0

    def patches(self, layer: Element, shift: Cell) -> Iterator[CellBlock]:
        data = layer.find("data")
        if data is None:
            raise Fault("the layer has no cells; delete it, or save the map again in Tiled")
        chunks = data.findall("chunk")
        for chunk in chunks:
            corner = Cell(shift.x + whole(chunk, "x"), shift.y + whole(chunk, "y"))
            size = checked_size(whole(chunk, "width"), whole(chunk, "height"), "chunk")
            yield CellBlock(corner, self._grid(data, chunk.text or "", *size))
        if not chunks and (self._size or (data.text or "").strip()):
            width, height = self._size or (0, 0)
            size = checked_size(
                whole(layer, "width", width), whole(layer, "height", height), "layer"
            )
            yield CellBlock(shift, self._grid(data, data.text or "", *size))

    def _grid(self, data: Element, text: str, width: int, height: int) -> Grid:
        wanted = width * height
        self._count += wanted
        check_cell_count(self._count)
        encoding = data.get("encoding") or "csv"
        if encoding == "csv":
            gids = _from_csv(text, wanted)
        elif encoding == "base64":
            gids = _from_base64(text, data.get("compression", ""), wanted)
        else:
            raise _unknown_format("encoding", encoding)
        if len(gids) != wanted:
            found = f"too few cells: {len(gids)}" if len(gids) < wanted else "too many cells"
            raise Fault(
                f"the layer has {found}, where {width} by {height} needs {wanted}; "
                "restore the file, or paint the layer again"
            )
        is_painted = gids & np.uint32(GID_MASK) != 0
        return np.where(is_painted, gids, np.uint32(0)).reshape(height, width)


def _unknown_format(part: str, name: str) -> Fault:
    return Fault(
        f"unknown {part} {quoted(name)}; choose another tile layer format in Map Properties"
    )


def _damaged() -> Fault:
    return Fault("the layer's data is damaged; restore the file, or paint the layer again")


def _from_csv(text: str, wanted: int) -> Grid:
    """No more than one cell too many is ever decoded, here or below."""
    words = text.replace(",", " ").split(maxsplit=wanted + 1)[: wanted + 1]
    try:
        gids = np.array([int(word) for word in words], dtype=np.int64)
    except (ValueError, OverflowError):
        raise _damaged() from None
    if (gids >> 32).any():
        raise _damaged()
    return gids.astype(np.uint32)


def _from_base64(text: str, compression: str, wanted: int) -> Grid:
    most = (wanted + 1) * _BYTES_PER_CELL
    try:
        data = _inflated(base64.b64decode("".join(text.split()), validate=True), compression, most)
        return np.frombuffer(data[:most], dtype="<u4").astype(np.uint32)
    except (ValueError, zlib.error, zstd.ZstdError):
        raise _damaged() from None


def _inflated(data: bytes, compression: str, most: int) -> bytes:
    if not compression:
        return data
    if compression not in ("zlib", "gzip", "zstd"):
        raise _unknown_format("compression", compression)
    stream = zstd.ZstdDecompressor() if compression == "zstd" else zlib.decompressobj(_ZLIB_OR_GZIP)
    cells = stream.decompress(data, most)
    if len(cells) == most:
        raise Fault("the layer's data inflates to too many cells; paint the layer again")
    if not stream.eof:
        raise _damaged()
    return cells


def painted_area(patches: Sequence[CellBlock]) -> CellBounds:
    """The smallest rectangle that holds every tile."""
    xs: list[int] = []
    ys: list[int] = []
    for corner, gids in patches:
        rows, columns = np.nonzero(gids)
        if len(rows):
            xs += [corner.x + int(columns.min()), corner.x + int(columns.max())]
            ys += [corner.y + int(rows.min()), corner.y + int(rows.max())]
    if not xs:
        raise Fault("nothing is painted on this infinite map; paint some floor")
    size = checked_size(max(xs) - min(xs) + 1, max(ys) - min(ys) + 1, "painted area")
    return CellBounds(Cell(min(xs), min(ys)), *size)


def assemble(patches: Sequence[CellBlock], area: CellBounds) -> Grid:
    """One grid for the area. What lies outside it is dropped."""
    grid = np.zeros((area.height, area.width), dtype=np.uint32)
    for corner, gids in patches:
        x, y = corner.x - area.corner.x, corner.y - area.corner.y
        left, right = max(x, 0), min(x + gids.shape[1], area.width)
        top, bottom = max(y, 0), min(y + gids.shape[0], area.height)
        if left < right and top < bottom:
            grid[top:bottom, left:right] = gids[top - y : bottom - y, left - x : right - x]
    return grid
