"""Pits as real holes: a ray that meets no floor goes on down to the wall of the shaft."""

import math
from collections.abc import Iterator

import numpy as np

from arion.ui.render.atlas import LEVEL_STARTS, LEVELS, SIDE
from arion.ui.render.camera import EYE_HEIGHT, NEAR, WALL_HEIGHT, Camera, Lens
from arion.ui.render.pixels import EVERY_BYTE, Array
from arion.ui.render.scene import Scene
from arion.world.terrain import Terrain

_DARK_AT = 0.5  # cells below the floor
_STEPS = 48  # of shade, on the way down to that
_SHADES = (160 * np.linspace(1, 0, _STEPS) ** 2).astype(np.uint32)
_SHADES[:3] = 255  # the broken edge of the floor catches the light
_SIDELONG = 0.8  # the share of light on the sides that lie north and south, so that corners read


def sink_pits(
    scene: Scene, camera: Camera, lens: Lens, walls: Array, texels: Array, light: Array
) -> None:
    """Paints over the floor, wherever it is nearer than that column's wall in `walls`."""
    (x, y), (dx, dy) = camera.eye, camera.forward
    easts, souths = dx - dy * lens.slopes, dy + dx * lens.slopes
    for columns, near, far in _crossings(scene, camera, easts, souths, walls):
        top = int(lens.row(0, float(far.max())))
        rows = slice(top, max(math.ceil(lens.row(0, float(near.min()))), top))
        drops = lens.drops[rows, None] / np.float32(lens.focal)
        below = drops * far - EYE_HEIGHT
        is_open = (below >= 0) & (drops * near < EYE_HEIGHT)
        np.clip(below, 0, _DARK_AT, out=below)

        xs, ys = x + easts[columns] * far, y + souths[columns] * far
        lies_east = np.abs(ys - np.rint(ys)) < np.abs(xs - np.rint(xs))
        masonry = _masonry(scene, np.where(lies_east, xs, ys) % 1, far / lens.focal, below)
        np.copyto(texels[rows, columns], masonry, where=is_open)
        rim = scene.light.at(xs, ys, far * lens.beam[columns], np.where(lies_east, 1, _SIDELONG))
        np.copyto(light[rows, columns], _fading(rim, below), where=is_open)


def _crossings(
    scene: Scene, camera: Camera, easts: Array, souths: Array, walls: Array
) -> Iterator[tuple[slice, Array, Array]]:
    """Where rays enter and leave their first pit, then their second, and so on, as depths."""
    (x, y), patch = camera.eye, scene.spec.patch
    reach = math.ceil(max(max(abs(at.x - x), abs(at.y - y)) for at in scene.pits)) + 2
    edges = [np.zeros((1, len(walls))), _edges(x, easts, reach), _edges(y, souths, reach)]
    depths = np.minimum(np.sort(np.concatenate(edges).astype(np.float32), axis=0), walls)
    middles = (depths[:-1] + depths[1:]) / 2
    across = np.clip(x - patch.left + easts * middles, 0, patch.side - 1).astype(np.int32)
    down = np.clip(y - patch.top + souths * middles, 0, patch.side - 1).astype(np.int32)
    is_pit = (patch.codes.take(down * patch.side + across) == int(Terrain.PIT)) & (middles < walls)
    begins = is_pit.copy()
    begins[1:] &= ~is_pit[:-1]
    numbers = begins.cumsum(axis=0) * is_pit
    for number in range(1, int(numbers.max()) + 1):
        inside = numbers == number
        (met,) = inside.any(axis=0).nonzero()
        columns = slice(int(met[0]), int(met[-1]) + 1)
        far = np.where(inside, depths[1:], NEAR).max(axis=0)[columns]
        near = np.where(inside, depths[:-1], far.max()).min(axis=0)[columns]
        yield columns, np.maximum(near, NEAR), far


def _edges(start: float, rays: Array, count: int) -> Array:
    """The depths at which each ray passes that many edges of cells, along one axis."""
    first = np.where(rays > 0, 1 - start % 1, start % 1)
    depths: Array = (first + np.arange(count)[:, None]) / np.maximum(np.abs(rays), 1e-6)
    return depths


def _masonry(scene: Scene, along: Array, spans: Array, below: Array) -> Array:
    """The texels of a shaft's wall. `spans` is how many cells a pixel covers in each column."""
    levels = np.log2(np.maximum(spans * (1.4 * SIDE / WALL_HEIGHT), 1)).astype(np.int32)
    sides = SIDE >> np.minimum(levels, LEVELS - 1, out=levels)
    texels: Array = (below * (sides / WALL_HEIGHT).astype(np.float32)).astype(np.int32)
    texels *= SIDE
    texels += LEVEL_STARTS.take(levels) + (along * sides).astype(np.int32) % sides
    texels += scene.atlas.starts[scene.atlas.bare_wall]
    return texels


def _fading(rim: Array, below: Array) -> Array:
    """The light at each column's rim, dimmed for each pixel by how far below that it lies."""
    shades = (_SHADES * EVERY_BYTE).astype(np.uint32).repeat(len(rim)).view(np.uint8)
    table = np.multiply(np.tile(rim, _STEPS).view(np.uint8), shades, dtype=np.uint16) >> 8
    places = (below * ((_STEPS - 1) / _DARK_AT)).astype(np.int32)
    places *= len(rim)
    places += np.arange(len(rim), dtype=np.int32)
    light: Array = table.astype(np.uint8).view(np.uint32).take(places)
    return light
