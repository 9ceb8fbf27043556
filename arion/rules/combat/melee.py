"""A party member's round of close fighting, in one of the attack styles."""

from collections.abc import Iterator
from typing import NamedTuple

from arion.content.monsters import Attack
from arion.content.vocabulary import Order, Slot
from arion.core.dice import Dice
from arion.formulas.combat import FRONT_RANK
from arion.rules.combat import odds
from arion.rules.combat.blows import fumble, land, slaying, swing
from arion.rules.context import Context, Foe
from arion.rules.creatures.conditions import inflict
from arion.rules.creatures.profile import clamp, magic_of, profile
from arion.rules.effects.applying import apply
from arion.rules.effects.use import Use
from arion.rules.heroes.party import front_rank
from arion.rules.heroes.stamina import tire
from arion.rules.items.pack import HEAVY, burden
from arion.rules.monsters.dispositions import provoke
from arion.rules.senses import noise
from arion.rules.senses.naming import the_group, who
from arion.rules.senses.sight import can_see, first_group_ahead
from arion.world.actors import Group, Hero
from arion.world.items import Item

MOST_EXPERTISE = 40
LEARNING_CHANCE = 10  # of armour expertise, and of the left hand
LUNGE_REACH = 2
THRUST_DAMAGE = Dice(1, 2)
SLASH_DAMAGE = 2 / 3
STRENUOUS: tuple[Order, ...] = ("thrust", "slash")


class Strike(NamedTuple):
    weapon: Item | None
    natural: Attack | None = None  # of a follower with no weapon
    times: int = 1  # the damage; more than once by surprise


def hero_attacks(ctx: Context, hero: Hero, group: Group) -> None:
    """Blows left over from a kill fall on the next in the group."""
    style = _style(ctx, hero)
    if style == "parry":
        ctx.tell("on_guard", by=hero)
        return
    name, told = the_group(ctx, group, 1), len(ctx.events)
    times = odds.surprise(ctx, hero, group)
    for strike in _strikes(ctx, hero, style):
        if not group.members:
            break
        foe = _target(ctx, hero, group, style)
        can_go_on = _blow(ctx, hero, strike._replace(times=times), style, foe)
        if times > 1 and foe.monster.hp <= 0:
            ctx.tell("silent_kill")
            exert(ctx, hero)
            return
        if not can_go_on:
            break
        times = 1
    if len(ctx.events) == told:
        ctx.tell("missed", by=hero, who=hero.name, whom=name)
    exert(ctx, hero, 1 + (style in STRENUOUS))
    provoke(ctx, group)
    noise.make_noise(ctx, noise.FIGHTING + len(ctx.party.members) - 1)


def within_a_lunge(ctx: Context) -> Group | None:
    """A lunge from the front rank also reaches a foe who is still a cell away."""
    group = first_group_ahead(ctx, LUNGE_REACH)
    can_lunge = ctx.hero.order == "lunge" and ctx.hero in front_rank(ctx)
    return group if can_lunge and group and can_see(ctx, group) else None


def _is_stealthy(ctx: Context, hero: Hero) -> bool:
    return "reaches_any_rank" in profile(ctx.content, hero).traits


def _style(ctx: Context, hero: Hero) -> Order:
    """From the party's back rank only a lunge reaches, unless one is a rogue."""
    if hero.order != "parry" and hero not in front_rank(ctx) and not _is_stealthy(ctx, hero):
        return "lunge"
    return hero.order


def rearmost(group: Group) -> Foe:
    return Foe(group, group.members[FRONT_RANK if len(group.members) > FRONT_RANK else 0])


def _target(ctx: Context, hero: Hero, group: Group, style: Order) -> Foe:
    if len(group.members) > FRONT_RANK:
        if _is_stealthy(ctx, hero):
            return Foe(group, min(group.members, key=lambda monster: monster.hp))
        if style == "lunge" and hero in front_rank(ctx):
            return rearmost(group)
    return Foe(group, group.members[0])


