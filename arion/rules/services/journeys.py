"""A bed for the night, the ways between towns, and adventures."""

from msgspec.structs import replace

from arion.content.places import Place
from arion.core.words import capitalised, spaced
from arion.rules.context import Context, Journey
from arion.rules.heroes import needs, party
from arion.rules.items.equipment import release
from arion.rules.items.pack import at_hand, pay
from arion.rules.places import town
from arion.rules.places.areas import adventure_map, area_of, areas_of_adventure
from arion.rules.places.definitions import take_on
from arion.rules.wiring.barriers import reopen_crossings
from arion.world.blueprint import HALL, Adventure, Blueprint, Exit
from arion.world.level import Level

WAYSIDE_BED = 250  # and the deepest outpost's; a bed in town is free
FARE_PER_LEVEL = 10
NAP = 50  # turns


def bed_price(ctx: Context) -> int:
    if ctx.area.is_country:
        return WAYSIDE_BED
    return 0 if ctx.area.is_safe else WAYSIDE_BED * min(ctx.level.danger, 20) // 20


def stay_at_inn(ctx: Context, *, all_night: bool) -> None:
    """A nap mends as much as a night, and costs as much."""
    if price := bed_price(ctx):
        pay(ctx, price)
        ctx.party.nights_paid += 1
    if all_night:
        town.wait_for_morning(ctx)
    else:
        town.advance_clock(ctx, ctx.state.turn + NAP)
    for member in ctx.party.members:
        party.restore(ctx, member)
    needs.nourish(ctx, needs.FULL, needs.FULL)
    ctx.tell("slept_well" if all_night else "napped")


def havens(ctx: Context) -> list[Level]:
    """The other havens that the party has seen, if it is in one."""
    state, here = ctx.state, ctx.level
    seen = [
        x for x in state.levels.values() if area_of(state, ctx.content, x.area).haven and x.visited
    ]
    others = sorted((level for level in seen if level is not here), key=lambda x: x.danger)
    return others if ctx.area.haven else []


def fare(ctx: Context, haven: Level) -> int:
    tolls = ctx.area.toll + area_of(ctx.state, ctx.content, haven.area).toll
    return tolls + FARE_PER_LEVEL * abs(haven.danger - ctx.level.danger)


def take_waystone(ctx: Context, haven: Level) -> None:
    pay(ctx, fare(ctx, haven))
    ctx.tell("teleported")
    ctx.journey = Journey(haven.place)


def open_adventures(ctx: Context) -> list[Adventure]:
    """Those on offer, and any unfinished one whose folder has gone."""
    state = ctx.state
    offered: dict[str, Adventure] = {}
    for one in ctx.adventures():
        offered.setdefault(one.id, one)
    areas = (area_of(state, ctx.content, name) for name in state.maps)
    for key in (area.package for area in areas if area.kind == "adventure"):
        nameless = Adventure(id=key, name=capitalised(spaced(key)), maps={})  # in a format 1 save
        offered.setdefault(key, state.begun.get(key, nameless))
    return [
        one
        for one in offered.values()
        if is_begun(ctx, one) or not (one.once and one.id in state.adventures_done)
    ]


def is_begun(ctx: Context, adventure: Adventure) -> bool:
    return bool(areas_of_adventure(ctx.state, adventure.id))


def is_updated(ctx: Context, adventure: Adventure) -> bool:
    """Whether it has been changed since the party began it."""
    state = ctx.state
    if not (adventure.maps and is_begun(ctx, adventure)):
        return False
    if begun := state.begun.get(adventure.id):
        return begun.edition != adventure.edition
    held = {name: state.maps[name] for name in areas_of_adventure(state, adventure.id)}
    return _outlines(held) != _outlines(linked_maps(adventure))


def _outlines(maps: dict[str, Blueprint]) -> dict[str, object]:
    """Format 1 noted no edition, and its objects lack the fields that have been added since."""
    return {
        name: (each.rows, [(type(o), o.at, getattr(o, "kind", "")) for o in each.objects])
        for name, each in maps.items()
    }


def embark(ctx: Context, adventure: Adventure, *, afresh: bool = False) -> None:
    """The maps and the data go into the save. One left unfinished is taken up again."""
    state = ctx.state
    if afresh or not is_begun(ctx, adventure):
        _clear_away(ctx, adventure.id)
        state.errands = {key: e for key, e in state.errands.items() if e.package != adventure.id}
        begin(ctx, adventure)
        state.maps |= linked_maps(adventure)
    areas = areas_of_adventure(state, adventure.id)
    for level in state.levels.values():
        if level.area in areas:
            reopen_crossings(level)
    ctx.tell("embarked", adventure=adventure.name)
    ctx.journey = Journey(Place(areas[0]))


def begin(ctx: Context, adventure: Adventure) -> None:
    take_on(ctx, adventure)
    ctx.state.begun[adventure.id] = replace(adventure, maps={}, definitions={})


def linked_maps(adventure: Adventure) -> dict[str, Blueprint]:
    """By their names in a game, which their exits then use too."""
    return {
        adventure_map(adventure.id, name): _linked(adventure.id, blueprint)
        for name, blueprint in adventure.maps.items()
    }


def _linked(adventure: str, blueprint: Blueprint) -> Blueprint:
    objects = (
        replace(thing, map=adventure_map(adventure, thing.map))
        if isinstance(thing, Exit) and thing.map not in (HALL, "")
        else thing
        for thing in blueprint.objects
    )
    return replace(blueprint, objects=tuple(objects))


def finish_adventure(ctx: Context) -> None:
    state, adventure = ctx.state, ctx.state.adventure
    if adventure:
        begun = state.begun.get(adventure)
        _clear_away(ctx, adventure)
        if adventure not in state.adventures_done:
            state.adventures_done.append(adventure)
        ctx.tell("adventure_done", adventure=begun.name if begun else "")


def _clear_away(ctx: Context, adventure: str) -> None:
    state = ctx.state
    done = areas_of_adventure(state, adventure)
    state.maps = {name: each for name, each in state.maps.items() if name not in done}
    state.levels = {key: level for key, level in state.levels.items() if level.area not in done}
    state.purses = [(key, at) for key, at in state.purses if key in state.levels]
    state.flags.pop(adventure, None)
    state.begun.pop(adventure, None)
    state.party.entered_from.pop(adventure, None)
    state.errands = {k: e for k, e in state.errands.items() if e.done or e.package != adventure}
    for key in [key for key in at_hand(ctx, "key") if key.origin == adventure]:
        release(ctx, key, key.count)
