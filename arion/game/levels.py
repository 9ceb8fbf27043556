"""Where levels come from: the town's map, the generator with its vaults, or a player's maps."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from arion.content.catalogue import Content
from arion.core.bundle import MAPS
from arion.core.rng import Rng
from arion.dungeon.generator import generate
from arion.rules.furnishing import build_level, settle
from arion.tiled.loading import map_files
from arion.tiled.reader import read_map
from arion.world.blueprint import Blueprint, MonsterSpot
from arion.world.level import DUNGEON, Level, level_key
from arion.world.state import GameState
from arion.world.terrain import Terrain


@lru_cache(maxsize=1)
def shipped_vaults() -> tuple[Blueprint, ...]:
    return tuple(map(read_map, map_files(MAPS / "vaults")))


@lru_cache(maxsize=1)
def town() -> Blueprint:
    return read_map(MAPS / "town.tmx")


def blueprint_for(
    content: Content, seed: int, depth: int, vaults: Sequence[Blueprint] = (), moon: int = 0
) -> Blueprint:
    """Each level has its own stream, so the order of visits does not change it."""
    if depth == 0:
        return town()
    rng = Rng.stream(seed, "level", depth, moon)
    blueprint = generate(rng, depth, (*shipped_vaults(), *vaults))
    return settle(content, rng, _with_bosses(content, blueprint))


def _with_bosses(content: Content, blueprint: Blueprint) -> Blueprint:
    """A boss of this depth who has no lair replaces the group furthest from the way in."""
    objects = list(blueprint.objects)
    entrance = next(c for c in blueprint.cells() if blueprint.terrain(c) is Terrain.LADDER_UP)
    for kind in content.monsters.values():
        spots = [spot for spot in objects if isinstance(spot, MonsterSpot)]
        is_due = "boss" in kind.habits and kind.level == blueprint.depth
        free = [s for s in spots if not s.kind and blueprint.terrain(s.at) is Terrain.FLOOR]
        if is_due and free and not any(spot.kind == kind.id for spot in spots):
            spot = max(free, key=lambda spot: (not spot.boost, entrance.steps_to(spot.at)))
            objects[objects.index(spot)] = MonsterSpot(at=spot.at, kind=kind.id)
    return replace(blueprint, objects=tuple(objects))


def area_at(state: GameState, depth: int) -> str:
    """The map on which a game was begun stands in for the dungeon's level of its depth."""
    first = next(iter(state.maps), None)
    return first if first and state.maps[first].depth == depth else DUNGEON


def level_of(
    state: GameState, content: Content, vaults: Sequence[Blueprint], area: str, depth: int
) -> Level:
    """Built on the first visit, and kept."""
    key = level_key(area, depth)
    if key not in state.levels:
        if area == DUNGEON:
            blueprint = blueprint_for(content, state.seed, depth, vaults, state.moon)
        else:
            blueprint = state.maps[area]
        rng = Rng.stream(state.seed, "furnish", depth, state.moon)
        state.levels[key] = build_level(state, content, rng, blueprint, area)
    return state.levels[key]
