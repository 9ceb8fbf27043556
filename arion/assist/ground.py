"""Routes over the automap.

A set of cells is one large integer with a bit for each, so that a search takes a step in every
direction at once, and is cheap enough to make afresh after each move.
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache

from arion.content.catalogue import Content
from arion.core.geometry import Cell, Direction
from arion.formulas.passage import PORTAL_MARKS, yields
from arion.game.commands import Command, Verb
from arion.game.views import ChartView, ItemView
from arion.world.knowledge import MarkKind
from arion.world.terrain import PASSABLE, Terrain

Cells = int

UNCHARTED = frozenset({Terrain.UNKNOWN})
_PILLARS = frozenset({Terrain.PILLAR})
_SHALLOWS = frozenset({Terrain.WATER})
LOUD_STEP = 6  # steps that are worth walking to save one on a loud floor


class Ground:
    def __init__(self, chart: ChartView) -> None:
        self.chart, self._width = chart, chart.width
        self._has_west, self._has_east, self._everywhere = _margins(chart.width, chart.height)
        self.passable = self.made_of(PASSABLE)

    def made_of(self, terrains: frozenset[Terrain]) -> Cells:
        return _made_of(self.chart.cells, terrains)

    def cell(self, at: Cell) -> Cells:
        inside = 0 <= at.x < self._width and 0 <= at.y < self.chart.height
        return 1 << at.y * self._width + at.x if inside else 0

    def cells(self, cells: Iterable[Cell]) -> Cells:
        width, height = self._width, self.chart.height
        return sum({1 << y * width + x for x, y in cells if 0 <= x < width and 0 <= y < height})

    def marked(self, *kinds: MarkKind) -> Cells:
        return self.cells(mark.at for mark in self.chart.marks if mark.kind in kinds)

    def traps(self) -> Cells:
        """Not the party's own."""
        return self.cells(m.at for m in self.chart.marks if m.kind == "trap" and not m.ours)

    def loud(self, content: Content) -> Cells:
        """Or clinging."""
        awkward = {kind.id for kind in content.surfaces.values() if kind.din > 0 or kind.clings}
        strewn = self.cells(at for at, kind in self.chart.surfaces.items() if kind in awkward)
        return strewn | self.made_of(_SHALLOWS)

    def plates(self) -> Cells:
        """Those that have yet to be trodden on, or have risen again."""
        return self.cells(m.at for m in self.chart.marks if m.kind == "plate" and not m.pulled)

    def inviting(self) -> Cells:
        """People, and whatever can still be worked or tried."""
        return self.cells(mark.at for mark in self.chart.marks if mark.inviting)

    def within_reach(self, things: Cells) -> Cells:
        """Where to stand for them: beside those that take a pillar's place."""
        return things & self.passable | self.beside(things & self.made_of(_PILLARS)) & self.passable

    def each(self, cells: Cells) -> Iterator[Cell]:
        while cells:
            lowest = cells & -cells
            y, x = divmod(lowest.bit_length() - 1, self._width)
            yield Cell(x, y)
            cells ^= lowest

    def beside(self, cells: Cells) -> Cells:
        sideways = (cells & self._has_west) >> 1 | (cells & self._has_east) << 1
        return (sideways | cells >> self._width | cells << self._width) & self._everywhere

    def near(self, cells: Cells, steps: int, ways: Cells | None = None) -> Cells:
        """Whatever a walk of so many steps from them reaches, over `ways` if they are given."""
        ways = self.passable if ways is None else ways
        for _ in range(steps):
            if not (more := self.beside(cells) & ways & ~cells):
                break
            cells |= more
        return cells

    def spread(self, cells: Cells, ways: Cells) -> Cells:
        """Whatever a walk of any length reaches."""
        return self.near(cells, len(self.chart.cells), ways)

    def ladders(self, *, down: bool) -> Cells:
        """Those of the main way, and not those that lead aside."""
        ladder = Terrain.LADDER_DOWN if down else Terrain.LADDER_UP
        return self.made_of(frozenset({ladder})) & ~self.cells(self.chart.branches)

    def edges(self) -> Cells:
        """Where the known ends."""
        return self.passable & self.beside(self.made_of(UNCHARTED))

    def barriers(self, items: Iterable[ItemView]) -> Cells:
        """What no route may cross: whatever leads elsewhere, and locks that no key carried fits."""
        keys = {item.label for item in items if item.category == "key"}
        locks = (m.at for m in self.chart.marks if m.kind == "lock" and not yields(m.id, keys))
        return self.marked(*PORTAL_MARKS) | self.cells(locks)

    def route(
        self, start: Cell, facing: Direction, goals: Cells, avoid: Cells = 0, loud: Cells = 0
    ) -> list[Cell] | None:
        """The steps to the nearest goal, with few turnings. None if no way is known.

        A step on to a `loud` cell counts as several.
        """
        ways = self.passable & ~avoid
        return self.cheapest(start, facing, goals, {1: ways & ~loud, LOUD_STEP: ways & loud})

    def cheapest(
        self, start: Cell, facing: Direction, goals: Cells, costs: Mapping[int, Cells]
    ) -> list[Cell] | None:
        """Over the cells to which `costs` gives the price of a step. None may have two."""
        tolls = [(toll, cells) for toll, cells in costs.items() if cells]
        waves = self._waves(self.cell(start), goals, tolls)
        if waves is None:
            return None
        last = len(waves) - 1
        waves += [0] * max(costs)

        def after(cost: int) -> Cells:
            onward = 0
            for toll, cells in tolls:
                onward |= waves[cost + toll] & cells
            return onward

        # Keep of each wave only what leads to a goal, so that any choice on the way is right.
        waves[last] &= goals
        for cost in range(last - 1, 0, -1):
            if waves[cost]:
                waves[cost] &= self.beside(after(cost))
        steps, at, cost = [], start, 0
        while cost < last:
            onward = after(cost)
            if not onward & self.cell(ahead := at.step(facing)):
                ahead = next(cell for cell in at.neighbours() if onward & self.cell(cell))
                facing = at.direction_to(ahead)
            steps.append(at := ahead)
            here = self.cell(at)
            cost += next(toll for toll, cells in tolls if cells & here)
        return steps

    def _waves(
        self, start: Cells, goals: Cells, tolls: list[tuple[int, Cells]]
    ) -> list[Cells] | None:
        """The cells that are first reached at each cost, up to that of the nearest goal."""
        unreached = sum(cells for _, cells in tolls) & ~start
        if not goals & (unreached | start):
            return None
        waves, due = [start], dict[int, Cells]()
        while not waves[-1] & goals:
            if fringe := waves[-1] and self.beside(waves[-1]) & unreached:
                unreached ^= fringe
                for toll, cells in tolls:
                    if reached := fringe & cells:
                        cost = len(waves) - 1 + toll
                        due[cost] = due.get(cost, 0) | reached
            if not due:
                return None
            waves.append(due.pop(len(waves), 0))
        return waves


def turn_to(facing: Direction, wanted: Direction) -> list[Command]:
    if wanted is facing:
        return []
    if wanted is facing.left:
        return [Command(Verb.TURN_LEFT)]
    return [Command(Verb.TURN_RIGHT)] * (1 if wanted is facing.right else 2)


@lru_cache(maxsize=16)
def _made_of(cells: bytes, terrains: frozenset[Terrain]) -> Cells:
    """Most steps chart nothing new."""
    return int(cells[::-1].translate(_digits(terrains)), 2)


@cache
def _digits(terrains: frozenset[Terrain]) -> bytes:
    return bytes(ord("1" if code in terrains else "0") for code in range(256))


@cache
def _margins(width: int, height: int) -> tuple[Cells, Cells, Cells]:
    """The cells that have a neighbour to the west, those with one to the east, and all."""
    inner = "1" * (width - 1)
    return int(f"{inner}0" * height, 2), int(f"0{inner}" * height, 2), (1 << width * height) - 1
