"""From a blueprint to a level: chance settles what was left open, and things come to life."""

from collections.abc import Container, Iterator

from msgspec.structs import replace

from arion.content.catalogue import Content
from arion.content.places import Place
from arion.core.flood import Costs, Flood
from arion.core.geometry import Cell
from arion.core.rng import Rng
from arion.formulas.circuit import numbered
from arion.rules.items import loot
from arion.rules.monsters.bands import band_size, harden
from arion.rules.monsters.escorts import add_escort
from arion.rules.monsters.spawning import is_accounted_for, roll_kind, spawn
from arion.rules.places.areas import area_of
from arion.rules.places.country import district_at, nearest_district
from arion.rules.wiring.sensing import prime
from arion.world import blueprint as drawn
from arion.world.blueprint import AnyPlacement, Blueprint
from arion.world.items import Chest, Item
from arion.world.knowledge import Chart
from arion.world.level import Level, Trap
from arion.world.shops import Shop
from arion.world.state import GameState
from arion.world.terrain import SHUT_DOORS, WALKABLE, WATERS, Terrain
from arion.world.wiring import DeathWatch, Trapdoor

STRAY = 2  # a monster boosted this much is never a unique
FINE_BOOST = 3  # an item boosted this much is fine gear half the time
FURTHEST_POST = 200  # steps from the ladder
_ANY_WAY = Costs(dict.fromkeys(WALKABLE | SHUT_DOORS, 1))


def settle(content: Content, rng: Rng, blueprint: Blueprint) -> Blueprint:
    """The same blueprint with every kind named, so that it can be exported and played again."""
    zones = [spot for spot in blueprint.objects if isinstance(spot, drawn.District)]
    objects = (
        new for old in blueprint.objects for new in _settled(content, rng, blueprint, zones, old)
    )
    return replace(blueprint, objects=tuple(objects))


def _settled(
    content: Content,
    rng: Rng,
    blueprint: Blueprint,
    districts: list[drawn.District],
    spot: AnyPlacement,
) -> Iterator[AnyPlacement]:
    land = nearest_district(districts, spot.at) or blueprint
    depth = max(1, land.depth + getattr(spot, "boost", 0))
    match spot:
        case drawn.MonsterSpot(kind=""):
            wet = blueprint.terrain(spot.at) in WATERS
            walks = any(isinstance(o, drawn.Beat) and o.at == spot.at for o in blueprint.objects)
            kind = roll_kind(
                content,
                rng,
                depth,
                in_water=wet,
                uniques=spot.boost < STRAY,
                worthy=not spot.count,
                walks=walks,
                region=land.region,
            )
            if kind:
                yield replace(spot, kind=kind.id, boost=0)
        case drawn.ItemSpot(kind=""):
            fine = spot.boost >= FINE_BOOST and rng.one_in(2)
            treasure = loot.roll_treasure(content, rng, depth, spot.at, fine=fine or spot.prize)
            yield replace(treasure, prize=spot.prize)
        case drawn.ItemSpot(kind=loot.GOLD, count=1):
            yield loot.roll_gold(rng, depth, spot.at)
        case drawn.TrapSpot(kind=""):
            traps = (trap for trap in content.traps.values() if "floor" in trap.set_in)
            if options := loot.at_depth(traps, depth):
                yield replace(spot, kind=rng.weighted(options).id)
        case drawn.ChestSpot():
            yield spot
            if not any(o.at == spot.at and isinstance(o, _CONTENTS) for o in blueprint.objects):
                yield from loot.roll_hoard(content, rng, depth, spot.at)
        case _:
            yield spot


_CONTENTS = (drawn.ItemSpot, drawn.Key)


def build_level(
    state: GameState, content: Content, rng: Rng, blueprint: Blueprint, place: Place
) -> Level:
    blueprint, area = settle(content, rng, blueprint), area_of(state, content, place.area)
    cells = bytearray("".join(blueprint.rows), "ascii")
    name = blueprint.name or area.name
    level = Level(
        key=area.level_key(place.floor),
        area=area.id,
        floor=place.floor,
        danger=blueprint.depth,
        name=f"{name}, level {place.floor}" if area.is_generated else name,
        region=blueprint.region,
        light=blueprint.light,
        night=blueprint.night,
        width=blueprint.width,
        cells=cells,
        chart=Chart(bytearray([Terrain.UNKNOWN]) * len(cells)),
    )
    awaited = {spot.at for spot in blueprint.objects if isinstance(spot, DeathWatch)}
    level.fittings = [spot for spot in blueprint.objects if isinstance(spot, drawn.District)]
    # Chests first, to receive the items on their cells.
    for spot in sorted(blueprint.objects, key=lambda spot: not isinstance(spot, drawn.ChestSpot)):
        if not isinstance(spot, drawn.Beat | drawn.District):
            _place(state, content, rng, level, spot, awaited)
    for beat in (spot for spot in blueprint.objects if isinstance(spot, drawn.Beat)):
        _set_on_beat(level, beat)
    if area.is_generated:
        _post_escorts(state, content, level, blueprint)
        for group in level.groups:
            harden(content, group, level.danger)
    level.set_fittings(numbered([*level.fittings, *_lids(level)]))
    prime(level)
    level.moon = state.moon if area.is_country else 0
    return level


