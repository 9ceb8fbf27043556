"""A party member's round of close fighting, in one of the attack styles."""

from collections.abc import Iterator

from arion.content.vocabulary import Order, Slot
from arion.core.dice import Dice
from arion.core.numbers import clamp
from arion.formulas.combat import FRONT_RANK
from arion.rules.combat import odds
from arion.rules.combat.blows import land, swing
from arion.rules.combat.interrupting import interrupt
from arion.rules.combat.weapon_blows import Blow, Landing, can_be_stunned, deal, round_of_blows
from arion.rules.context import Context, Foe, leader_of
from arion.rules.creatures.conditions import inflict
from arion.rules.creatures.profile import profile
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

LUNGE_REACH = 2
STRENUOUS: tuple[Order, ...] = ("thrust", "slash")


def hero_attacks(ctx: Context, hero: Hero, group: Group) -> None:
    """Blows left over from a kill fall on the next in the group."""
    style = _style(ctx, hero)
    if style == "parry":
        parry(ctx, hero)
        return
    name, told = the_group(ctx, group, 1), len(ctx.events)
    times, at = odds.surprise(ctx, hero, group), group.at
    for blow in _blows(ctx, hero, style):
        if not group.members:
            break
        foe = _target(ctx, hero, group, style)
        landing = deal(ctx, hero, blow._replace(times=times), style, foe)
        follow_up(ctx, hero, foe, landing, "a cursed weapon")
        if times > 1 and foe.monster.hp <= 0:
            ctx.tell("silent_kill")
            exert(ctx, hero)
            return
        if landing.fumbled or group.at != at:
            break
        times = 1
    if len(ctx.events) == told:
        ctx.tell("missed", by=hero, who=hero.name, whom=name)
    exert(ctx, hero, 1 + (style in STRENUOUS))
    provoke(ctx, group)
    noise.clash(ctx, hero)


def within_a_lunge(ctx: Context) -> Group | None:
    """A lunge or a spear, from the front rank, also reaches a foe who is still a cell away."""
    group = first_group_ahead(ctx, LUNGE_REACH)
    is_long = ctx.hero.order == "lunge" or odds.knack_of(ctx, ctx.hero) == "reach"
    can_lunge = is_long and ctx.hero in front_rank(ctx)
    return group if can_lunge and group and can_see(ctx, group) else None


def _reaches_any_rank(ctx: Context, hero: Hero) -> bool:
    return "reaches_any_rank" in profile(ctx.content, hero).traits


def _style(ctx: Context, hero: Hero) -> Order:
    """From the party's back rank only a lunge reaches, but for a rogue or a spear."""
    reaches = _reaches_any_rank(ctx, hero) or odds.knack_of(ctx, hero) == "reach"
    if hero.order != "parry" and hero not in front_rank(ctx) and not reaches:
        return "lunge"
    return hero.order


def rearmost(group: Group) -> Foe:
    return Foe(group, group.members[FRONT_RANK if len(group.members) > FRONT_RANK else 0])


def _target(ctx: Context, hero: Hero, group: Group, style: Order) -> Foe:
    if len(group.members) > FRONT_RANK:
        if _reaches_any_rank(ctx, hero):
            return Foe(group, min(group.members, key=lambda monster: monster.hp))
        if style == "lunge" and hero in front_rank(ctx):
            return rearmost(group)
    return leader_of(group)


def _blows(ctx: Context, hero: Hero, style: Order) -> Iterator[Blow]:
    usual = round_of_blows(ctx, hero)
    if style in ("thrust", "lunge"):
        yield usual[0]
        return
    # A slash is three or four swings for every two.
    extra = -(-len(usual) * ctx.rng.between(1, 2) // 2) if style == "slash" else 0
    yield from usual + [blow._replace(is_first=False) for blow in usual[:extra]]
    if left := odds.left_weapon(ctx, hero):
        yield Blow(left)


def follow_up(ctx: Context, hero: Hero, foe: Foe, landing: Landing, cause: str) -> None:
    for power in landing.powers:
        if foe.monster.hp > 0:
            apply(ctx, power, Use(hero, cause, victim=foe))


def parry(ctx: Context, hero: Hero) -> None:
    if hero is ctx.hero:
        ctx.happened.guard_is_read = ctx.party.parried_on == ctx.state.turn - 1
        ctx.happened.parrying, ctx.party.parried_on = True, ctx.state.turn
    ctx.tell("on_guard", by=hero)


def exert(ctx: Context, hero: Hero, effort: int = 1) -> None:
    tire(ctx, hero, effort * (2 if burden(ctx) == HEAVY else 1), constructive=True)


def bash_chances(
    ctx: Context, hero: Hero, foe: Foe, *, known_only: bool = False
) -> tuple[int, int]:
    """Of landing, and then of stunning. Weight counts most."""
    landing = odds.hero_odds(ctx, hero, None, foe, in_style=False, known_only=known_only).percent
    force = hero.weight // 5 + 2 * profile(ctx.content, hero).stats["str"]
    force += 15 * (Slot.SHIELD in hero.equipment) - 2 * ctx.species(foe.group).level
    return landing, clamp(force, 5, 85) if can_be_stunned(ctx, foe) else 0


def hero_bashes(ctx: Context, hero: Hero, group: Group) -> None:
    """Either side may be left off balance."""
    foe, shield = leader_of(group), hero.equipment.get(Slot.SHIELD)
    landing, stunning = bash_chances(ctx, hero, foe)
    result = swing(ctx, landing, foe, can_be_parried=False)
    if result in ("hit", "critical"):
        sides = 3 + (2 + ctx.kind(shield).armour if shield else 0)
        bonus = hero.weight // 60 + profile(ctx.content, hero).stats["str"] // 8
        damage, verb = Dice(1, sides, bonus).roll(ctx.rng), "shield-bashes" if shield else "bashes"
        land(ctx, hero, foe, damage, verb, result == "critical")
        interrupt(ctx, group, "frail")
        if foe.monster.hp > 0 and stunning and ctx.rng.percent(stunning):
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
