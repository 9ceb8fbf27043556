"""What the player may know. Front ends and the bot see nothing else.

A `picture` is a path under the pictures folder without its ending, such as `monsters/giant_rat`.
"""

from typing import Literal

from arion.content.places import AreaKind, RegionLook
from arion.content.vocabulary import (
    Category,
    Difficulty,
    Knack,
    Lighting,
    MaskerKind,
    Noise,
    Order,
    Slot,
    Stat,
    Tone,
    Weather,
)
from arion.core.geometry import Bearing, Cell, Direction, Side
from arion.game.commands import Option
from arion.game.country_views import LandmarkView, PlaceView, ZoneView
from arion.game.fight_views import CloudView, IntentView, TalentView, WindUpView
from arion.game.sight_views import HandsView, RemainsView
from arion.game.view_part import ViewPart
from arion.world.actors import MindState
from arion.world.knowledge import Echo, Lurker, Mark, Story, Threat
from arion.world.terrain import Terrain

Hunger = Literal["fed", "peckish", "hungry", "starving"]
Thirst = Literal["quenched", "dry", "thirsty", "parched"]
Vigour = Literal["rested", "weary", "tired", "exhausted"]
FoeMood = Literal["awake", "asleep", "fleeing"]
FoeAttitude = Literal["friendly", "indifferent"]
# Those are a lure before it goes off and while it does, a secret door, and a timer.
DinKind = MaskerKind | Literal["fuse", "racket", "draught", "ticking"]
Burden = Literal["light", "encumbered", "heavy"]


class SoundView(ViewPart, frozen=True, kw_only=True):
    bearing: Bearing
    noise: Noise
    volume: int  # 1 (faint) to 4 (very loud)
    muffled: bool  # by a door or by rock
    source: str | None  # the monster's name, if the hero can tell
    kind: str | None  # and its id
    text: str  # "loud squeaking to the north-east, on your left, coming closer"
    id: int = 0  # the same for as long as it has the same maker, as in a `FoeView`
    side: Side = "ahead"
    story: Story = "still"
    threat: Threat = "unknown"
    seen: bool = False  # its maker is in sight
    at: Cell | None = None  # these two, if the party is listening and it is near
    count: int | None = None
    facing: Direction | None = None  # and this, if it is awake too
    huge: bool = False  # it is a warden's tread
    voice: str = ""  # `PACK:name`, if an adventure gives it a sound of its own


class DinView(ViewPart, frozen=True, kw_only=True):
    """A steady noise that no monster makes."""

    kind: DinKind
    bearing: Bearing
    volume: int  # as of a `SoundView`
    muffled: bool = False
    underfoot: bool = False  # so that it has no bearing


class TimerView(ViewPart, frozen=True, kw_only=True):
    label: str  # as the map's maker gave it; may be ""
    turns: int  # until something changes
    whole: int  # that there were at first


class StealthView(ViewPart, frozen=True, kw_only=True):
    sneaking: bool = False
    hooded: bool = False
    listening: bool = False
    heard_from: int = 0  # cells that a step here carries
    seen_from: int = 0  # cells, by a monster that faces the party
    light_seen_from: int = 0
    hidden: bool = False  # in the dark, with no light showing, and nothing has it in sight
    surface: str | None = None  # underfoot
    masker: MaskerKind | None = None  # that drowns noises here
    diversion: bool = False  # a lure has taken, and covers the party's steps
    unrest: int | None = None  # hunters come at 100; None where none ever do
    safe_camp: bool = False  # told only while listening


class FoeView(ViewPart, frozen=True, kw_only=True):
    """A group in sight. The first `front` members are its front rank."""

    id: int
    at: Cell
    kind: str
    name: str  # "3 giant rats"
    picture: str
    size: float
    health: tuple[float, ...]  # of each member, from 0 to 1, as roughly as the eye can judge
    front: int
    hostile: bool
    glows: bool
    states: tuple[str, ...]  # in words, what the next three say: "asleep", "confused", ...
    mood: FoeMood = "awake"
    attitude: FoeAttitude | None = None
    conditions: tuple[str, ...] = ()  # of its leader
    state: MindState = "hunting"
    facing: Direction = Direction.NORTH
    winding_up: bool = False
    threat: Threat = "fair"
    surprise: int = 1  # how many times the damage the hero's first blow would do
    intent: IntentView | None = None  # of one that has seen the party
    phase: tuple[int, int] = (1, 1)  # of a great fight, and how many it has


