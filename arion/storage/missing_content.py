"""Takes out of a game whatever its data files no longer define, as when a mod has been removed."""

from collections.abc import Container, Iterable
from typing import TypeVar

from msgspec.structs import replace

from arion.content.catalogue import Content
from arion.content.extension import extended
from arion.content.monsters import MonsterKind
from arion.core.geometry import Cell
from arion.core.words import listed, spaced
from arion.game.levels import level_of
from arion.rules.ground import clouds
from arion.rules.places.areas import home_town
from arion.tiled.named_ids import ids_named
from arion.world.actors import Actor, Group, Hero
from arion.world.blueprint import (
    HALL,
    AnyPlacement,
    Blueprint,
    Exit,
    Fitting,
    ItemSpot,
    PersonSpot,
    Prop,
    ShopSpot,
    Sign,
    Start,
    SurfaceSpot,
)
from arion.world.items import Item
from arion.world.knowledge import MarkKind
from arion.world.level import Level
from arion.world.shops import Shop
from arion.world.state import GameState
from arion.world.terrain import WALKABLE, Terrain
from arion.world.wiring import WallButton

V = TypeVar("V")

MOST_NAMED = 3
PLAIN_RACE, PLAIN_CLASS = "human", "fighter"  # for a hero whose own is gone


def remove_missing(state: GameState, content: Content) -> list[str]:
    """Returns what the party itself has lost by it, in plain phrases. The rest is no great loss."""
    content = _with_sound_definitions(state, content)
    lost = _leave_lost_areas(state, content) + _PartyCheck(state, content).run()
    _clear_knowledge(state, content)
    for level in state.levels.values():
        _clear_level(level, content)
        _clear_scenery(level, state, content)
        _clear_fittings(level, content)
    for bones in state.bones:
        bones.gear = defined_items(bones.gear, content)
    state.maps = {area: _cleared_map(each, content) for area, each in state.maps.items()}
    _end_what_cannot_go_on(state, content)
    return lost


def in_brief(lost: list[str]) -> str:
    if len(lost) > MOST_NAMED + 1:
        return listed([*lost[:MOST_NAMED], f"{len(lost) - MOST_NAMED} more"])
    return listed(lost)


def defined_items(items: Iterable[Item], content: Content) -> list[Item]:
    """An item whose ego is gone stays, as a plain one."""
    kept = [item for item in items if _is_defined(item, content)]
    for item in kept:
        if item.ego not in content.egos:
            item.ego = None
    return kept


def _is_defined(item: Item, content: Content) -> bool:
    kind = content.items.get(item.kind)
    is_a_lost_page = kind and kind.category == "page" and item.label not in ("", *content.diary)
    return kind is not None and not is_a_lost_page


def _with_sound_definitions(state: GameState, content: Content) -> Content:
    """An adventure's own entry goes too, if it named something of a mod that has gone."""
    whole = extended(content, state.definitions, state.adventure)
    sound = {
        section: _keyed_among(tables, getattr(whole, section, ()))
        for section, tables in state.definitions.items()
    }
    if sound != state.definitions:
        state.definitions = sound
    return whole


def _leave_lost_areas(state: GameState, content: Content) -> list[str]:
    def is_defined(level: Level) -> bool:
        area = content.areas.get(level.area)
        return level.area in state.maps or (area is not None and area.has_floor(level.floor))

    party, present = state.party, state.level
    state.levels = {key: level for key, level in state.levels.items() if is_defined(level)}
    state.purses = [(key, at) for key, at in state.purses if key in state.levels]
    party.reached = {
        area: min(floor, content.areas[area].floors or floor)
        for area, floor in _keyed_among(party.reached, content.areas).items()
    }
    if party.home not in content.areas:
        party.home = None
    if party.level in state.levels:
        return []
    town = level_of(state, content, (), home_town(state, content))
    start = next((each.at for each in town.fittings if isinstance(each, Start)), Cell(0, 0))
    party.level = town.key
    party.at = min((at for at in town.find(*WALKABLE) if not town.group_at(at)), key=start.steps_to)
    return [f"the place where you are ({present.name})"]


