"""A seasoned player's rules of thumb: how hard each side hits, and what a set of gear is worth."""

import math
from collections.abc import Collection, Mapping
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from arion.assist.bot.usables import magic_of
from arion.content import effects
from arion.content.catalogue import Content
from arion.content.definition import Grants
from arion.content.effects import Power
from arion.content.items import ItemKind
from arion.content.monsters import MonsterKind
from arion.content.vocabulary import Slot, Stat
from arion.formulas import combat
from arion.formulas.items import casting_penalty
from arion.formulas.stats import armour_bonus, damage_bonus, hit_points_from, pace
from arion.game.views import ItemView, MemberView

Outfit = Mapping[Slot, ItemView]

CLUMSINESS_LEFT = 1 / 3  # once a hero is used to the armour
SAMPLE = 15  # kinds of monster
SLAIN_SHARE = 0.15  # of monsters, that belong to any one family
SPELL_SHARE = 0.25  # of the harm that monsters do, which armour does not stop

# Worth is the logarithm of strength: 0.1 is about a tenth stronger.
_GIFTS = {
    "fire": 0.06,
    "cold": 0.04,
    "mind": 0.04,
    "acid": 0.02,
    "lightning": 0.02,
    "poison": 0.02,
    "paralysis": 0.05,
    "confusion": 0.03,
    "fear": 0.02,
    "blindness": 0.02,
    "sees_invisible": 0.04,
    "sustained": 0.04,
    "regenerates": 0.03,
    "aggravates": -0.2,
    "blind": -2.0,
    "deaf": -0.1,
    "hungry": -0.05,
    "unstable": -0.3,
}


class Figures(NamedTuple):
    skill: float  # per cent to hit, before the foe's armour
    damage: float  # in a round, if every blow lands
    blows: int
    armour: int
    pace: int
    clumsiness: int
    stats: dict[Stat, int]
    gifts: frozenset[str]  # resistances, wards and traits

    def damage_to(self, armour: float) -> float:
        return _landing(self.skill, armour) * self.damage


def _landing(skill: float, armour: float) -> float:
    """The share of a blow's damage that gets through, on average."""
    return combat.within_bounds(skill - armour) / 100 * (1 - combat.absorption(armour) / 100)


def _grants(content: Content, outfit: Outfit) -> list[Grants]:
    in_use = (item for slot, item in outfit.items() if slot is not Slot.SPARE)
    return [magic.grants for item in in_use for magic in magic_of(content, item)]


def figures(content: Content, member: MemberView, worn: Outfit, outfit: Outfit) -> Figures:
    """Of a member who has `worn` on, if they changed it for `outfit`."""
    stats, grants = dict(member.stats), _grants(content, outfit)
    for sign, gifts in ((-1, _grants(content, worn)), (1, grants)):
        for gift in gifts:
            for stat, amount in gift.stats.items():
                stats[stat] += sign * amount
    kinds = {s: content.items[i.kind] for s, i in outfit.items() if i.kind and s is not Slot.SPARE}
    armour = sum(kind.armour for kind in kinds.values()) + armour_bonus(stats)
    armour += sum(g.armour for g in grants) + sum(i.armour_bonus or 0 for i in outfit.values())
    hero_class, held = content.classes[member.hero_class], kinds.get(Slot.WEAPON)
    weapon = held if held and held.category == "weapon" else None
    clumsiness = sum(kind.clumsiness for kind in kinds.values())
    terms = combat.hit_terms(
        stats,
        member.level,
        hero_class,
        weapon,
        expertise=member.level,  # about a point is gained with each
        weapon_bonus=(outfit[Slot.WEAPON].to_hit or 0) if weapon else 0,
        magic=sum(g.to_hit for g in grants),
        clumsiness=clumsiness * CLUMSINESS_LEFT,
    )
    damage = _weapon_damage(content, outfit[Slot.WEAPON], weapon) if weapon else combat.FISTS.mean
    bonus = damage_bonus(stats) + sum(g.to_damage for g in grants)
    blows = combat.blows(stats, member.level, hero_class, weapon)
    return Figures(
        skill=sum(terms.values()),
        damage=blows * max(1.0, damage + bonus),
        blows=blows,
        armour=armour,
        pace=pace(stats, sum(g.pace for g in grants)),
        clumsiness=clumsiness,
        stats=stats,
        gifts=frozenset(gift for g in grants for gift in (*g.resists, *g.wards, *g.traits)),
    )


