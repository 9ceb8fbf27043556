"""Checks that a state which has been read fits together, and fits the content."""

from collections.abc import Iterable, Iterator

from arion.content.catalogue import Content
from arion.core.errors import SaveError
from arion.core.words import listed
from arion.world.actors import Hero
from arion.world.blueprint import Blueprint, ChestSpot, ItemSpot, MonsterSpot, ShopSpot, TrapSpot
from arion.world.items import Item
from arion.world.level import Level
from arion.world.state import GameState
from arion.world.terrain import Terrain

MOST_NAMED = 3

Reference = tuple[str, str | None]  # a sort of content, and an id if there is one


def check_shape(state: GameState) -> None:
    if not state.party.members:
        raise SaveError("it is damaged: it holds no hero")
    for key, level in state.levels.items():
        cells, chart = level.cells, level.chart.terrain
        is_grid = level.width > 0 and len(cells) % level.width == 0 and len(chart) == len(cells)
        if not is_grid or cells.translate(None, bytes(Terrain)):
            raise SaveError(f"it is damaged: the level {key!r} is malformed")
    if state.party.level not in state.levels or not state.level.contains(state.party.at):
        raise SaveError("it is damaged: the hero is on none of its levels")


def check_ids(state: GameState, content: Content) -> None:
    known = {
        "race": content.races.keys(),
        "class": content.classes.keys(),
        "spell": content.spells.keys(),
        "condition": content.conditions.keys(),
        "item": content.items.keys(),
        "ego": content.egos.keys(),
        "look": content.looks.keys(),
        "shop": content.shops.keys(),
        "monster": content.monsters.keys(),
        "trap": content.traps.keys(),
        "diary page": content.diary.keys(),
    }
    missing = [
        f"the {sort} {name!r}"
        for sort, name in dict.fromkeys(_in_state(state))
        if name and name not in known[sort]
    ]
    if len(missing) > MOST_NAMED:
        missing[MOST_NAMED:] = [f"{len(missing) - MOST_NAMED} more"]
    if missing:
        raise SaveError(f"it needs {listed(missing)}, which the game's data files do not have")


def _in_state(state: GameState) -> Iterator[Reference]:
    party = state.party
    for hero in filter(None, [*party.members, *party.fallen, party.candidate]):
        yield from _in_hero(hero)
    yield from _in_items(party.pack)
    yield from _in_items(item for bones in state.bones for item in bones.gear)
    for level in state.levels.values():
        yield from _in_level(level)
    for blueprint in state.maps.values():
        yield from _in_blueprint(blueprint)
    monsters = (*state.knowledge.monsters, *state.slain, *state.fugitives)
    yield from (("monster", kind) for kind in monsters)
    items = (*state.looks, *state.relics, *state.knowledge.trials)
    yield from (("item", kind) for kind in items)
    yield from (("diary page", page) for page in state.knowledge.pages)
    yield from (("look", look) for look in state.looks.values())


def _in_hero(hero: Hero) -> Iterator[Reference]:
    yield "race", hero.race
    yield "class", hero.hero_class
    yield "monster", hero.kind
    yield from (("spell", spell) for spell in hero.taught)
    yield from (("condition", name) for name in hero.conditions)
    yield from _in_items(hero.equipment.values())


def _in_items(items: Iterable[Item]) -> Iterator[Reference]:
    for item in items:
        yield "item", item.kind
        yield "ego", item.ego


def _in_level(level: Level) -> Iterator[Reference]:
    for group in level.groups:
        yield "monster", group.kind
        yield from (("condition", name) for member in group.members for name in member.conditions)
        yield from _in_items(group.loot)
    for pile in level.piles.values():
        yield from _in_items(pile)
    for chest in level.chests:
        yield "trap", chest.trap
        yield from _in_items(chest.items)
    for shop in level.shops + level.shuttered:
        yield "shop", shop.kind
        yield from _in_items(ware.item for ware in shop.wares)
    yield from (("trap", trap.kind) for trap in level.traps)


def _in_blueprint(blueprint: Blueprint) -> Iterator[Reference]:
    for spot in blueprint.objects:
        match spot:
            case MonsterSpot():
                yield "monster", spot.kind
            case ItemSpot():
                yield "item", spot.kind
                yield "ego", spot.ego
            case ChestSpot():
                yield "trap", spot.trap
            case TrapSpot():
                yield "trap", spot.kind
            case ShopSpot():
                yield "shop", spot.kind
