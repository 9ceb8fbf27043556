"""A level in play, whether it was generated or drawn in Tiled."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, TypeVar

from msgspec import field

from arion.content.places import Place
from arion.content.vocabulary import Lighting, Weather
from arion.core.geometry import Cell, grid
from arion.core.stored import FrozenStored, Stored
from arion.world.actors import Group
from arion.world.blueprint import Fitting
from arion.world.items import Chest, Item
from arion.world.knowledge import Chart
from arion.world.shops import Shop
from arion.world.terrain import Terrain

F = TypeVar("F", bound=Fitting)

_TERRAINS = {int(terrain): terrain for terrain in Terrain}


class Trap(Stored, omit_defaults=True, eq=False):
    at: Cell
    kind: str
    found: bool = False
    ours: bool = False  # the party set it, and only monsters spring it


class Cloud(Stored, eq=False):
    kind: str
    turns: int
    level: int  # of whoever raised it
    glows: bool = False  # so that a light among the fittings goes with it


class Noisemaker(Stored, eq=False):
    at: Cell
    loudness: int
    delay: int  # turns until it begins
    lasts: int


class Corpse(FrozenStored, frozen=True):
    at: Cell
    kind: str  # of monster
    number: int  # of the game's kills before it


class EmptyChest(FrozenStored, frozen=True):
    at: Cell
    broken: bool


class Barrier(Stored, omit_defaults=True):
    """What stood on a cell until wiring opened it."""

    terrain: Terrain
    lock: str | None = None
    spikes: int = 0


class WiringState(Stored, omit_defaults=True):
    """Parts go by their ids."""

    on: list[int] = []  # a source that only fires stays among them
    spent: list[int] = []
    counts: dict[int, int] = {}  # of counters and sequences; the turn on which an ear last heard
    started: dict[int, int] = {}  # the turn, of each timer that has run
    clocks: dict[str, int] = {}  # the turn, of each shared clock that was started here
    watched: dict[int, list[int]] = {}  # the groups that each death waits for
    alcoves: dict[int, Item] = {}
    opened: dict[int, Barrier] = {}  # by the cell's index
    closing: list[Cell] = []  # as soon as nobody is in the way
    crossed: list[Cell] = []  # by the party, in an adventure: the cells that wiring may shut

    def stop_watching(self, group: int) -> None:
        """No death waits for it any longer."""
        self.watched = {
            death: [g for g in groups if g != group] for death, groups in self.watched.items()
        }


class Level(Stored, kw_only=True, omit_defaults=True, eq=False, dict=True):
    key: str
    area: str  # the id of one in the content, or the name of one of the game's own maps
    floor: int
    danger: int  # in floors of the main dungeon
    name: str
    region: str
    light: Lighting
    night: bool = False  # for ever, and with no moonlight
    width: int
    cells: bytearray
    chart: Chart
    fittings: list[Fitting] = []
    groups: list[Group] = []
    piles: dict[int, list[Item]] = {}  # by the cell's index
    chests: list[Chest] = []
    empty_chests: list[EmptyChest] = []
    corpses: list[Corpse] = []  # the oldest first
    traps: list[Trap] = []
    shops: list[Shop] = []
    shuttered: list[Shop] = []  # until the party has been deep enough to need them
    surfaces: dict[int, str] = {}
    clouds: dict[int, Cloud] = {}
    spikes: dict[int, int] = {}  # in each jammed door
    unlatched: list[Cell] = []  # secret doors that a monster has opened, and not yet passed
    wiring: WiringState = field(default_factory=WiringState)
    used: list[Cell] = []  # scenery
    last_ladder: Cell | None = None  # by which the party left
    noisemakers: list[Noisemaker] = []
    trail: list[Cell] = []  # the party's scent, the freshest last
    unrest: int = 0
    last_noise: Cell | None = None  # of the party's making
    prize: Cell | None = None  # until the party has been told of it
    weather: Weather | None = None  # where the party is
    moon: int = 0  # of the country: the last full moon at which its monsters came back
    visited: bool = True  # not if it has only been listened to, from a ladder
    left_on: int = 0  # the turn

    @property
    def place(self) -> Place:
        return Place(self.area, self.floor)

    @property
    def height(self) -> int:
        return len(self.cells) // self.width

    @cached_property
    def derived(self) -> dict[Any, Any]:
        """Results that follow from the terrain and fittings alone. Never saved."""
        return {}

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell.x < self.width and 0 <= cell.y * self.width < len(self.cells)

    def index(self, cell: Cell) -> int:
        return cell.y * self.width + cell.x

    def cell(self, index: int) -> Cell:
        return self._grid[index]

    @cached_property
    def _grid(self) -> tuple[Cell, ...]:
        return grid(self.width, self.height)

    def terrain(self, cell: Cell) -> Terrain:
        x, y = cell
        index = y * self.width + x
        inside = 0 <= x < self.width and 0 <= index < len(self.cells)
        return _TERRAINS[self.cells[index]] if inside else Terrain.WALL

    def set_terrain(self, cell: Cell, terrain: Terrain) -> None:
        self.cells[self.index(cell)] = terrain
        self.derived.clear()

    def set_fittings(self, fittings: list[Fitting]) -> None:
        self.fittings = fittings
        self.derived.clear()

    def find(self, *terrains: Terrain) -> Iterator[Cell]:
        return (self.cell(index) for index, code in enumerate(self.cells) if code in terrains)

    def fitting(self, cell: Cell, kind: type[F]) -> F | None:
        for fitting in self.fittings_at(cell):
            if isinstance(fitting, kind):
                return fitting
        return None

    def fittings_at(self, cell: Cell) -> Sequence[Fitting]:
        by_cell: dict[Cell, list[Fitting]] | None = self.derived.get("fittings")
        if by_cell is None:
            by_cell = self.derived["fittings"] = {}
            for fitting in self.fittings:
                by_cell.setdefault(fitting.at, []).append(fitting)
        return by_cell.get(cell, ())

    def pile(self, cell: Cell) -> list[Item]:
        return self.piles.get(self.index(cell), []) if self.contains(cell) else []

    def group_at(self, cell: Cell) -> Group | None:
        for group in self.groups:
            if group.at == cell:
                return group
        return None

    def chest_at(self, cell: Cell) -> Chest | None:
        return next((chest for chest in self.chests if chest.at == cell), None)

    def trap_at(self, cell: Cell) -> Trap | None:
        return next((trap for trap in self.traps if trap.at == cell), None)

    def shop_at(self, cell: Cell) -> Shop | None:
        return next((shop for shop in self.shops if shop.at == cell), None)
