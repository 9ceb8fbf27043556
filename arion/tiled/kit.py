"""Folders that Tiled can work in: the starter kit, and a level that has been exported."""

import itertools
import os
import re
from collections.abc import Sequence
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from arion.content.catalogue import Content
from arion.core.bundle import MAPS
from arion.core.errors import MapError
from arion.core.geometry import Cell
from arion.tiled.adventure_check import leads_to_hall
from arion.tiled.adventures import ADVENTURES_FOLDER, AdventureSurvey, is_adventure
from arion.tiled.cover import COVER_FILE
from arion.tiled.files import Files
from arion.tiled.loading import map_files, subfolders
from arion.tiled.markup import add_properties, attributes, document
from arion.tiled.problems import Report
from arion.tiled.project import (
    PROJECT_NAME,
    SESSION_NAME,
    has_every_list,
    project_document,
    refreshed_project,
    session_document,
)
from arion.tiled.reader import VAULTS_FOLDER, read_draft
from arion.tiled.tileset import PICTURE, TILE_SIZE, TILESET, gid_of, tileset_element
from arion.tiled.vocabulary import class_of
from arion.tiled.writer import changed_values, map_document, write_file
from arion.world import blueprint as drawn
from arion.world import wiring
from arion.world.blueprint import Blueprint
from arion.world.placement import Placement

STARTER = MAPS / "starter"
FIRST_MAP = "dungeon.tmx"
SAMPLES = MAPS / "samples"
BLANK = MAPS / "blank"  # what a new adventure begins as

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
    "toggling_lever": wiring.Lever(at=_ANYWHERE, target=_ANYWHERE, toggles=True),
    "held_plate": wiring.Plate(at=_ANYWHERE, target=_ANYWHERE, held_by="anything"),
    "offering_alcove": wiring.Alcove(at=_ANYWHERE, takes="garnet", keeps=True),
    "robbed_alcove": wiring.Alcove(at=_ANYWHERE, inverted=True),
    "keen_ear": wiring.Ear(at=_ANYWHERE, loudness=1),
    "dull_ear": wiring.Ear(at=_ANYWHERE, loudness=8),
    "typed_riddle": wiring.Riddle(
        at=_ANYWHERE, text="What has a bed and never sleeps?", answer="river|stream"
    ),
    "chosen_riddle": wiring.Riddle(
        at=_ANYWHERE, text="Which is deepest?", answer="Sleep", choices="A well|Sleep|The sea"
    ),
    "delay": wiring.Timer(at=_ANYWHERE, wait=5, turns=0),
    "pulse": wiring.Timer(at=_ANYWHERE, wait=3, turns=3, repeats=True, running=True, hidden=True),
    "hidden_trapdoor": wiring.Trapdoor(at=_ANYWHERE, hidden=True),
    "alarm_bell": wiring.Sound(at=_ANYWHERE, sound="bell", caption="a bell", loudness=20),
}


def editor_files(content: Content, sounds: Sequence[str] = ()) -> dict[str, bytes]:
    """The project, the tileset and the templates, by their names within a folder of maps."""
    templates = {f"templates/{name}.tx": _template(thing) for name, thing in TEMPLATES.items()}
    return {
        PROJECT_NAME: project_document(content, sounds),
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
    files = editor_files(*_offered(folder, content))
    if not takes_starter_maps(folder):
        own = [path.name for path in map_files(folder)]
        session = {SESSION_NAME: session_document(own[0])} if own else {}
        return _write_missing(folder, files | session)
    files[SESSION_NAME] = session_document(FIRST_MAP)
    files |= _copies(STARTER)
    is_new = not os.path.lexists(folder / FIRST_MAP)
    if is_new and not _is_free_for(folder / TILESET.name, files[TILESET.name]):
        raise MapError(
            f"{folder} already holds a different {TILESET.name}, and nothing is ever overwritten; "
            "choose a new folder"
        )
    kept = _write_missing(folder, files)
    if takes_samples(folder):
        _write_missing(folder / SAMPLES.name, _copies(SAMPLES, tileset_folder="../"))
        for sample in filter(is_adventure, subfolders(SAMPLES)):
            _write_missing(folder / SAMPLES.name / sample.name, _copies(sample))
            make_kit(folder / SAMPLES.name / sample.name, content)
    return kept


def make_adventure(folder: Path, content: Content) -> list[str]:
    """As `make_kit`, with a cover and one bare map. Maps that are there already are its maps."""
    files = _copies(BLANK)
    if map_files(folder):
        start = re.compile(rb"^start = .*\n", re.MULTILINE)
        files = {COVER_FILE: start.sub(b"", files[COVER_FILE])}
    return _write_missing(folder, files) + make_kit(folder, content)


def _copies(source: Path, tileset_folder: str = "") -> dict[str, bytes]:
    """The files in one of the game's folders, with those of an adventure's data."""
    paths = sorted([*source.glob("*.tmx"), *source.glob("*.toml"), *source.glob("data/*.toml")])
    reference = f'source="{tileset_folder}'.encode()
    return {
        path.relative_to(source).as_posix(): re.sub(
            rb'source="(\.\./)+', reference, path.read_bytes()
        )
        for path in paths
    }


def _offered(folder: Path, content: Content) -> tuple[Content, list[str]]:
    """What the lists hold there: an adventure adds its own entries and sounds."""
    if not is_adventure(folder):
        return content, []
    survey = AdventureSurvey(folder, content)
    return survey.content, sorted(survey.pack.media.sounds)


def refresh_lists(folder: Path, content: Content) -> None:
    """Brings the game's classes and lists in a project up to date, and keeps all else in it."""
    path = folder / PROJECT_NAME
    write_file(path, refreshed_project(path, *_offered(folder, content)))


def takes_samples(folder: Path) -> bool:
    """They would be packed with an adventure, and an older tileset lacks their tiles."""
    is_among_adventures = folder.absolute().parent.name.casefold() == ADVENTURES_FOLDER
    return takes_starter_maps(folder) and not (is_among_adventures or _has_old_tileset(folder))


def _has_old_tileset(folder: Path) -> bool:
    files = {PICTURE.name: PICTURE.read_bytes(), TILESET.name: document(tileset_element())}
    return not any(_is_free_for(folder / name, data) for name, data in files.items())


def takes_starter_maps(folder: Path) -> bool:
    """An adventure would begin on them, and in a folder of vaults they would be built as rooms."""
    if is_adventure(folder) or folder.absolute().name.casefold() == VAULTS_FOLDER:
        return False
    drafts = (read_draft(Files(), Report(path), None) for path in map_files(folder))
    return not any(draft and leads_to_hall(draft) for draft in drafts)


def outdated(folder: Path, content: Content) -> list[str]:
    """Those of the editor's files there that lack some of today's tiles or lists."""
    names = [TILESET.name, PICTURE.name] if _has_old_tileset(folder) else []
    is_whole = has_every_list(folder / PROJECT_NAME, *_offered(folder, content))
    return names if is_whole else [PROJECT_NAME, *names]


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
