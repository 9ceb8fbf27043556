"""An actor's figures, derived afresh from race, class, gear and conditions."""

import math
from copy import copy
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

from arion.content.catalogue import Content
from arion.content.definition import Grants
from arion.content.heroes import HeroClass, Race
from arion.content.items import ItemKind, Magic
from arion.content.moves import Talent
from arion.content.vocabulary import BODILY, Element, Slot, Stat, Trait
from arion.core.numbers import clamp
from arion.formulas.stats import (
    AVERAGE_STAT,
    HIGHEST_STAT,
    LOWEST_STAT,
    NORMAL_PACE,
    SLOWEST_PACE,
    armour_bonus,
    damage_bonus,
    hit_points_from,
    pace,
)
from arion.rules.context import Context
from arion.world.actors import Actor, Hero, Monster
from arion.world.items import Item

PRIME = 7  # tenths of a lifespan; each further tenth costs a point of each bodily stat
_IN_HAND = frozenset({Slot.WEAPON, Slot.SPARE})

# What a monster that has joined the party has in place of a class.
FOLLOWER = HeroClass(
    id="", name="", description="", hit_die=8, training=18, most_blows=2, device_skill=0, kit={}
)


@dataclass(slots=True)
class Profile:
    stats: dict[Stat, int]
    armour: int = 0
    to_hit: int = 0
    to_damage: int = 0
    pace: int = NORMAL_PACE
    light: int = 0
    hearing: int = 0
    listening: int = 0
    surprise: int = 0
    stealth: int = 0
    search: int = 0
    frailty: int = 0
    miscasts: int = 0
    doubled: set[Stat] = field(default_factory=set)
    resists: set[Element] = field(default_factory=set)
    wards: set[str] = field(default_factory=set)
    traits: set[Trait] = field(default_factory=set)

    def add(self, grants: Grants) -> None:
        for stat, amount in grants.stats.items():
            self.stats[stat] = self.stats.get(stat, AVERAGE_STAT) + amount
        self.armour += grants.armour
        self.to_hit += grants.to_hit
        self.to_damage += grants.to_damage
        self.pace += grants.pace
        self.light = max(self.light, grants.light)
        self.hearing += grants.hearing
        self.listening += grants.listening
        self.surprise += grants.surprise
        self.stealth += grants.stealth
        self.search += grants.search
        self.frailty += grants.frailty
        self.miscasts = max(self.miscasts, grants.miscasts)
        self.doubled.update(grants.doubles)
        self.resists.update(grants.resists)
        self.wards.update(grants.wards)
        self.traits.update(grants.traits)


class _Piece(NamedTuple):
    """All that an item in a slot contributes."""

    slot: Slot
    kind: str
    ego: str | None
    armour_bonus: int
    has_fuel: bool
    secret: bool


class _Sources(NamedTuple):
    """All that a hero's profile is made from."""

    kind: str | None
    race: str
    hero_class: str
    age: int
    rolled: dict[Stat, int]
    drained: dict[Stat, int]
    talents: list[str]
    conditions: list[str]
    gear: list[tuple[Any, ...]]  # each as a `_Piece`


@dataclass(slots=True)
class _Latest:
    sources: _Sources | None = None
    figures: Profile = field(default_factory=lambda: Profile({}))


def profile(content: Content, actor: Actor, *, known_only: bool = False) -> Profile:
    """With `known_only`, leaves out what unidentified items secretly add. Do not change the result.

    It is asked for dozens of times a turn, and so kept until its sources differ: never out of date.
    """
    if isinstance(actor, Monster):
        return _monster_profile(content, actor.kind, tuple(actor.conditions))
    assert isinstance(actor, Hero)
    gear = [
        (slot, it.kind, it.ego, it.armour_bonus, it.fuel > 0, known_only and not it.identified)
        for slot, it in actor.equipment.items()
    ]
    # A plain tuple is quicker to make than `_Sources`, and compares with it.
    sources: tuple[Any, ...] = (
        actor.kind,
        actor.race,
        actor.hero_class,
        actor.age,
        actor.stats,
        actor.drained,
        actor.talents,
        list(actor.conditions),
        gear,
    )
    latest = _latest(content, actor, known_only)
    if latest.sources != sources:
        kept = _Sources._make(map(copy, sources))
        latest.figures, latest.sources = _hero_profile(content, kept), kept
    return latest.figures


@lru_cache(maxsize=64)
def _latest(content: Content, hero: Hero, known_only: bool) -> _Latest:
    """A place for each hero's last profile. A hero is known by identity."""
    return _Latest()