class _PartyCheck:
    def __init__(self, state: GameState, content: Content) -> None:
        self._state, self._content = state, content
        self._lost: list[str] = []

    def run(self) -> list[str]:
        party = self._state.party
        party.members = [hero for hero in party.members if self._keeps_hero(hero)]
        party.fallen = [hero for hero in party.fallen if self._keeps_hero(hero)]
        party.bench = [hero for hero in party.bench if self._keeps_hero(hero)]
        party.pack = [item for item in party.pack if self._keeps_item(item)]
        if party.candidate and not _PartyCheck(self._state, self._content)._fits(party.candidate):
            party.candidate = None
        return list(dict.fromkeys(self._lost))

    def _fits(self, stranger: Hero) -> bool:
        self._mend(stranger)
        return not self._lost

    def _keeps_hero(self, hero: Hero) -> bool:
        self._mend(hero)
        if not hero.kind or hero.kind in self._content.monsters:
            return True
        self._lost.append(f"the {spaced(hero.kind)} who follows you")
        if hero.equipment:
            level, at = self._state.level, self._state.party.at
            level.piles.setdefault(level.index(at), []).extend(hero.equipment.values())
        return False

    def _mend(self, hero: Hero) -> None:
        content = self._content
        if hero.race and hero.race not in content.races:
            self._lost.append(f"{hero.name}'s race ({spaced(hero.race)})")
            hero.race = PLAIN_RACE
        if hero.hero_class and hero.hero_class not in content.classes:
            self._lost.append(f"{hero.name}'s class ({spaced(hero.hero_class)})")
            hero.hero_class, hero.mana = PLAIN_CLASS, 0
        self._lost += [f"the spell {spaced(s)}" for s in hero.taught if s not in content.spells]
        own = {t.id for t in content.talents.values() if t.hero_class == hero.hero_class}
        self._lost += [f"the talent {spaced(t)}" for t in hero.talents if t not in content.talents]
        hero.talents = _among(hero.talents, own)
        hero.recovering = _keyed_among(hero.recovering, own)
        hero.lately = _among(hero.lately, own | content.spells.keys())
        hero.taught = _among(hero.taught, content.spells)
        hero.favourites = _among(hero.favourites, content.spells)
        hero.spell_skill = _keyed_among(hero.spell_skill, content.spells)
        hero.equipment = {
            slot: item for slot, item in hero.equipment.items() if self._keeps_item(item)
        }
        _clear_conditions(hero, content)

    def _keeps_item(self, item: Item) -> bool:
        """The phrase names no ego that the player has yet to discover."""
        if not _is_defined(item, self._content):
            self._lost.append(f"the {spaced(item.kind)}")
            return False
        if item.ego and item.ego not in self._content.egos:
            self._lost.append(f"the magic of the {self._content.items[item.kind].name}")
            item.ego = None
        return True


def _clear_knowledge(state: GameState, content: Content) -> None:
    knowledge = state.knowledge
    knowledge.known_kinds = _among(knowledge.known_kinds, content.items)
    knowledge.trials = _keyed_among(knowledge.trials, content.items)
    knowledge.pages = _among(knowledge.pages, content.diary)
    knowledge.monsters = _keyed_among(knowledge.monsters, content.monsters)
    looks = _keyed_among(state.looks, content.items)
    state.looks = {kind: look for kind, look in looks.items() if look in content.looks}
    state.slain = _among(state.slain, content.monsters)
    state.fugitives = _among(state.fugitives, content.monsters)
    state.grudges = _keyed_among(state.grudges, content.monsters)
    state.relics = _among(state.relics, content.items)


def _clear_level(level: Level, content: Content) -> None:
    gone: set[tuple[Cell, MarkKind]] = set()
    gone |= {(each.at, "monster") for each in level.groups if each.kind not in content.monsters}
    gone |= {(each.at, "trap") for each in level.traps if each.kind not in content.traps}
    gone |= {(each.at, "shop") for each in level.shops if each.kind not in content.shops}
    for group in level.groups:
        group.loot = defined_items(group.loot, content)
        for monster in group.members:
            _clear_conditions(monster, content)
        if kind := content.monsters.get(group.kind):
            _clear_moves(group, kind)
        if group.loot and group.kind not in content.monsters:  # it may be the party's, or a key
            level.piles.setdefault(level.index(group.at), []).extend(group.loot)
    level.groups = [group for group in level.groups if group.kind in content.monsters]
    level.traps = [trap for trap in level.traps if trap.kind in content.traps]
    level.shops = _defined_shops(level.shops, content)
    level.shuttered = _defined_shops(level.shuttered, content)
    for chest in level.chests:
        chest.items = defined_items(chest.items, content)
        if chest.trap and chest.trap not in content.traps:
            chest.trap, chest.trap_found = None, False
    alcoves = level.wiring.alcoves
    level.wiring.alcoves = {at: it for at, it in alcoves.items() if defined_items([it], content)}
    for index, pile in list(level.piles.items()):
        level.piles[index] = kept = defined_items(pile, content)
        if len(kept) < len(pile):
            gone.add((level.cell(index), "item"))
            if not kept:
                del level.piles[index]
    _erase_marks(level, gone | _marks_of_missing(level, content))


def _clear_moves(group: Group, kind: MonsterKind) -> None:
    move = kind.repertoire.get(group.move or "")
    if group.move and not (move and bool(move.wind_up) == bool(group.wound_up)):
        group.plan = group.move = group.wound_up = None
    group.recovering = _keyed_among(group.recovering, kind.repertoire)
    group.phase = min(group.phase, len(kind.phases) + 1)


