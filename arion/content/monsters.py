"""Monsters and traps."""

from typing import Literal

from arion.content.definition import Findable, Natural, Percent, Positive, Record
from arion.content.effects import Power
from arion.content.vocabulary import Element, Family, Habit, Noise
from arion.core.dice import Dice


class Attack(Record, frozen=True, kw_only=True):
    verb: str  # "bites"
    damage: Dice
    effects: Power = ()  # after a hit


class MonsterSpell(Record, frozen=True, kw_only=True):
    verb: str  # "breathes fire"
    effects: Power


class MonsterKind(Findable, frozen=True, kw_only=True):
    description: str
    plural: str | None = None
    picture: str | None = None  # the id, if left out
    size: float = 0.7  # of its picture, as a share of the corridor's height
    group: Dice = Dice(bonus=1)
    hit_points: Dice
    armour: Natural
    skill: Natural  # per cent to hit, before the hero's armour class
    pace: Positive = 100
    experience: Natural
    attacks: tuple[Attack, ...] = ()  # all of them, each round
    spells: tuple[MonsterSpell, ...] = ()
    casts: Percent = 25  # of its turns, when it sees the party
    on_death: Power = ()
    noise: Noise
    loudness: Natural  # cells that its noise carries
    mimics: str | None = None  # the kind that it sounds like, to all but a close listener
    hates: tuple[Family, ...] = ()  # it fights them if it is roused, and they are near
    hearing: int = 0  # cells further than usual that it hears
    courage: Percent = 100  # of its group's hit points that it will lose before it flees
    friendliness: Percent = 0  # its chance of not hating the party; half of that, of helping
    treasure: Percent = 0
    disguise: Literal["bones", "chest", "statue"] | None = None
    families: tuple[Family, ...] = ()
    habits: tuple[Habit, ...] = ()
    resists: tuple[Element, ...] = ()
    wards: tuple[str, ...] = ()  # conditions that cannot take hold

    @property
    def level(self) -> int:
        return self.depth[0]

    @property
    def is_lifeless(self) -> bool:
        return "undead" in self.families or "construct" in self.families

    @property
    def has_hands(self) -> bool:
        return "humanoid" in self.families or "giant" in self.families


class TrapKind(Findable, frozen=True, kw_only=True):
    springs: str  # what the victim, `{who}`, is told
    effects: Power
    set_in: tuple[Literal["floor", "chest"], ...] = ("floor", "chest")
    loudness: Natural = 6
