"""Races, classes, spells and conditions."""

from arion.content.definition import NOTHING, Definition, Grants, Natural, Percent, Positive
from arion.content.effects import Power
from arion.content.vocabulary import Order, Stat
from arion.core.dice import Dice


class Race(Definition, frozen=True, kw_only=True):
    description: str
    classes: tuple[str, ...]  # open to a hero; none, for a race met only at the guild
    guild_classes: tuple[str, ...] = ()  # open to a companion, besides those
    lifespan: Positive = 80
    caps: dict[Stat, int] = {}  # the most that can be rolled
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
    order: Order = "attack"  # that a new companion keeps
    device_skill: Percent
    kit: dict[str, Positive]
    modifiers: dict[Stat, int] = {}
    grants: Grants = NOTHING


class Spell(Definition, frozen=True, kw_only=True):
    description: str
    mana: Positive
    levels: dict[str, Positive] = {}  # the level at which each class learns it unaided
    price: Natural = 0  # at which the hall teaches it to any caster
    effects: Power


class DiaryPage(Definition, frozen=True, kw_only=True):
    """It lies on the level of its depth. Reading it lets the relic that it tells of be found."""

    depth: Positive
    text: str
    relic: str | None = None
    relic_depth: Positive = 1


class ConditionKind(Definition, frozen=True, kw_only=True):
    """An affliction or a boon. The texts take `{who}`, a hero or a monster."""

    harmful: bool = False
    begins: str
    ends: str
    adjective: str
    grants: Grants = NOTHING
    brings: tuple[str, ...] = ()  # other conditions, for as long
    helpless: bool = False  # no actions while it lasts
