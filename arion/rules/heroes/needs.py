"""Hunger and thirst, and the healing that being fed allows."""

from arion.core.numbers import clamp, turns_share
from arion.rules.context import Context
from arion.rules.creatures.harm import wound
from arion.rules.creatures.profile import max_hp, max_mana, profile
from arion.world.actors import Hero

FULL = 3000  # turns
PECKISH, HUNGRY = 700, 250
STARVATION_PERIOD = 10  # turns for each hit point lost
HEALING_TURNS, MANA_TURNS = 140, 90  # from nothing to full


def stage(supply: int) -> int:
    """0 when satisfied, up to 3 when there is nothing left."""
    return (supply <= PECKISH) + (supply <= HUNGRY) + (supply <= 0)


def nourish(ctx: Context, food: int, water: int) -> None:
    party = ctx.party
    party.food = clamp(party.food + food, 0, FULL)
    party.water = clamp(party.water + water, 0, FULL)


def digest(ctx: Context) -> None:
    party, turn = ctx.party, ctx.state.turn
    before = stage(party.food), stage(party.water)
    for member in (member for member in party.members if not member.stays):
        traits = profile(ctx.content, member).traits
        # A companion eats and drinks half as much as the hero, or shopping would be a chore.
        parts = 2 if member is ctx.hero else 4
        appetite = 2 + 2 * ("hungry" in traits) + ("regenerates" in traits)
        appetite -= "slow_digestion" in traits
        nourish(ctx, -turns_share(appetite, parts, turn), -turns_share(2, parts, turn))
    if stage(party.food) > max(before[0], 1):
        ctx.tell("starving" if not party.food else "hungry")
    if stage(party.water) > max(before[1], 1):
        ctx.tell("parched" if not party.water else "thirsty")
    if not (party.food and party.water) and turn % STARVATION_PERIOD == 0:
        for member in party.members:
            ctx.tell("wasting", to=member, amount=1)
            wound(ctx, member, 1, "thirst" if party.food else "hunger")


def recover(ctx: Context, hero: Hero) -> None:
    """Also trims hit points and mana to a maximum that has fallen."""
    most_hp, most_mana = max_hp(ctx.content, hero), max_mana(ctx.content, hero)
    if hero.hp < most_hp or hero.mana < most_mana:
        rate = 2 if "regenerates" in profile(ctx.content, hero).traits else 1
        if hero.hp > 0 and ctx.party.food and ctx.party.water and "poison" not in hero.conditions:
            hero.hp += turns_share(rate * (most_hp + 10), HEALING_TURNS, ctx.state.turn)
        hero.mana += turns_share(rate * (most_mana + 3), MANA_TURNS, ctx.state.turn)
    hero.hp, hero.mana = min(hero.hp, most_hp), min(hero.mana, most_mana)
