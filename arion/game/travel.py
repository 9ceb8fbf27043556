"""Taking the party from one level to another."""

from collections.abc import Mapping, Sequence

from arion.core.geometry import DIRECTIONS, Cell, Direction
from arion.game.levels import area_at, beyond_ladder, level_of
from arion.rules.context import Context, Journey
from arion.rules.exploring.movement import place_party
from arion.rules.exploring.teleporting import LONGEST_JUMP, landing
from arion.rules.monsters.spawning import cell_out_of_sight, spawn
from arion.rules.places import quest, town
from arion.rules.senses.charting import chart_terrain
from arion.rules.senses.sight import view_from
from arion.rules.services.journeys import finish_adventure
from arion.world.blueprint import HALL, Blueprint, Start
from arion.world.level import DUNGEON, OUTPOST, Level
from arion.world.terrain import LADDERS, WALKABLE, Terrain

RECOVERY = 60  # turns away, after which monsters have healed and lost the scent


def travel(ctx: Context, journey: Journey, vaults: Sequence[Blueprint]) -> None:
    state, party = ctx.state, ctx.party
    came_from = state.levels.get(party.level)
    area, depth = _destination(ctx, journey)
    level = level_of(state, ctx.content, vaults, area, depth)
    if came_from:
        came_from.left_on = state.turn
    party.level, party.foe, party.shopping, party.haggle = level.key, None, False, None
    if journey.area == HALL:
        finish_adventure(ctx)
    if area in (DUNGEON, state.first_map):
        state.adventure = None
    is_deepest = depth > party.deepest and not state.adventure
    if is_deepest:
        party.deepest = depth

    at, facing = _way_in(level, journey)
    if depth and not journey.climb and area == DUNGEON:
        at, facing = landing(ctx, at, LONGEST_JUMP) or at, None
    place_party(ctx, at)
    ctx.happened.arrived = True
    party.facing = facing or _longest_view(level, at)
    ctx.tell("arrived" if came_from or depth else "set_out", place=place_name(level))
    if is_deepest and area == DUNGEON and not _has_seen_region(ctx, level):
        ctx.tell(f"entered_{level.region}")
    _catch_up(ctx, level)


def _destination(ctx: Context, journey: Journey) -> tuple[str, int]:
    state = ctx.state
    if journey.climb:
        return beyond_ladder(state, ctx.level, journey.climb)
    if journey.area in state.maps:
        return journey.area, state.maps[journey.area].depth
    return OUTPOST if journey.area == OUTPOST else area_at(state, journey.depth), journey.depth


def _has_seen_region(ctx: Context, level: Level) -> bool:
    others = (other for other in ctx.state.levels.values() if other is not level)
    return any(other.area == DUNGEON and other.region == level.region for other in others)


def place_name(level: Level) -> str:
    name = level.name or level.area.rpartition(".")[0].rpartition(":")[2]
    return f"{name}, level {level.depth}" if level.area == DUNGEON and level.depth else name


def _way_in(level: Level, journey: Journey) -> tuple[Cell, Direction | None]:
    starts = [fitting for fitting in level.fittings if isinstance(fitting, Start)]
    ladders = list(level.find(Terrain.LADDER_DOWN if journey.climb < 0 else Terrain.LADDER_UP))
    if journey.climb and ladders:
        return (level.last_ladder if level.last_ladder in ladders else ladders[0]), None
    if starts:
        label = HALL if journey.area == HALL else journey.start
        start = next((start for start in starts if start.label == label), starts[0])
        return start.at, start.facing
    ways = [*level.find(Terrain.LADDER_UP), *level.find(*LADDERS), *level.find(*WALKABLE)]
    return ways[0], None


def _longest_view(level: Level, at: Cell) -> Direction:
    """Nobody should arrive with their nose to a wall."""
    seen = view_from(level, at)

    def length(direction: Direction) -> int:
        line = (at.step(direction, distance) for distance in range(1, 6))
        return sum(cell in seen and level.terrain(cell) in WALKABLE for cell in line)

    return max(DIRECTIONS, key=length)


def _catch_up(ctx: Context, level: Level) -> None:
    state = ctx.state
    if town.is_town(ctx):
        town.populate(ctx)
        town.open_shutters(ctx)
        town.warn_of_moon(ctx)
    elif level.area == DUNGEON:
        quest.lay_trail(ctx)
        quest.raise_ghost(ctx)
    if state.turn - level.left_on > RECOVERY:
        for group in level.groups:
            for monster in group.members:
                monster.hp = monster.max_hp
                monster.conditions.clear()
            group.fatigue = 0
            group.full_hp = sum(monster.hp for monster in group.members)
            if group.mood in ("hunting", "fleeing"):
                group.mood, group.goal = "roaming", None
    for kind in [ctx.content.monsters[kind] for kind in state.fugitives]:
        if level.area == DUNGEON and level.depth >= kind.level and (at := cell_out_of_sight(ctx)):
            state.fugitives.remove(kind.id)
            spawn(state, level, ctx.rng, kind, at)


def swap_maps(ctx: Context, maps: Mapping[str, Blueprint], vaults: Sequence[Blueprint]) -> None:
    """Rebuilds the hand-made levels from edited maps, and keeps the party's place if it can."""
    state, party, old = ctx.state, ctx.party, ctx.level
    edited = {area for area in state.maps if ":" not in area}  # not those of an adventure
    state.levels = {key: level for key, level in state.levels.items() if level.area not in edited}
    state.maps = {area: m for area, m in state.maps.items() if area not in edited} | dict(maps)
    state.first_map = next(iter(maps))
    named = {
        getattr(o, field, "") for m in maps.values() for o in m.objects for field in ("kind", "ego")
    }
    state.slain = [kind for kind in state.slain if kind not in named]
    state.artifacts = [ego for ego in state.artifacts if ego not in named]
    ctx.tell("map_reloaded")
    if old.area not in edited:
        return
    if old.area not in maps:
        travel(ctx, Journey(area=state.first_map), vaults)
        return
    level = level_of(state, ctx.content, vaults, old.area, maps[old.area].depth)
    party.level, party.foe, party.shopping, party.haggle = level.key, None, False, None
    known = (old.cell(i) for i, code in enumerate(old.chart.terrain) if code != Terrain.UNKNOWN)
    chart_terrain(level, filter(level.contains, known))
    place_party(ctx, min(level.find(*WALKABLE), key=party.at.steps_to))
