"""An actor's figures, derived afresh from race, class, gear and conditions."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from arion.content.catalogue import Content
from arion.content.definition import NOTHING, Grants
from arion.content.heroes import HeroClass
from arion.content.items import Magic
from arion.content.vocabulary import Element, Slot, Stat, Trait
from arion.world.actors import Actor, Hero, Monster
from arion.world.items import Item

LOWEST_STAT, HIGHEST_STAT = 3, 30
AVERAGE_STAT = 10
NORMAL_PACE = 100
SLOWEST_PACE = 30
PACE_PER_POINT_OF_SPEED = 2
PRIME = 7  # tenths of a lifespan; each further tenth costs a point of each bodily stat
BODILY: tuple[Stat, ...] = ("str", "dex", "spe", "con")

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
    stealth: int = 0
    search: int = 0
    resists: set[Element] = field(default_factory=set)
    wards: set[str] = field(default_factory=set)
    traits: set[Trait] = field(default_factory=set)

    def add(self, grants: Grants) -> None:
        if grants is NOTHING:
            return
        for stat, amount in grants.stats.items():
            self.stats[stat] = self.stats.get(stat, AVERAGE_STAT) + amount
        self.armour += grants.armour
        self.to_hit += grants.to_hit
        self.to_damage += grants.to_damage
        self.pace += grants.pace
        self.light = max(self.light, grants.light)
        self.hearing += grants.hearing
        self.stealth += grants.stealth
        self.search += grants.search
        self.resists.update(grants.resists)
        self.wards.update(grants.wards)
        self.traits.update(grants.traits)


def clamp(value: int, lowest: int, highest: int) -> int:
    return max(lowest, min(value, highest))


def profile(content: Content, actor: Actor, *, known_only: bool = False) -> Profile:
    """With `known_only`, leaves out what unidentified items secretly add."""
    if isinstance(actor, Hero):
        figures = _hero_profile(content, actor, known_only)
    else:
        assert isinstance(actor, Monster)
        kind = content.monsters[actor.kind]
        figures = Profile({}, armour=kind.armour, pace=kind.pace)
        figures.add(Grants(resists=kind.resists, wards=kind.wards))
    for condition in actor.conditions:
        figures.add(content.conditions[condition].grants)
    if isinstance(actor, Hero):
        stats = figures.stats
        figures.stats = {stat: clamp(stats[stat], LOWEST_STAT, HIGHEST_STAT) for stat in stats}
        figures.pace += (figures.stats["spe"] - AVERAGE_STAT) * PACE_PER_POINT_OF_SPEED
        figures.armour += (figures.stats["dex"] - AVERAGE_STAT) // 2
        figures.to_damage += int((figures.stats["str"] - AVERAGE_STAT) / 2.5)
    figures.pace = max(figures.pace, SLOWEST_PACE)
    return figures


def _hero_profile(content: Content, hero: Hero, known_only: bool) -> Profile:
    figures = Profile({stat: n - hero.drained.get(stat, 0) for stat, n in hero.stats.items()})
    if hero.kind:
        beast = content.monsters[hero.kind]
        figures.add(Grants(armour=beast.armour * 2 // 3, resists=beast.resists, wards=beast.wards))
    else:
        figures.add(content.races[hero.race].grants)
        figures.add(content.classes[hero.hero_class].grants)
        if decline := decline_of(content, hero):
            figures.add(Grants(stats=dict.fromkeys(BODILY, -decline)))
    for item in items_in_use(content, hero):
        kind = content.items[item.kind]
        secret = known_only and not item.identified
        if not (secret and kind.is_disguised):
            figures.armour += kind.armour
            figures.add(kind.grants)
        if not secret:
            figures.armour += item.armour_bonus
            if item.ego:
                figures.add(content.egos[item.ego].grants)
        if item.fuel or not kind.fuel:
            figures.light = max(figures.light, kind.radius)
    return figures


def calling(content: Content, hero: Hero) -> HeroClass:
    return FOLLOWER if hero.kind else content.classes[hero.hero_class]


def decline_of(content: Content, hero: Hero) -> int:
    return max(0, 10 * hero.age // content.races[hero.race].lifespan - PRIME + 1)


def items_in_use(content: Content, hero: Hero) -> Iterator[Item]:
    """Not the spare weapon, nor a ring or a helmet that is merely held as a club."""
    for slot, item in hero.equipment.items():
        in_hand = slot is Slot.WEAPON
        if slot is not Slot.SPARE and (not in_hand or content.items[item.kind].slot is slot):
            yield item


def magic_of(content: Content, item: Item) -> list[Magic]:
    kind = content.items[item.kind]
    return [kind, content.egos[item.ego]] if item.ego else [kind]


def max_hp(content: Content, actor: Actor) -> int:
    if isinstance(actor, Monster):
        return actor.max_hp
    assert isinstance(actor, Hero)
    constitution = profile(content, actor).stats["con"]
    hardiness = constitution // 2 + (actor.level - 1) * (constitution - 8) // 3
    return max(actor.level, sum(actor.hit_rolls[: actor.level]) + hardiness)


def max_mana(content: Content, hero: Hero) -> int:
    if hero.hero_class not in content.casters:
        return 0
    return 3 + (hero.level + 2) * profile(content, hero).stats["int"] // 14


def is_helpless(content: Content, actor: Actor) -> bool:
    return any(content.conditions[condition].helpless for condition in actor.conditions)
