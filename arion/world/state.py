"""Everything that a save holds."""

import msgspec

from arion.content.vocabulary import Tone
from arion.core.geometry import Cell, Direction
from arion.core.rng import Rng
from arion.world.actors import Hero
from arion.world.blueprint import Blueprint
from arion.world.items import Item
from arion.world.knowledge import Knowledge
from arion.world.level import Level
from arion.world.shops import Haggle


class Party(msgspec.Struct, kw_only=True, omit_defaults=True):
    members: list[Hero]  # the hero first
    level: str  # its key
    at: Cell
    facing: Direction
    food: int  # turns left
    water: int
    pack: list[Item] = []
    gold: int = 0
    deepest: int = 0
    recall_in: int = 0  # turns
    foe: int | None = None  # the group of the present encounter
    shopping: bool = False
    haggle: Haggle | None = None
    appraisals: int = 0  # identifying magic that waits to be told which item


class Line(msgspec.Struct, frozen=True, array_like=True):
    """A message that has been shown."""

    turn: int
    text: str
    tone: Tone


class GameState(msgspec.Struct, kw_only=True, omit_defaults=True):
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
    maps: dict[str, Blueprint] = {}  # of a game begun on a map; that one is first
    automatic: bool = True  # eat, drink and light a torch unasked
    keep_after_death: bool = False
    won: bool = False
    killed_by: str | None = None  # set only by a final death
    journal: list[Line] = []

    @property
    def level(self) -> Level:
        return self.levels[self.party.level]
