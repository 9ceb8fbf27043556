"""What is left of a hero who has died for good."""

from pathlib import Path

from arion.core.writing import write_whole
from arion.storage.files import locked, move
from arion.storage.listing import (
    BACKGROUND_SUFFIX,
    BACKUP_SUFFIX,
    SUFFIX,
    background_path,
    backup_path,
    summary_of,
)
from arion.storage.names import safe_stem, unused_path


def write_record(folder: Path, name: str, record: str) -> Path:
    with locked(folder):
        path = unused_path(folder, safe_stem(name), ".txt")
        write_whole(path, f"{record.rstrip()}\n".encode())
    return path


def bury(hero_id: str, last_save: Path, saves: Path, graveyard: Path) -> None:
    """Moves the hero's saves, of every kind. What cannot be read is left alone."""
    spares = [backup_path(last_save), background_path(last_save)]
    candidates = [last_save, *spares, *sorted(saves.glob(f"*{SUFFIX}*"))]
    with locked(graveyard):
        for path in candidates:
            summary = summary_of(path)
            if summary and summary.hero_id == hero_id and not path.parent.samefile(graveyard):
                is_a_spare = path.suffix in (BACKUP_SUFFIX, BACKGROUND_SUFFIX)
                suffix = SUFFIX + path.suffix if is_a_spare else SUFFIX
                move(path, unused_path(graveyard, safe_stem(summary.name), suffix))
