"""Heroes and monsters. Only what cannot be derived is kept."""

from typing import Literal

from arion.content.vocabulary import Order, Sex, Slot, Stat, WeaponSkill
from arion.core.geometry import Cell, Direction
from arion.core.stored import FrozenStored, Stored
from arion.world.items import Item

MindState = Literal["asleep", "disguised", "busy", "suspicious", "hunting", "searching", "fleeing"]
# How much of a group's experience the party has had without killing it.
Credit = Literal["none", "close", "forfeit", "half", "all"]
Attitude = Literal["unsure", "hates", "ignores", "helps"]
Plan = Literal["attack", "move", "rest", "breed", "back_off", "close_in", "arm"]


class Actor(Stored, kw_only=True, omit_defaults=True, eq=False):
    hp: int
    conditions: dict[str, int] = {}  # turns left


class Hero(Actor, kw_only=True):
    name: str
    sex: Sex
    race: str
    hero_class: str
    stats: dict[Stat, int]  # as rolled and since changed for good, modifiers included
    age: int
    height: int
    weight: int
    hit_rolls: list[int]  # of each level ever reached, so that a lost one comes back as it was
    level: int = 1
    experience: int = 0
    mana: int = 0
    drained: dict[Stat, int] = {}
    equipment: dict[Slot, Item] = {}
    expertise: dict[WeaponSkill, int] = {}  # gained by use
    schooling: dict[WeaponSkill, int] = {}  # bought from the trainer, and added to that
    armour_expertise: int = 0
    parry_expertise: int = 0
    left_hand: int = 50  # per cent of the right hand's chance to hit
    fatigue: int = 0
    endurance: int = 0  # stamina gained by use
    taught: list[str] = []  # spells bought at the hall
    spell_skill: dict[str, int] = {}  # gained by use
    favourites: list[str] = []  # the spells last chosen, latest first
    talents: list[str] = []  # chosen; the inborn are not listed
    recovering: dict[str, int] = {}  # the turn on which each talent can next be used
    lately: list[str] = []  # the talents and spells last used, latest first
    bar: list[str] = []  # the talents and families of spells on the fight bar, as last used
    is_told: bool = False  # a companion whose talents the player chooses
    order: Order = "attack"
    in_front: bool = True
    kind: str | None = None  # of a monster that has joined the party, and has no race or class
    stays: int = 0  # turns left to a conjured one
    deaths: int = 0
    number: int = 0  # of a companion, in order of joining
    charmed_until: int = 0  # the turn on which a charmed follower leaves

    def mastery(self, skill: WeaponSkill) -> int:
        """Above a beginner's."""
        return self.expertise.get(skill, 0) + self.schooling.get(skill, 0)


class Monster(Actor, kw_only=True):
    kind: str
    max_hp: int


class WoundUp(FrozenStored, frozen=True):
    """A heavy move that is about to fall."""

    cells: tuple[Cell, ...]
    turns: int  # of the party's, until it does


class Group(Stored, kw_only=True, omit_defaults=True, eq=False):
    """Monsters of one kind that share a cell and a mind. The first few are its front rank."""

    id: int
    kind: str
    at: Cell
    members: list[Monster]
    full_hp: int  # of all its members, fallen ones too: the measure of its losses
    state: MindState = "busy"  # changed only by `rules.monsters.states`
    goal: Cell | None = None  # where it last heard or saw something
    intrigue: int = 0  # how loud the noise was that it is looking into
    has_called: bool = False  # for help, in this fight
    patience: int = 0  # actions for which it will go on looking, or running
    facing: Direction = Direction.NORTH
    # Its business is to keep a post, or to walk a beat; with neither, it wanders.
    post: tuple[Cell, Direction] | None = None
    beat: list[Cell] = []  # the corners, in the order in which they are walked, round and round
    leg: int = 0  # the place in the beat of the corner that it is making for
    came_from: Cell | None = None  # at its last step
    moved_on: int = 0  # the turn
    bristling: bool = False  # a warden that has yet to give its warning
    plan: Plan | None = None  # for its next action
    move: str | None = None  # that it plans, or is winding up
    wound_up: WoundUp | None = None
    recovering: dict[str, int] = {}  # the turn on which each move can next be made
    phase: int = 1
    wounded_on: int | None = None  # the turn
    goaded: int = 0  # turns of being wounded from out of reach, since it last struck back
    shaken: int = 0  # turns of peace that it needs before it can be shaken off again
    fetching: int | None = None  # the group that it is running to
    is_routed: bool = False  # it flees only for a while
    bribed: bool = False
    is_hunter: bool = False  # sent by the level's unrest
    was_nearing: bool = False  # when the party last heard it
    credit: Credit = "none"
    energy: int = 0
    noticed_on: int | None = None  # the turn on which the party last heard it
    seen_on: int | None = None
    attitude: Attitude = "unsure"
    provoked: bool = False
    charmed_until: int = 0  # the turn
    smiled_at: bool = False
    fatigue: int = 0
    ghost_of: str | None = None  # the id of a lost hero's bones
    generation: int = 0  # of breeding
    loot: list[Item] = []  # stolen, given or picked up; its leader wields the first weapon
