"""A bed for the night, the ways between towns, and adventures."""

from msgspec.structs import replace

from arion.content.places import Place
from arion.rules.context import Context, Journey, Refusal
from arion.rules.heroes import needs, party
from arion.rules.items.equipment import release
from arion.rules.items.pack import at_hand
from arion.rules.places import town
from arion.rules.places.areas import adventure_map, area_of
from arion.rules.shops.trade import pay
from arion.world.blueprint import HALL, Adventure, Blueprint, Exit
from arion.world.level import Level

OUTPOST_BED = 250  # a bed in town is free
FARE_PER_LEVEL = 10


def bed_price(ctx: Context) -> int:
    return 0 if ctx.area.is_safe else OUTPOST_BED * min(ctx.level.danger, 20) // 20


def stay_at_inn(ctx: Context) -> None:
    if price := bed_price(ctx):
        pay(ctx, price)
        ctx.party.nights_paid += 1
    town.wait_for_morning(ctx)
    for member in ctx.party.members:
        party.restore(ctx, member)
    needs.nourish(ctx, needs.FULL, needs.FULL)
    ctx.tell("slept_well")


def havens(ctx: Context) -> list[Level]:
    """The other havens that the party has seen, if it is in one."""
    state, here = ctx.state, ctx.level
    seen = [
        x for x in state.levels.values() if area_of(state, ctx.content, x.area).haven and x.visited
    ]
    others = sorted((level for level in seen if level is not here), key=lambda x: x.danger)
    return others if ctx.area.haven else []


def fare(ctx: Context, haven: Level) -> int:
    return FARE_PER_LEVEL * abs(haven.danger - ctx.level.danger)


def take_waystone(ctx: Context, haven: Level) -> None:
    pay(ctx, fare(ctx, haven))
    ctx.tell("teleported")
    ctx.journey = Journey(haven.place)


def open_adventures(ctx: Context) -> list[Adventure]:
    return [
        one for one in ctx.adventures() if not (one.once and one.id in ctx.state.adventures_done)
    ]


def embark(ctx: Context, adventure: Adventure) -> None:
    """The maps go into the save. One that was left unfinished is found as it was left."""
    state = ctx.state
    if adventure not in open_adventures(ctx):
        raise Refusal("nothing_to_do")
    if not _maps_of(ctx, adventure.id):
        state.errands = {key: e for key, e in state.errands.items() if e.package != adventure.id}
        for name, blueprint in adventure.maps.items():
            state.maps[adventure_map(adventure.id, name)] = _linked(adventure.id, blueprint)
    ctx.tell("embarked", adventure=adventure.name)
    ctx.journey = Journey(Place(_maps_of(ctx, adventure.id)[0]))


def _maps_of(ctx: Context, adventure: str) -> list[str]:
    areas = (area_of(ctx.state, ctx.content, name) for name in ctx.state.maps)
    return [area.id for area in areas if (area.kind, area.package) == ("adventure", adventure)]


def _linked(adventure: str, blueprint: Blueprint) -> Blueprint:
    objects = (
        replace(thing, map=adventure_map(adventure, thing.map))
        if isinstance(thing, Exit) and thing.map != HALL
        else thing
        for thing in blueprint.objects
    )
    return replace(blueprint, objects=tuple(objects))


def finish_adventure(ctx: Context) -> None:
    state, adventure = ctx.state, ctx.state.adventure
    if adventure:
        done = _maps_of(ctx, adventure)
        state.maps = {name: each for name, each in state.maps.items() if name not in done}
        state.levels = {key: level for key, level in state.levels.items() if level.area not in done}
        state.flags.pop(adventure, None)
        state.errands = {k: e for k, e in state.errands.items() if e.done or e.package != adventure}
        if adventure not in state.adventures_done:
            state.adventures_done.append(adventure)
        for key in [key for key in at_hand(ctx, "key") if key.origin == adventure]:
            release(ctx, key, key.count)
        ctx.tell("adventure_done")
