"""Level surfaces: floors, water and ceilings."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np

from arion.ui.render.atlas import LEVEL_STARTS, LEVELS, SIDE, TILE
from arion.ui.render.camera import EYE_HEIGHT, FARTHEST, QUARTER_TURN, Camera, Lens
from arion.ui.render.land import tiling_noise
from arion.ui.render.pixels import Array
from arion.ui.render.scene import Scene

_EXACT = 1e-6
_VERGE, _FRAYING = 0.075, 0.03  # cells by which the edge of a ground wanders, and is frayed

# Given a flag of a tier, whether the cell under each pixel has it.
TierTest = Callable[[int], Array]


class _Track(NamedTuple):
    """What stays the same all the way through a step straight ahead or straight back."""

    within: Array  # each pixel's part of its texel that comes from how far aside it lies
    runs: Array  # how many pixels of each row fall in each file of cells, from the left
    onwards: Array  # how many texels ahead of the eye each row lies, to the east or the south


class Plane:
    """Its rows run from the horizon outwards, whether it is above the eye or below it.

    It works in 16-bit coordinates, whose high byte is the cell and whose low byte the texel.
    """

    def __init__(self, lens: Lens, height: float, *, sharp: bool) -> None:
        self._lens, self._sharp = lens, sharp
        rise = abs(height - EYE_HEIGHT)
        self._reach = rise * lens.focal
        rows = lens.horizon if height > EYE_HEIGHT else lens.height - lens.horizon
        self.depths = np.minimum(self._reach / (np.arange(rows, dtype=np.float32) + 0.5), FARTHEST)
        # Between how many texels a pixel spans sideways and how many it spans into the distance.
        spans = self.depths * SIDE / lens.focal * np.maximum(self.depths / rise, 1) ** 0.7 * 1.25
        levels = np.clip(np.log2(spans), 0, LEVELS - 1).astype(np.uint16)[:, None]
        # A ground's ceiling is the next tile of the atlas.
        self._level_starts = LEVEL_STARTS.take(levels) + (TILE if height > EYE_HEIGHT else 0)
        self._levels = levels
        self._level_masks = ((SIDE >> levels) - 1) * np.uint16(SIDE + 1)
        self._tracks: dict[tuple[int, int], _Track] = {}

    def first_row(self, depth: float) -> int:
        """The first that is no farther than that."""
        return min(int(self._reach / depth), len(self.depths))

    def find(self, scene: Scene, camera: Camera, first: int, out: Array) -> TierTest:
        """From that row on, puts the texel of each pixel in `out`."""
        patch, (x, y) = scene.spec.patch, camera.eye
        x, y = x - patch.left, y - patch.top
        turns = round(camera.heading / QUARTER_TURN)
        aside, ahead = (y, x) if turns % 2 else (x, y)
        strays = abs(camera.heading - turns * QUARTER_TURN) + abs(aside - patch.side / 2)
        if strays < _EXACT and not scene.spec.is_wild:
            return self._follow_track(scene, turns % 4, ahead, first, out)
        east, south = (
            self._coordinates(start, ray, first, patch.side if scene.spec.outdoors else None)
            for start, ray in zip((x, y), camera.rays(self._lens.slopes), strict=True)
        )
        texels = south << 8 | east & 0xFF
        texels >>= self._levels[first:]
        texels &= self._level_masks[first:]
        np.add(self._grounds(scene, east, south), texels, out=out)
        out += self._level_starts[first:]
        return lambda flag: scene.tiers.take(_places(east, south), mode="clip") & flag != 0

    def _grounds(self, scene: Scene, east: Array, south: Array) -> Array:
        """In passing, a frayed edge is followed at one pixel in four."""
        if not scene.spec.is_wild:
            return scene.grounds.take(_places(east, south), mode="clip")
        if self._sharp:
            return _frayed_grounds(scene, east, south)
        grounds = _frayed_grounds(scene, east[::2, ::2], south[::2, ::2])
        return grounds.repeat(2, axis=1).repeat(2, axis=0)[: len(east), : self._lens.width]

    def _coordinates(self, start: float, rays: Array, first: int, side: int | None) -> Array:
        """With the `side` of the patch, the cells at its edge go on to the horizon."""
        if abs(rays[0] - rays[-1]) < _EXACT:  # straight ahead, one value serves for a whole row
            rays = rays[:1]
        exact = np.einsum("i,j->ij", self.depths[first:], rays * SIDE)
        exact += (start + SIDE) * SIDE  # a whole lap more, since a cast rounds towards zero
        if side:
            far = exact[: max(self.first_row(side / 4) - first, 0)]
            far.clip(SIDE * SIDE, (SIDE + side) * SIDE - 1, out=far)
        coordinates: Array = exact.astype(np.int32).astype(np.uint16)
        return coordinates

    def _follow_track(
        self, scene: Scene, turns: int, ahead: float, first: int, out: Array
    ) -> TierTest:
        """Each row lies along one rank of cells, so it is a few runs of one ground each."""
        side = scene.spec.patch.side
        if (turns, side) not in self._tracks:
            self._tracks[turns, side] = self._track(turns, side)
        within, runs, onwards = self._tracks[turns, side]
        steps = onwards[first:] + int(ahead * SIDE)
        ranks, (grounds, tiers) = steps >> 8, scene.ranks(turns)
        starts = ((steps & 0xFF) >> self._levels[first:, 0]) * (1 if turns % 2 else SIDE)
        starts += self._level_starts[first:, 0]
        grounds = grounds.take(ranks, axis=0, mode="clip") + starts[:, None]
        lengths = runs[first:].ravel()
        np.add(grounds.repeat(lengths).reshape(out.shape), within[first:], out=out)

        def has(flag: int) -> Array:
            flagged: Array = (tiers & flag != 0).take(ranks, axis=0, mode="clip")
            return flagged.repeat(lengths).reshape(out.shape)

        return has

    def _track(self, turns: int, side: int) -> _Track:
        asides = np.outer(self.depths, self._lens.slopes)
        files = np.floor(side / 2 + asides).clip(0, side - 1).astype(np.intp)
        files += np.arange(len(asides))[:, None] * side
        runs = np.bincount(files.ravel(), minlength=len(asides) * side).reshape(-1, side)
        texels = np.floor((side / 2 + (-asides if turns > 1 else asides)) * SIDE).astype(np.int32)
        within = ((texels & 0xFF) >> self._levels) * (SIDE if turns % 2 else 1)
        onwards = np.floor(self.depths * (SIDE if turns in (1, 2) else -SIDE)).astype(np.int32)
        return _Track(within.astype(np.uint16), runs, onwards)


def _places(east: Array, south: Array) -> Array:
    places: Array = (south & 0xFF00 | east >> 8).astype(np.intp)
    return places


def _frayed_grounds(scene: Scene, east: Array, south: Array) -> Array:
    places = _places(east, south)
    strays_by = _verges().take(south << 7 & 0xFF00 | east >> 1 & 0xFF, mode="wrap")
    strays_by *= scene.soft.take(places, mode="clip")
    places += strays_by
    return scene.grounds.take(places, mode="clip")


@cache
def _verges() -> Array:
    """For each point of a square of four cells, the step to the cell whose ground it shows."""
    within = (np.arange(SIDE) + 0.5) / (SIDE / 2) % 1
    east, south = (
        np.floor(
            place + tiling_noise(SIDE, 2, n) * _VERGE + tiling_noise(SIDE, 60, n + 2) * _FRAYING
        )
        for n, place in enumerate((within, within[:, None]))
    )
    return np.ravel(south * SIDE + east).astype(np.int16)