def _strikes(ctx: Context, hero: Hero, style: Order) -> Iterator[Strike]:
    weapon = odds.weapon_of(hero)
    natural = ctx.content.monsters[hero.kind].attacks if hero.kind and not weapon else ()
    usual = [Strike(None, attack) for attack in natural]
    usual = usual or [Strike(weapon)] * odds.blows(ctx, hero, weapon)
    if style in ("thrust", "lunge"):
        yield usual[0]
        return
    # A slash is three or four swings for every two.
    extra = -(-len(usual) * ctx.rng.between(1, 2) // 2) if style == "slash" else 0
    yield from usual + usual[:extra]
    if left := odds.left_weapon(ctx, hero):
        yield Strike(left)


def _blow(ctx: Context, hero: Hero, strike: Strike, style: Order, foe: Foe) -> bool:
    """Whether the hero can go on striking."""
    weapon, natural, times = strike
    chance = odds.hero_odds(ctx, hero, weapon, foe, in_style=style == hero.order).percent
    result = "hit" if times > 1 else swing(ctx, chance, foe)
    if result == "parried":
        ctx.tell("foe_parried", by=hero, at=foe.group.at, who=who(ctx, foe))
    if result in ("miss", "parried"):
        return True
    damage = (natural.damage if natural else odds.melee_dice(ctx, weapon)).roll(ctx.rng)
    if result == "fumble":
        fumble(ctx, hero, damage)
        return False
    wielded = weapon if weapon and ctx.kind(weapon).category == "weapon" else None
    magics = magic_of(ctx.content, wielded) if wielded else []
    damage = int(damage * slaying(ctx, magics, foe)) + profile(ctx.content, hero).to_damage
    damage += wielded.to_damage if wielded else 0
    if style == "thrust":
        damage += THRUST_DAMAGE.roll(ctx.rng)
    elif style == "slash":
        damage = int(damage * SLASH_DAMAGE)
    land(
        ctx,
        hero,
        foe,
        times * max(damage, 1),
        natural.verb if natural else "hits",
        result == "critical",
        by_surprise=times > 1,
    )
    practise(ctx, hero, weapon)
    for power in [natural.effects] if natural else [magic.on_hit for magic in magics]:
        if foe.monster.hp > 0:
            apply(ctx, power, Use(hero, "a cursed weapon", victim=foe))
    return foe.group.at.steps_to(ctx.party.at) == 1


def exert(ctx: Context, hero: Hero, effort: int = 1) -> None:
    tire(ctx, hero, effort * (2 if burden(ctx) == HEAVY else 1), constructive=True)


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


def hero_bashes(ctx: Context, hero: Hero, group: Group) -> None:
    """Weight counts most. Either side may be left off balance."""
    foe, shield = Foe(group, group.members[0]), hero.equipment.get(Slot.SHIELD)
    stats, kind = profile(ctx.content, hero).stats, ctx.species(group)
    result = swing(
        ctx, odds.hero_odds(ctx, hero, None, foe, in_style=False).percent, foe, can_be_parried=False
    )
    if result in ("hit", "critical"):
        sides = 3 + (2 + ctx.kind(shield).armour if shield else 0)
        damage = Dice(1, sides, hero.weight // 60 + stats["str"] // 8).roll(ctx.rng)
        land(ctx, hero, foe, damage, "shield-bashes" if shield else "bashes", result == "critical")
        chance = hero.weight // 5 + 2 * stats["str"] + 15 * bool(shield) - 2 * kind.level
        if (
            foe.monster.hp > 0
            and "boss" not in kind.habits
            and ctx.rng.percent(clamp(chance, 5, 85))
        ):
            inflict(ctx, foe, "stun", ctx.rng.between(2, 3))
    else:
        ctx.tell("missed", by=hero, who=hero.name, whom=who(ctx, foe))
    provoke(ctx, group)
    exert(ctx, hero)
    risk_balance(ctx, hero)
    noise.make_noise(ctx, noise.BASHING)


def risk_balance(ctx: Context, hero: Hero) -> None:
    if ctx.rng.percent(45 - 2 * profile(ctx.content, hero).stats["dex"]):
        inflict(ctx, hero, "stun", ctx.rng.between(1, 2))
