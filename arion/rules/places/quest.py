"""What earlier travellers left on a level: the diary's pages, relics, and word of a prize."""

from arion.rules.context import Context
from arion.rules.exploring.teleporting import far_from_party
from arion.rules.items import loot
from arion.rules.items.identify import identify
from arion.rules.items.pack import lay
from arion.rules.senses import charting
from arion.rules.senses.naming import full_name
from arion.world.items import Item

DIARY_PAGE = "diary_page"


def _lies_here(ctx: Context, kind: str, label: str = "") -> bool:
    piles = ctx.level.piles.values()
    return any((item.kind, item.label) == (kind, label) for pile in piles for item in pile)


def lay_trail(ctx: Context) -> None:
    """Checked at each arrival, so that no reshaping of the dungeon loses a page or a relic."""
    read, depth = ctx.state.knowledge.pages, ctx.level.floor
    for page in ctx.content.diary.values():
        if page.id not in read:
            if page.depth == depth and not _lies_here(ctx, DIARY_PAGE, page.id):
                lay(ctx, Item(kind=DIARY_PAGE, label=page.id), far_from_party(ctx) or ctx.party.at)
        elif page.relic and page.relic_depth == depth and page.relic not in ctx.state.relics:
            _cache_relic(ctx, page.relic)


def _cache_relic(ctx: Context, kind: str) -> None:
    if _lies_here(ctx, kind):
        return
    relic, at = loot.plain_item(ctx.content, ctx.rng, kind), far_from_party(ctx) or ctx.party.at
    identify(ctx, relic)
    lay(ctx, relic, at)
    charting.chart_terrain(ctx.level, [at])
    charting.add_marks(ctx.level, charting.loose_marks(ctx, [at]))
    ctx.tell("cache_marked", bearing=ctx.party.at.bearing_to(at))


def tell_of_prize(ctx: Context) -> None:
    """Those who have turned back before the party have left word of what they saw."""
    level, at = ctx.level, ctx.level.prize
    level.prize, chest = None, at and level.chest_at(at)
    if at and (items := chest.items if chest else level.pile(at)):
        identify(ctx, items[0])
        level.chart.prize = at
        charting.chart_terrain(level, [at])
        charting.add_marks(level, charting.loose_marks(ctx, [at]))
        is_warded = any("warden" in ctx.species(group).habits for group in level.groups)
        name, bearing = full_name(ctx, items[0]), ctx.party.at.bearing_to(at)
        ctx.tell("prize_warded" if is_warded else "prize_marked", item=name, bearing=bearing)
