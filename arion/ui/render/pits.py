"""Pits as real holes: a ray that meets no floor goes on down to the wall of the shaft."""

import numpy as np

from arion.ui.render.atlas import LEVEL_STARTS, LEVELS, SIDE
from arion.ui.render.camera import EYE_HEIGHT, WALL_HEIGHT, Camera, Lens
from arion.ui.render.chart_patch import ChartPatch
from arion.ui.render.pixels import EVERY_BYTE, Array
from arion.ui.render.scene import Scene
from arion.world.terrain import Terrain

_DARK_AT = 0.5  # cells below the floor
_WIDEST = 4  # cells: across more than that, the far side is lost in the dark
_KERB = 0.035  # the thickness of the floor, whose broken edge catches the light
_SHAFT_SHADE = 0.62
_CORNER = 0.71  # from the middle of a cell
_NUDGE = 1e-3  # over the edge of a cell


def sink_pits(
    scene: Scene, camera: Camera, lens: Lens, walls: Array, texels: Array, light: Array
) -> None:
    """Paints over the floor, wherever it is nearer than that column's wall in `walls`."""
    rows, columns, depths = _openings(scene, camera, lens, walls)
    if not len(rows):
        return
    (x, y), (dx, dy) = camera.eye, camera.forward
    easts, souths = dx - dy * lens.slopes, dy + dx * lens.slopes
    east, south = easts.take(columns), souths.take(columns)
    depths, lies_east = _far_side(scene.spec.patch, (x, y), east, south, depths)
    below = np.maximum(lens.drops.take(rows) * depths / lens.focal - EYE_HEIGHT, 0)

    along = np.where(lies_east, x + east * depths, y + south * depths) % 1
    spans = np.maximum(depths * (1.4 * SIDE / WALL_HEIGHT / lens.focal), 1)
    levels = np.minimum(np.log2(spans).astype(np.int32), LEVELS - 1)
    sides = SIDE >> levels
    down = (np.minimum(below / WALL_HEIGHT, 0.99) * sides).astype(np.int32)
    start = scene.atlas.starts[scene.atlas.bare_wall] + LEVEL_STARTS.take(levels)
    texels[rows, columns] = start + down * SIDE + (along * 0.999 * sides).astype(np.int32)

    shade = np.maximum(1 - below / _DARK_AT, 0) ** 2 * np.where(lies_east, 1, 0.8) * _SHAFT_SHADE
    shade[below < _KERB] = 1
    shades = ((shade * 255).astype(np.uint32) * EVERY_BYTE).view(np.uint8)
    lit = np.multiply(light[rows, columns].view(np.uint8), shades, dtype=np.uint16)
    light[rows, columns] = (lit >> 8).astype(np.uint8).view(np.uint32)


def _openings(scene: Scene, camera: Camera, lens: Lens, walls: Array) -> tuple[Array, Array, Array]:
    """The row and column of each pixel that looks into a pit, and its depth at the floor."""
    middles = np.array([camera.relative(x + 0.5, y + 0.5)[1] for x, y in scene.pits])
    depths = EYE_HEIGHT * lens.focal / lens.drops[lens.horizon :]
    (near,) = (np.abs(depths[:, None] - middles) < _CORNER).any(axis=1).nonzero()
    depths = depths.take(near)[:, None]
    (x, y), (dx, dy) = camera.eye, camera.forward
    xs, ys = x + depths * (dx - dy * lens.slopes), y + depths * (dy + dx * lens.slopes)
    rows, columns = (_is_pit(scene.spec.patch, xs, ys) & (depths < walls)).nonzero()
    return near.take(rows) + lens.horizon, columns, depths.take(rows)


def _far_side(
    patch: ChartPatch, eye: tuple[float, float], east: Array, south: Array, depths: Array
) -> tuple[Array, Array]:
    """The depth at which each ray leaves its pit, and whether that side lies east and west."""
    lies_east, going = np.zeros(len(depths), dtype=bool), np.arange(len(depths))
    for _ in range(_WIDEST):
        rays, here = (east.take(going), south.take(going)), depths.take(going)
        across, down = (_to_edge(at, ray, here) for at, ray in zip(eye, rays, strict=True))
        depths[going] = here = here + np.minimum(across, down) + _NUDGE
        lies_east[going] = down < across
        going = going[_is_pit(patch, eye[0] + rays[0] * here, eye[1] + rays[1] * here)]
    depths[going] *= _WIDEST
    return depths, lies_east


def _to_edge(start: float, ray: Array, depths: Array) -> Array:
    share = (start + ray * depths) % 1
    further: Array = np.where(ray > 0, 1 - share, share) / np.maximum(np.abs(ray), 1e-6)
    return further


def _is_pit(patch: ChartPatch, xs: Array, ys: Array) -> Array:
    columns = np.clip(xs - patch.left, 0, patch.side - 1).astype(np.int32)
    rows = np.clip(ys - patch.top, 0, patch.side - 1).astype(np.int32)
    is_pit: Array = patch.codes.take(rows * patch.side + columns) == int(Terrain.PIT)
    return is_pit
