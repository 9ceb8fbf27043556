"""The walls, grounds and light around the party, in the form that the painters want."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from operator import attrgetter

import numpy as np

from arion.content.places import LookStyle, RegionLook, SurfaceKind
from arion.content.vocabulary import Lighting
from arion.core.geometry import DIRECTIONS, Cell
from arion.frontend.marks import CRACK
from arion.game.views import ChartView, View
from arion.ui.kit.theme import blend
from arion.ui.render.air import Air
from arion.ui.render.atlas import SIDE, AtlasSpec, TextureAtlas, floor_of, wall_of
from arion.ui.render.chart_patch import ChartPatch, scatter
from arion.ui.render.covering import Covering
from arion.ui.render.faces import OFFSETS, Faces, faces_of
from arion.ui.render.land import Land
from arion.ui.render.lighting import Lamp, LightMap, Torch
from arion.ui.render.pixels import Array, Colour
from arion.ui.render.shape import Architecture, beside
from arion.world.knowledge import Mark
from arion.world.terrain import LADDERS, VEINS, WATERS, Terrain

HALL, CRAWL, SUNK = 1, 2, 4  # the flags of a cell's tier
SIGHT = 13
BROAD_DAYLIGHT = 0.75
_SIGHT_IN_TOWN, _SIGHT_IN_THE_OPEN = 22, 15
_PITS = frozenset({Terrain.PIT})
_EDGED = _PITS | LADDERS
_NO_FOOTING = (Terrain.DEEP_WATER, Terrain.PIT)  # which must never pass for a floor
_FIXED = frozenset(
    {"shop", "sign", "light", "lock", "lever", "prop", "exit", "teleporter", "fixture", "entrance"}
)
_FLOORS = ("plain", "worn", "plain", "worn", "plain", "strewn", "worn")
_PLAIN_WALLS = ("wall_0", "wall_1", "wall_2")
_LUCK = 12  # which any number of variations divides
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
    covering: Covering
    hooded: bool = False
    marked: frozenset[Cell] = frozenset()  # by wind-ups
    fires: tuple[Cell, ...] = ()
    style: LookStyle = field(default_factory=LookStyle)
    brightness: int = 100  # per cent
    air: Air | None = None  # under the sky
    ground: SurfaceKind | None = None  # likewise, on cells that are bare or uncharted

    @classmethod
    def of(
        cls, view: View, chart: ChartView, kinds: Mapping[str, SurfaceKind], brightness: int = 100
    ) -> "SceneSpec":
        outdoors = view.lighting == "sky"
        under_sky = _SIGHT_IN_TOWN if view.look.built_up else _SIGHT_IN_THE_OPEN
        patch = ChartPatch.around(view.at, under_sky if outdoors else SIGHT, chart)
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
        outlook = view.look.outlook
        return cls(
            patch,
            size,
            view.look,
            view.lighting,
            daylight,
            view.light,
            tuple(marks),
            Covering.of(patch, chart.surfaces, kinds),
            view.stealth.hooded,
            frozenset(cell for each in view.wind_ups for cell in each.cells if cell in patch),
            tuple(cloud.at for cloud in view.clouds if cloud.burns and cloud.at in patch),
            view.look.style_at(view.depth),
            brightness,
            Air.of(outlook, daylight, view.weather) if outdoors else None,
            kinds.get(outlook.ground or "") if outdoors else None,
        )

    def atlas_spec(self, kinds: Iterable[SurfaceKind], *, highlight_veins: bool) -> AtlasSpec:
        """Under the sky it has all the surfaces of its own set, so that none holds up a step."""
        own = f"{self.look.textures}/"
        wanted = [*self.covering.kinds, *([self.ground] if self.ground else ())]
        wanted += [kind for kind in kinds if self.outdoors and kind.texture.startswith(own)]
        return AtlasSpec(
            self.look,
            self.lamps_lit,
            highlight_veins,
            frozenset(kind.texture for kind in wanted if not kind.height),
            self.style.textures or "",
            walls=frozenset(kind.texture for kind in wanted if kind.height),
            seas=frozenset(kind.texture for kind in wanted if kind.height == 0),
            roofed=not self.outdoors,
        )

    @cached_property
    def land(self) -> Land | None:
        return Land(self.patch, self.covering) if self.outdoors else None

    @property
    def is_wild(self) -> bool:
        """Water has no banks, and one ground runs into the next."""
        return self.outdoors and not self.look.built_up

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
        return self.daylight < BROAD_DAYLIGHT or not self.look.built_up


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
        self.has_water |= bool(spec.land and spec.land.sea.any())

    @cached_property
    def faces(self) -> Faces:
        spec = self.spec
        return faces_of(
            spec.shape, self.atlas, self._walls, self._ajar, spec.land, banked=not spec.is_wild
        )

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
        if self.spec.covering.kinds:
            covers = self._covers(wall_of)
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
        here = grounds[: patch.side, : patch.side]
        if ground := self.spec.ground:
            choices = self.atlas.variations(floor_of(ground.texture)) or [starts["plain"]]
            here[:] = np.take(choices, self._luck % len(choices))
        if self.spec.covering.kinds:
            covers = self._covers(floor_of)
            np.copyto(here, covers, where=covers >= 0)
        for terrain, key in _GROUNDS.items():
            if terrain in patch.cells:
                here[patch.codes == int(terrain)] = starts[key]
        if land := self.spec.land:
            self._run_on(here, land)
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
        here[patch.where(_PITS if self.spec.is_wild else _PITS | WATERS)] |= SUNK
        return tiers

    @cached_property
    def soft(self) -> Array:
        """1 for each cell whose ground may run into the next, laid out as the grounds are."""
        patch = self.spec.patch
        edged = patch.where(_EDGED) | self.spec.covering.spread(attrgetter("edged"), bare=False)
        for x, y in self.spec.marked:
            edged[y - patch.top, x - patch.left] = True
        edged[1:-1, 1:-1] |= np.logical_or.reduce(beside(edged))
        soft = np.zeros(self.grounds.shape, dtype=np.int16)
        soft[1 : patch.side - 1, 1 : patch.side - 1] = ~edged[1:-1, 1:-1]
        return soft

    def _run_on(self, grounds: Array, land: Land) -> None:
        """Beyond the chart, the sea and the open ground go on as they were last seen."""
        patch = self.spec.patch
        is_open = self.spec.covering.spread(lambda kind: not (kind.road or kind.edged), bare=False)
        runs_on = is_open & (patch.codes == int(Terrain.FLOOR))
        runs_on |= land.sea | (patch.codes == int(Terrain.DEEP_WATER))
        last = land.last_charted
        np.copyto(grounds, grounds.take(last), where=runs_on.take(last))

    def _covers(self, key_of: Callable[[str], str]) -> Array:
        """For each cell of the patch, where its surface begins in the atlas, or else -1."""
        covering = self.spec.covering
        choices = [self.atlas.variations(key_of(kind.texture)) or [-1] for kind in covering.kinds]
        table = [[each[n % len(each)] for n in range(_LUCK)] for each in ([-1], *choices)]
        covers: Array = np.array(table, dtype=np.int32)[covering.grid, self._luck]
        return covers

    @property
    def _luck(self) -> Array:
        """Picks among the variations of a surface."""
        patch = self.spec.patch
        luck = _paving(tuple(range(_LUCK)))[patch.top % _PAVING :, patch.left % _PAVING :]
        return luck[: patch.side, : patch.side]

    @cached_property
    def light(self) -> LightMap:
        spec, look = self.spec, self.spec.look
        gloom = spec.style.gloom or look.gloom
        ambient, strength, sight = (0, 0, 0), 1.0, SIGHT + 1
        if spec.air:
            ambient, strength, sight = spec.air.sunlight, 0.75 - spec.daylight / 1.4, 0
        elif spec.lighting == "lit":
            ambient, strength = blend((0, 0, 0), blend(look.torch, gloom, 0.5), 0.48), 0.7
        torch = Torch(spec.light, look.torch, gloom, strength, sight)
        if spec.hooded:
            torch = torch._replace(near=blend(look.torch, gloom, 0.7), strength=strength * _HOOD)
        lamps, gamma = self._lamps(gloom), 100 / spec.brightness
        return LightMap(
            spec.patch, ambient, lamps, torch, gamma, spec.land if spec.is_wild else None
        )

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
