"""Stamina: spent by fighting, fleeing and heavy loads, regained by rest, and grown by use."""

from arion.rules.context import Context
from arion.rules.creatures.profile import profile
from arion.rules.items.pack import HEAVY, LIGHT, burden
from arion.world.actors import Hero

VIGOURS = ("rested", "weary", "tired", "exhausted")
GROWTH_CHANCE = 10  # for each point put to good use
MOST_GROWTH_PER_LEVEL = 4
FLEEING = (1, 2, 4)  # by burden


def max_stamina(ctx: Context, hero: Hero) -> int:
    return 2 * profile(ctx.content, hero).stats["con"] + hero.endurance


def stamina(ctx: Context, hero: Hero) -> int:
    return max(0, max_stamina(ctx, hero) - hero.fatigue)


def weariness(ctx: Context, hero: Hero) -> int:
    """Which quarter of the pool is being drawn on, from 0 to 3."""
    return min(3, 4 * hero.fatigue // max_stamina(ctx, hero)) if hero.fatigue else 0


def tire(ctx: Context, hero: Hero, points: int, *, constructive: bool = False) -> None:
    before = weariness(ctx, hero)
    hero.fatigue = min(hero.fatigue + points, max_stamina(ctx, hero))
    for _ in range(min(points, max_stamina(ctx, hero)) if constructive else 0):
        if ctx.rng.percent(GROWTH_CHANCE) and hero.endurance < MOST_GROWTH_PER_LEVEL * hero.level:
            hero.endurance += 1
    if (now := weariness(ctx, hero)) > max(before, 1):
        ctx.tell("tiring", to=hero, vigour=VIGOURS[now])


def rest(hero: Hero) -> None:
    if hero.fatigue:
        hero.fatigue = max(0, hero.fatigue - 2 - hero.endurance // 20)


def walk(ctx: Context) -> None:
    """A step restores a point under a light load, and costs one under a heavy one."""
    load = burden(ctx)
    for member in ctx.party.members:
        if load == HEAVY:
            tire(ctx, member, 1)
        elif load == LIGHT:
            member.fatigue = max(0, member.fatigue - 1)


def flee(ctx: Context) -> None:
    for member in ctx.party.members:
        tire(ctx, member, FLEEING[burden(ctx)])
