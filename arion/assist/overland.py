"""Ways across open country: by road if that is not much further, and hopefully where uncharted."""

from arion.assist.ground import UNCHARTED, Cells, Ground
from arion.content.catalogue import Content
from arion.core.geometry import Cell, Direction
from arion.game.views import View
from arion.world.terrain import Terrain

MATCH = 2  # levels by which a zone's danger may exceed the hero's, and not be far above them
ROADS_RUN_ON = 6  # cells, for which a road that leaves the chart is taken to go on
VERGE = 2  # cells beside a road, on which a rider would notice the party

# What a step is reckoned to cost.
ROAD, ROADS_END, FIELD, UNSEEN, WADING, PERIL, RISK = 3, 4, 5, 6, 9, 12, 40


def is_overland(view: View) -> bool:
    return view.area_kind == "country"


def is_far_above(danger: int, view: View) -> bool:
    return danger > view.party[0].level + MATCH


def roads(ground: Ground, content: Content) -> Cells:
    made = {kind.id for kind in content.surfaces.values() if kind.road}
    return ground.cells(at for at, kind in ground.chart.surfaces.items() if kind in made)


def perilous(ground: Ground, view: View, allowed: int = 0) -> Cells:
    """What is charted of the zones that are far above the hero, and above the danger `allowed`."""
    zones = (z for z in ground.chart.zones if z.danger > allowed and is_far_above(z.danger, view))
    return ground.cells(cell for zone in zones for cell in zone.cells)


class Overland:
    """The cost of each cell of a country."""

    def __init__(self, ground: Ground, content: Content) -> None:
        self._ground, self._unseen = ground, ground.made_of(UNCHARTED)
        self.roads = roads(ground, content) & ground.passable
        self.ways = ground.passable | self._unseen
        gates = ground.marked("exit")
        ends = self.roads & ground.beside(self.roads) & ~gates  # not a cell that was seen from afar
        self._costs = {
            WADING: ground.made_of(frozenset({Terrain.WATER})),
            ROAD: self.roads,
            FIELD: ground.passable,
            ROADS_END: ground.near(ends, ROADS_RUN_ON, self._unseen) & self._unseen,
            UNSEEN: self._unseen,
        }

    def verges(self) -> Cells:
        return self._ground.near(self.roads, VERGE)

    def route(
        self,
        start: Cell,
        facing: Direction,
        goals: Cells,
        avoid: Cells = 0,
        *,
        peril: Cells = 0,
        risk: Cells = 0,
    ) -> list[Cell] | None:
        """It goes some way round `peril`, and a long way round `risk`."""
        left, tolls = self.ways & ~avoid, {}
        for cost, cells in {RISK: risk, PERIL: peril, **self._costs}.items():
            tolls[cost] = cells & left
            left &= ~cells
        return self._ground.cheapest(start, facing, goals, tolls)

    def foot_of(self, cells: Cells, start: Cell, avoid: Cells, furthest: int = 4) -> Cells:
        """As near to them as there may be a way."""
        ground = self._ground
        reached = ground.spread(ground.cell(start), self.ways & ~avoid)
        for _ in range(furthest):
            if cells & reached:
                break
            cells |= ground.beside(cells)
        return cells & reached
