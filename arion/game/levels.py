"""Where levels come from: an area's map, the generator with its vaults, or a game's own maps."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path

from msgspec.structs import replace

from arion.content.catalogue import Content
from arion.content.monsters import MonsterKind
from arion.content.places import SHIPPED, Area, Place
from arion.core.bundle import MAPS
from arion.core.errors import MapError
from arion.core.rng import Rng
from arion.dungeon.generator import generate
from arion.dungeon.recipes import deal
from arion.dungeon.scenery import thinned
from arion.rules.context import Context
from arion.rules.items.loot import roll_chest_trap
from arion.rules.places.areas import area_of, main_place
from arion.rules.places.definitions import content_in
from arion.rules.places.level_building import build_level, restock, settle
from arion.rules.senses.charting import chart_terrain
from arion.tiled.loading import load_maps, map_files
from arion.tiled.reader import read_map
from arion.tiled.shelves import load_adventures
from arion.world.blueprint import (
    Adventure,
    AnyPlacement,
    Beat,
    Blueprint,
    ChestSpot,
    Exit,
    MonsterSpot,
    PersonSpot,
    Sign,
    Start,
)
from arion.world.level import Level
from arion.world.state import GameState
from arion.world.terrain import Terrain

VAULT_SPACING = 3


@lru_cache(maxsize=1)
def shipped_vaults() -> tuple[Blueprint, ...]:
    return tuple(map(read_map, map_files(MAPS / "vaults")))


@lru_cache(maxsize=1)
def shipped_recipes() -> tuple[Blueprint, ...]:
    return tuple(map(read_map, map_files(MAPS / "puzzles")))


@lru_cache(maxsize=64)
def drawn_level(content: Content, area_id: str) -> Blueprint:
    """The map of a town or an outpost. Raises MapError if a player's own has a fault."""
    area = content.areas[area_id]
    assert area.map
    if area.package == SHIPPED:
        blueprint = read_map(Path(area.map))
    else:
        blueprint, *linked = load_maps(area.map, content).values()
        if linked:
            raise MapError(f"{area.map}: the map of an area cannot have exits to other maps")
    return replace(blueprint, depth=area.danger)


def check_own_areas(content: Content) -> None:
    """So that a fault in a map is met before play, and not on the ladder that leads to it."""
    for area in content.areas.values():
        if area.map and area.package != SHIPPED:
            drawn_level(content, area.id)


@lru_cache(maxsize=8)
def shipped_adventures(content: Content) -> list[Adventure]:
    """The gentlest first."""
    found, _ = load_adventures(MAPS / "adventures", content)
    return sorted(found, key=lambda adventure: adventure.levels or (1, 1))


def level_of(
    state: GameState, content: Content, vaults: Sequence[Blueprint], place: Place
) -> Level:
    """Built on the first visit, and kept."""
    area = area_of(state, content, place.area)
    key = area.level_key(place.floor)
    if key not in state.levels:
        content = content_in(state, content, area)
        blueprint = state.maps.get(area.id) or blueprint_for(
            content, state.seed, place, vaults, state.moon
        )
        rng = _stream(content, area, state.seed, "furnish", blueprint.depth, state.moon)
        state.levels[key] = build_level(state, content, rng, blueprint, place)
    return state.levels[key]


def renew_country(ctx: Context) -> None:
    """Its monsters come back with each full moon that reshapes the dungeon."""
    state, level, at = ctx.state, ctx.level, ctx.party.at
    if level.moon != state.moon:
        rng = Rng.stream(state.seed, level.key, "restock", state.moon)
        restock(state, ctx.content, rng, level, drawn_level(ctx.content, level.area))
        level.groups = [group for group in level.groups if group.at != at]


def open_gates(state: GameState, content: Content) -> None:
    """A town that was saved before its map had a gate gets one, and the people who came with it."""
    town = content.first_town
    level = state.levels.get(town.level_key(1))
    if not level or any(isinstance(each, Exit) and each.area for each in level.fittings):
        return
    plan = drawn_level(content, town.id)
    gates = [each.at for each in plan.objects if isinstance(each, Exit) and each.area]
    if not gates or (plan.width, plan.height) != (level.width, level.height):
        return
    for at in gates:
        level.set_terrain(at, plan.terrain(at))
    chart_terrain(
        level, [at for at in gates if level.chart.terrain[level.index(at)] != Terrain.UNKNOWN]
    )
    have = {(type(each), each.at) for each in level.fittings}
    new = (each for each in plan.objects if isinstance(each, Exit | Start | Sign | PersonSpot))
    level.set_fittings([*level.fittings, *(e for e in new if (type(e), e.at) not in have)])


