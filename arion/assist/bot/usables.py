"""What the known spells and items are good for."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from arion.content import effects
from arion.content.catalogue import Content
from arion.content.effects import Power
from arion.content.items import Magic
from arion.formulas import items as formulas
from arion.game.commands import Command, Verb
from arion.game.views import ItemView, MemberView, SpellView

A_LONG_JUMP = 15  # cells


class Role(Enum):
    ATTACK = auto()

    BLINK = auto()
    BOON = auto()
    CONJURE = auto()
    CURE = auto()
    ESCAPE = auto()
    FOOD = auto()
    GAIN = auto()  # for good: a stat, experience, an enchantment
    HEAL = auto()
    HINDER = auto()
    IDENTIFY = auto()
    MANA = auto()
    MAP = auto()
    RECALL = auto()
    RESTORE = auto()
    RESURRECT = auto()
    UNCURSE = auto()
    WATER = auto()


class Usable(NamedTuple):
    command: Command
    power: Power
    chance: float
    mana: int = 0
    item: ItemView | None = None  # None for a spell

    @property
    def healing(self) -> float:
        return self.chance * healing_of(self.power)

    def cures(self, condition: str) -> bool:
        return any(isinstance(e, effects.Cure) and condition in e.conditions for e in self.power)

    @property
    def conditions(self) -> list[str]:
        return [effect.condition for effect in self.power if isinstance(effect, effects.Condition)]


_PLAIN_ROLES: dict[type[effects.Effect], Role] = {
    effects.Bolt: Role.ATTACK,
    effects.Conjure: Role.CONJURE,
    effects.Create: Role.GAIN,
    effects.Cure: Role.CURE,
    effects.Identify: Role.IDENTIFY,
    effects.Map: Role.MAP,
    effects.Recall: Role.RECALL,
    effects.RemoveCurse: Role.UNCURSE,
    effects.RestoreMana: Role.MANA,
    effects.RestoreStats: Role.RESTORE,
    effects.Resurrect: Role.RESURRECT,
}


def healing_of(power: Power) -> float:
    return sum(effect.amount.mean for effect in power if isinstance(effect, effects.Heal))


def banes_of(content: Content, item: ItemView) -> list[effects.Bane]:
    return [e for power in powers_of(content, item) for e in power if isinstance(e, effects.Bane)]


def roles_of(content: Content, power: Power) -> list[Role]:
    """None at all, if it has a sting in it."""
    if any(_stings(content, effect) for effect in power):
        return []
    return list(dict.fromkeys(filter(None, (_role(content, effect) for effect in power))))


def _stings(content: Content, effect: effects.Effect) -> bool:
    if isinstance(effect, effects.Condition):
        return content.conditions[effect.condition].harmful == (effect.on in effects.OWN_SIDE)
    return isinstance(effect, effects.Hurt | effects.Summon | effects.Curse | effects.Chance)


def _role(content: Content, effect: effects.Effect) -> Role | None:
    match effect:
        case effects.Heal(on=on) if on in effects.OWN_SIDE:
            return Role.HEAL
        case effects.Condition(on=on) if on not in effects.OWN_SIDE:
            return Role.HINDER
        case effects.Condition(condition=condition):
            gift = content.conditions[condition].grants
            helps = gift.armour + gift.to_hit + gift.to_damage + gift.pace > 0
            return Role.BOON if helps else None
        case effects.Teleport(on="self", distance=distance):
            return Role.ESCAPE if distance >= A_LONG_JUMP else Role.BLINK
        case effects.ChangeLevel(levels=levels) if levels < 0:
            return Role.ESCAPE
        case (
            effects.ChangeStat(amount=n) | effects.Enchant(amount=n) | effects.Experience(percent=n)
        ):
            return Role.GAIN if n > 0 else None
        case effects.Nourish(food=food, water=water) if min(food, water) >= 0:
            return Role.FOOD if food >= water else Role.WATER
    return _PLAIN_ROLES.get(type(effect))


def magic_of(content: Content, item: ItemView) -> list[Magic]:
    """As far as it is known."""
    kind: list[Magic] = [content.items[item.kind]] if item.kind else []
    return [*kind, content.egos[item.ego]] if item.ego else kind


def powers_of(content: Content, item: ItemView) -> list[Power]:
    return [power for magic in magic_of(content, item) for power in magic.powers]


def device_chance(content: Content, hero: MemberView, item: ItemView) -> float:
    if not item.kind or not content.items[item.kind].is_individual:
        return 1.0
    hero_class, kind = content.classes[hero.hero_class], content.items[item.kind]
    return formulas.device_chance(hero.stats, hero.level, hero_class, [kind]) / 100


def all_usables(
    content: Content, hero: MemberView, items: Iterable[ItemView], spells: Iterable[SpellView]
) -> dict[Role, list[Usable]]:
    by_role: dict[Role, list[Usable]] = defaultdict(list)
    cast = [
        Usable(
            Command(Verb.CAST, choice=s.id), content.spells[s.id].effects, s.chance / 100, s.mana
        )
        for s in spells
    ]
    for usable in (*cast, *(one for item in items for one in _uses(content, hero, item))):
        for role in roles_of(content, usable.power):
            by_role[role].append(usable)
    return by_role


def _uses(content: Content, hero: MemberView, item: ItemView) -> Iterator[Usable]:
    powers = powers_of(content, item)
    if not powers or item.empty or (item.fits and not item.equipped):
        return
    if item.kind and content.items[item.kind].is_individual and item.charges == 0:
        return
    for number, power in enumerate(powers, 1):
        choice = str(number) if len(powers) > 1 else None
        command = Command(Verb.USE_WORN if item.fits else Verb.USE, item.letter, choice)
        yield Usable(command, power, device_chance(content, hero, item), item=item)
