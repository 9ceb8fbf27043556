"""Monsters and traps."""

from functools import cached_property
from typing import Annotated, Literal

from arion.content.definition import Findable, Record
from arion.content.effects import Power
from arion.content.limits import (
    Capped,
    Cells,
    Count,
    Name,
    Natural,
    Percent,
    Phrase,
    Roll,
    Series,
    Several,
    Shift,
    Table,
    Text,
)
from arion.content.moves import Failing, Move, Phase
from arion.content.vocabulary import Element, Family, Habit, Noise
from arion.core.dice import Dice


class Attack(Record, frozen=True, kw_only=True):
    verb: Phrase  # "bites"
    damage: Roll
    effects: Power = ()  # after a hit


class MonsterSpell(Record, frozen=True, kw_only=True):
    verb: Phrase  # "breathes fire"
    effects: Power


class MonsterKind(Findable, frozen=True, kw_only=True, dict=True):
    description: Text
    plural: Phrase | None = None
    picture: Phrase | None = None  # the id, if left out
    size: Annotated[float, Capped(0, 4)] = 0.7  # of its picture, in heights of a corridor
    group: Roll = Dice(bonus=1)
    hit_points: Roll
    armour: Natural
    skill: Natural  # per cent to hit, before the hero's armour class
    pace: Count = 100
    experience: Natural
    attacks: Series[Attack] = ()  # all of them, each round
    moves: Table[Name, Move] = {}  # the first that it can make, if it has several
    phases: Series[Phase] = ()
    failing: Failing | None = None
    spells: Several[MonsterSpell] = ()  # a short way to write magic moves with no wind-up
    casts: Percent = 25  # of its turns, for all of those together
    escort: Phrase | None = None  # a kind that is placed beside it
    on_death: Power = ()
    noise: Noise
    voice: Phrase | None = None  # one of its adventure's sounds, in place of that noise's
    loudness: Cells  # cells that its noise carries
    serves: Phrase | None = None  # a unique, after whose death it is met no more on drawn maps
    mimics: Phrase | None = None  # the kind that it sounds like, to all but a close listener
    hates: Several[Family] = ()  # it fights them if it is roused, and they are near
    hearing: Shift = 0  # cells further than usual that it hears
    courage: Percent = 100  # of its group's hit points that it will lose before it flees
    friendliness: Percent = 0  # its chance of not hating the party; half of that, of helping
    treasure: Percent = 0
    disguise: Literal["bones", "chest", "statue"] | None = None
    families: Several[Family] = ()
    habits: Several[Habit] = ()
    resists: Several[Element] = ()
    wards: Several[Name] = ()  # conditions that cannot take hold

    @property
    def level(self) -> int:
        return self.depth[0]

    @cached_property
    def repertoire(self) -> dict[str, Move]:
        """Its spells, as moves, and then its moves."""
        spells, left = {}, 100.0
        for number, spell in enumerate(self.spells, 1):
            share = self.casts / len(self.spells)
            spells[f"spell {number}"] = Move(
                name="magic",
                verb=spell.verb,
                chance=min(100, round(100 * share / left)),
                magic=True,
                effects=spell.effects,
            )
            left -= share
        return spells | self.moves

    @property
    def is_lifeless(self) -> bool:
        return "undead" in self.families or "construct" in self.families

    @property
    def has_hands(self) -> bool:
        return "humanoid" in self.families or "giant" in self.families


class TrapKind(Findable, frozen=True, kw_only=True):
    picture: Phrase | None = None  # the id, if left out
    springs: Phrase  # what the victim, `{who}`, is told
    effects: Power
    set_in: Several[Literal["floor", "chest"]] = ("floor", "chest")
    loudness: Cells = 6
