"""The town's people, its nights, and the full moon that reshapes the dungeon."""

from arion.core.geometry import Cell
from arion.rules.context import Context
from arion.rules.items.loot import GOLD, at_depth
from arion.rules.monsters.spawning import is_clear, spawn
from arion.rules.places import clock, weather
from arion.rules.places.areas import area_of
from arion.rules.senses.naming import house_name
from arion.world.terrain import Terrain

TOWNSFOLK_BY_DAY, TOWNSFOLK_BY_NIGHT = 4, 5
ELBOW_ROOM = 6  # steps from the party


def is_town(ctx: Context) -> bool:
    return ctx.area.kind == "town"


def populate(ctx: Context) -> None:
    """Other people are about at each visit. Nobody troubles a hero who has yet to go below."""
    level, night = ctx.level, clock.is_night(ctx.state.turn)
    level.groups = [group for group in level.groups if group.loot]
    folk = [
        (kind, weight)
        for kind, weight in at_depth(ctx.content.monsters.values(), 0)
        if night or "nocturnal" not in kind.habits
        if ctx.party.deepest or "peaceful" in kind.habits
    ]
    streets = [c for c in level.find(Terrain.FLOOR) if c.steps_to(ctx.party.at) >= ELBOW_ROOM]
    wanted = TOWNSFOLK_BY_NIGHT if night else TOWNSFOLK_BY_DAY
    for at in ctx.rng.shuffled(streets)[: wanted if folk else 0]:
        if is_clear(ctx, at):
            spawn(ctx.state, level, ctx.rng, ctx.rng.weighted(folk), at)


def open_shutters(ctx: Context) -> None:
    """The town shows a newcomer only what they need at first."""
    level = ctx.level
    for shop in list(level.shuttered):
        if ctx.party.deepest >= ctx.content.shops[shop.kind].opens_at or ctx.state.adventures_done:
            level.shuttered.remove(shop)
            level.shops.append(shop)
            ctx.tell("shop_opened", shop=house_name(ctx, shop))


def warn_of_moon(ctx: Context) -> None:
    moon = clock.moon_tonight(ctx.state.turn)
    if moon and moon > ctx.state.moon and ctx.state.turn % clock.DAY < clock.NIGHTFALL:
        ctx.tell("moon_warning")


def pass_time(ctx: Context) -> None:
    hour = ctx.state.turn % clock.DAY
    if hour == clock.DUSK:
        warn_of_moon(ctx)
    if ctx.area.is_country and hour in (clock.NIGHTFALL, clock.DAWN):
        ctx.tell("night_in_the_open" if hour == clock.NIGHTFALL else "dawn_in_the_open")
    if not is_town(ctx):
        return
    if hour in (clock.NIGHTFALL, clock.DAWN):
        ctx.tell("night_falls" if hour == clock.NIGHTFALL else "day_breaks")
    _shine(ctx)


def _shine(ctx: Context) -> None:
    """Forgets the generated levels. Those made next are new, with any boss who still lives.

    It spares a level where the purse of a death is still to be fetched.
    """
    state, moon = ctx.state, clock.moon_tonight(ctx.state.turn)
    if moon and moon > state.moon and clock.is_night(state.turn):
        state.moon, state.purses = moon, [p for p in state.purses if _still_lies(ctx, *p)]
        spared = {key for key, _ in state.purses}
        state.levels = {
            key: level
            for key, level in state.levels.items()
            if not area_of(state, ctx.content, level.area).is_generated or key in spared
        }
        ctx.tell("dungeon_reshaped")


def _still_lies(ctx: Context, key: str, at: Cell) -> bool:
    level = ctx.state.levels.get(key)
    return bool(level and any(item.kind == GOLD for item in level.pile(at)))


def advance_clock(ctx: Context, turn: int) -> None:
    """Everyone is a year older on Newbarem day."""
    years, ctx.state.turn = clock.barem(turn) - clock.barem(ctx.state.turn), turn
    if years:
        for member in (member for member in ctx.party.members + ctx.party.bench if not member.kind):
            member.age += years
        ctx.tell("new_barem", barem=clock.barem(turn), age=ctx.hero.age)


def wait_for_morning(ctx: Context) -> None:
    state = ctx.state
    morning = state.turn + clock.turns_until_morning(state.turn)
    if is_town(ctx) and state.turn % clock.DAY < clock.DAWN:
        advance_clock(ctx, morning - clock.DAY + clock.NIGHTFALL)
        _shine(ctx)
    advance_clock(ctx, morning)
    ctx.tell("night_passed", date=clock.date_in_words(morning))
    weather.update(ctx)
    if is_town(ctx):
        populate(ctx)
