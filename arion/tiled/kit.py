"""Folders that Tiled can work in: the starter kit, and a level that has been exported."""

import itertools
import os
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from arion.content.catalogue import Content
from arion.core.bundle import MAPS
from arion.core.errors import MapError
from arion.core.geometry import Cell
from arion.tiled.adventure_check import leads_to_hall
from arion.tiled.adventures import is_adventure
from arion.tiled.files import Files
from arion.tiled.loading import map_files
from arion.tiled.markup import add_properties, attributes, document
from arion.tiled.problems import Report
from arion.tiled.project import (
    PROJECT_NAME,
    SESSION_NAME,
    has_every_list,
    project_document,
    session_document,
)
from arion.tiled.reader import VAULTS_FOLDER, read_draft
from arion.tiled.tileset import PICTURE, TILE_SIZE, TILESET, gid_of, tileset_element
from arion.tiled.vocabulary import class_of
from arion.tiled.writer import changed_values, map_document, write_file
from arion.world import blueprint as drawn
from arion.world.blueprint import Blueprint
from arion.world.placement import Placement

STARTER = MAPS / "starter"
FIRST_MAP = "dungeon.tmx"

_ANYWHERE = Cell(0, 0)
# Ready-made variations. The plain objects are the tileset's own tiles.
TEMPLATES = {
    "sleeping_monster": drawn.MonsterSpot(at=_ANYWHERE, asleep=True),
    "guardian": drawn.MonsterSpot(at=_ANYWHERE, count=1, boost=3),
    "gold": drawn.ItemSpot(at=_ANYWHERE, kind="gold"),
    "fine_treasure": drawn.ItemSpot(at=_ANYWHERE, boost=5),
    "cursed_dagger": drawn.ItemSpot(at=_ANYWHERE, kind="dagger", cursed=True, to_hit=-3),
    "locked_chest": drawn.ChestSpot(at=_ANYWHERE, locked=True),
    "plain_trap": drawn.TrapSpot(at=_ANYWHERE, hidden=False),
    "glow": drawn.Light(at=_ANYWHERE, bare=True),
    "brass_lock": drawn.Lock(at=_ANYWHERE, label="brass"),
    "exit_to_hall": drawn.Exit(at=_ANYWHERE, map=drawn.HALL),
    "brass_key": drawn.Key(at=_ANYWHERE, label="brass"),
}


def editor_files(content: Content) -> dict[str, bytes]:
    """The project, the tileset and the templates, by their names within a folder of maps."""
    templates = {f"templates/{name}.tx": _template(thing) for name, thing in TEMPLATES.items()}
    return {
        PROJECT_NAME: project_document(content),
        TILESET.name: document(tileset_element()),
        PICTURE.name: PICTURE.read_bytes(),
        **templates,
    }


def _template(thing: Placement) -> bytes:
    name = class_of(thing)
    root = Element("template")
    SubElement(root, "tileset", firstgid="1", source=f"../{TILESET.name}")
    size = attributes(width=TILE_SIZE, height=TILE_SIZE)
    element = SubElement(root, "object", attributes(type=name, gid=gid_of(name)) | size)
    add_properties(element, name, changed_values(thing))
    return document(root)


def make_kit(folder: Path, content: Content) -> list[str]:
    """Writes those of the kit's files that are not there yet, and names those that were.

    Where the starter's maps would do harm, it writes only what the editor needs.
    """
    files = editor_files(content)
    if not takes_starter_maps(folder):
        own = [path.name for path in map_files(folder)]
        session = {SESSION_NAME: session_document(own[0])} if own else {}
        return _write_missing(folder, files | session)
    files[SESSION_NAME] = session_document(FIRST_MAP)
    for path in sorted(STARTER.glob("*.tmx")):
        files[path.name] = path.read_bytes().replace(b'source="../', b'source="')
    is_new = not os.path.lexists(folder / FIRST_MAP)
    if is_new and not _is_free_for(folder / TILESET.name, files[TILESET.name]):
        raise MapError(
            f"{folder} already holds a different {TILESET.name}, and nothing is ever overwritten; "
            "choose a new folder"
        )
    return _write_missing(folder, files)


def takes_starter_maps(folder: Path) -> bool:
    """An adventure would begin on them, and in a folder of vaults they would be built as rooms."""
    if is_adventure(folder) or folder.absolute().name.casefold() == VAULTS_FOLDER:
        return False
    drafts = (read_draft(Files(), Report(path), None) for path in map_files(folder))
    return not any(draft and leads_to_hall(draft) for draft in drafts)


def outdated(folder: Path, content: Content) -> list[str]:
    """Those of the editor's files there that lack some of today's tiles or lists."""
    tileset = document(tileset_element())
    is_old = not _is_free_for(folder / PICTURE.name, PICTURE.read_bytes())
    names = (
        [TILESET.name, PICTURE.name]
        if is_old and not _is_free_for(folder / TILESET.name, tileset)
        else []
    )
    return names if has_every_list(folder / PROJECT_NAME, content) else [PROJECT_NAME, *names]


def export(blueprint: Blueprint, path: Path, content: Content, *, overwrite: bool = False) -> None:
    """Writes the map, and beside it the tileset, under another name if its own is taken."""
    folder = path.parent
    for number in itertools.count(1):
        stem = TILESET.stem if number == 1 else f"{TILESET.stem}-{number}"
        tileset, picture = stem + TILESET.suffix, stem + PICTURE.suffix
        files = {tileset: document(tileset_element(picture)), picture: PICTURE.read_bytes()}
        if all(_is_free_for(folder / name, data) for name, data in files.items()):
            break
    wardens = {kind.id for kind in content.monsters.values() if "warden" in kind.habits}
    level = map_document(blueprint, tileset, wardens)
    if not overwrite and not _is_free_for(path, level):
        raise MapError(f"{path} is already there; choose another name, or add --force")
    project = {PROJECT_NAME: project_document(content), SESSION_NAME: session_document(path.name)}
    _write_missing(folder, files | project)
    write_file(path, level)


def _is_free_for(path: Path, data: bytes) -> bool:
    if not os.path.lexists(path):
        return True
    try:
        return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data
    except OSError:
        return False


def _write_missing(folder: Path, files: dict[str, bytes]) -> list[str]:
    kept = [name for name in files if os.path.lexists(folder / name)]
    for name, data in files.items():
        if name not in kept:
            write_file(folder / name, data)
    return kept
