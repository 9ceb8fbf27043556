"""The data that adventures bring into a game: taken on, kept while it is needed, and dropped."""

import itertools
from collections.abc import Collection, Iterable, Mapping
from typing import Any

import msgspec

from arion.content.catalogue import Content
from arion.content.definition import Findable
from arion.content.extension import Definitions, extended, owner_of, table_of
from arion.content.items import ItemKind, Magic
from arion.content.links import links_in, relinked
from arion.content.monsters import MonsterKind
from arion.content.places import Area
from arion.rules.context import Context
from arion.rules.items.own_looks import deal_own_looks
from arion.rules.places.areas import areas_of_adventure
from arion.world.blueprint import Adventure
from arion.world.state import GameState

Entries = dict[tuple[str, str], Any]  # by section and id
Tables = dict[tuple[str, str], dict[str, Any]]


def content_in(state: GameState, content: Content, area: Area) -> Content:
    """An adventure's own entries turn up by chance only on its own maps."""
    return extended(content, state.definitions, area.package if area.kind == "adventure" else None)


def take_on(ctx: Context, adventure: Adventure) -> None:
    """For a fresh start. What is left of an earlier version stays, but never turns up again.

    If this version uses the id of such a thing for another sort of thing, the old gets a new id.
    """
    state = ctx.state
    every = _entries(ctx.content, state.definitions)
    old = {key: entry for key, entry in every.items() if owner_of(key[1]) == adventure.id}
    new = _entries(extended(ctx.content, adventure.definitions), adventure.definitions)
    held = _needed(state, old, _named(state, old, without=areas_of_adventure(state, adventure.id)))
    unlike = {key[1] for key in old if key in new and _build(old[key]) != _build(new[key])}
    _forget(state, unlike - held)
    names = {name: _unused_id(name, old) for name in sorted(unlike & held)}
    _renamed(state, names)
    remembered = _needed(state, old, state.knowledge.monsters)
    left = {
        (section, names.get(name, name)): table_of(_retired(entry, names))
        for (section, name), entry in old.items()
        if name in held | remembered and (name in names or (section, name) not in new)
    }
    others = {key: table for key, table in _tables(state.definitions).items() if key not in old}
    _keep(state, others | left | _tables(adventure.definitions))
    own = {name for _, name in (*old, *left)}
    state.slain = [kind for kind in state.slain if kind not in own]
    state.fugitives = [kind for kind in state.fugitives if kind not in own]
    state.grudges = {kind: count for kind, count in state.grudges.items() if kind not in own}
    state.artifacts = [ego for ego in state.artifacts if ego not in own - held]
    ctx.content = extended(ctx.content, state.definitions, state.adventure)
    deal_own_looks(ctx)


def drop_unused(state: GameState, content: Content) -> None:
    """All of the finished adventures' that is not carried, lying somewhere, or remembered."""
    every = _entries(content, state.definitions)
    finished = {key: e for key, e in every.items() if owner_of(key[1]) not in state.begun}
    state.fugitives = [kind for kind in state.fugitives if ("monsters", kind) not in finished]
    needed = _needed(state, finished, {*_named(state, finished), *state.knowledge.monsters})
    tables = _tables(state.definitions).items()
    _keep(state, {key: table for key, table in tables if key not in finished or key[1] in needed})


def _entries(content: Content, definitions: Definitions) -> Entries:
    return {
        (section, name): getattr(content, section)[name]
        for section, tables in definitions.items()
        for name in tables
        if name in getattr(content, section, ())
    }


def _keep(state: GameState, tables: Tables) -> None:
    gone = {name for _, name in _tables(state.definitions)} - {name for _, name in tables}
    state.definitions = {}
    for (section, name), table in tables.items():
        state.definitions.setdefault(section, {})[name] = table
    _forget(state, gone)


def _tables(definitions: Definitions) -> Tables:
    return {(section, name): t for section, each in definitions.items() for name, t in each.items()}


def _named(state: GameState, entries: Entries, without: Collection[str] = ()) -> set[str]:
    """The ids that anything in the world holds, outside those areas."""
    if not entries:
        return set()
    levels = [level for level in state.levels.values() if level.area not in without]
    maps = [each for area, each in state.maps.items() if area not in without]
    trials = list(state.knowledge.trials.values())
    world = msgspec.msgpack.encode([state.party, levels, maps, trials])
    return {name for _, name in entries if msgspec.msgpack.encode(name) in world}


def _needed(state: GameState, entries: Entries, names: Iterable[str]) -> set[str]:
    """Those, with their looks and all that their entries name in turn."""
    links: dict[str, set[str]] = {}
    for (_, name), entry in entries.items():
        links.setdefault(name, {state.looks.get(name, name)})
        links[name] |= {link for _, _, link in links_in(entry)}
    needed: set[str] = set()
    waiting = list(names)
    while waiting:
        if (name := waiting.pop()) in links and name not in needed:
            needed.add(name)
            waiting += links[name]
    return needed


def _build(entry: object) -> object:
    """What the state of a thing relies on. Its other figures can change under it."""
    match entry:
        case ItemKind():
            return entry.category, entry.slot, entry.two_handed, len(entry.powers)
        case Magic():
            return len(entry.powers)
        case MonsterKind():
            moves = {key: bool(move.wind_up) for key, move in entry.repertoire.items()}
            return moves, len(entry.attacks), len(entry.phases)
    return getattr(entry, "category", None)


def _unused_id(name: str, entries: Entries) -> str:
    taken = {each for _, each in entries}
    return next(new for n in itertools.count(1) if (new := f"{name}~{n}") not in taken)


def _retired(entry: Any, names: Mapping[str, str]) -> Any:
    entry = relinked(entry, lambda _, name: names.get(name, name))
    return msgspec.structs.replace(entry, frequency=0) if isinstance(entry, Findable) else entry


def _renamed(value: Any, names: Mapping[str, str]) -> Any:
    """With those ids changed wherever they stand, and in place where that can be done."""
    match value:
        case _ if not names:
            pass
        case str():
            return names.get(value, value)
        case list():
            value[:] = [_renamed(each, names) for each in value]
        case dict():
            return {_renamed(key, names): _renamed(each, names) for key, each in value.items()}
        case tuple() if type(value) is tuple:
            return tuple(_renamed(each, names) for each in value)
        case msgspec.Struct():
            old = msgspec.structs.asdict(value)
            fields = {
                key: _renamed(each, names) for key, each in old.items() if key != "definitions"
            }
            if value.__struct_config__.frozen:
                return msgspec.structs.replace(value, **fields)
            for key, each in fields.items():
                setattr(value, key, each)
    return value


def _forget(state: GameState, gone: Collection[str]) -> None:
    knowledge = state.knowledge
    for listing in (knowledge.known_kinds, state.slain, state.artifacts):
        listing[:] = [name for name in listing if name not in gone]
    for table in (knowledge.trials, knowledge.monsters, state.grudges):
        for name in gone:
            table.pop(name, None)
    state.looks = {
        kind: look for kind, look in state.looks.items() if kind not in gone and look not in gone
    }
