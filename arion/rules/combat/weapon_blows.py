"""A hero's blows and shots at one foe, whatever order or talent they are part of."""

from collections.abc import Sequence
from typing import NamedTuple

from arion.content.effects import Power
from arion.content.monsters import Attack
from arion.content.vocabulary import Order
from arion.core.dice import Dice
from arion.formulas.combat import FRONT_RANK
from arion.rules.combat import odds
from arion.rules.combat.blows import fumble, land, slaying, swing
from arion.rules.context import Context, Foe
from arion.rules.creatures.conditions import inflict
from arion.rules.creatures.profile import magic_of, profile
from arion.rules.senses.naming import bare_name, who
from arion.world.actors import Hero
from arion.world.items import Item

MOST_EXPERTISE = 40
LEARNING_CHANCE = 10  # of armour expertise, and of the left hand
THRUST_DAMAGE = Dice(1, 2)
SLASH_DAMAGE = 2 / 3
CLEAVING = 2  # divides the damage that goes on to the next in the rank
STUNNING_CHANCE, STUNNED_FOR = 20, 1
THROWN_WEAPON_MULTIPLIER = 2  # it is the weapon's last blow
FOLLOWERS_ROUND, FOLLOWERS_ROUND_PER_LEVEL = 8, 2  # mean damage, at most
ODDMENT = Dice(1, 2)


class Blow(NamedTuple):
    weapon: Item | None
    natural: Attack | None = None  # of a follower with no weapon
    times: int = 1  # the damage; more than once by surprise
    percent: int = 100  # of the damage
    sure: bool = False
    is_first: bool = False  # of its round, and so the one that shows the weapon's knack


class Landing(NamedTuple):
    hit: bool = False
    fumbled: bool = False
    powers: tuple[Power, ...] = ()  # that the caller sets off on a foe who has lived


def followers_share(follower: Hero, attacks: Sequence[Attack]) -> int:
    """Of its damage, in per cent. A monster in the party strikes no harder than a hireling."""
    usual = sum(attack.damage.mean for attack in attacks)
    most = FOLLOWERS_ROUND + FOLLOWERS_ROUND_PER_LEVEL * follower.level
    return 100 if usual <= most else int(100 * most / usual)


def round_of_blows(ctx: Context, hero: Hero) -> list[Blow]:
    weapon = odds.weapon_of(hero)
    natural = ctx.content.monsters[hero.kind].attacks if hero.kind and not weapon else ()
    blows = [Blow(None, attack, percent=followers_share(hero, natural)) for attack in natural]
    first, *others = blows or [Blow(weapon)] * odds.blows(ctx, hero, weapon)
    return [first._replace(is_first=True), *others]


