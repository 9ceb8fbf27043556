"""Where levels come from: the town's map, the generator with its vaults, or a player's maps."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from arion.content.catalogue import Content
from arion.core.bundle import MAPS
from arion.core.rng import Rng
from arion.dungeon.generator import generate
from arion.rules.places.level_building import build_level, settle
from arion.tiled.adventures import load_adventures
from arion.tiled.loading import map_files
from arion.tiled.reader import read_map
from arion.world.blueprint import Adventure, Blueprint, MonsterSpot
from arion.world.level import DUNGEON, OUTPOST, Level, level_key
from arion.world.state import GameState
from arion.world.terrain import Terrain

VAULT_SPACING = 3


@lru_cache(maxsize=1)
def shipped_vaults() -> tuple[Blueprint, ...]:
    return tuple(map(read_map, map_files(MAPS / "vaults")))


@lru_cache(maxsize=1)
def town() -> Blueprint:
    return read_map(MAPS / "town.tmx")


@lru_cache(maxsize=1)
def outposts() -> dict[int, Blueprint]:
    """By the depth of the level above each."""
    return {outpost.depth: outpost for outpost in map(read_map, map_files(MAPS / "outposts"))}


@lru_cache(maxsize=1)
def shipped_adventures(content: Content) -> list[Adventure]:
    return load_adventures(MAPS / "adventures", content)[0]


def _vaults_at(seed: int, depth: int, moon: int, vaults: Sequence[Blueprint]) -> list[Blueprint]:
    """Each is dealt to one depth in every few, so that it does not turn up twice running."""
    rng = Rng.stream(seed, "vaults", moon)
    return [
        vault
        for vault in (*shipped_vaults(), *vaults)
        if rng.below(VAULT_SPACING) == depth % VAULT_SPACING
        or not vault.frequency
        or vault.max_depth - vault.depth < VAULT_SPACING - 1
    ]


def blueprint_for(
    content: Content, seed: int, depth: int, vaults: Sequence[Blueprint] = (), moon: int = 0
) -> Blueprint:
    """Each level has its own stream, so the order of visits does not change it."""
    if depth == 0:
        return town()
    rng = Rng.stream(seed, "level", depth, moon)
    blueprint = generate(rng, depth, _vaults_at(seed, depth, moon, vaults))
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
    first = state.first_map
    return first if first and state.maps[first].depth == depth else DUNGEON


def beyond_ladder(state: GameState, level: Level, climb: int) -> tuple[str, int]:
    """The area and depth to which a ladder leads. An outpost lies below the level of its depth."""
    if level.area == OUTPOST:
        depth = level.depth + max(climb, 0)
    elif level.area not in (DUNGEON, state.first_map) and state.adventure:
        depth = 0
    elif (upper := level.depth + min(climb, 0)) in outposts():
        return OUTPOST, upper
    else:
        depth = level.depth + climb
    return area_at(state, depth), depth


def level_of(
    state: GameState, content: Content, vaults: Sequence[Blueprint], area: str, depth: int
) -> Level:
    """Built on the first visit, and kept."""
    key = level_key(area, depth)
    if key not in state.levels:
        if area == DUNGEON:
            blueprint = blueprint_for(content, state.seed, depth, vaults, state.moon)
        else:
            blueprint = outposts()[depth] if area == OUTPOST else state.maps[area]
        rng = Rng.stream(state.seed, "furnish", depth, state.moon)
        state.levels[key] = build_level(state, content, rng, blueprint, area)
    return state.levels[key]