class OddsView(ViewPart, frozen=True, kw_only=True):
    """A chance to hit, from the bonuses that the hero knows of."""

    percent: int
    parts: tuple[tuple[str, str], ...]  # ("Dexterity", "+24"), ("Unseen foe", "×1/2")


class EncounterView(ViewPart, frozen=True, kw_only=True):
    foe: FoeView | None  # None if it is felt but cannot be seen
    title: str
    description: str
    odds: OddsView
    knack: Knack | None = None  # of the hero's weapon


class ConditionView(ViewPart, frozen=True, kw_only=True):
    id: str
    name: str
    harmful: bool


class MemberView(ViewPart, frozen=True, kw_only=True):
    name: str
    race: str  # ids
    hero_class: str
    title: str  # "Elf Mage"
    portrait: str
    level: int
    experience: int
    level_span: tuple[int, int]  # the experience at which this level and the next begin
    hp: int
    max_hp: int
    mana: int
    max_mana: int
    armour: int
    stats: dict[Stat, int]
    drained: tuple[Stat, ...]
    conditions: tuple[ConditionView, ...]
    stamina: int = 1
    max_stamina: int = 1
    vigour: Vigour = "rested"
    order: Order = "attack"
    in_front: bool = True
    follower: bool = False  # a monster; its portrait is its picture, and its ids are ""
    id: int = 0  # the same for as long as the game lasts, whoever joins or leaves
    talents: tuple[str, ...] = ()  # ids, the inborn first
    talents_owed: int = 0  # that wait for the player to choose them


class ItemView(ViewPart, frozen=True, kw_only=True):
    """Whatever the character does not know is None, or left out of the name."""

    letter: str
    name: str  # "2 cloudy potions {tried}", "a dagger (1d4) (+1,+2)"
    picture: str
    category: Category
    count: int
    weight: float  # of the stack, in pounds
    fits: Slot | None
    equipped: Slot | None
    kind: str | None
    ego: str | None
    identified: bool
    cursed: bool  # known to be
    tried: bool
    empty: bool  # known to be
    charges: int | None
    fuel: int
    to_hit: int | None
    to_damage: int | None
    armour_bonus: int | None
    wear: int = 0  # per cent; armour falls apart at 100
    price: int | None = None  # in a shop: the fair price of one, to buy or to sell
    look: str = ""  # an id, the same for all that look alike
    label: str = ""  # of a key: the locks that it fits
    sensed: bool = False  # felt to be enchanted


class ShopView(ViewPart, frozen=True, kw_only=True):
    kind: str
    name: str
    keeper: str
    greeting: str
    picture: str  # the keeper's
    front: str = ""  # the name of its sign's picture, and of its front's
    wares: tuple[ItemView, ...]


class SpellView(ViewPart, frozen=True, kw_only=True):
    id: str
    name: str
    description: str
    mana: int
    chance: int
    heard_from: int = 0  # cells


class WayOut(ViewPart, frozen=True, kw_only=True):
    direction: Direction
    terrain: Terrain  # felt, even in the dark


class LogLine(ViewPart, frozen=True, kw_only=True):
    turn: int
    text: str
    tone: Tone
    kind: str = ""  # of the event; a line from an old save may have none


