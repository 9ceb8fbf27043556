"""A bed for the night, the ways between towns, and adventures."""

from msgspec.structs import replace

from arion.rules.context import Context, Journey, Refusal
from arion.rules.heroes import needs, party
from arion.rules.places import town
from arion.rules.shops.trade import pay
from arion.world.blueprint import HALL, Adventure, Blueprint, Exit
from arion.world.level import OUTPOST, Level

OUTPOST_BED = 250  # a bed in town is free
FARE_PER_LEVEL = 10


def bed_price(ctx: Context) -> int:
    return OUTPOST_BED * min(ctx.level.depth, 20) // 20


def stay_at_inn(ctx: Context) -> None:
    pay(ctx, bed_price(ctx))
    town.wait_for_morning(ctx)
    for member in ctx.party.members:
        party.restore(ctx, member)
    needs.nourish(ctx, needs.FULL, needs.FULL)
    ctx.tell("slept_well")


def _is_haven(level: Level) -> bool:
    return level.area == OUTPOST or level.key == town.KEY


def havens(ctx: Context) -> list[Level]:
    """The other towns that the party has seen, if it is in one."""
    others = (level for level in ctx.state.levels.values() if level is not ctx.level)
    return sorted(filter(_is_haven, others), key=lambda x: x.depth) if _is_haven(ctx.level) else []


def fare(ctx: Context, haven: Level) -> int:
    return FARE_PER_LEVEL * abs(haven.depth - ctx.level.depth)


def take_waystone(ctx: Context, haven: Level) -> None:
    pay(ctx, fare(ctx, haven))
    ctx.tell("teleported")
    ctx.journey = Journey(haven.depth, haven.area)


def open_adventures(ctx: Context) -> list[Adventure]:
    return [
        one for one in ctx.adventures() if not (one.once and one.id in ctx.state.adventures_done)
    ]


def _area(adventure: str, name: str) -> str:
    return name if name == HALL else f"{adventure}:{name}"


def embark(ctx: Context, adventure: Adventure) -> None:
    """The maps go into the save. One that was left unfinished is found as it was left."""
    state = ctx.state
    if adventure not in open_adventures(ctx):
        raise Refusal("nothing_to_do")
    areas = [area for area in state.maps if area.startswith(_area(adventure.id, ""))]
    if not areas:
        maps = {_area(adventure.id, n): _linked(adventure.id, m) for n, m in adventure.maps.items()}
        state.maps |= maps
        areas = list(maps)
    state.adventure = adventure.id
    ctx.tell("embarked", adventure=adventure.name)
    ctx.journey = Journey(area=areas[0])


def _linked(adventure: str, blueprint: Blueprint) -> Blueprint:
    objects = (
        replace(thing, map=_area(adventure, thing.map)) if isinstance(thing, Exit) else thing
        for thing in blueprint.objects
    )
    return replace(blueprint, objects=tuple(objects))


def finish_adventure(ctx: Context) -> None:
    state, adventure = ctx.state, ctx.state.adventure
    if adventure:
        prefix = _area(adventure, "")
        state.maps = {area: m for area, m in state.maps.items() if not area.startswith(prefix)}
        state.levels = {k: x for k, x in state.levels.items() if not x.area.startswith(prefix)}
        if adventure not in state.adventures_done:
            state.adventures_done.append(adventure)
        ctx.tell("adventure_done")
