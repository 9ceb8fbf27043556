"""The walls, grounds and light around the party, in the form that the painters want."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from operator import attrgetter

import numpy as np

from arion.content.places import LookStyle, RegionLook, SurfaceKind
from arion.content.vocabulary import Lighting
from arion.core.geometry import DIRECTIONS, Cell
from arion.frontend.marks import CRACK
from arion.game.views import ChartView, View
from arion.ui.render.atlas import SIDE, TextureAtlas, floor_of, wall_of
from arion.ui.render.chart_patch import ChartPatch, scatter
from arion.ui.render.faces import OFFSETS, WATERS, Faces, faces_of
from arion.ui.render.lighting import Lamp, LightMap, Torch
from arion.ui.render.pixels import Array, Colour, mix
from arion.ui.render.shape import Architecture
from arion.ui.render.sky import sunlight
from arion.world.knowledge import Mark
from arion.world.terrain import VEINS, Terrain

HALL, CRAWL, SUNK = 1, 2, 4  # the flags of a cell's tier
SIGHT = 13
_SIGHT_UNDER_SKY = 22
_SUNKEN = WATERS | {Terrain.PIT}
_NO_FOOTING = (Terrain.DEEP_WATER, Terrain.PIT)  # which must never pass for a floor
_FIXED = frozenset(
    {"shop", "sign", "light", "lock", "lever", "prop", "exit", "teleporter", "fixture"}
)
_FLOORS = ("plain", "worn", "plain", "worn", "plain", "strewn", "worn")
_PLAIN_WALLS = ("wall_0", "wall_1", "wall_2")
_PAVING = 64  # cells, after which the choice of floors repeats
_GROUNDS = {
    Terrain.WATER: "water",
    Terrain.DEEP_WATER: "deep_water",
    Terrain.LADDER_DOWN: "pit",
    Terrain.LADDER_UP: "shaft",
    Terrain.PIT: "chasm",
}
_SHAFT_LIGHT: Colour = (120, 140, 165)
_FIRELIGHT: Colour = (255, 150, 70)
_HOOD = 0.62  # of a light's strength
_DAYLIGHT_STEPS = 20  # the sky is painted afresh only this often from night to day


@dataclass(frozen=True)
class SceneSpec:
    """All that the scenery depends on. While it stays equal, nothing need be built again."""

    patch: ChartPatch
    level_size: tuple[int, int]
    look: RegionLook
    lighting: Lighting
    daylight: float
    light: int
    fixtures: tuple[Mark, ...]  # the marks that never move
    surfaces: tuple[tuple[Cell, str], ...]  # the cells that are covered, each with its texture
    hooded: bool = False
    marked: frozenset[Cell] = frozenset()  # by wind-ups
    fires: tuple[Cell, ...] = ()
    style: LookStyle = field(default_factory=LookStyle)
    brightness: int = 100  # per cent

    @classmethod
    def of(
        cls, view: View, chart: ChartView, kinds: Mapping[str, SurfaceKind], brightness: int = 100
    ) -> "SceneSpec":
        outdoors = view.lighting == "sky"
        patch = ChartPatch.around(view.at, _SIGHT_UNDER_SKY if outdoors else SIGHT, chart)
        if not outdoors:
            seen = [foe.at for foe in view.foes] + [thing.at for thing in view.things]
            seen += [cloud.at for cloud in view.clouds]
            patch = patch.opened(view.at, seen)
        patch = patch.with_jambs()
        fixed = dict.fromkeys(
            mark
            for mark in (*chart.marks, *view.things)
            if (mark.kind in _FIXED or mark.wall) and mark.at in patch
        )
        marks = sorted(fixed, key=attrgetter("at"))
        daylight = round(view.daylight * _DAYLIGHT_STEPS) / _DAYLIGHT_STEPS if outdoors else 0
        size = (chart.width, chart.height)
        covered = tuple(
            (cell, kinds[surface].texture)
            for cell, surface in chart.surfaces.items()
            if cell in patch
        )
        return cls(
            patch,
            size,
            view.look,
            view.lighting,
            daylight,
            view.light,
            tuple(marks),
            covered,
            view.stealth.hooded,
            frozenset(cell for each in view.wind_ups for cell in each.cells if cell in patch),
            tuple(cloud.at for cloud in view.clouds if cloud.burns and cloud.at in patch),
            view.look.style_at(view.depth),
            brightness,
        )

    @cached_property
    def shape(self) -> Architecture:
        return (
            Architecture.flat(self.patch)
            if self.outdoors
            else Architecture.of(self.patch, self.style)
        )

    @property
    def outdoors(self) -> bool:
        return self.lighting == "sky"

    @property
    def lamps_lit(self) -> bool:
        return self.daylight < 0.75 or not self.look.built_up


class Scene:
    """Each part is built when it is first wanted."""

    def __init__(
        self, spec: SceneSpec, atlas: TextureAtlas, ajar: frozenset[Cell] = frozenset()
    ) -> None:
        """The doors that are `ajar` are still swinging shut, so they hide nothing yet."""
        self.spec, self.atlas = spec, atlas
        self._ajar = ajar
        self._ranks: dict[int, tuple[Array, Array]] = {}
        self.has_water = any(water in spec.patch.cells for water in WATERS)

    @cached_property
    def faces(self) -> Faces:
        spec = self.spec
        return faces_of(spec.shape, self.atlas, self._walls, self._ajar, outdoors=spec.outdoors)

    def ranks(self, turns: int) -> tuple[Array, Array]:
        """The grounds and tiers in rows from left to right, after so many turns from north."""
        if turns not in self._ranks:
            side, way = self.spec.patch.side, -1 if turns > 1 else 1
            grounds, tiers = (
                (table[:side, :side].T if turns % 2 else table[:side, :side])[:, ::way].copy()
                for table in (self.grounds, self.tiers)
            )
            self._ranks[turns] = grounds, tiers
        return self._ranks[turns]

    def _walls(self, xs: Array, ys: Array, sides: Array) -> Array:
        """Where the texture on that side of each cell begins in the atlas."""
        patch, (dx, dy) = self.spec.patch, OFFSETS[:, sides]
        terrain = patch.codes[ys + dy - patch.top, xs + dx - patch.left]
        tiles = self._masonry(xs + dx, ys + dy, sides)
        starts = self.atlas.starts
        for mark in self.spec.fixtures:
            if mark.wall and mark.kind != "shop":  # a shop's front hides the whole wall
                behind = (xs == mark.at.x) & (ys == mark.at.y)
                behind &= sides == DIRECTIONS.index(mark.wall)
                if mark.id == CRACK:  # it shows only from close by, and its wall must not jump
                    behind &= ~np.isin(tiles, [starts.get(wall, -1) for wall in _PLAIN_WALLS])
                tiles[behind] = starts[self.atlas.bare_wall]
        if self.spec.surfaces:
            covers = self._covered(np.full((patch.side, patch.side), -1), wall_of)
            covers = covers[ys + dy - patch.top, xs + dx - patch.left]
            tiles = np.where(covers < 0, tiles, covers)
        for vein in VEINS:
            if vein in patch.cells:
                tiles[terrain == int(vein)] = starts[vein.name.lower()]
        return tiles

    def _masonry(self, xs: Array, ys: Array, sides: Array) -> Array:
        choices = np.array([self.atlas.starts[wall] for wall in self.atlas.walls])
        if not self.spec.look.built_up:
            return choices.take(scatter(xs, ys, sides) % len(choices))
        width, height = self.spec.level_size
        on_edge = (xs == 0) | (ys == 0) | (xs == width - 1) | (ys == height - 1)
        houses = choices.take(scatter(xs, ys) % len(choices))
        return np.where(on_edge, self.atlas.starts["rampart"], houses)

    @cached_property
    def grounds(self) -> Array:
        """Where each cell's floor begins in the atlas, at `row * SIDE + column` of the patch."""
        patch, starts = self.spec.patch, self.atlas.starts
        grounds = np.zeros((patch.side + 1, SIDE), dtype=np.int32)
        paving = _paving(tuple(starts[floor] for floor in _FLOORS))
        here = paving[patch.top % _PAVING :, patch.left % _PAVING :]
        grounds[: patch.side, : patch.side] = here[: patch.side, : patch.side]
        self._covered(grounds, floor_of)
        for terrain, ground in _GROUNDS.items():
            for x, y in patch.find([terrain]):
                grounds[y - patch.top, x - patch.left] = starts[ground]
        for cell in self.spec.marked:
            if patch.terrain(cell) not in _NO_FOOTING:
                grounds[cell.y - patch.top, cell.x - patch.left] = starts["marked"]
        return grounds

    @cached_property
    def tiers(self) -> Array:
        """Each cell's flags, laid out as the grounds are."""
        patch, shape = self.spec.patch, self.spec.shape
        tiers = np.zeros(self.grounds.shape, dtype=np.uint8)
        here = tiers[: patch.side, : patch.side]
        here[shape.halls], here[shape.crawls] = HALL, CRAWL
        here[patch.where(_SUNKEN)] |= SUNK
        return tiers

    def _covered(self, starts: Array, key_of: Callable[[str], str]) -> Array:
        """Puts each surface's place in the atlas at its cell of the patch."""
        patch = self.spec.patch
        for (x, y), texture in self.spec.surfaces:
            starts[y - patch.top, x - patch.left] = self.atlas.starts[key_of(texture)]
        return starts

    @cached_property
    def light(self) -> LightMap:
        spec, look = self.spec, self.spec.look
        gloom = spec.style.gloom or look.gloom
        ambient, strength, sight = (0, 0, 0), 1.0, SIGHT + 1
        if spec.outdoors:
            ambient, strength, sight = sunlight(spec.daylight), 0.75 - spec.daylight / 1.4, 0
        elif spec.lighting == "lit":
            ambient, strength = mix((0, 0, 0), mix(look.torch, gloom, 0.5), 0.48), 0.7
        torch = Torch(spec.light, look.torch, gloom, strength, sight)
        if spec.hooded:
            torch = torch._replace(near=mix(look.torch, gloom, 0.7), strength=strength * _HOOD)
        return LightMap(spec.patch, ambient, self._lamps(gloom), torch, 100 / spec.brightness)

    def _lamps(self, gloom: Colour) -> list[Lamp]:
        lamps = [Lamp(x + 0.5, y + 0.5, 1, _FIRELIGHT, _FIRELIGHT) for x, y in self.spec.fires]
        if not self.spec.lamps_lit:
            return lamps
        ladders = self.spec.patch.find([Terrain.LADDER_UP])
        lamps += [Lamp(x + 0.5, y + 0.5, 0, _SHAFT_LIGHT, _SHAFT_LIGHT) for x, y in ladders]
        for mark in self.spec.fixtures:
            if mark.kind in ("light", "shop"):
                dx, dy = mark.wall.offset if mark.wall else (0, 0)
                x, y = mark.at.x + 0.5 + dx * 0.3, mark.at.y + 0.5 + dy * 0.3
                lamps.append(Lamp(x, y, mark.radius or 1, self.spec.look.lamp, gloom))
        return lamps


@cache
def _paving(floors: tuple[int, ...]) -> Array:
    steps = np.arange(2 * _PAVING) % _PAVING
    return np.array(floors).take(scatter(steps, steps[:, None]) % len(floors))