def _weapon_damage(content: Content, weapon: ItemView, kind: ItemKind) -> float:
    magics = magic_of(content, weapon)
    slaying = sum(SLAIN_SHARE * (times - 1) for magic in magics for times in magic.slays.values())
    dice = kind.damage.mean if kind.damage else 1.0
    extra = sum(harm_of(magic.on_hit) for magic in magics)
    return dice * (1 + min(slaying, 0.8)) + (weapon.to_damage or 0) + extra


@lru_cache(maxsize=64)
def usual(content: Content, depth: int) -> tuple[float, float]:
    """The armour and the skill of the monsters of about that depth."""
    kinds = sorted(content.monsters.values(), key=lambda kind: abs(kind.level - depth))[:SAMPLE]
    return fmean(kind.armour for kind in kinds), fmean(kind.skill for kind in kinds)


def worth(content: Content, member: MemberView, worn: Outfit, outfit: Outfit, depth: int) -> float:
    """Against the usual monster of that depth. Only differences mean anything."""
    own, (usual_armour, usual_skill) = figures(content, member, worn, outfit), usual(content, depth)
    offence = own.damage_to(usual_armour)
    if member.max_mana:
        offence += (
            member.level
            * max(own.stats["int"], 1)
            / 16
            * (1 - casting_penalty(own.clumsiness) / 100)
        )
    exposure = SPELL_SHARE / 2 + _landing(usual_skill, own.armour)
    hardiness = member.max_hp + hit_points_from(own.stats["con"], member.level)
    hardiness -= hit_points_from(member.stats["con"], member.level)
    strength = math.log(offence * max(hardiness, 1) * own.pace / exposure)
    gifts = sum(_GIFTS.get(gift, 0.002) for gift in sorted(own.gifts)) * min(1, 0.3 + depth / 15)
    weight = sum(item.weight for item in outfit.values()) / max(own.stats["str"], 3)
    return strength + gifts - 0.03 * weight + _light(content, outfit)


def _light(content: Content, outfit: Outfit) -> float:
    lamp = outfit.get(Slot.LIGHT)
    kind = content.items[lamp.kind] if lamp and lamp.kind else None
    radius = max((gift.light for gift in _grants(content, outfit)), default=0)
    if lamp and kind and (lamp.fuel or not kind.fuel):
        return 0.3 + 0.03 * max(radius, kind.radius) + 0.02 * (not kind.fuel)
    return 0.3 + 0.03 * radius if radius else 0.0


def harm_of(power: Power, resists: Collection[str] = ()) -> float:
    """The damage that it does to one victim, on average."""
    harm = 0.0
    for effect in power:
        if isinstance(effect, effects.Bolt) and not effect.only:
            harm += effect.damage.mean / (combat.RESISTANCE if effect.element in resists else 1)
        elif isinstance(effect, effects.Chance) and effect.of:
            each = sum(harm_of(one, resists) for one in effect.of) / len(effect.of)
            harm += each * effect.percent / 100
    return harm


def menace(kind: MonsterKind, count: int, own: Figures, *, adjacent: bool = True) -> float:
    """The damage that a group does in one of the party's turns, on average."""
    light = [move for move in kind.repertoire.values() if not move.wind_up and move.chance]
    shares = [1 / (100 / move.chance + move.recovery) for move in light]
    casting = min(sum(shares), 1)
    spell = sum(s * harm_of(m.effects, own.gifts) for s, m in zip(shares, light, strict=True))
    blows = 0.0
    if adjacent:
        each = sum(a.damage.mean + harm_of(a.effects, own.gifts) for a in kind.attacks)
        blows = each * _landing(kind.skill, own.armour) * min(count, combat.FRONT_RANK)
    return (spell + (1 - casting) * blows) * kind.pace / own.pace


def worst_round(kind: MonsterKind, count: int, own: Figures) -> float:
    """What a group does in a round that goes well for it."""
    spell = max(
        (
            harm_of(spell.effects, own.gifts)
            for spell in kind.repertoire.values()
            if not spell.wind_up
        ),
        default=0.0,
    )
    return max(2.2 * menace(kind, count, own), 1.2 * spell)
