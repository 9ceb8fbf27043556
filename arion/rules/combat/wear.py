"""Armour wears out by what it absorbs, with warning, unless a shop repairs it."""

from arion.rules.context import Context
from arion.rules.creatures.profile import items_in_use
from arion.rules.items.equipment import release
from arion.rules.senses.naming import BATTERED, bare_name, lifetime, wear_share
from arion.world.actors import Hero


def take_wear(ctx: Context, hero: Hero, amount: int) -> None:
    """The bigger the piece, the likelier it is to take the blow."""
    gear = (item for item in items_in_use(ctx.content, hero) if not ctx.kind(item).is_disguised)
    pieces = [(item, ctx.kind(item).armour) for item in gear if ctx.kind(item).armour]
    if not pieces:
        return
    piece = ctx.rng.weighted(pieces)
    before, ego = wear_share(ctx, piece), ctx.ego(piece)
    piece.wear = min(piece.wear + amount, lifetime(ctx, piece))
    # A curse is not to be shed by wearing it out, and an artifact outlasts its wearer.
    lasts = piece.cursed or (ego and ego.unique)
    if piece.wear == lifetime(ctx, piece) and not lasts:
        ctx.tell("armour_ruined", to=hero, item=bare_name(ctx, piece))
        release(ctx, piece)
    elif before < BATTERED <= wear_share(ctx, piece):
        ctx.tell("armour_battered", to=hero, item=bare_name(ctx, piece))
