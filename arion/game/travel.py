"""Taking the party from one level to another."""

from collections.abc import Mapping, Sequence

from arion.content.places import OWN, Area, Place
from arion.core.geometry import DIRECTIONS, Cell, Direction
from arion.core.words import listed
from arion.formulas.passage import start_named
from arion.game.levels import level_of, renew_country
from arion.rules.context import Context, Journey
from arion.rules.exploring.arriving import arrive
from arion.rules.exploring.movement import ladder_journey
from arion.rules.exploring.teleporting import LONGEST_JUMP, landing
from arion.rules.ground import clouds
from arion.rules.monsters import homelands, pursuit
from arion.rules.monsters.credit import note_passing
from arion.rules.monsters.spawning import cell_out_of_sight, spawn
from arion.rules.places import country, ghosts, landmarks, quest, town, unrest, weather
from arion.rules.places.areas import acting_as, area_of, areas_of_adventure, stand_in
from arion.rules.places.branches import open_branches
from arion.rules.places.definitions import content_in
from arion.rules.senses import hearing
from arion.rules.senses.captions import caption_from_afar
from arion.rules.senses.charting import chart_terrain
from arion.rules.senses.sight import view_from
from arion.rules.services.journeys import finish_adventure
from arion.rules.turn import settle_aftermath, settle_death
from arion.world.blueprint import Blueprint
from arion.world.level import Level
from arion.world.terrain import LADDERS, WALKABLE, Terrain


def travel(ctx: Context, journey: Journey, vaults: Sequence[Blueprint]) -> None:
    ctx.journey = journey
    _follow_journeys(ctx, vaults)


def _follow_journeys(ctx: Context, vaults: Sequence[Blueprint]) -> None:
    """An arrival may begin another journey. None is made twice, so that a loop of them ends."""
    made: set[Journey] = set()
    while (journey := ctx.journey) and journey not in made:
        ctx.journey = None
        made.add(journey)
        _go(ctx, journey, vaults)
        settle_aftermath(ctx)
        if ctx.hero.hp <= 0:
            made.clear()
        settle_death(ctx)
    ctx.journey = None


def _go(ctx: Context, journey: Journey, vaults: Sequence[Blueprint]) -> None:
    state, party = ctx.state, ctx.party
    came_from = state.levels.get(party.level)
    place = stand_in(state, ctx.content, journey.to)
    level, area = (
        level_of(state, ctx.content, vaults, place),
        area_of(state, ctx.content, place.area),
    )
    ctx.content = content_in(state, ctx.content, area)
    pursuers = []
    if came_from:
        if journey.by_ladder and not (area.is_safe or area.haven) and level is not came_from:
            pursuers = pursuit.pursuers(ctx)
        note_passing(ctx, leaving=True)
        clouds.disperse(ctx)
        came_from.left_on, came_from.trail = state.turn, []
    level.visited, party.still_for, party.talking = True, 0, None
    ctx.happened.noises.clear()
    ctx.happened.flung = False
    party.level, party.foe, party.shopping, party.haggle = level.key, None, False, None
    if journey.ends_adventure:
        finish_adventure(ctx)
    is_new_ground = _note_progress(ctx, area, level)
    at, facing = _way_in(level, journey)
    if area.is_generated and not journey.climb:
        at, facing = landing(ctx, at, LONGEST_JUMP) or at, None
    country.enter_district(ctx, at)
    ctx.happened.arrived = True
    ctx.happened.scene = journey.scene or ctx.happened.scene
    party.facing = facing or _longest_view(level, at)
    ctx.tell("arrived" if came_from or not area.is_safe else "set_out", place=level.name)
    greeting = ctx.content.regions[level.region].greeting
    if greeting and is_new_ground and area.is_generated and not _has_seen_region(ctx, level):
        ctx.tell(greeting)
    weather.update(ctx, arrived=True)
    arrive(ctx, at)
    _catch_up(ctx, area, level)
    if came_from:
        pursuit.follow(ctx, pursuers, came_from)


def _note_progress(ctx: Context, area: Area, level: Level) -> bool:
    """Whether the party has never been so far down this dungeon."""
    state, party = ctx.state, ctx.party
    state.adventure = area.package if area.kind == "adventure" else None
    if area.kind == "town":
        party.home = area.id
    if area.is_safe or area.kind in ("adventure", "country"):
        return False
    party.deepest = max(party.deepest, level.danger)
    dungeon, floor = acting_as(state, ctx.content, level.place)
    if not ctx.content.areas[dungeon].is_generated:
        return False
    before = party.reached.pop(dungeon, 0)
    party.reached[dungeon] = max(before, floor)
    return floor > before


def _has_seen_region(ctx: Context, level: Level) -> bool:
    others = (other for other in ctx.state.levels.values() if other is not level and other.visited)
    return any(other.area == level.area and other.region == level.region for other in others)


