"""What earlier travellers left on a level: the diary's pages, their relics, and lost heroes."""

import copy

from arion.core.geometry import Cell
from arion.core.rng import Rng
from arion.rules.context import Context
from arion.rules.exploring.teleporting import LONGEST_JUMP, landing
from arion.rules.items import loot
from arion.rules.items.identify import identify
from arion.rules.items.pack import lay
from arion.rules.monsters.spawning import spawn
from arion.rules.senses import charting
from arion.rules.senses.naming import full_name
from arion.world.bones import Bones
from arion.world.items import Item

DIARY_PAGE = "diary_page"


def _lies_here(ctx: Context, kind: str, label: str = "") -> bool:
    piles = ctx.level.piles.values()
    return any((item.kind, item.label) == (kind, label) for pile in piles for item in pile)


def _somewhere(ctx: Context) -> Cell:
    return landing(ctx, ctx.party.at, LONGEST_JUMP) or ctx.party.at


def lay_trail(ctx: Context) -> None:
    """Checked at each arrival, so that no reshaping of the dungeon loses a page or a relic."""
    read, depth = ctx.state.knowledge.pages, ctx.level.floor
    for page in ctx.content.diary.values():
        if page.id not in read:
            if page.depth == depth and not _lies_here(ctx, DIARY_PAGE, page.id):
                lay(ctx, Item(kind=DIARY_PAGE, label=page.id), _somewhere(ctx))
        elif page.relic and page.relic_depth == depth and page.relic not in ctx.state.relics:
            _cache_relic(ctx, page.relic)


def _cache_relic(ctx: Context, kind: str) -> None:
    if _lies_here(ctx, kind):
        return
    relic, at = loot.plain_item(ctx.content, ctx.rng, kind), _somewhere(ctx)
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


def raise_ghost(ctx: Context) -> None:
    """One lost hero at a time haunts a depth, carrying what they died in."""
    state, level = ctx.state, ctx.level
    unquiet = [b for b in state.bones if b.depth == level.danger and b.id not in state.laid_to_rest]
    shapes = [
        kind
        for kind in ctx.content.monsters.values()
        if "haunts" in kind.habits and kind.depth[0] <= level.danger <= kind.depth[1]
    ]
    if not (unquiet and shapes) or any(group.ghost_of for group in level.groups):
        return
    bones, at = unquiet[-1], _somewhere(ctx)
    if at != ctx.party.at:
        ghost = spawn(state, level, ctx.rng, shapes[0], at, 1)
        ghost.ghost_of = bones.id
        ghost.loot = [copy.deepcopy(item) for item in bones.gear if _still_exists(ctx, item)]
        ctx.tell("haunted", ghost=bones.name)


def _still_exists(ctx: Context, item: Item) -> bool:
    return item.kind in ctx.content.items and (not item.ego or item.ego in ctx.content.egos)


def bones_of(ctx: Context) -> Bones | None:
    """The next hero has to find out for themselves what the gear is."""
    state, hero = ctx.state, ctx.hero
    if not state.killed_by or ctx.area.is_safe:
        return None
    gear = [
        Item(
            kind=item.kind,
            fuel=item.fuel,
            to_hit=item.to_hit,
            to_damage=item.to_damage,
            armour_bonus=item.armour_bonus,
            ego=item.ego,
            cursed=item.cursed,
            charges=item.charges,
        )
        for item in hero.equipment.values()
    ]
    mark = Rng.stream(state.seed, hero.name, state.turn).state
    return Bones(id=f"{mark:016x}", name=hero.name, depth=ctx.level.danger, gear=gear)
