"""Everything that a save holds."""

from arion.content.extension import Definitions
from arion.content.vocabulary import Difficulty, Tone
from arion.core.geometry import Cell, Direction
from arion.core.rng import Rng
from arion.core.stored import FrozenStored, Stored
from arion.world.actors import Hero
from arion.world.blueprint import Adventure, Blueprint
from arion.world.bones import Bones
from arion.world.items import Item
from arion.world.knowledge import Knowledge
from arion.world.level import Level
from arion.world.shops import Haggle


class Party(Stored, kw_only=True, omit_defaults=True):
    members: list[Hero]  # the hero first
    level: str  # its key
    at: Cell
    facing: Direction
    food: int  # turns left
    water: int
    fallen: list[Hero] = []  # companions who can be raised
    bench: list[Hero] = []  # companions who wait at the guilds
    joined: int = 0  # companions, ever
    pack: list[Item] = []
    gold: int = 0
    banked: int = 0
    sneaking: bool = False
    hooded: bool = False
    still_for: int = 0  # turns spent waiting, which is listening
    crept: bool = False  # its last turn went on a sneaking step, which is half a listening
    parried_on: int | None = None  # the turn
    idled: int = 0  # turns spent in one place of late, less what walking on has made up
    trodden: list[Cell] = []  # the last few cells, the latest last
    submerged: int = 0  # turns
    deepest: int = 0  # the greatest danger reached
    reached: dict[str, int] = {}  # the lowest floor of each dungeon; the last one visited is last
    home: str | None = None  # the town last visited
    entered_from: dict[str, tuple[str, Cell]] = {}  # by adventure: the area, and the entrance
    recall_in: int = 0  # turns
    foe: int | None = None  # the group of the present encounter
    shopping: bool = False
    haggle: Haggle | None = None
    candidate: Hero | None = None  # on offer at the guild
    drinks: tuple[int, int] = (0, 0)  # the day, and how many
    gossip: int | None = None  # the number of the last delivery whose hint was heard at the bar
    steps_abroad: int = 0  # outside towns and havens
    nights_paid: int = 0
    weighed: int = 0  # the best score that the mystic has seen
    talking: tuple[str, str] | None = None  # to whom, and the line that they have come to
    appraisals: int = 0  # identifying magic that waits to be told which item


class Line(FrozenStored, frozen=True, array_like=True):
    """A message that has been shown."""

    turn: int
    text: str
    tone: Tone
    kind: str = ""  # of its event; format 1 kept none


class Undertaking(Stored, omit_defaults=True):
    """An errand in the journal. It has its own words, since its adventure may go."""

    name: str
    notes: list[str]
    package: str
    done: bool = False


class GameState(Stored, kw_only=True, omit_defaults=True):
    seed: int
    rng: Rng
    party: Party
    looks: dict[str, str]  # the look of each disguised kind of item, in this game
    knowledge: Knowledge
    turn: int = 0
    levels: dict[str, Level] = {}
    moon: int = 0  # the number of the last full moon that reshaped the dungeon
    next_group: int = 1
    slain: list[str] = []  # unique monsters
    fugitives: list[str] = []  # bosses on their way to another level
    kills: int = 0
    artifacts: list[str] = []  # that have turned up
    maps: dict[str, Blueprint] = {}  # hand-made, by area: of adventures, or of a map under trial
    first_map: str | None = None  # on which the game was begun
    adventure: str | None = None  # that the party is on
    adventures_done: list[str] = []
    begun: dict[str, Adventure] = {}  # and unfinished: their covers, without maps or definitions
    definitions: Definitions = {}  # adventures' own data, for as long as anything needs it
    tried: str | None = None  # the adventure on which the game was begun, as a trial
    flags: dict[str, list[str]] = {}  # by package
    errands: dict[str, Undertaking] = {}
    grudges: dict[
        str, int
    ] = {}  # how many of each kind the party has attacked unprovoked, or slain
    relics: list[str] = []  # that have been picked up
    bones: list[Bones] = []  # of earlier heroes
    laid_to_rest: list[str] = []
    difficulty: Difficulty = "standard"
    automatic: bool = True  # eat, drink and light a torch unasked
    keep_after_death: bool = False
    won: bool = False
    killed_by: str | None = None  # set only by a final death
    retired: bool = False
    alarms: int = 0  # how many commands have ended in one
    purses: list[tuple[str, Cell]] = []  # left by deaths: the key of each level, and the cell
    journal: list[Line] = []

    @property
    def is_over(self) -> bool:
        return self.retired or self.killed_by is not None

    @property
    def trial(self) -> str:
        """The map or the adventure that is being tried out, unless this is a real game."""
        return self.first_map or self.tried or ""

    @property
    def level(self) -> Level:
        return self.levels[self.party.level]
