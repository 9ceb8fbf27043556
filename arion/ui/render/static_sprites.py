"""The figures that stay put: ladders, pillars, props, people, items and the flames of lights."""

import math
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby

from arion.content.items import ItemKind, Look
from arion.content.people import Person
from arion.content.scenery import SceneryKind
from arion.core.geometry import DIRECTIONS, Cell
from arion.frontend.marks import RAISED_GATE, TRAPDOOR
from arion.game.country_views import LandmarkView
from arion.ui.kit.theme import blend
from arion.ui.pictures import GROUND_LINE
from arion.ui.render.camera import SET_BACK, WALL_HEIGHT, Camera
from arion.ui.render.item_sizes import bulk_of
from arion.ui.render.outdoor_sprites import (
    FULL_HEIGHT,
    Woods,
    landmark_sprites,
    making_room,
    stands_for_a_pillar,
)
from arion.ui.render.picking import FloorSpot
from arion.ui.render.pixels import Colour
from arion.ui.render.scene import SceneSpec
from arion.ui.render.sprites import WIDEST_SLOPE, Sprite
from arion.ui.render.wall_fixtures import hanging_place
from arion.ui.terrains import SOLID
from arion.world.knowledge import Mark, MarkKind
from arion.world.terrain import Terrain

HALO, FLAME, SPARK, BEAM = (f"textures/effects/{n}" for n in ("halo", "flame", "spark", "beam"))
FLAME_FRAMES = 8
CHEST_SIZE = 0.34

_SIZES: dict[MarkKind, float] = {
    "chest": CHEST_SIZE,
    "trap": 0.5,
    "plate": 0.5,
    "teleporter": 0.66,
    "exit": FULL_HEIGHT,
    "entrance": FULL_HEIGHT,
    "sign": 0.56,
    "light": 0.52,
    "lever": 0.4,
    "prop": 0.4,
    "shop": 0.4,
    "fixture": 0.44,
    "person": 0.68,
}
ROAD_GATE = "landmarks/road_gate"  # an exit under the sky
_GATE_SIZE = 1.3
_TRAPDOOR_SIZE = 0.8
_FURNITURE_SIZE = 0.54
_LITTER = ("bones", "rubble", "fungi", "crystals", "barrel", "crate")
_LOW_PROPS = ("barrel", "bones", "crate")
_LOW_HEIGHT = 0.62
_MASKER_SIZES = {"falls": FULL_HEIGHT, "forge": 0.66, "bell": 0.78}
_RACKET: Colour = (255, 190, 90)
_STANDING_ASIDE = frozenset({"prop", "sign", "light", "lever", "fixture"})
_CORNERS = ((-0.3, -0.3), (0.3, -0.3), (0.3, 0.3), (-0.3, 0.3))
_HEAP = (0.0, -0.14, 0.14, 0.27, 0.38)  # how far right each thing on a cell lies, clear of buttons
FAR_SIDE = 0.3  # things lie beyond the middle of their cell, so as to show when underfoot
_TORCH_SIZE, _TORCH_LIFT = 0.34, 0.3
_FLAME_AT = GROUND_LINE - 0.3  # of a light's frame, above its ground line
_DAY: Colour = (96, 112, 128)
_TWINKLE: Colour = (214, 228, 255)
_GLINT_REACH = 5
_GLEAM: Colour = (255, 226, 150)
_GLEAM_ON_A_WALL = 0.49  # above the floor