def restock(state: GameState, content: Content, rng: Rng, level: Level, plan: Blueprint) -> None:
    """The country's monsters are as they were drawn, but for its uniques and what they took."""
    kinds, level.moon = content.monsters, state.moon
    level.groups = [g for g in level.groups if g.loot or "unique" in kinds[g.kind].habits]
    level.corpses, level.chart.lurkers = [], {}
    spots = settle(content, rng, plan).objects
    for spot in spots:
        if isinstance(spot, drawn.MonsterSpot) and "unique" not in kinds[spot.kind].habits:
            _place_monsters(state, content, level, spot)
    for beat in (spot for spot in spots if isinstance(spot, drawn.Beat)):
        _set_on_beat(level, beat)


def _danger_at(level: Level, at: Cell) -> int:
    district = district_at(level, at)
    return district.depth if district else level.danger


def _place(
    state: GameState,
    content: Content,
    rng: Rng,
    level: Level,
    spot: AnyPlacement,
    awaited: Container[Cell],
) -> None:
    """A monster whose death is `awaited` is always there, or the wiring would take it for dead."""
    at = spot.at
    match spot:
        case drawn.MonsterSpot():
            if at in awaited or not is_accounted_for(state, content.monsters[spot.kind], level):
                _place_monsters(state, content, level, spot)
        case drawn.ItemSpot():
            _container(level, spot).extend(loot.make_items(content, rng, spot, state.artifacts))
            level.prize = at if spot.prize else level.prize
        case drawn.Key(label=label):
            origin = area_of(state, content, level.area).package
            _container(level, spot).append(Item(kind="key", label=label, origin=origin))
        case drawn.ChestSpot(locked=locked, trap=trap):
            hardness = _danger_at(level, at) + spot.boost
            level.chests.append(
                Chest(at=at, items=[], level=hardness, locked=locked, trap=trap or None)
            )
        case drawn.TrapSpot():
            level.traps.append(Trap(at, spot.kind, found=not spot.hidden))
        case drawn.ShopSpot():
            waits = level.area == content.first_town.id and content.shops[spot.kind].opens_at
            shops = level.shuttered if waits else level.shops
            shops.append(Shop(at=at, kind=spot.kind, facing=spot.facing))
        case drawn.SurfaceSpot():
            level.surfaces[level.index(at)] = spot.kind
        case drawn.Jam():
            level.spikes[level.index(at)] = spot.spikes
        case _ if isinstance(spot, drawn.Fitting):
            level.set_fittings([*level.fittings, spot])


def _lids(level: Level) -> list[Trapdoor]:
    """So that an exit in a pit stays below, out of the way of feet, when the pit is bridged."""
    exits = (each.at for each in level.fittings if isinstance(each, drawn.Exit))
    return [Trapdoor(at=at) for at in exits if level.terrain(at) is Terrain.PIT]


def _set_on_beat(level: Level, beat: drawn.Beat) -> None:
    corners = [beat.at, *beat.corners]
    rounds = corners[:-1] if corners[-1] == beat.at else corners + corners[-2:0:-1]
    for leg, cells in enumerate(beat.legs()):
        for group in (group for group in level.groups if group.at in cells and not group.beat):
            group.beat, group.leg, group.post = list(rounds), (leg + 1) % len(rounds), None


def _post_escorts(state: GameState, content: Content, level: Level, blueprint: Blueprint) -> None:
    """Each on the side from which the party will come. A pair with no beat stays together."""
    spots = (spot for spot in blueprint.objects if isinstance(spot, drawn.MonsterSpot))
    casters = {spot.at for spot in spots if not spot.count and content.monsters[spot.kind].escort}
    arrival = next(iter(level.find(Terrain.LADDER_UP)), None)
    if not (casters and arrival):
        return
    ways = Flood(level.cells, level.width, arrival, FURTHEST_POST, _ANY_WAY)
    for group in [group for group in level.groups if group.at in casters]:
        cells = [*ways.nearer(group.at), *group.at.neighbours()]
        own = Rng.stream(state.seed, level.key, "escort", *group.at)
        if not (escort := add_escort(state, content, level, own, group, cells)):
            continue
        if group.beat:
            escort.beat, escort.leg = list(group.beat), group.leg
        else:
            group.facing = escort.facing = group.at.direction_to(escort.at)
            group.post, escort.post = (group.at, group.facing), (escort.at, escort.facing)


def _container(level: Level, spot: AnyPlacement) -> list[Item]:
    chest = level.chest_at(spot.at)
    return chest.items if chest else level.piles.setdefault(level.index(spot.at), [])


def _place_monsters(
    state: GameState, content: Content, level: Level, spot: drawn.MonsterSpot
) -> None:
    kind = content.monsters[spot.kind]
    if not level.group_at(spot.at):
        # Its own stream, so that a unique who is missing changes nothing else on the level.
        own = Rng.stream(state.seed, level.key, *spot.at)
        area = area_of(state, content, level.area)
        count = spot.count
        if not (count or area.is_safe):
            danger = _danger_at(level, spot.at)
            count = band_size(state, content, own, kind, danger, worthy=area.is_wild)
        group = spawn(state, level, own, kind, spot.at, count, asleep=spot.asleep)
        group.facing = spot.facing or group.facing
        if spot.facing or spot.asleep or "boss" in kind.habits or area.is_country:
            group.post = (spot.at, group.facing)
