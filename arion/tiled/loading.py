"""Maps and vaults that are fit to be played."""

import os
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from arion.content.catalogue import Content
from arion.dungeon.reach import cells_of
from arion.dungeon.vaults import entrances, tidied
from arion.tiled.files import Files
from arion.tiled.problems import BadMap, Fault
from arion.tiled.reader import MapDraft
from arion.tiled.survey import Survey
from arion.world.blueprint import Blueprint, Start
from arion.world.terrain import WALKABLE

MAP_SUFFIXES = (".tmx", ".tmj", ".json")


def load_maps(path: Path | str, content: Content) -> dict[str, Blueprint]:
    """The map, and after it all that its exits lead to, by the names that the exits use.

    Raises `MapError` if any of them has an error.
    """
    return playable(Survey(Path(path), content))


def playable(survey: Survey) -> dict[str, Blueprint]:
    if survey.error_count:
        raise BadMap(survey.problems)
    return {
        name: _on_its_own(draft) if draft.is_vault else draft.blueprint
        for name, draft in survey.drafts.items()
    }


def _on_its_own(draft: MapDraft) -> Blueprint:
    """A vault that is tried out as a map begins just inside an entrance."""
    vault = tidied(draft.blueprint)
    way, porch = entrances(draft.blueprint)[0]
    at = min(cells_of(vault, map(chr, WALKABLE)), key=way.steps_to, default=way)
    return replace(vault, objects=(Start(at=at, facing=porch.direction_to(way)), *vault.objects))


def load_vaults(folder: Path, content: Content) -> tuple[list[Blueprint], list[str]]:
    """The good vaults in a folder, and a line about each bad one."""
    vaults, complaints = [], []
    for path in map_files(folder):
        survey = Survey(path, content, as_vault=True)
        if survey.error_count:
            complaints.append(str(BadMap(survey.problems)))
        else:
            vaults += [draft.blueprint for draft in survey.drafts.values()]
    return vaults, complaints


def map_files(folder: Path) -> list[Path]:
    return [path for path in entries(folder) if _is_a_map(path)]


def subfolders(folder: Path) -> list[Path]:
    return [path for path in entries(folder) if os.path.isdir(path)]  # noqa: PTH112 (never raises)


def entries(folder: Path) -> list[Path]:
    """In the same order on every system, and without hidden files."""
    try:
        paths = [path for path in folder.iterdir() if not path.name.startswith(".")]
    except OSError:
        return []
    return sorted(paths, key=lambda path: path.name)


def _is_a_map(path: Path) -> bool:
    suffix = path.suffix.casefold()
    if suffix == ".json":  # which Tiled also gives to tilesets and templates
        with suppress(Fault):
            return '"layers"' in Files().text(path)
    return suffix in MAP_SUFFIXES