@lru_cache(maxsize=256)
def _monster_profile(content: Content, kind: str, conditions: tuple[str, ...]) -> Profile:
    beast = content.monsters[kind]
    figures = Profile({}, armour=beast.armour, pace=beast.pace)
    figures.add(Grants(resists=beast.resists, wards=beast.wards))
    for condition in conditions:
        figures.add(content.conditions[condition].grants)
    figures.pace = max(figures.pace, SLOWEST_PACE)
    return figures


def _hero_profile(content: Content, hero: _Sources) -> Profile:
    figures = Profile({stat: n - hero.drained.get(stat, 0) for stat, n in hero.rolled.items()})
    for grants in _innate(content, hero):
        figures.add(grants)
    for talent in talents_of(content, hero.hero_class, tuple(hero.talents)):
        figures.add(talent.grants)
    for piece in map(_Piece._make, hero.gear):
        _add_piece(content, figures, piece)
    for condition in hero.conditions:
        figures.add(content.conditions[condition].grants)
    stats = {stat: clamp(n, LOWEST_STAT, HIGHEST_STAT) for stat, n in figures.stats.items()}
    figures.stats = stats = {s: 2 * n if s in figures.doubled else n for s, n in stats.items()}
    figures.pace = pace(stats, figures.pace - NORMAL_PACE)
    figures.armour += armour_bonus(stats)
    figures.to_damage += damage_bonus(stats)
    return figures


@lru_cache(maxsize=256)
def talents_of(content: Content, hero_class: str, chosen: tuple[str, ...]) -> tuple[Talent, ...]:
    """The inborn, and then those in the order chosen, so that they keep their letters."""
    inborn = (t for t in content.talents.values() if t.hero_class == hero_class and not t.path)
    return (*inborn, *(content.talents[each] for each in chosen if each in content.talents))


def has(content: Content, actor: Actor, trait: Trait) -> bool:
    return trait in profile(content, actor).traits


def anyone_has(ctx: Context, trait: Trait) -> bool:
    return any(trait in profile(ctx.content, member).traits for member in ctx.party.members)


def _innate(content: Content, hero: _Sources) -> list[Grants]:
    if hero.kind:
        beast = content.monsters[hero.kind]
        return [Grants(armour=beast.armour * 2 // 3, resists=beast.resists, wards=beast.wards)]
    race = content.races[hero.race]
    ageing = Grants(stats=dict.fromkeys(BODILY, -decline_of(race, hero.age)))
    return [race.grants, content.classes[hero.hero_class].grants, ageing]


def _add_piece(content: Content, figures: Profile, piece: _Piece) -> None:
    kind = content.items[piece.kind]
    if not _is_in_use(piece.slot, kind):
        return
    if not (piece.secret and kind.is_disguised):
        figures.armour += kind.armour
        figures.add(kind.grants)
    if not piece.secret:
        figures.armour += piece.armour_bonus
        if piece.ego:
            figures.add(content.egos[piece.ego].grants)
    if piece.has_fuel or not kind.fuel:
        figures.light = max(figures.light, kind.radius)


def class_of(content: Content, hero: Hero) -> HeroClass:
    return FOLLOWER if hero.kind else content.classes[hero.hero_class]


def decline_of(race: Race, age: int) -> int:
    return max(0, 10 * age // race.lifespan - PRIME + 1)


def _is_in_use(slot: Slot, kind: ItemKind) -> bool:
    """Not the spare weapon, nor a ring or a helmet that is merely held as a club."""
    return slot not in _IN_HAND or (slot is Slot.WEAPON and kind.slot is slot)


def items_in_use(content: Content, hero: Hero) -> list[Item]:
    return [it for slot, it in hero.equipment.items() if _is_in_use(slot, content.items[it.kind])]


def magic_of(content: Content, item: Item) -> list[Magic]:
    kind = content.items[item.kind]
    return [kind, content.egos[item.ego]] if item.ego else [kind]


def max_hp(content: Content, actor: Actor) -> int:
    if isinstance(actor, Monster):
        return actor.max_hp
    assert isinstance(actor, Hero)
    constitution = profile(content, actor).stats["con"]
    hardiness = constitution // 2 + math.floor(hit_points_from(constitution, actor.level - 1))
    return max(actor.level, sum(actor.hit_rolls[: actor.level]) + hardiness)


def max_mana(content: Content, hero: Hero) -> int:
    if hero.hero_class not in content.casters:
        return 0
    usual = 3 + (hero.level + 2) * profile(content, hero).stats["int"] // 14
    return usual * class_of(content, hero).mana // 100


def is_helpless(content: Content, actor: Actor) -> bool:
    conditions = actor.conditions
    return bool(conditions) and any(content.conditions[each].helpless for each in conditions)
