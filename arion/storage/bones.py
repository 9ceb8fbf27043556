"""Heroes lost for good, who haunt later games until they are laid to rest. Each is a file."""

from collections.abc import Iterable
from pathlib import Path

from arion.content.catalogue import Content
from arion.storage.files import locked
from arion.storage.missing_content import defined_items
from arion.storage.names import safe_stem
from arion.storage.versioned import VersionedFile
from arion.world.bones import Bones

BONES_FILE = VersionedFile(Bones)


def read_bones(folder: Path, content: Content) -> tuple[list[Bones], list[str]]:
    """One set for each depth, less what the content lacks, and a line for each unreadable file."""
    every, problems = BONES_FILE.read_each(folder)
    found = list({bones.depth: bones for bones in every}.values())
    for bones in found:
        bones.gear = defined_items(bones.gear, content)
    return found, problems


def leave_bones(folder: Path, bones: Bones) -> None:
    with locked(folder):
        BONES_FILE.write(_path(folder, bones.id), bones)


def clear_bones(folder: Path, laid_to_rest: Iterable[str]) -> None:
    for bones_id in laid_to_rest:
        BONES_FILE.remove(_path(folder, bones_id))


def _path(folder: Path, bones_id: str) -> Path:
    return folder / f"{safe_stem(bones_id)}.json"
