"""Doors, gates and whatever hangs on a wall."""

import math
from collections.abc import Iterator

from arion.core.geometry import DIRECTIONS, Cell
from arion.ui.render.camera import WALL_HEIGHT
from arion.ui.render.chart_patch import DOORWAYS, ChartPatch
from arion.ui.render.cutouts import Cutout
from arion.ui.render.motion import Tween
from arion.ui.render.scene import SceneSpec, Segment, across, side_of
from arion.world.knowledge import Mark
from arion.world.terrain import Terrain

LEAF_WIDTH = 0.3  # a door has two
DOOR_HEIGHT = 0.68

_WIDE_OPEN = math.radians(84)
_SWING_SECONDS = 0.3
_RAISE_SECONDS = 0.7
_BARRING = (Terrain.DOOR, Terrain.GATE)


class WallFixtures:
    """Remembers which doors and gates are on the move."""

    def __init__(self) -> None:
        self._spec: SceneSpec | None = None
        self._moving: dict[Cell, tuple[Terrain, Tween]] = {}  # from 0 when shut to 1 when open
        self._fixed: dict[Cell, list[Cutout]] = {}

    def show(self, spec: SceneSpec, now: float, *, animate: bool) -> None:
        before, self._spec = self._spec, spec
        if not animate:
            self._moving.clear()
        elif before:
            self._notice_changes(before.patch, spec.patch, now)
        self._fixed = {cell: [] for cell in spec.patch.find(DOORWAYS)}
        for cell, cutouts in self._fixed.items():
            terrain = spec.patch.terrain(cell)
            if terrain is not Terrain.DOOR:  # a shut door is as solid as a wall, and drawn as one
                cutouts += _doorway(cell, terrain, terrain is not Terrain.GATE, spec)
        for mark in spec.fixtures:
            self._fixed.setdefault(mark.at, []).extend(_hangings(mark, spec.patch))

    def settle(self, now: float) -> bool:
        """Forgets what has come to rest, and says whether anything has."""
        rested = [cell for cell, (_, tween) in self._moving.items() if now >= tween.end]
        for cell in rested:
            del self._moving[cell]
        return bool(rested)

    @property
    def end(self) -> float:
        return max((tween.end for _, tween in self._moving.values()), default=-math.inf)

    @property
    def moving(self) -> frozenset[Cell]:
        return frozenset(self._moving)

    def cutouts(self, now: float) -> Iterator[Cutout]:
        for cell, cutouts in self._fixed.items():
            if cell not in self._moving:
                yield from cutouts
        if self._spec:
            for cell, (terrain, tween) in self._moving.items():
                yield from _doorway(cell, terrain, tween.at(now), self._spec)

    def _notice_changes(self, before: ChartPatch, after: ChartPatch, now: float) -> None:
        for cell in {*before.find(_BARRING), *after.find([Terrain.DOOR])}:
            was, terrain = before.terrain(cell), after.terrain(cell)
            if was is terrain or Terrain.UNKNOWN in (was, terrain):
                continue
            if was is Terrain.GATE:
                self._moving[cell] = (was, Tween(0, 1, now, _RAISE_SECONDS))
            elif terrain is Terrain.OPEN_DOOR:
                self._moving[cell] = (terrain, Tween(0, 1, now, _SWING_SECONDS))
            elif was is Terrain.OPEN_DOOR:
                self._moving[cell] = (terrain, Tween(1, 0, now, _SWING_SECONDS))


def _doorway(cell: Cell, terrain: Terrain, opened: float, spec: SceneSpec) -> Iterator[Cutout]:
    line = across(cell, spec.patch)
    if terrain is Terrain.GATE:
        raised = opened * WALL_HEIGHT
        yield Cutout("textures/fittings/gate", line, raised, raised + WALL_HEIGHT)
        return
    yield Cutout(f"textures/{spec.look.textures}/frame", line)
    x0, y0, x1, y1 = line
    east, south = x1 - x0, y1 - y0
    broken = terrain is Terrain.BROKEN_DOOR
    leaf = f"textures/{spec.look.textures}/{'broken_leaf' if broken else 'leaf'}"
    for side in (-1, 1):
        angle = _WIDE_OPEN * opened * (0.78 + 0.14 * side if broken else 1)
        inwards, outwards = -side * LEAF_WIDTH * math.cos(angle), LEAF_WIDTH * math.sin(angle)
        x, y = cell.x + 0.5 + east * side * LEAF_WIDTH, cell.y + 0.5 + south * side * LEAF_WIDTH
        edge = (x + east * inwards + south * outwards, y + south * inwards - east * outwards)
        yield Cutout(leaf, (x, y, *edge), top=DOOR_HEIGHT)


def _hangings(mark: Mark, patch: ChartPatch) -> Iterator[Cutout]:
    if mark.kind == "lock" and mark.picture and patch.terrain(mark.at) in _BARRING:
        yield _centred(mark.picture, across(mark.at, patch), 0.22, 0.2)._replace(hung=False)
    elif mark.wall and mark.kind != "light":  # a torch stands out from its wall, so it is a figure
        wall = side_of(mark.at, DIRECTIONS.index(mark.wall))
        if mark.kind == "shop":
            yield Cutout(mark.picture, wall, hung=True, shop=mark)
        elif mark.kind == "sign":
            yield _centred("textures/fittings/plaque", wall, 0.46, 0.22)
        elif mark.kind == "exit":
            yield _centred(mark.picture, wall, 0.84, -0.07)
        elif mark.picture:
            yield _centred(mark.picture, wall, 0.46, 0.17)


def _centred(picture: str, wall: Segment, side: float, bottom: float) -> Cutout:
    x0, y0, x1, y1 = wall
    dx, dy = (x1 - x0) * (1 - side) / 2, (y1 - y0) * (1 - side) / 2
    return Cutout(picture, (x0 + dx, y0 + dy, x1 - dx, y1 - dy), bottom, bottom + side, hung=True)