class View(ViewPart, frozen=True, kw_only=True):
    """The present moment."""

    turn: int
    level: str  # a key that changes whenever the party is somewhere else
    depth: int  # its danger, in floors of the main dungeon
    place: str  # "Sewers, level 2"
    area: str = ""
    area_kind: AreaKind = "dungeon"
    haven: bool = False
    safe: bool = False  # a town, or a map that is drawn as one
    region: str
    look: RegionLook
    lighting: Lighting
    daylight: float  # 0 at night to 1 by day; matters under a sky
    time: str  # "Day 3, dusk"
    date: str = ""  # "Naksat, nurensbat 1, barem 72"
    weather: Weather | None = None  # None under a roof, and where it never changes
    forecast: Weather | None = None  # what it is about to change to
    full_moon: bool = False  # tonight, or now
    at: Cell
    facing: Direction
    light: int  # the radius within which monsters and items show; walls loom two cells further
    blind: bool
    deaf: bool
    exits: tuple[WayOut, ...]
    hunger: Hunger
    thirst: Thirst
    gold: int
    load: float  # pounds
    load_limit: int  # above which the party is slowed
    burden: Burden = "light"
    breath: int | None = None  # turns left, under water
    party: tuple[MemberView, ...]  # the hero first; six at most, and a conjured elemental
    fallen: tuple[MemberView, ...] = ()  # companions whom a temple can raise
    sounds: tuple[SoundView, ...]  # loudest first
    dins: tuple[DinView, ...] = ()  # loudest first
    foes: tuple[FoeView, ...]  # nearest first
    things: tuple[Mark, ...]  # what is in sight, on floors and walls
    landmarks: tuple[LandmarkView, ...] = ()
    remains: tuple[RemainsView, ...] = ()
    glints: tuple[Cell, ...] = ()  # where eyes shine, just beyond the light
    hands: HandsView | None = None
    underfoot: tuple[ItemView, ...]
    actions: tuple[Option, ...]  # what there is to do just here, likeliest first
    encounter: EncounterView | None
    wind_ups: tuple[WindUpView, ...] = ()  # those that threaten first
    clouds: tuple[CloudView, ...] = ()  # in sight
    timers: tuple[TimerView, ...] = ()  # the soonest first
    errands: tuple[str, ...] = ()  # the names of those that are open
    dead_ground: bool = False  # no magic works underfoot
    difficulty: Difficulty = "standard"
    can_lunge: bool = False  # at a foe who is not yet upon the party
    shop: ShopView | None
    stealth: StealthView = StealthView()
    recalling: bool
    won: bool
    dead: bool  # for good: the game is over
    retired: bool = False  # which is why it is over
    alarms: int = 0  # rises with each outcome that is alarming


class ChartView(ViewPart, frozen=True, kw_only=True):
    """The automap of the present level. The first-person view is drawn from it too."""

    width: int
    height: int
    cells: bytes  # `Terrain` codes, row by row
    marks: tuple[Mark, ...]
    echoes: tuple[tuple[Echo, float], ...]  # each with how fresh it is, from 1 down to 0
    lurkers: tuple[Lurker, ...] = ()
    beat: tuple[Cell, ...] = ()  # of the warden, as far as it has been learnt
    noisemakers: tuple[Cell, ...] = ()
    prize: Cell | None = None  # that the party has been told of, until it is seen to be gone
    surfaces: dict[Cell, str] = {}  # the id of whatever covers a charted floor or wall
    branches: dict[Cell, str] = {}  # ladders down that lead aside, and the key of the level there
    places: tuple[PlaceView, ...] = ()  # these two are of the country
    zones: tuple[ZoneView, ...] = ()

    def __hash__(self) -> int:
        return hash((self.cells, self.marks))

    def terrain(self, cell: Cell) -> Terrain:
        inside = 0 <= cell.x < self.width and 0 <= cell.y < self.height
        return Terrain(self.cells[cell.y * self.width + cell.x]) if inside else Terrain.WALL


class KnownLevel(ViewPart, frozen=True, kw_only=True):
    """A level that the party has seen. Ladders join the keys `above` and `below`."""

    depth: int
    place: str
    chart: ChartView
    above: str | None
    below: str | None
    kind: AreaKind = "dungeon"
    gates: dict[Cell, str] = {}  # between town and country, each with the key of the level beyond


class Section(ViewPart, frozen=True, kw_only=True):
    title: str
    facts: tuple[tuple[str, str], ...]


# The facts of a sheet that the making of a hero treats apart, however they are worded.
PRONOUNS_FACT, RAISING_FACT = "Pronouns", "Chance of being raised"


class Sheet(ViewPart, frozen=True, kw_only=True):
    """The character sheet."""

    member: MemberView
    sections: tuple[Section, ...]
    gear: tuple[ItemView, ...] = ()  # what this member holds and wears
    talents: tuple[TalentView, ...] = ()  # the inborn, and then each path in its order


class Epitaph(ViewPart, frozen=True, kw_only=True):
    """A hero's story so far: for the tombstone, the ending and the score table."""

    name: str
    title: str  # "Elf Mage"
    level: int
    depth: int
    deepest: int
    turns: int
    kills: int
    score: int
    won: bool
    fate: str  # "Killed by a ghoul on level 7", "Slew the Tarrasque", "Still exploring"
    record: str  # the sheet as plain text; after a final death, with everything identified
    difficulty: Difficulty = "standard"
