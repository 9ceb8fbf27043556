"""Kinds of item, the egos that set some apart, and their unknown looks."""

import msgspec

from arion.content.definition import NOTHING, Definition, Findable, Grants
from arion.content.effects import Power
from arion.content.limits import (
    Bonus,
    Cells,
    Count,
    Handful,
    Measure,
    Name,
    Natural,
    Phrase,
    Roll,
    Several,
    Table,
    Text,
)
from arion.content.vocabulary import Category, Family, Knack, Slot, WeaponSkill
from arion.core.dice import Dice

# These go by a look until they are known. All kinds of one category weigh the same, in pounds,
# or the scales would tell them apart.
DISGUISED_WEIGHTS: dict[Category, float] = {
    "potion": 0.4,
    "mushroom": 0.1,
    "scroll": 0.2,
    "staff": 4.0,
    "wand": 0.8,
    "ring": 0.1,
    "amulet": 0.3,
}
# Only these can hide bonuses, curses or charges, and so only these never stack.
INDIVIDUAL: frozenset[Category] = frozenset(
    {"weapon", "launcher", "armour", "shield", "ring", "amulet", "staff", "wand"}
)
_USUAL_SLOTS: dict[Category, Slot] = {
    "weapon": Slot.WEAPON,
    "launcher": Slot.WEAPON,
    "shield": Slot.SHIELD,
    "light": Slot.LIGHT,
    "armour": Slot.BODY,
    "ring": Slot.LEFT_RING,
    "amulet": Slot.NECK,
}
_USUAL_KNACKS: dict[WeaponSkill, Knack] = {
    "spear": "reach",
    "axe": "cleave",
    "mace": "stun",
    "sword": "riposte",
}


class Magic(Findable, frozen=True, kw_only=True):
    """What both a kind of item and an ego can give."""

    description: Text = ""
    value: Natural = 100
    grants: Grants = NOTHING  # while held or worn
    powers: Several[Power] = ()
    charges: Roll | None = None  # when found; its highest roll is all that the item can hold
    slays: Table[Family, Measure] = {}  # multipliers of damage
    on_hit: Power = ()
    cursed: bool = False


class ItemKind(Magic, frozen=True, kw_only=True):
    category: Category = msgspec.field(name="kind")
    plural: Phrase | None = None
    picture: Phrase | None = None  # the id, if left out
    own_weight: Measure = msgspec.field(default=1.0, name="weight")
    own_slot: Slot | None = msgspec.field(default=None, name="slot")
    found: Handful = Dice(bonus=1)  # how many lie together
    damage: Roll | None = None
    skill: WeaponSkill = "mace"
    own_knack: Knack | None = msgspec.field(default=None, name="knack")
    quality: Bonus = 0  # per cent to hit
    needs_strength: Natural = 0
    needs_might: Natural = 0  # twice strength, plus dexterity
    two_handed: bool = False
    missile: Phrase | None = None  # a launcher shoots the ammunition that has the same word here
    multiplier: Count = 1
    digging: Natural = 0
    armour: Natural = 0
    clumsiness: Natural = 0  # per cent to hit, until armour expertise makes up for it
    din: Cells = 0  # cells further that footsteps carry
    radius: Cells = 0
    fuel: Natural = 0  # turns; a light with none burns for ever
    refillable: bool = False
    mined: bool = False  # a valuable that quartz may hold
    picking: Natural = 0  # per cent added to picking a lock

    @property
    def is_disguised(self) -> bool:
        return self.category in DISGUISED_WEIGHTS

    @property
    def is_individual(self) -> bool:
        return self.category in INDIVIDUAL

    @property
    def weight(self) -> float:
        return DISGUISED_WEIGHTS.get(self.category, self.own_weight)

    @property
    def knack(self) -> Knack | None:
        return (
            self.own_knack or _USUAL_KNACKS.get(self.skill) if self.category == "weapon" else None
        )

    @property
    def slot(self) -> Slot | None:
        return self.own_slot or _USUAL_SLOTS.get(self.category)


class Ego(Magic, frozen=True, kw_only=True):
    """Turns a plain weapon or piece of armour into "... of Slay Dragon", or into an artifact."""

    fits: Several[Name]  # item ids, categories or slots
    unique: bool = False
    to_hit: Roll = Dice()
    to_damage: Roll = Dice()
    armour_bonus: Roll = Dice()


class Look(Definition, frozen=True, kw_only=True):
    """How an unknown item appears: "cloudy potion", or "scroll titled ..."."""

    category: Category = msgspec.field(name="kind")
    plural: Phrase | None = None
    picture: Phrase | None = None