def _marks_of_missing(level: Level, content: Content) -> set[tuple[Cell, MarkKind]]:
    """Of monsters that were detected, and have moved since."""
    marks = (mark for on_cell in level.chart.marks.values() for mark in on_cell)
    detected = (mark for mark in marks if mark.kind == "monster" and mark.id)
    return {(mark.at, mark.kind) for mark in detected if mark.id not in content.monsters}


def _clear_scenery(level: Level, state: GameState, content: Content) -> None:
    """And the ladders, with their signs, that led down to areas that are gone."""
    level.surfaces = {at: kind for at, kind in level.surfaces.items() if kind in content.surfaces}
    for index in [at for at, cloud in level.clouds.items() if cloud.kind not in content.clouds]:
        clouds.clear(level, level.cell(index))
    area = content.areas.get(level.area)
    if level.region not in content.regions:
        dungeon = area if area and area.is_generated else content.main_dungeon
        level.region = dungeon.region_on(level.floor)
    known = {HALL, *content.areas, *state.maps}
    ways = [w for w in level.fittings if isinstance(w, Exit) and (w.area or w.map) not in known]
    for at in (way.at for way in ways if level.terrain(way.at) is Terrain.LADDER_DOWN):
        level.set_terrain(at, Terrain.FLOOR)
        if level.chart.terrain[level.index(at)] != Terrain.UNKNOWN:
            level.chart.terrain[level.index(at)] = Terrain.FLOOR
        level.set_fittings(
            [each for each in level.fittings if each.at != at or not isinstance(each, Exit | Sign)]
        )
        _erase_marks(level, {(at, "sign")})


def _erase_marks(level: Level, gone: Container[tuple[Cell, MarkKind]]) -> None:
    marks = level.chart.marks
    for index, on_cell in list(marks.items()):
        marks[index] = [mark for mark in on_cell if (mark.at, mark.kind) not in gone]
        if on_cell and not marks[index]:
            del marks[index]


def _defined_shops(shops: list[Shop], content: Content) -> list[Shop]:
    for shop in shops:
        shop.wares = [ware for ware in shop.wares if defined_items([ware.item], content)]
    return [shop for shop in shops if shop.kind in content.shops]


def _cleared_map(blueprint: Blueprint, content: Content) -> Blueprint:
    spots = (_cleared_spot(spot, content) for spot in blueprint.objects)
    if blueprint.region not in content.regions:
        blueprint = replace(blueprint, region=content.main_dungeon.region_on(1))
    return replace(blueprint, objects=tuple(spot for spot in spots if spot))


def _cleared_spot(spot: AnyPlacement, content: Content) -> AnyPlacement | None:
    """What a map named is left to chance, or to its default, so that its wires still work."""
    missing = [f for f, section, name in ids_named(spot) if name not in getattr(content, section)]
    match spot:
        case _ if not missing:
            return spot
        case ShopSpot() | SurfaceSpot():
            return None
        case ItemSpot() if "kind" in missing:
            return ItemSpot(at=spot.at)
        case Prop():
            return spot  # the rules take unknown scenery for a landmark
        case PersonSpot():  # whom a button stands in for, if a way onward may hang on their word
            return WallButton(at=spot.at, id=spot.id, wires=spot.wires) if spot.wires else None
    return replace(spot, **dict.fromkeys(missing, ""))


def _clear_fittings(level: Level, content: Content) -> None:
    cleared = [_cleared_spot(each, content) for each in level.fittings]
    if cleared != level.fittings:
        people = (each for each in level.fittings if isinstance(each, PersonSpot))
        _erase_marks(
            level, {(one.at, "person") for one in people if one.kind not in content.people}
        )
        level.set_fittings([each for each in cleared if isinstance(each, Fitting)])


def _end_what_cannot_go_on(state: GameState, content: Content) -> None:
    party, level = state.party, state.level
    if all(group.id != party.foe for group in level.groups):
        party.foe = None
    if party.talking:
        person = content.people.get(party.talking[0])
        party.talking = party.talking if person and party.talking[1] in person.lines else None
    shop = level.shop_at(party.at)
    if not shop:
        party.shopping, party.haggle = False, None
    elif haggle := party.haggle:
        goods = [ware.item for ware in shop.wares] if haggle.buying else party.pack
        worn = party.members[0].equipment.values()
        if all(item.letter != haggle.letter for item in (*goods, *(() if haggle.buying else worn))):
            party.haggle = None


def _clear_conditions(actor: Actor, content: Content) -> None:
    actor.conditions = _keyed_among(actor.conditions, content.conditions)


def _among(ids: list[str], defined: Container[str]) -> list[str]:
    return [each for each in ids if each in defined]


def _keyed_among(by_id: dict[str, V], defined: Container[str]) -> dict[str, V]:
    return {each: value for each, value in by_id.items() if each in defined}
