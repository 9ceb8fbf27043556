"""A level under construction.

A *spot* is a cell's index in the rows laid end to end. The border is never dug, so adding one of
`Site.sides` to an open spot always gives its neighbour.
"""

from collections.abc import Container, Iterable, Iterator
from itertools import compress, count
from typing import NamedTuple

from arion.content.places import LevelPlan
from arion.core.geometry import DIRECTIONS, Cell, Direction
from arion.core.rng import Rng
from arion.world.blueprint import AnyPlacement
from arion.world.terrain import PASSABLE, SHUT_DOORS, WALKABLE, Terrain

ANY_WAY = WALKABLE | SHUT_DOORS
USUAL_CELLS = 48 * 48  # a level larger than this holds more of everything


class Rectangle(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @classmethod
    def about(cls, centre: Cell, width: int, height: int) -> "Rectangle":
        return cls(centre.x - width // 2, centre.y - height // 2, width, height)

    @property
    def right(self) -> int:
        return self.x + self.width - 1

    @property
    def bottom(self) -> int:
        return self.y + self.height - 1

    @property
    def corners(self) -> list[Cell]:
        """Clockwise from the top left."""
        x, y, right, bottom = self.x, self.y, self.right, self.bottom
        return [Cell(x, y), Cell(right, y), Cell(right, bottom), Cell(x, bottom)]

    def grown(self, margin: int) -> "Rectangle":
        x, y, width, height = self
        return Rectangle(x - margin, y - margin, width + 2 * margin, height + 2 * margin)

    def overlaps(self, other: "Rectangle") -> bool:
        across = self.x <= other.right and other.x <= self.right
        return across and self.y <= other.bottom and other.y <= self.bottom

    def cells(self) -> Iterator[Cell]:
        for y in range(self.y, self.y + self.height):
            yield from (Cell(x, y) for x in range(self.x, self.x + self.width))


class Site:
    def __init__(self, width: int, height: int, depth: int, plan: LevelPlan) -> None:
        self.width, self.height, self.depth, self.plan = width, height, depth, plan
        self.sides = (-width, 1, width, -1)  # in the order of DIRECTIONS
        self.cells = bytearray([Terrain.WALL]) * (width * height)
        # The border, the vaults and their porches, which no later stage may change. A vault
        # passes for solid rock until the end, so that no needed way can lead through one.
        self.fixed = bytearray([True]) * (width * height)
        for y in range(1, height - 1):
            self.fixed[y * width + 1 : (y + 1) * width - 1] = bytes(width - 2)
        self.rooms: list[list[int]] = []
        self.porches: list[int] = []  # just outside the entrances of vaults
        self.niches: list[int] = []  # recesses in galleries, blocked until they are dressed
        self.nooks: list[int] = []  # dead ends that should reward a visit
        self.objects: list[AnyPlacement] = []
        self.taken: set[int] = set()  # by an object, or kept clear of them
        self.hushed: set[int] = set()  # too near a puzzle of sound for a masking din
        self.promised = 0  # puzzles with a reward, which comes out of the loose treasure

    @property
    def interior(self) -> Rectangle:
        return Rectangle(1, 1, self.width - 2, self.height - 2)

    def spot(self, cell: Cell) -> int:
        return cell.y * self.width + cell.x

    def cell(self, spot: int) -> Cell:
        return Cell(spot % self.width, spot // self.width)

    def spots(self, terrains: Iterable[int]) -> list[int]:
        wanted = bytearray(256)
        for terrain in terrains:
            wanted[terrain] = True
        return list(compress(count(), self.cells.translate(wanted)))

    def vacant(self, terrain: Terrain = Terrain.FLOOR) -> list[int]:
        return [spot for spot in self.spots({terrain}) if spot not in self.taken]

    def beside(self, spot: int, terrains: Container[int]) -> list[int]:
        return [spot + side for side in self.sides if self.cells[spot + side] in terrains]

    def square(self, spot: int, radius: int) -> list[int]:
        """The spots up to `radius` rows and columns away, as far as the level goes."""
        y, x = divmod(spot, self.width)
        rows = range(max(y - radius, 0), min(y + radius + 1, self.height))
        columns = range(max(x - radius, 0), min(x + radius + 1, self.width))
        return [row * self.width + column for row in rows for column in columns]

    def direction(self, spot: int, neighbour: int) -> Direction:
        return DIRECTIONS[self.sides.index(neighbour - spot)]

    def is_loose(self, cell: Cell) -> bool:
        """Whether the cell may still be changed."""
        inside = 0 <= cell.x < self.width and 0 <= cell.y < self.height
        return inside and not self.fixed[self.spot(cell)]

    def is_unclaimed(self, box: Rectangle) -> bool:
        """Whether every cell of the box may still be changed."""
        if box.x < 1 or box.y < 1 or box.right >= self.width or box.bottom >= self.height:
            return False
        starts = range(box.y * self.width + box.x, (box.bottom + 1) * self.width, self.width)
        return not any(self.fixed.count(True, start, start + box.width) for start in starts)

    def is_untouched(self, box: Rectangle, gap: int = 1) -> bool:
        """Whether the box may be dug, and would leave `gap` cells of rock all round it."""
        x, y, width, height = box
        left, right = max(x - gap, 0), min(x + width + gap, self.width)
        for row in range(max(y - gap, 0), min(y + height + gap, self.height)):
            start = row * self.width
            if self.cells.count(Terrain.WALL, start + left, start + right) < right - left:
                return False
        return self.is_unclaimed(box)

    def dig(self, cell: Cell, terrain: Terrain = Terrain.FLOOR) -> None:
        """Turns rock into `terrain`, and leaves anything else as it is."""
        if self.is_loose(cell) and self.cells[self.spot(cell)] == Terrain.WALL:
            self.cells[self.spot(cell)] = terrain

    def put(self, placement: AnyPlacement) -> None:
        self.objects.append(placement)
        self.taken.add(self.spot(placement.at))

    def distances(
        self,
        starts: Iterable[int],
        through: Container[int] = PASSABLE,
        limit: int | None = None,
        ground: bytearray | None = None,
    ) -> dict[int, int]:
        """The steps to each spot that can be walked to, nearest first; maybe on other `ground`."""
        cells, sides = ground or self.cells, self.sides
        steps = dict.fromkeys(starts, 0)
        queue = list(steps)
        for spot in queue:
            further = steps[spot] + 1
            if limit is not None and further > limit:
                break
            for side in sides:
                if (near := spot + side) not in steps and cells[near] in through:
                    steps[near] = further
                    queue.append(near)
        return steps

    def how_many(self, rng: Rng, usual: tuple[int, int]) -> int:
        return rng.between(*usual) * max(len(self.cells), USUAL_CELLS) // USUAL_CELLS

    def spaced(self, spots: Iterable[int], count: int, spacing: int) -> list[int]:
        """The first `count` of the spots that keep their distance from each other."""
        chosen: list[int] = []
        crowded: set[int] = set()
        for spot in spots:
            if len(chosen) >= count:
                break
            if spot not in crowded:
                chosen.append(spot)
                crowded.update(self.square(spot, spacing))
        return chosen

    def way_back(self, steps: dict[int, int], spot: int) -> list[int]:
        """From the spot to where the `distances` were measured from, with few turns."""
        way, side = [spot], 0
        while steps[spot]:
            side = next(s for s in (side, *self.sides) if steps.get(spot + s) == steps[spot] - 1)
            way.append(spot := spot + side)
        return way

    def corners(self, way: list[int]) -> tuple[Cell, ...]:
        """Where the way turns, and its end."""
        turns = [b for a, b, c in zip(way, way[1:], way[2:], strict=False) if b - a != c - b]
        return tuple(map(self.cell, [*turns, way[-1]]))

    def rows(self) -> tuple[str, ...]:
        text = self.cells.decode("ascii")
        return tuple(text[start : start + self.width] for start in range(0, len(text), self.width))
