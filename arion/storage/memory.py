"""Monster memory, which outlives the hero."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import msgspec

from arion.core.stored import Stored
from arion.storage.files import locked
from arion.storage.migrations import spells_to_moves
from arion.storage.versioned import Table, VersionedFile
from arion.world.knowledge import Memory


class _Memories(Stored):
    monsters: dict[str, Memory]


def _from_version_1(monsters: Table) -> Table:
    """It had no room for a version."""
    spells_to_moves.migrate(monsters)
    return {"monsters": monsters}


MEMORY_FILE = VersionedFile(_Memories, migrations=(_from_version_1,))


def read_memories(path: Path) -> dict[str, Memory]:
    return MEMORY_FILE.read(path).monsters if path.exists() else {}


def add_memories(path: Path, memories: Mapping[str, Memory]) -> None:
    with locked(path.parent):
        before = read_memories(path)
        after = _merged(before, dict(memories))
        if after != before:
            MEMORY_FILE.write(path, _Memories(after))


def _merged(old: Any, new: Any) -> Any:
    """A hero's counts include those inherited, so the greater is kept, never the sum."""
    match old:
        case Memory():
            return Memory(**_merged(msgspec.structs.asdict(old), msgspec.structs.asdict(new)))
        case dict():
            return old | new | {key: _merged(old[key], new[key]) for key in old if key in new}
        case list():
            return list(dict.fromkeys(old + new))
    return max(old, new)
