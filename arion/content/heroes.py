"""Races, classes, spells and conditions."""

from typing import Annotated

from arion.content.definition import NOTHING, Definition, Grants
from arion.content.effects import Power
from arion.content.limits import (
    Bonus,
    Capped,
    Count,
    Length,
    Name,
    Natural,
    OneOrMore,
    Percent,
    Phrase,
    Positive,
    Roll,
    Series,
    Several,
    Table,
    Text,
)
from arion.content.vocabulary import Order, Sex, Stat


class Race(Definition, frozen=True, kw_only=True):
    description: Text
    classes: Several[Name]  # open to a hero; none, for a race met only at the guild
    guild_classes: Several[Name] = ()  # open to a companion, besides those
    lifespan: Positive = 80
    caps: Table[Stat, Bonus] = {}  # the most that can be rolled
    names: OneOrMore[Name]  # for a hero whom the player does not name
    male_names: Several[Name] = ()  # those of its names that no woman is given
    female_names: Several[Name] = ()  # and those that no man is
    age: Roll
    height: Roll  # inches
    weight: Roll  # pounds
    modifiers: Table[Stat, Bonus] = {}
    grants: Grants = NOTHING

    def names_for(self, sex: Sex) -> list[str]:
        unfit = {"male": self.female_names, "female": self.male_names, "other": ()}[sex]
        return [name for name in self.names if name not in unfit] or list(self.names)


class HeroClass(Definition, frozen=True, kw_only=True):
    description: Text
    hit_die: Positive
    training: Natural  # tenths of a per cent to hit, for each level
    most_blows: Annotated[int, Capped(1, 100)]
    order: Order = "attack"  # that a new companion keeps
    device_skill: Percent
    mana: Count = 100  # per cent of a caster's usual
    kit: Annotated[dict[Name, Count], Length(0, 40)]
    modifiers: Table[Stat, Bonus] = {}
    grants: Grants = NOTHING


class Spell(Definition, frozen=True, kw_only=True):
    description: Text
    family: Phrase | None = None  # the name of spells that are one, at different powers
    mana: Positive
    levels: Table[Name, Positive] = {}  # the level at which each class learns it unaided
    price: Natural = 0  # at which the hall teaches it to any caster
    effects: Power


class DiaryPage(Definition, frozen=True, kw_only=True):
    """It lies on the level of its depth. Reading it lets the relic that it tells of be found."""

    depth: Positive
    text: Text
    relic: Phrase | None = None
    relic_depth: Positive = 1


class ConditionKind(Definition, frozen=True, kw_only=True):
    """An affliction or a boon. The texts take `{who}`, a hero or a monster."""

    harmful: bool = False
    begins: Phrase
    ends: Phrase
    adjective: Phrase
    grants: Grants = NOTHING
    brings: Series[Name] = ()  # other conditions, for as long
    helpless: bool = False  # no actions while it lasts
    one_spell: bool = False  # it ends when a spell is cast
