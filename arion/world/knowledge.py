"""What the character has learnt, kept apart from what is true."""

from typing import Literal

from arion.content.vocabulary import Noise
from arion.core.geometry import Cell, Direction
from arion.core.stored import FrozenStored, Stored

Story = Literal["snoring", "still", "pacing", "closer", "away", "winding_up"]  # that a noise tells
Threat = Literal["unknown", "harmless", "fair", "deadly"]
MarkKind = Literal[
    "item",
    "chest",
    "trap",
    "shop",
    "sign",
    "light",
    "lock",
    "lever",
    "plate",
    "teleporter",
    "exit",
    "prop",
    "monster",
    "note",
    "fixture",  # any other part of the wiring that shows, and the tell of a secret door
    "person",
    "entrance",  # of an adventure
]


class Mark(FrozenStored, frozen=True, omit_defaults=True):
    """Something on a cell, as it looked when it was last seen or sensed."""

    at: Cell
    kind: MarkKind
    label: str
    picture: str  # a path under the pictures folder, without its ending; "" if it has none
    wall: Direction | None = None  # the side of the cell that it hangs on
    radius: int = 0  # of a light
    id: str = ""  # its kind; of an item, that or its look; of a lock, its key
    count: int = 1  # of an item
    ours: bool = False  # of a trap
    pulled: bool = False  # of a lever, a plate or a fixture; of a prop, it has been used
    inviting: bool = False  # there is something that the party can do with it
    holds: str = ""  # the picture of what lies in an alcove


class Echo(FrozenStored, frozen=True):
    """Roughly where a noise came from. The source was somewhere within `radius` of `near`."""

    near: Cell
    radius: int
    noise: Noise
    turn: int
    group: int = 0  # its maker
    threat: Threat = "unknown"


class Lurker(FrozenStored, frozen=True):
    """A foe that was keeping to one place when the party last saw it, or placed it by ear."""

    at: Cell
    asleep: bool
    threat: Threat


class Chart(Stored, omit_defaults=True):
    """The automap of one level."""

    terrain: bytearray
    marks: dict[int, list[Mark]] = {}  # by the cell's index
    echoes: list[Echo] = []
    lurkers: dict[int, Lurker] = {}  # by the id of the group
    beat: list[Cell] = []  # where a warden has been seen or placed on its round
    unmasked: list[int] = []  # the ids of groups whose mimicry has been seen through
    prize: Cell | None = None  # once the party has been told of it
    sensed_until: int = 0  # the turn on which the marks of detected monsters fade


class Memory(Stored, omit_defaults=True):
    """What has been witnessed of one kind of monster, by this hero and by those before."""

    kills: int = 0
    heroes_slain: int = 0
    noise_known: bool = False
    evaluated: bool = False  # by magic or by a ranger: its figures are known
    blows_felt: dict[int, int] = {}  # times, by the attack's place in the monster's list
    moves: list[str] = []
    facts: list[str] = []  # habits, "treasure", "resists fire", "wards sleep"


class ItemTrial(FrozenStored, frozen=True):
    """One fruitless try of an unknown look, with the circumstances in which it was made."""

    how: Literal["used", "worn"]
    circumstances: tuple[str, ...] = ()  # such as "hurt" and "facing_a_foe"
    power: int = 0
    powers: int = 1  # how many it offered
    conditions: tuple[str, ...] = ()  # that the user was under


class KeptPage(FrozenStored, frozen=True):
    """A page of lore. It has its own words, since its adventure may go."""

    name: str
    text: str


class Knowledge(Stored, omit_defaults=True):
    known_kinds: list[str] = []
    trials: dict[str, list[ItemTrial]] = {}  # by kind
    pages: list[str] = []  # of the diary
    lore: dict[str, KeptPage] = {}
    places: list[str] = []  # in the country, that the party has been told of
    monsters: dict[str, Memory] = {}  # every kind that has been seen
