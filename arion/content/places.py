"""Areas, the regions that give them a look, and the surfaces and clouds of single cells."""

from typing import Annotated, Literal, NamedTuple

from arion.content.definition import Definition, Record
from arion.content.effects import Power
from arion.content.limits import (
    Channel,
    Count,
    Depth,
    Few,
    Form,
    Length,
    Name,
    Natural,
    OneOrMore,
    Percent,
    Phrase,
    Positive,
    Range,
    Roll,
    Several,
    Shift,
    Table,
)
from arion.content.vocabulary import (
    Ambience,
    LayoutName,
    MaskerKind,
    Music,
    RoomShape,
    Skyline,
    Weather,
)
from arion.core.geometry import Cell

SHIPPED, OWN = "arion", "own"  # the packages of the data files

# The last two are never in a data file: the game makes them for hand-made maps.
AreaKind = Literal["town", "outpost", "dungeon", "country", "adventure", "trial"]
Link = Annotated[Name, Form(r"[^:]+(:[1-9][0-9]{0,2})?", '"caves" or "caves:3"')]


class Place(NamedTuple):
    """One level of an area. Floors count from 1, downwards."""

    area: str
    floor: int = 1

    @classmethod
    def of(cls, link: str) -> "Place":
        area, _, floor = link.partition(":")
        return cls(area, int(floor or 1))


class LookStyle(Record, frozen=True, kw_only=True):
    """One of the ways in which a region's levels are built."""

    textures: Name | None = None  # a folder within the look's, of those that differ
    halls: Annotated[int, Range(110, 200)] = 175  # their height, in per cent of a passage's
    crawls: Percent = 15  # of passages
    arches: Percent = 40  # likewise
    gloom: tuple[Channel, Channel, Channel] | None = None


class Outlook(Record, frozen=True, kw_only=True):
    """How a region looks under the sky, on a clear day."""

    skyline: Skyline = "hills"
    haze: tuple[Channel, Channel, Channel] = (190, 216, 236)
    clearness: Annotated[int, Range(3, 100)] = 30  # the cells at which the haze hides half
    sunlight: tuple[Channel, Channel, Channel] = (255, 255, 255)
    ground: Phrase | None = None  # a surface, as which bare and uncharted floors are drawn


class RegionLook(Record, frozen=True, kw_only=True):
    textures: Name  # a folder of the shipped textures
    ambience: Ambience
    music: Music | None = None
    torch: tuple[Channel, Channel, Channel]  # the party's light, close by
    gloom: tuple[Channel, Channel, Channel]  # what it turns to as it fades
    lamp: tuple[Channel, Channel, Channel]  # wall torches and braziers
    built_up: bool = False  # each wall is a house, and a rampart rings the map
    styles: OneOrMore[LookStyle] = (LookStyle(),)
    outlook: Outlook = Outlook()

    def style_at(self, depth: int) -> LookStyle:
        """Levels take them in turn."""
        return self.styles[(depth - 1) % len(self.styles)]


class LevelPlan(Record, frozen=True, kw_only=True):
    """How the generator builds a region's levels."""

    layouts: OneOrMore[LayoutName]
    rooms: Annotated[dict[RoomShape, Positive], Length(1, 100)]
    doors: Percent  # of doorways
    detour: Count  # a wall is pierced if the way round it is longer than this
    veins: Few  # to a thousand cells
    rich: Percent  # of a vein's cells
    monuments: OneOrMore[Name]  # these three are scenery
    clutter: OneOrMore[Name]
    curios: Several[Name] = ()
    surfaces: Table[Name, Few] = {}  # patches of each to a level
    maskers: Several[MaskerKind] = ()
    battlegrounds: Table[Name, Few] = {}  # surfaces again, in small patches beside monsters
    pitfalls: Several[Name] = ()  # traps in plain sight, each by a sleeper or a guard
    pools: Few = 0  # cells of deep water, likewise


