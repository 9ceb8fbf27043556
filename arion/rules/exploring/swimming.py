"""Deep water: only for the lightly laden, and only while their breath lasts."""

from arion.core.geometry import Cell
from arion.rules.context import Context, Refusal
from arion.rules.creatures.harm import wound
from arion.rules.creatures.profile import max_hp, profile
from arion.rules.items.pack import LIGHT, LIGHT_LOAD, burden, load_limit
from arion.world.terrain import Terrain

WATERS = (Terrain.WATER, Terrain.DEEP_WATER)
DROWNING_TURNS = 6  # from full health
SHORT_OF_BREATH = 3


def is_under_water(ctx: Context) -> bool:
    return ctx.level.terrain(ctx.party.at) is Terrain.DEEP_WATER


def check_can_enter(ctx: Context, cell: Cell) -> None:
    dives = ctx.level.terrain(cell) is Terrain.DEEP_WATER and not is_under_water(ctx)
    if dives and burden(ctx) != LIGHT:
        raise Refusal("too_laden_to_swim", pounds=load_limit(ctx, LIGHT_LOAD))


def breath(ctx: Context) -> int:
    """Turns left: one for each point of the frailest member's constitution."""
    lungs = min(profile(ctx.content, member).stats["con"] for member in ctx.party.members)
    return lungs - ctx.party.submerged


def hold_breath(ctx: Context) -> None:
    party = ctx.party
    party.submerged = party.submerged + 1 if is_under_water(ctx) else 0
    if party.submerged == 1:
        ctx.tell("dived", turns=breath(ctx))
    elif party.submerged and breath(ctx) == SHORT_OF_BREATH:
        ctx.tell("short_of_breath")
    for member in party.members if party.submerged else ():
        if party.submerged > profile(ctx.content, member).stats["con"]:
            amount = -(-max_hp(ctx.content, member) // DROWNING_TURNS)
            ctx.tell("drowning", to=member, amount=amount)
            wound(ctx, member, amount, "drowning")
