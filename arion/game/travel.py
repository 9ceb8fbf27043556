"""Taking the party from one level to another."""

from collections.abc import Mapping, Sequence

from arion.core.geometry import DIRECTIONS, Cell, Direction
from arion.game.levels import area_at, level_of
from arion.rules import town
from arion.rules.charting import chart_terrain
from arion.rules.context import Context, Journey
from arion.rules.movement import place_party
from arion.rules.sight import view_from
from arion.rules.spawning import cell_out_of_sight, spawn
from arion.rules.teleporting import LONGEST_JUMP, landing
from arion.world.blueprint import Blueprint, Start
from arion.world.level import DUNGEON, Level
from arion.world.terrain import LADDERS, WALKABLE, Terrain

RECOVERY = 60  # turns away, after which monsters have healed and lost the scent


def travel(ctx: Context, journey: Journey, vaults: Sequence[Blueprint]) -> None:
    state, party = ctx.state, ctx.party
    came_from = state.levels.get(party.level)
    area = journey.map or area_at(state, journey.depth)
    depth = journey.depth if area == DUNGEON else state.maps[area].depth
    level = level_of(state, ctx.content, vaults, area, depth)
    if came_from:
        came_from.left_on = state.turn
    party.level, party.foe, party.shopping, party.haggle = level.key, None, False, None
    is_deepest = depth > party.deepest
    party.deepest = max(party.deepest, depth)

    upwards = came_from is not None and depth < came_from.depth
    at, facing = _way_in(level, journey, upwards)
    if came_from and depth and not journey.by_ladder and area == DUNGEON:
        at, facing = landing(ctx, at, LONGEST_JUMP) or at, None
    place_party(ctx, at)
    party.facing = facing or _longest_view(level, at)
    _catch_up(ctx, level)
    ctx.tell("arrived", place=place_name(level))
    if is_deepest and area == DUNGEON and (not came_from or came_from.region != level.region):
        ctx.tell(f"entered_{level.region}")


def place_name(level: Level) -> str:
    name = level.name or level.area.rpartition(".")[0]
    return f"{name}, level {level.depth}" if level.area == DUNGEON and level.depth else name


def _way_in(level: Level, journey: Journey, upwards: bool) -> tuple[Cell, Direction | None]:
    starts = [fitting for fitting in level.fittings if isinstance(fitting, Start)]
    ladders = list(level.find(Terrain.LADDER_DOWN if upwards else Terrain.LADDER_UP))
    if journey.by_ladder and ladders:
        return (level.last_ladder if level.last_ladder in ladders else ladders[0]), None
    if starts:
        start = next((start for start in starts if start.label == journey.start), starts[0])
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
        town.warn_of_moon(ctx)
    if state.turn - level.left_on > RECOVERY:
        for group in level.groups:
            for monster in group.members:
                monster.hp = monster.max_hp
                monster.conditions.clear()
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
    state.levels = {key: level for key, level in state.levels.items() if level.area == DUNGEON}
    state.maps = dict(maps)
    named = {
        getattr(o, field, "") for m in maps.values() for o in m.objects for field in ("kind", "ego")
    }
    state.slain = [kind for kind in state.slain if kind not in named]
    state.artifacts = [ego for ego in state.artifacts if ego not in named]
    ctx.tell("map_reloaded")
    if old.area == DUNGEON:
        return
    if old.area not in maps:
        travel(ctx, Journey(map=next(iter(maps))), vaults)
        return
    level = level_of(state, ctx.content, vaults, old.area, maps[old.area].depth)
    party.level, party.foe, party.shopping, party.haggle = level.key, None, False, None
    known = (old.cell(i) for i, code in enumerate(old.chart.terrain) if code != Terrain.UNKNOWN)
    chart_terrain(level, filter(level.contains, known))
    place_party(ctx, min(level.find(*WALKABLE), key=party.at.steps_to))
