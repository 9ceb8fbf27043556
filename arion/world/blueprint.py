"""A level as it is drawn, by the generator or in Tiled, before anything in it has been rolled.

Each placement's tag is its object class in Tiled, and its fields, but for `at`, are that object's
properties. A `facing` on a fitting is the way one faces to look at it; left out, any wall will do.
"""

from collections.abc import Iterator
from itertools import pairwise

from arion.content.extension import Definitions
from arion.content.vocabulary import Lighting, MaskerKind
from arion.core.geometry import Cell, Direction
from arion.core.stored import FrozenStored
from arion.world.placement import Placement, Source
from arion.world.terrain import Terrain
from arion.world.wiring import Action, Logic, Sensor

HALL = "hall"


class Start(Placement, frozen=True, tag="start"):
    """Where the party begins. One with a `label` is where an exit of another map leads."""

    facing: Direction = Direction.NORTH
    label: str = ""


class MonsterSpot(Placement, frozen=True, tag="monster"):
    kind: str = ""  # left out: one that suits the depth
    count: int = 0  # left out: as many as usually go together
    asleep: bool = False
    boost: int = 0  # levels deeper that a kind left to chance comes from
    facing: Direction | None = None  # given one, it keeps this cell as its post


class Beat(Placement, frozen=True, tag="beat"):
    """A line walked by the monster that stands on it: round, if it ends at `at`, or to and fro."""

    corners: tuple[Cell, ...] = ()  # after `at`

    def legs(self) -> list[list[Cell]]:
        """The cells from each corner to the next: along the row first, and then the column."""
        return [_between(*ends) for ends in pairwise((self.at, *self.corners))]


def _between(start: Cell, end: Cell) -> list[Cell]:
    def span(a: int, b: int) -> range:
        return range(a, b + 1) if a <= b else range(a, b - 1, -1)

    along = [Cell(x, start.y) for x in span(start.x, end.x)]
    return along + [Cell(end.x, y) for y in span(start.y, end.y)][1:]


class Masker(Placement, frozen=True, tag="masker"):
    """A steady din, near which little can be heard, of the party or by it."""

    kind: MaskerKind = "falls"
    radius: int = 4


class ItemSpot(Placement, frozen=True, tag="item"):
    """An item on the floor, or in the chest that stands on the same cell."""

    kind: str = ""  # left out: one that suits the depth, with whatever magic chance gives it
    count: int = 1
    cursed: bool = False
    charges: int = -1  # left out: rolled
    ego: str = ""
    to_hit: int = 0
    to_damage: int = 0
    armour_bonus: int = 0
    boost: int = 0
    prize: bool = False  # named to the party, and marked on its map, when it first arrives


class ChestSpot(Placement, frozen=True, tag="chest"):
    """Holds the items on its cell; with none there, it holds a treasure of chance's choosing."""

    locked: bool = False
    trap: str = ""
    boost: int = 0


class TrapSpot(Placement, frozen=True, tag="trap"):
    kind: str = ""
    hidden: bool = True


class ShopSpot(Placement, frozen=True, tag="shop"):
    """The doorstep of a shop: a cell to stand on, with the shop's front on the wall beside it."""

    kind: str = "pedlar"
    facing: Direction | None = None


class Sign(Placement, frozen=True, tag="sign"):
    text: str = ""
    facing: Direction | None = None


class Light(Placement, frozen=True, tag="light"):
    """Lights what it can see: a wall torch, a brazier in the open, or a `bare` glow."""

    radius: int = 4
    facing: Direction | None = None
    bare: bool = False


class Lock(Placement, frozen=True, tag="lock"):
    """On a door. It yields only to the key of the same `label`, or to a lever or a plate."""

    label: str = "iron"


class Jam(Placement, frozen=True, tag="jam"):
    """On a door: it is stuck, as if by that many spikes, and has to be bashed."""

    spikes: int = 1


class Key(Placement, frozen=True, tag="key"):
    label: str = "iron"


class Teleporter(Placement, frozen=True, tag="teleporter"):
    target: Cell


class Exit(Placement, frozen=True, tag="exit"):
    """Leads to another map when stepped on, climbed to by its ladder, or fallen to by its pit."""

    map: str = ""  # or `HALL`, which ends an adventure
    area: str = ""  # in place of a map: a town, or the country
    start: str = ""  # the label of a start there
    scene: str = ""  # a page that is shown on the way; its first line is its title


class Entrance(Placement, frozen=True, tag="entrance"):
    """Where an adventure is entered, and where it ends."""

    adventure: str = ""
    kind: str = "sheepfold"  # the scenery that it looks like


class District(Placement, frozen=True, tag="zone"):
    """The middle of a stretch of country. Each cell belongs to the nearest."""

    name: str = ""
    region: str = "meadow"
    depth: int = 1


class Prop(Source, frozen=True, tag="prop"):
    """Scenery. On a pillar it takes the pillar's place. Using it fires any wires that it has."""

    kind: str = "bones"
    spent: bool = False  # somebody has had the good of it already
    step: int = 0  # its place in a sequence


class PersonSpot(Source, frozen=True, tag="person"):
    """Somebody to talk to, who stands as a prop does. A choice that `signals` fires its wires."""

    kind: str = ""


class SurfaceSpot(Placement, frozen=True, tag="surface"):
    """Covers the floor or the wall of its cell."""

    kind: str = "cobbles"


# These stay in a level just as they were drawn.
Fitting = (
    Start
    | Sign
    | Light
    | Lock
    | Teleporter
    | Exit
    | Entrance
    | District
    | Prop
    | Masker
    | PersonSpot
    | Sensor
    | Logic
    | Action
)
AnyPlacement = (
    Fitting
    | MonsterSpot
    | ItemSpot
    | ChestSpot
    | TrapSpot
    | ShopSpot
    | Key
    | Jam
    | SurfaceSpot
    | Beat
)


class Blueprint(FrozenStored, frozen=True, kw_only=True, omit_defaults=True):
    """The fields after `objects` are the map's properties in Tiled."""

    rows: tuple[str, ...]  # terrain glyphs
    objects: tuple[AnyPlacement, ...] = ()
    name: str = ""
    region: str = "sewers"
    light: Lighting = "dark"
    night: bool = False  # under the sky: it is always night, and the moon lights nothing
    depth: int = 1  # for a vault, the shallowest at which it is built
    max_depth: int = 99  # vaults only
    frequency: int = 10  # vaults only; with 0 it is built on every level of its depths
    is_recipe: bool = False  # a vault from a folder of puzzles, which is cut into parts

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def cells(self) -> Iterator[Cell]:
        return (Cell(x, y) for y in range(self.height) for x in range(self.width))

    def terrain(self, cell: Cell) -> Terrain:
        inside = 0 <= cell.x < self.width and 0 <= cell.y < self.height
        return Terrain(ord(self.rows[cell.y][cell.x])) if inside else Terrain.WALL


class Adventure(FrozenStored, frozen=True, kw_only=True, omit_defaults=True):
    """A set of linked maps that a hero enters from the hall. The first is the way in."""

    id: str
    name: str
    blurb: str = ""
    once: bool = False  # for each hero
    maps: dict[str, Blueprint]
    author: str = ""
    version: str = ""
    levels: tuple[int, int] | None = None  # of the heroes that it is meant for
    edition: str = ""  # differs whenever the version, a map or the data does
    definitions: Definitions = {}  # its own data