def deal(ctx: Context, hero: Hero, blow: Blow, style: Order | None, foe: Foe) -> Landing:
    weapon, natural = blow.weapon, blow.natural
    chance = odds.hero_odds(ctx, hero, weapon, foe, in_style=style == hero.order).percent
    times = max(blow.times, odds.opening(ctx, hero, foe) if blow.is_first else 1)
    result = "hit" if times > 1 or blow.sure else swing(ctx, chance, foe)
    if result == "parried":
        ctx.tell("foe_parried", by=hero, at=foe.group.at, who=who(ctx, foe))
    if result in ("miss", "parried"):
        return Landing()
    damage = (natural.damage if natural else odds.melee_dice(ctx, weapon)).roll(ctx.rng)
    if result == "fumble":
        fumble(ctx, hero, damage)
        return Landing(fumbled=True)
    wielded = weapon if weapon and ctx.kind(weapon).category == "weapon" else None
    magics = magic_of(ctx.content, wielded) if wielded else []
    damage = int(damage * slaying(ctx, magics, foe)) + profile(ctx.content, hero).to_damage
    damage += wielded.to_damage if wielded else 0
    if style == "thrust":
        damage += THRUST_DAMAGE.roll(ctx.rng)
    elif style == "slash":
        damage = int(damage * SLASH_DAMAGE)
    damage, verb = max(damage * blow.percent // 100, 1), natural.verb if natural else "hits"
    others = [monster for monster in foe.group.members[:FRONT_RANK] if monster is not foe.monster]
    land(ctx, hero, foe, times * damage, verb, result == "critical", by_surprise=blow.times > 1)
    practise(ctx, hero, weapon)
    knack = ctx.kind(wielded).knack if wielded and blow.is_first else None
    if knack == "cleave" and blow.times == 1:
        for other in others:
            land(ctx, hero, Foe(foe.group, other), -(-damage // CLEAVING), "cleaves into", False)
    elif knack == "stun" and can_be_stunned(ctx, foe) and ctx.rng.percent(STUNNING_CHANCE):
        inflict(ctx, foe, "stun", STUNNED_FOR)
    powers = [natural.effects] if natural else [magic.on_hit for magic in magics]
    return Landing(hit=True, powers=tuple(powers))


def can_be_stunned(ctx: Context, foe: Foe) -> bool:
    """By mere force."""
    return foe.monster.hp > 0 and {"boss", "warden"}.isdisjoint(ctx.species(foe.group).habits)


def practise(ctx: Context, hero: Hero, weapon: Item | None) -> None:
    """A hit may teach; the less so, the more that the hero already knows."""
    skill = odds.skill_with(ctx, weapon)
    learnt = hero.expertise.get(skill, 0)
    if ctx.rng.below(5 * MOST_EXPERTISE) < MOST_EXPERTISE - learnt:
        hero.expertise[skill] = learnt + 1
    if odds.clumsiness(ctx, hero) and ctx.rng.percent(LEARNING_CHANCE):
        hero.armour_expertise += 1
    if weapon and weapon is odds.left_weapon(ctx, hero) and ctx.rng.percent(LEARNING_CHANCE):
        hero.left_hand = min(100, hero.left_hand + 1)


class Loosed(NamedTuple):
    missile: Item
    launcher: Item | None
    bonus: int = 0  # to the damage
    percent: int = 100
    sure: bool = False


def shoot(ctx: Context, hero: Hero, shot: Loosed, foe: Foe) -> Landing:
    missile, launcher, kind = shot.missile, shot.launcher, ctx.kind(shot.missile)
    chance = odds.hero_odds(ctx, hero, launcher or missile, foe, in_style=False).percent
    times = odds.surprise(ctx, hero, foe.group, by_hand=False)
    result = "hit" if times > 1 or shot.sure else swing(ctx, chance, foe, can_be_parried=False)
    if result not in ("hit", "critical"):
        ctx.tell("missed", who=f"the {bare_name(ctx, missile)}", whom=who(ctx, foe))
        return Landing()
    magics = magic_of(ctx.content, missile)
    damage = (kind.damage or ODDMENT).roll(ctx.rng)
    if launcher:
        magics += magic_of(ctx.content, launcher)
        damage = damage * ctx.kind(launcher).multiplier + launcher.to_damage + missile.to_damage
        practise(ctx, hero, launcher)
    elif kind.category == "weapon":
        damage = (damage + missile.to_damage) * THROWN_WEAPON_MULTIPLIER
        damage += profile(ctx.content, hero).to_damage
    else:
        damage += missile.to_damage
    damage = max(1, int((damage + shot.bonus) * slaying(ctx, magics, foe)) * shot.percent // 100)
    land(ctx, hero, foe, times * damage, "hits", result == "critical", by_surprise=times > 1)
    return Landing(hit=True, powers=tuple(magic.on_hit for magic in magics))


def bow_and_arrow(ctx: Context, hero: Hero) -> tuple[Item, Item] | None:
    """A launcher in hand or on the belt, with the cheapest ammunition for it."""
    for launcher in (i for i in hero.equipment.values() if ctx.kind(i).category == "launcher"):
        fitting = (
            item
            for item in ctx.party.pack
            if ctx.kind(item).category == "ammunition"
            and ctx.kind(item).missile == ctx.kind(launcher).missile
        )
        if missile := min(fitting, key=lambda item: ctx.kind(item).value, default=None):
            return launcher, missile
    return None
