"""Monster memory, which outlives the hero."""

from collections.abc import Mapping
from pathlib import Path

from arion.storage.files import locked, read_json, write_json
from arion.world.knowledge import Memory


def read_memories(path: Path) -> dict[str, Memory]:
    return read_json(path, dict[str, Memory]) if path.exists() else {}


def add_memories(path: Path, memories: Mapping[str, Memory]) -> None:
    with locked(path.parent):
        before = read_memories(path)
        after = before | {
            kind: _merged(before.get(kind, Memory()), memory) for kind, memory in memories.items()
        }
        if after != before:
            write_json(path, after)


def _merged(old: Memory, new: Memory) -> Memory:
    """A hero's counts include those inherited, so the greater is kept, never the sum."""
    return Memory(
        kills=max(old.kills, new.kills),
        heroes_slain=max(old.heroes_slain, new.heroes_slain),
        noise_known=old.noise_known or new.noise_known,
        blows_felt={
            blow: max(old.blows_felt.get(blow, 0), new.blows_felt.get(blow, 0))
            for blow in old.blows_felt | new.blows_felt
        },
        spells=list(dict.fromkeys(old.spells + new.spells)),
        facts=list(dict.fromkeys(old.facts + new.facts)),
    )
