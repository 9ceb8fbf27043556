"""Things that are handed to the party."""

from arion.rules.context import Context
from arion.rules.items import loot, pack
from arion.rules.senses.naming import an_item
from arion.world.blueprint import ItemSpot
from arion.world.items import Item


def hand_over(ctx: Context, item: Item) -> None:
    if ctx.kind(item).category in pack.POCKETED:
        pack.pick_up(ctx, pack.lay(ctx, item, ctx.party.at))
    else:
        ctx.tell("received", item=an_item(ctx, item))
        pack.stow(ctx, item)


def give(ctx: Context, spot: ItemSpot) -> None:
    for item in loot.make_items(ctx.content, ctx.rng, spot, ctx.state.artifacts):
        hand_over(ctx, item)


def give_key(ctx: Context, label: str) -> None:
    hand_over(ctx, Item(kind="key", label=label, origin=ctx.area.package))