class Region(Definition, frozen=True, kw_only=True):
    look: RegionLook
    plan: LevelPlan | None = None  # without one, it is only for drawn maps
    greeting: Phrase | None = None  # the message on first reaching it
    wardens: Table[Name, Depth] = {}  # each with the danger from which it walks the levels
    diggable: bool = True
    monsters: Several[Name] = ()  # if it has any, chance picks no others there
    weather: Table[Weather, Positive] = {}  # how often each comes, under its sky


class SurfaceKind(Definition, frozen=True, kw_only=True):
    texture: Name  # a shipped one, such as "town/floor_0"
    din: Shift = 0  # cells further that a step on it carries; less than 0 if it is soft
    road: bool = False  # it is safer than the country round it, and travel keeps to it
    flammable: bool = False
    slippery: bool = False  # whoever is shoved on to it slides on
    dead_magic: bool = False  # no spell is cast on it, and no bolt reaches it
    clings: Phrase | None = None  # a condition for whoever steps on it, which tears it away
    # The rest are only for the eye, and all but `pillars` only under the sky.
    height: Annotated[float, Range(0, 4)] | None = None  # of a wall, in cells; 0 is open water
    ragged: Percent = 0  # by which such a wall is higher in places
    wooded: Percent = 0  # of such walls, out of which one of its `pillars` grows
    edged: bool = False  # as a floor, it does not run into the next
    pillars: Several[Name] = ()  # scenery, as which a bare pillar on it is drawn and named

    def pillar_at(self, cell: Cell) -> str | None:
        """Always the same one for the same cell."""
        luck = (cell.x * 7919 + cell.y * 104729 + cell.x * cell.y) % 97
        return self.pillars[luck % len(self.pillars)] if self.pillars else None


class CloudKind(Definition, frozen=True, kw_only=True):
    """Fire or gas. Its effects fall at each turn on whoever stands in it, as a trap's do."""

    picture: Phrase | None = None  # the id, if left out
    lasts: Roll
    effects: Power = ()
    spares_party: bool = False
    burns: bool = False  # it gives light, and spreads to whatever is flammable
    flammable: bool = False
    drifts: bool = False
    hides: bool = False  # whoever is in it is seen only from the next cell


class Area(Definition, frozen=True, kw_only=True):
    """One drawn level, or a stack of generated ones."""

    kind: AreaKind
    danger: Depth  # of its first floor; each one further down has one more
    package: Name  # that owns it; the loader fills it in
    map: Phrase | None = None  # the loader makes it absolute
    regions: Table[Name, Positive] = {}  # each with the floor at which it begins
    floors: Count | None = None  # of a dungeon; left out, it has no bottom
    above: Link | None = None  # where the ladder up from its first floor leads
    below: Link | None = None  # and the ladder down from its last
    haven: bool = False  # waystones and Transportation link it to the others
    toll: Natural = 0  # added to the fare of a waystone that leads to it or from it
    bosses: Several[Name] = ()  # each waits on the floor whose danger is its own level
    goal: Phrase | None = None  # the monster whose death wins the game
    key: Phrase | None = None  # of its one level, where saves know that by another name

    @property
    def is_generated(self) -> bool:
        return self.kind == "dungeon"

    @property
    def is_country(self) -> bool:
        return self.kind == "country"

    @property
    def is_wild(self) -> bool:
        """Unrest brings hunters there."""
        return self.is_generated or self.is_country

    @property
    def is_safe(self) -> bool:
        """Nothing slain here gives experience, and recall leads out of it, not into it."""
        return self.kind == "town" or not self.danger

    def has_floor(self, floor: int) -> bool:
        last = (self.floors or floor) if self.is_generated else 1
        return 1 <= floor <= last

    def danger_on(self, floor: int) -> int:
        return self.danger + floor - 1

    def region_on(self, floor: int) -> str:
        return max((first, region) for region, first in self.regions.items() if first <= floor)[1]

    def level_key(self, floor: int) -> str:
        return self.key or f"{self.id}:{floor}"
