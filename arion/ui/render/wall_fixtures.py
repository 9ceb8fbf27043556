"""Doors, gates and whatever hangs on a wall."""

import math
from collections.abc import Iterator

from arion.core.geometry import DIRECTIONS, Cell
from arion.frontend.marks import CRACK, RAISED_GATE
from arion.ui.render.camera import EYE_HEIGHT, WALL_HEIGHT
from arion.ui.render.chart_patch import ChartPatch
from arion.ui.render.cutouts import Cutout
from arion.ui.render.faces import Segment, across, side_of
from arion.ui.render.motion import Tween
from arion.ui.render.scene import SceneSpec
from arion.ui.terrains import DOORWAYS
from arion.world.knowledge import Mark
from arion.world.terrain import Terrain

LEAF_WIDTH = 0.3  # a door has two
DOOR_HEIGHT = 0.68

_WIDE_OPEN = math.radians(84)
_SWING_SECONDS = 0.3
_RAISE_SECONDS = 0.7
_DROP_SECONDS = 0.22
_RAISED = 0.72  # a gate's foot still shows under the ceiling
_HANGING_SIZES = {"alcove": 0.6, "riddle": 0.56, "button": 0.36, CRACK: 0.76}
_HANGING_SIZE, _HELD_SIZE = 0.46, 0.36  # the second is of its alcove
_ABREAST = 0.46  # the most room that each has, of several on one wall
_SHARING = ("fixture", "lever", "sign")
_BARRING = (Terrain.DOOR, Terrain.GATE)


class WallFixtures:
    """Remembers which doors and gates are on the move."""

    def __init__(self) -> None:
        self._spec: SceneSpec | None = None
        self._moving: dict[Cell, tuple[Terrain, Tween]] = {}  # from 0 when shut to 1 when open
        self._fixed: dict[Cell, list[Cutout]] = {}
        self._hung: list[tuple[Mark, Cutout]] = []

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
            if mark.kind == "fixture" and mark.id == RAISED_GATE:
                self._fixed[mark.at] = [Cutout(mark.picture, across(mark.at, spec.patch))]
        self._hung = list(_all_hangings(spec))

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
        yield from (
            cutout for mark, cutout in self._hung if mark.wall or mark.at not in self._moving
        )
        if self._spec:
            for cell, (terrain, tween) in self._moving.items():
                yield from _doorway(cell, terrain, tween.at(now), self._spec)

    def _notice_changes(self, before: ChartPatch, after: ChartPatch, now: float) -> None:
        for cell in {*before.find(_BARRING), *after.find(_BARRING)}:
            was, terrain = before.terrain(cell), after.terrain(cell)
            if was is terrain or Terrain.UNKNOWN in (was, terrain):
                continue
            if was is Terrain.GATE:
                self._moving[cell] = (was, Tween(0, 1, now, _RAISE_SECONDS))
            elif terrain is Terrain.GATE:
                self._moving[cell] = (terrain, Tween(1, 0, now, _DROP_SECONDS))
            elif terrain is Terrain.OPEN_DOOR:
                self._moving[cell] = (terrain, Tween(0, 1, now, _SWING_SECONDS))
            elif was is Terrain.OPEN_DOOR:
                self._moving[cell] = (terrain, Tween(1, 0, now, _SWING_SECONDS))


def _doorway(cell: Cell, terrain: Terrain, opened: float, spec: SceneSpec) -> Iterator[Cutout]:
    line = across(cell, spec.patch)
    if terrain is Terrain.GATE:
        raised = opened * _RAISED * WALL_HEIGHT
        yield Cutout("textures/fittings/gate", line, raised, raised + WALL_HEIGHT)
        return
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


def _all_hangings(spec: SceneSpec) -> Iterator[tuple[Mark, Cutout]]:
    for mark in spec.fixtures:
        if mark.kind == "lock" and mark.picture and spec.patch.terrain(mark.at) in _BARRING:
            lock = _centred(mark.picture, across(mark.at, spec.patch), 0.22, 0.2)
            yield mark, lock._replace(hung=False)
        elif mark.wall and mark.kind == "shop":
            wall, _ = _room_for(mark, spec)
            textures = "/".join(filter(None, (spec.look.textures, spec.style.textures)))
            yield mark, Cutout(mark.picture, wall, hung=True, shop=mark, textures=textures)
        elif mark.wall and mark.kind != "light":  # a torch stands out, so it is a figure
            yield from ((mark, cutout) for cutout in _hangings(mark, *_room_for(mark, spec)))


def hanging_place(mark: Mark, spec: SceneSpec) -> tuple[float, float]:
    """The middle of its part of its wall."""
    (x0, y0, x1, y1), _ = _room_for(mark, spec)
    return (x0 + x1) / 2, (y0 + y1) / 2


def _room_for(mark: Mark, spec: SceneSpec) -> tuple[Segment, float]:
    """Its wall, slid along so that those who share it hang abreast, and the most it may measure."""
    x0, y0, x1, y1 = wall = side_of(mark.at, DIRECTIONS.index(mark.wall or DIRECTIONS[0]))
    sharers = [
        other
        for other in spec.fixtures
        if (other.at, other.wall) == (mark.at, mark.wall) and other.kind in _SHARING
        if other.id != CRACK
    ]
    if mark not in sharers or len(sharers) == 1:
        return wall, 1
    room = min(_ABREAST, 0.92 / len(sharers))
    shift = (sharers.index(mark) - (len(sharers) - 1) / 2) * room
    dx, dy = (x1 - x0) * shift, (y1 - y0) * shift
    return (x0 + dx, y0 + dy, x1 + dx, y1 + dy), room


def _hangings(mark: Mark, wall: Segment, room: float) -> Iterator[Cutout]:
    def hung(picture: str, side: float, middle: float = EYE_HEIGHT) -> Cutout:
        return _centred(picture, wall, side, middle - side / 2)

    side = min(_HANGING_SIZES.get(mark.id, _HANGING_SIZE), room)
    if mark.kind == "sign":
        yield hung("textures/fittings/plaque", side, 0.45)
    elif mark.kind == "exit":
        yield _centred(mark.picture, wall, 0.84, -0.07)
    elif mark.picture:
        yield hung(mark.picture, side)
    if mark.holds:
        yield hung(mark.holds, side * _HELD_SIZE, EYE_HEIGHT - side * 0.11)


def _centred(picture: str, wall: Segment, side: float, bottom: float) -> Cutout:
    x0, y0, x1, y1 = wall
    dx, dy = (x1 - x0) * (1 - side) / 2, (y1 - y0) * (1 - side) / 2
    return Cutout(picture, (x0 + dx, y0 + dy, x1 - dx, y1 - dy), bottom, bottom + side, hung=True)
