"""Putting a pack among the player's adventures, whole or not at all."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from arion.core.bundle import MAPS
from arion.core.errors import MapError
from arion.core.words import as_typed
from arion.storage.files import move
from arion.storage.home import Home
from arion.storage.names import safe_stem, unused_path
from arion.tiled import archives
from arion.tiled.adventures import ADVENTURES_FOLDER
from arion.tiled.cover import COVER_FILE, read_cover
from arion.tiled.files import locate, stamp
from arion.tiled.loading import entries, map_files, subfolders
from arion.tiled.packing import Inspection, parcel
from arion.tiled.problems import Fault, Report
from arion.tiled.shelves import UNPACKED_FOLDER, adventure_folders, unpacked_copy
from arion.tiled.survey import real_path
from arion.tiled.zip_names import LITTER
from arion.world.blueprint import Adventure


class Installation(NamedTuple):
    adventure: Adventure
    is_news: bool = True  # or else just the same was there already
    replaced: str | None = None  # the version that was there, which may be ""
    kept: Path | None = None  # where that now is, if it may hold someone's work

    @property
    def headline(self) -> str:
        state = "is installed" if self.is_news else "is already installed"
        return f"{self.adventure.name} {state}"

    @property
    def details(self) -> list[str]:
        version, author = self.adventure.version, self.adventure.author
        lines = []
        if version or author:
            by = f"by {author}" if author else ""
            lines.append(f"This is {', '.join(filter(None, [_version(version), by]))}.")
        if self.replaced is not None:
            is_other = self.replaced not in ("", version)
            lines.append(f"It replaces {_version(self.replaced) if is_other else 'another copy'}.")
        if self.kept:
            lines.append(f"What was there has been kept, as {as_typed(str(self.kept))}")
        return [*lines, "Take it up at the Main Hall, in town."]


def _version(number: str) -> str:
    return f"version {number}" if number else ""


def install(source: Path, home: Home) -> Installation:
    """Of a zip or a folder, which is left as it is. Raises `MapError`, having changed nothing."""
    shelf = home.adventures_folder
    with archives.refusing(source), archives.scratch(shelf) as workshop:
        if source.is_dir():
            source = _innermost(source)
            if real_path(source) in map(real_path, adventure_folders(shelf)[0].values()):
                return Installation(Inspection(source, home.content).adventure(), is_news=False)
            archive = workshop / "packed.zip"
            archive.write_bytes(parcel(source, home.content).data)
        else:
            archive = source
        inspection = Inspection(archives.unpacked(archive, workshop / "new"), home.content, source)
        adventure = inspection.adventure()
        if adventure.id in adventure_folders(MAPS / ADVENTURES_FOLDER)[0]:
            raise Fault(
                f"an adventure that comes with the game is called '{adventure.id}' too; "
                "give this one's folder another name"
            )
        return _shelve(inspection.folder, adventure, home, workshop / "old")


def _innermost(folder: Path) -> Path:
    """Unzipping by hand often leaves the adventure in a second folder."""
    inner = [each for each in subfolders(folder) if each.name.casefold() not in LITTER]
    if len(inner) != 1 or inner[0].is_symlink() or stamp(locate(folder, COVER_FILE)):
        return folder
    return folder if map_files(folder) else _innermost(inner[0])


def _shelve(new: Path, adventure: Adventure, home: Home, discard: Path) -> Installation:
    shelf = home.adventures_folder
    old = adventure_folders(shelf)[0].get(adventure.id)
    if old and archives.digest(old) == archives.digest(new):
        return Installation(adventure, is_news=False)
    replaced = _version_in(old) if old else None
    old_zip = _zip_of(old, shelf) if old else None
    folder = old if old and not old_zip else shelf / new.name
    kept = None
    if os.path.lexists(folder) and not archives.is_as_unpacked(folder):
        kept = _place_in_bin(home, folder.name, "")
    archives.exchange(new, folder, kept or discard)
    if old_zip:
        binned = _place_in_bin(home, old_zip.stem, archives.SUFFIX)
        move(old_zip, binned)
        kept = kept or binned
    return Installation(adventure, replaced=replaced, kept=kept)


def _version_in(folder: Path) -> str:
    with Report(folder).noting():
        return " ".join(read_cover(locate(folder, COVER_FILE)).version.split())
    return ""


def _zip_of(folder: Path, shelf: Path) -> Path | None:
    """The zip on the shelf that the folder is a copy of."""
    for archive in filter(archives.is_zip, entries(shelf)):
        with suppress(MapError):
            if unpacked_copy(archive, shelf / UNPACKED_FOLDER) == folder:
                return archive
    return None


def _place_in_bin(home: Home, name: str, suffix: str) -> Path:
    home.bin_folder.mkdir(parents=True, exist_ok=True)
    return unused_path(home.bin_folder, safe_stem(as_typed(name)), suffix)