class StaticSprites:
    def __init__(
        self,
        spec: SceneSpec,
        things: Iterable[Mark],
        noisemakers: Iterable[Cell],
        faces: Mapping[str, ItemKind | Look],
        scenery: Mapping[str, SceneryKind] | None = None,
        landmarks: Iterable[LandmarkView] = (),
        people: Mapping[str, Person] | None = None,
        *,
        classic: bool,
    ) -> None:
        """`faces` are the kinds and looks of items, by their ids."""
        self._spec, self._faces, self._scenery = spec, faces, scenery or {}
        self._folk = people or {}
        self._noisemakers = [cell for cell in noisemakers if cell in spec.patch]
        patch = spec.patch
        tall = [mark for mark in spec.fixtures if self._is_a_landmark(mark)]
        marks = dict.fromkeys(
            mark
            for mark in (*spec.fixtures, *things)
            if mark.picture and (mark.kind in _SIZES or mark.kind == "item") and mark.at in patch
            if not (classic and mark.kind in ("item", "chest"))
            if patch.terrain(mark.at) not in SOLID and mark.id != RAISED_GATE and mark not in tall
        )
        self._lights = [mark for mark in marks if mark.kind == "light"]
        self._ladders = patch.find([Terrain.LADDER_UP, Terrain.LADDER_DOWN])
        self._ores = patch.find([Terrain.RICH_MAGMA, Terrain.RICH_QUARTZ])
        self._fixed: list[Sprite] = []
        self._woods = Woods(spec, self._scenery)
        self._large = list(landmark_sprites(spec, tall, landmarks, self._scenery))
        self._loose: list[tuple[Mark, float]] = []  # each with its place in its heap
        self._inviting = [
            (*_before_its_wall(mark, spec), _GLEAM_ON_A_WALL)
            for mark in marks
            if mark.wall and mark.inviting
        ]

        pillars = set(patch.find([Terrain.PILLAR]))
        self._flat: list[Mark] = []
        self._people: list[Mark] = []
        loose: list[Mark] = []
        for mark in (mark for mark in marks if not mark.wall and mark.kind != "light"):
            if mark.kind == "plate" or (mark.kind, mark.id) == ("fixture", TRAPDOOR):
                self._flat.append(mark)
            elif mark.kind == "entrance" or (mark.kind == "exit" and spec.outdoors):
                self._large.append(self._way_in(mark))
            elif mark.at in pillars or mark.kind in _STANDING_ASIDE:
                figure = self._standing(mark, mark.at in pillars)
                if (height := self._height(mark)) != 1:
                    figure = figure._replace(size=figure.size * height, towering=spec.outdoors)
                self._fixed.append(figure._replace(subject=mark))
                if mark.inviting and mark.kind != "person":
                    self._inviting.append((figure.x, figure.y, figure.size * 0.42))
            else:
                (self._people if mark.kind == "person" else loose).append(mark)
        for _, heap in groupby(sorted(loose, key=lambda mark: mark.at), key=lambda mark: mark.at):
            self._loose += zip(heap, _HEAP, strict=False)
        pillar = f"things/pillar_{spec.look.textures}"
        bare = pillars - {mark.at for mark in (*marks, *tall) if not mark.wall}
        height = FULL_HEIGHT * (1.7 if spec.outdoors else 1)  # no ceiling stunts a tree
        for cell in sorted(bare):  # in a hall it is both stouter and drawn out
            taller = spec.shape.headroom(cell) / WALL_HEIGHT
            size, stretch = height * taller**0.5, taller**0.5
            own = Sprite(
                pillar,
                *_middle(cell),
                size,
                stretch=stretch,
                subject=FloorSpot(cell),
                towering=spec.outdoors,
            )
            self._fixed.append(stands_for_a_pillar(spec, cell, self._scenery) or own)

    def sprites(self, camera: Camera, now: float) -> Iterator[Sprite]:
        (dx, dy), (left, top) = camera.forward, (camera.x - 0.5, camera.y - 0.5)

        def is_ahead(cell: Cell) -> bool:
            """Roughly: it spares the making of most that would not be drawn."""
            east, south = cell.x - left, cell.y - top
            return abs(south * dx - east * dy) < (east * dx + south * dy + 1.2) * WIDEST_SLOPE

        yield from self._fixed
        yield from (making_room(figure, camera) for figure in self._large)
        yield from self._woods.sprites(camera)
        for mark in self._flat:  # just beyond whatever lies on it
            size = _SIZES["plate"] if mark.kind == "plate" else _TRAPDOOR_SIZE
            x, y = _beyond(mark.at, camera, FAR_SIDE + 0.01, 0)
            yield Sprite(mark.picture, x, y, size, -size * 0.06, least_light=0.25, subject=mark)
        for mark in self._people:
            x, y = _making_way(mark.at, camera)
            size = _SIZES["person"] * self._height(mark)
            yield Sprite(mark.picture, x, y, size, least_light=0.25, subject=mark)
        for x, y, height in self._inviting:
            yield from self._gleam(x, y, height, camera, now)
        for mark, aside in self._loose:
            yield from self._lying(mark, *_beyond(mark.at, camera, FAR_SIDE, aside), camera, now)
        for cell in filter(is_ahead, self._ladders):
            yield from self._ladder(cell, camera)
        for mark in self._lights:
            if is_ahead(mark.at):
                yield from self._light(mark, camera, now)
        for cell in filter(is_ahead, self._ores):
            yield from self._glints(cell, camera, now)
        for cell in self._noisemakers:
            x, y = _beyond(cell, camera, FAR_SIDE, 0)
            yield Sprite(HALO, x, y, 0.4, 0.04, glow=_RACKET, opacity=0.5)
            yield Sprite(SPARK, x, y, 0.24 + 0.06 * math.sin(now * 17), 0.06, glow=_RACKET)

    def _lying(
        self, mark: Mark, x: float, y: float, camera: Camera, now: float
    ) -> Iterator[Sprite]:
        if mark.kind == "item":
            yield from self._item(mark, x, y, camera, now)
        else:
            yield Sprite(mark.picture, x, y, _SIZES[mark.kind], least_light=0.25, subject=mark)

    def _item(self, mark: Mark, x: float, y: float, camera: Camera, now: float) -> Iterator[Sprite]:
        """It catches the light, or a ring would never be found. The twinkle never goes out."""
        size, stretch = bulk_of(self._faces.get(mark.id))
        yield Sprite(mark.picture, x, y, size, stretch=stretch, least_light=0.45, subject=mark)
        distance = math.dist((x, y), camera.eye)
        twinkle = (0.022 + 0.02 * distance) * (1 + 0.3 * math.sin(now * 2.3 + x * 5 + y * 3))
        x, y = camera.shifted(x, y, -0.01, size * 0.2)
        yield Sprite(SPARK, x, y, twinkle, size * stretch * 0.72 + twinkle * 0.2, glow=_TWINKLE)

    def _is_a_landmark(self, mark: Mark) -> bool:
        kind = self._scenery.get(mark.id) if mark.kind == "prop" else None
        return bool(kind and kind.seen_from and self._spec.outdoors)

    def _height(self, mark: Mark) -> float:
        """An entrance has its adventure's id, so its scenery is known by its picture."""
        if mark.kind == "entrance":
            kinds = self._scenery.values()
            return next((kind.height for kind in kinds if kind.picture_path == mark.picture), 1)
        if mark.kind == "person" and mark.id in self._folk:
            return self._folk[mark.id].height
        kind = self._scenery.get(mark.id) if mark.kind == "prop" else None
        return kind.height if kind else 1

    def _way_in(self, mark: Mark) -> Sprite:
        picture, size = mark.picture, FULL_HEIGHT * self._height(mark)
        if mark.kind == "exit":
            picture, size = ROAD_GATE, _GATE_SIZE
        towering = self._spec.outdoors
        return Sprite(
            picture, *_middle(mark.at), size, least_light=0.2, subject=mark, towering=towering
        )

    def _standing(self, mark: Mark, for_a_pillar: bool) -> Sprite:
        if mark.kind == "person":
            return Sprite(mark.picture, *_middle(mark.at), _SIZES["person"], least_light=0.25)
        if for_a_pillar:
            is_low = mark.kind == "sign" or mark.id in _LOW_PROPS
            return Sprite(mark.picture, *_middle(mark.at), _LOW_HEIGHT if is_low else FULL_HEIGHT)
        if mark.kind == "prop" and mark.id in _MASKER_SIZES:
            size = _MASKER_SIZES[mark.id]
            return Sprite(mark.picture, *self._by_a_wall(mark.at), size, least_light=0.3)
        is_furniture = mark.kind == "prop" and mark.id not in _LITTER
        size = _FURNITURE_SIZE if is_furniture else _SIZES[mark.kind]
        return Sprite(mark.picture, *_corner(mark.at), size)

    def _gleam(
        self, x: float, y: float, height: float, camera: Camera, now: float
    ) -> Iterator[Sprite]:
        """On what can still be used. It never goes out, so that a still picture has it too."""
        distance = math.dist((x, y), (camera.x, camera.y))
        if distance <= _GLINT_REACH and (distance <= self._spec.light + 1 or self._is_lit):
            x, y = camera.shifted(x, y, -0.03, 0.08)
            size = (0.05 + 0.026 * distance) * (1 + 0.25 * math.sin(now * 3))
            yield Sprite(SPARK, x, y, size, height, glow=_GLEAM)

    @property
    def _is_lit(self) -> bool:
        return self._spec.lighting != "dark"

    def _by_a_wall(self, cell: Cell) -> tuple[float, float]:
        """So that something large does not bar the view."""
        walls = (way for way in DIRECTIONS if self._spec.patch.terrain(cell.step(way)) in SOLID)
        (x, y), wall = _middle(cell), next(walls, None)
        return (x + 0.3 * wall.offset[0], y + 0.3 * wall.offset[1]) if wall else _corner(cell)

    def _ladder(self, cell: Cell, camera: Camera) -> Iterator[Sprite]:
        # Underfoot it sinks, or slides to one side, so as not to hide even a rat.
        underfoot = max(1 - math.dist(_middle(cell), (camera.x, camera.y)), 0)
        if self._spec.patch.terrain(cell) is Terrain.LADDER_DOWN:
            x, y = _beyond(cell, camera, 0.3, 0)
            yield Sprite(
                "textures/fittings/ladder_down",
                x,
                y,
                0.56,
                -0.13 - 0.27 * underfoot,
                least_light=0.08,
                subject=FloorSpot(cell),
            )
            return
        x, y = _beyond(cell, camera, 0.24, 0.47 * underfoot)
        yield Sprite(
            "textures/fittings/ladder_up", x, y, 0.96, least_light=0.15, subject=FloorSpot(cell)
        )
        x, y = _beyond(cell, camera, 0.2, 0)
        yield Sprite(BEAM, x, y, 0.86, 0.42, glow=_DAY, opacity=1 - 0.6 * underfoot)

    def _light(self, mark: Mark, camera: Camera, now: float) -> Iterator[Sprite]:
        (x, y), size, lift = _middle(mark.at), _SIZES["light"], 0.0
        if mark.wall:
            dx, dy = mark.wall.offset
            if (camera.eye[0] - x) * dx + (camera.eye[1] - y) * dy > 0.5:
                return  # the eye is behind its wall
            x, y, size, lift = x + dx * 0.43, y + dy * 0.43, _TORCH_SIZE, _TORCH_LIFT
        elif self._spec.patch.terrain(mark.at) is Terrain.PILLAR:
            size *= 1.3
        else:
            x, y = _corner(mark.at)
        yield Sprite(mark.picture, x, y, size, lift, least_light=0.4)
        if not self._spec.lamps_lit:
            return
        lamp, seed = self._spec.look.lamp, mark.at.x * 3 + mark.at.y * 5
        lift += size * _FLAME_AT
        frame = (int(now * 10) + seed) % FLAME_FRAMES
        yield Sprite(FLAME, x, y, size * 0.62, lift + size * 0.16, frame, glow=(255, 255, 255))
        waver = 0.36 + 0.05 * math.sin(now * 9 + seed)
        yield Sprite(HALO, x, y, 0.62, lift + size * 0.1, glow=lamp, opacity=waver)

    def _glints(self, cell: Cell, camera: Camera, now: float) -> Iterator[Sprite]:
        (x, y), (eye_x, eye_y) = _middle(cell), camera.eye
        distance = math.hypot(x - eye_x, y - eye_y)
        if distance > min(self._spec.light + 2, _GLINT_REACH):
            return
        dx, dy = cell.direction_to(Cell(int(eye_x), int(eye_y))).offset
        for glint in range(3):
            beat, share = divmod(now * 0.8 + glint / 3 + cell.x * 0.37 + cell.y * 0.61, 1)
            aside, up = math.sin(beat * 12.9 + glint * 4), math.sin(beat * 7.3 + glint * 2)
            at = (x + dx * 0.51 + dy * aside * 0.36, y + dy * 0.51 + dx * aside * 0.36)
            colour = blend((0, 0, 0), (255, 236, 170), math.sin(share * math.pi) ** 2)
            yield Sprite(SPARK, *at, 0.16, 0.4 + 0.22 * up, glow=colour)


def _before_its_wall(mark: Mark, spec: SceneSpec) -> tuple[float, float]:
    (x, y), (dx, dy) = hanging_place(mark, spec), mark.wall.offset if mark.wall else (0, 0)
    return x - dx * 0.1, y - dy * 0.1


def _making_way(cell: Cell, camera: Camera) -> tuple[float, float]:
    """Somebody steps aside as the party comes, and stays there until it has gone by."""
    right, depth = camera.relative(*_middle(cell))
    near = min(max(1 + SET_BACK - depth, 0), 1) * max(1 - abs(right), 0)
    return _beyond(cell, camera, 0.4 * near, 0.4 * near)


def _middle(cell: Cell) -> tuple[float, float]:
    return cell.x + 0.5, cell.y + 0.5


def _corner(cell: Cell) -> tuple[float, float]:
    dx, dy = _CORNERS[(cell.x * 7 + cell.y * 13) % len(_CORNERS)]
    return cell.x + 0.5 + dx, cell.y + 0.5 + dy


def _beyond(cell: Cell, camera: Camera, ahead: float, aside: float) -> tuple[float, float]:
    return camera.shifted(*_middle(cell), ahead, aside)