def blueprint_for(
    content: Content, seed: int, place: Place, vaults: Sequence[Blueprint] = (), moon: int = 0
) -> Blueprint:
    """Each level has its own stream, so the order of visits does not change it."""
    area = content.areas[place.area]
    if not area.is_generated:
        return drawn_level(content, area.id)
    danger, region = area.danger_on(place.floor), content.regions[area.region_on(place.floor)]
    rng = _stream(content, area, seed, "level", danger, moon)
    rooms = [vault for vault in vaults if not vault.is_recipe]
    dealt = _dealt(_stream(content, area, seed, "vaults", moon), danger, rooms)
    recipes = _fit_for(content, area, [*shipped_recipes(), *(v for v in vaults if v.is_recipe)])
    hand = deal(_stream(content, area, seed, "puzzles", moon), danger, recipes)
    blueprint = generate(rng, danger, region, _fit_for(content, area, dealt), recipes=hand)
    if place.floor == area.floors and not area.below:
        floored = (
            row.replace(Terrain.LADDER_DOWN.glyph, Terrain.FLOOR.glyph) for row in blueprint.rows
        )
        blueprint = replace(blueprint, rows=tuple(floored))
    blueprint = settle(content, rng, _with_bosses(content, area, blueprint))
    return _with_chest_traps(content, rng, _with_scenery_thinned(content, rng, blueprint))


def _with_scenery_thinned(content: Content, rng: Rng, blueprint: Blueprint) -> Blueprint:
    usable = {k.id for k in content.scenery.values() if any(u.spends for u in k.uses.values())}
    guises = (content.monsters[kind].disguise for kind in _monsters_in(blueprint.objects))
    return thinned(blueprint, rng, usable, set(filter(None, guises)))


def _with_chest_traps(content: Content, rng: Rng, blueprint: Blueprint) -> Blueprint:
    objects = (
        replace(spot, trap=roll_chest_trap(content, rng, blueprint.depth) or "")
        if isinstance(spot, ChestSpot) and not spot.trap
        else spot
        for spot in blueprint.objects
    )
    return replace(blueprint, objects=tuple(objects))


def blueprint_at(
    content: Content, seed: int, depth: int, vaults: Sequence[Blueprint] = ()
) -> Blueprint:
    """That floor of the main dungeon, or for 0 the first town."""
    return blueprint_for(content, seed, main_place(content, depth), vaults)


def _stream(content: Content, area: Area, seed: int, *names: str | int) -> Rng:
    """A side dungeon adds its name, so as not to repeat the main one's levels."""
    is_aside = area.is_generated and area.id != content.main_dungeon.id
    return Rng.stream(seed, *names, area.id) if is_aside else Rng.stream(seed, *names)


def _dealt(rng: Rng, danger: int, vaults: Sequence[Blueprint]) -> list[Blueprint]:
    """Each is dealt to one floor in every few, so that it does not turn up twice running."""
    return [
        vault
        for vault in (*shipped_vaults(), *vaults)
        if rng.below(VAULT_SPACING) == danger % VAULT_SPACING
        or not vault.frequency
        or vault.max_depth - vault.depth < VAULT_SPACING - 1
    ]


def _fit_for(content: Content, area: Area, vaults: Sequence[Blueprint]) -> list[Blueprint]:
    """Without the lairs of other areas' bosses."""
    foreign = {boss for each in content.areas.values() for boss in each.bosses} - set(area.bosses)
    return [vault for vault in vaults if foreign.isdisjoint(_monsters_in(vault.objects))]


def _monsters_in(objects: Iterable[AnyPlacement]) -> set[str]:
    return {spot.kind for spot in objects if isinstance(spot, MonsterSpot)}


def bosses_of(content: Content, area: Area) -> list[MonsterKind]:
    """The main dungeon also takes in any boss that has a frequency and no area."""
    housed = {boss for each in content.areas.values() for boss in each.bosses}
    strays = [
        kind
        for kind in content.monsters.values()
        if "boss" in kind.habits and kind.frequency and kind.id not in housed
        if area.id == content.main_dungeon.id
    ]
    return [*(content.monsters[boss] for boss in area.bosses), *strays]


def _with_bosses(content: Content, area: Area, blueprint: Blueprint) -> Blueprint:
    """A boss of this floor who has no lair replaces the group furthest from the way in."""
    objects = list(blueprint.objects)
    entrance = next(c for c in blueprint.cells() if blueprint.terrain(c) is Terrain.LADDER_UP)
    for kind in bosses_of(content, area):
        spots = [spot for spot in objects if isinstance(spot, MonsterSpot)]
        free = [s for s in spots if not s.kind and blueprint.terrain(s.at) is Terrain.FLOOR]
        if kind.level == blueprint.depth and free and kind.id not in _monsters_in(spots):
            spot = max(free, key=lambda spot: (not spot.boost, entrance.steps_to(spot.at)))
            objects[objects.index(spot)] = MonsterSpot(at=spot.at, kind=kind.id)
            objects = [o for o in objects if not (isinstance(o, Beat) and o.at == spot.at)]
    return replace(blueprint, objects=tuple(objects))