def _way_in(level: Level, journey: Journey) -> tuple[Cell, Direction | None]:
    if journey.at:
        return journey.at, None
    ladders = list(level.find(Terrain.LADDER_DOWN if journey.climb < 0 else Terrain.LADDER_UP))
    if journey.climb and ladders:
        return (level.last_ladder if level.last_ladder in ladders else ladders[0]), None
    if start := start_named(level.fittings, journey.start):
        return start.at, start.facing
    ways = [*level.find(Terrain.LADDER_UP), *level.find(*LADDERS), *level.find(*WALKABLE)]
    return ways[0], None


def listen_past_ladder(ctx: Context, vaults: Sequence[Blueprint]) -> None:
    """A party that stands still on a ladder hears what waits at its other end."""
    terrain = ctx.level.terrain(ctx.party.at)
    journey = ladder_journey(ctx, terrain) if terrain in LADDERS else None
    if not journey or hearing.keenness(ctx) is None:
        return
    place, known = stand_in(ctx.state, ctx.content, journey.to), len(ctx.state.levels)
    if area_of(ctx.state, ctx.content, place.area).is_safe:
        return
    level = level_of(ctx.state, ctx.content, vaults, place)
    level.visited &= len(ctx.state.levels) == known
    near = [h for h in hearing.listen(ctx, level, _way_in(level, journey)[0]) if h.is_placed]
    way = "below" if terrain is Terrain.LADDER_DOWN else "above"
    if near:
        noises = listed([caption_from_afar(ctx, heard) for heard in near])
        ctx.tell("heard_past_ladder", way=way, noises=noises, amount=min(h.distance for h in near))
    else:
        ctx.tell("quiet_past_ladder", way=way)


def _longest_view(level: Level, at: Cell) -> Direction:
    """Nobody should arrive with their nose to a wall."""
    seen = view_from(level, at)

    def length(direction: Direction) -> int:
        line = (at.step(direction, distance) for distance in range(1, 6))
        return sum(cell in seen and level.terrain(cell) in WALKABLE for cell in line)

    return max(DIRECTIONS, key=length)


def _catch_up(ctx: Context, area: Area, level: Level) -> None:
    state = ctx.state
    if town.is_town(ctx):
        town.populate(ctx)
        town.open_shutters(ctx)
        town.warn_of_moon(ctx)
    if area.id == ctx.content.main_dungeon.id:
        quest.lay_trail(ctx)
    if area.is_generated:
        ghosts.raise_ghost(ctx)
    if area.is_country:
        renew_country(ctx)
        if level.left_on:
            homelands.clear_the_doorstep(ctx)
        landmarks.chart_hearsay(ctx)
    country.disband_servants(ctx)
    open_branches(ctx)
    quest.tell_of_prize(ctx)
    unrest.settle(level, state.turn - level.left_on)
    if level.left_on:
        pursuit.recover(ctx, state.turn - level.left_on)
    strays = state.definitions.get("monsters", {})  # an adventure's never come to the dungeon
    for kind in [ctx.content.monsters[kind] for kind in state.fugitives if kind not in strays]:
        if area.is_generated and level.danger >= kind.level and (at := cell_out_of_sight(ctx)):
            state.fugitives.remove(kind.id)
            spawn(state, level, ctx.rng, kind, at)


def swap_maps(
    ctx: Context, maps: Mapping[str, Blueprint], vaults: Sequence[Blueprint], adventure: str = ""
) -> None:
    """Rebuilds the hand-made levels from edited maps, and keeps the party's place if it can."""
    state, party, old = ctx.state, ctx.party, ctx.level
    edited, package, first = (
        areas_of_adventure(state, adventure),
        adventure or OWN,
        next(iter(maps)),
    )
    state.levels = {key: level for key, level in state.levels.items() if level.area not in edited}
    state.maps = {area: m for area, m in state.maps.items() if area not in edited} | dict(maps)
    state.first_map, party.talking = None if adventure else first, None
    named = {
        getattr(o, field, "") for m in maps.values() for o in m.objects for field in ("kind", "ego")
    }
    state.slain = [kind for kind in state.slain if kind not in named]
    state.artifacts = [ego for ego in state.artifacts if ego not in named]
    state.flags.pop(package, None)
    state.errands = {key: entry for key, entry in state.errands.items() if entry.package != package}
    ctx.tell("map_reloaded")
    if old.area not in edited:
        return
    if old.area not in maps:
        travel(ctx, Journey(Place(first)), vaults)
        return
    level = level_of(state, ctx.content, vaults, old.place)
    party.level, party.foe, party.shopping, party.haggle = level.key, None, False, None
    known = (old.cell(i) for i, code in enumerate(old.chart.terrain) if code != Terrain.UNKNOWN)
    chart_terrain(level, filter(level.contains, known))
    arrive(ctx, min(level.find(*WALKABLE), key=party.at.steps_to))
    settle_death(ctx)
    _follow_journeys(ctx, vaults)
