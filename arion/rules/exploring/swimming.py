"""Deep water: only for the lightly laden, and only while their breath lasts."""

from arion.core.geometry import Cell
from arion.rules.context import Context, Refusal
from arion.rules.creatures.harm import wound
from arion.rules.creatures.profile import anyone_has, max_hp, profile
from arion.rules.items.pack import FULL_LOAD, LIGHT_LOAD, load, load_limit
from arion.world.terrain import Terrain

DROWNING_TURNS = 6  # from full health
SHORT_OF_BREATH = 3


def is_under_water(ctx: Context) -> bool:
    return ctx.level.terrain(ctx.party.at) is Terrain.DEEP_WATER


def check_can_enter(ctx: Context, cell: Cell) -> None:
    dives = ctx.level.terrain(cell) is Terrain.DEEP_WATER and not is_under_water(ctx)
    limit = load_limit(ctx, FULL_LOAD if anyone_has(ctx, "swims") else LIGHT_LOAD)
    if dives and load(ctx) > limit:
        raise Refusal("too_laden_to_swim", pounds=limit)


def breath(ctx: Context) -> int:
    """Turns left: one for each point of the frailest member's constitution."""
    lungs = min(profile(ctx.content, member).stats["con"] for member in ctx.party.members)
    return lungs - ctx.party.submerged


def hold_breath(ctx: Context) -> None:
    party = ctx.party
    party.submerged = (
        party.submerged + 1 if is_under_water(ctx) and not anyone_has(ctx, "swims") else 0
    )
    if party.submerged == 1:
        ctx.tell("dived", turns=breath(ctx))
    elif party.submerged and breath(ctx) == SHORT_OF_BREATH:
        ctx.tell("short_of_breath")
    for member in party.members if party.submerged else ():
        if party.submerged > profile(ctx.content, member).stats["con"]:
            amount = -(-max_hp(ctx.content, member) // DROWNING_TURNS)
            ctx.tell("drowning", to=member, amount=amount)
            wound(ctx, member, amount, "drowning")
