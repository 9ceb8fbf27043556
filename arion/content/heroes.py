"""Races, classes, spells and conditions."""

from arion.content.definition import NOTHING, Definition, Grants, Natural, Percent, Positive
from arion.content.effects import Power
from arion.content.vocabulary import Stat
from arion.core.dice import Dice


class Race(Definition, frozen=True, kw_only=True):
    description: str
    classes: tuple[str, ...]
    names: tuple[str, ...]  # for a hero whom the player does not name
    age: Dice
    height: Dice  # inches
    weight: Dice  # pounds
    modifiers: dict[Stat, int] = {}
    grants: Grants = NOTHING


class HeroClass(Definition, frozen=True, kw_only=True):
    description: str
    hit_die: Positive
    training: Natural  # tenths of a per cent to hit, for each level
    most_blows: Positive
    device_skill: Percent
    kit: dict[str, Positive]
    modifiers: dict[Stat, int] = {}
    grants: Grants = NOTHING


class Spell(Definition, frozen=True, kw_only=True):
    description: str
    mana: Positive
    levels: dict[str, Positive]  # the level at which each class learns it
    effects: Power


class ConditionKind(Definition, frozen=True, kw_only=True):
    """An affliction or a boon. The texts take `{who}`, a hero or a monster."""

    harmful: bool = False
    begins: str
    ends: str
    adjective: str
    grants: Grants = NOTHING
    helpless: bool = False  # no actions while it lasts
