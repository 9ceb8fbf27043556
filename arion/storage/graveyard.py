"""What is left of a hero who has died for good."""

import shutil
from pathlib import Path

from arion.core.writing import write_whole
from arion.storage.files import locked
from arion.storage.listing import BACKUP_SUFFIX, SUFFIX, backup_path, summary_of
from arion.storage.names import safe_stem, unused_path


def write_record(folder: Path, name: str, record: str) -> Path:
    with locked(folder):
        path = unused_path(folder, safe_stem(name), ".txt")
        write_whole(path, f"{record.rstrip()}\n".encode())
    return path


def bury(hero_id: str, last_save: Path, saves: Path, graveyard: Path) -> None:
    """Moves the hero's saves, backups and rescue saves. What cannot be read is left alone."""
    candidates = [last_save, backup_path(last_save), *sorted(saves.glob(f"*{SUFFIX}*"))]
    with locked(graveyard):
        for path in candidates:
            summary = summary_of(path)
            if summary and summary.hero_id == hero_id and not path.parent.samefile(graveyard):
                suffix = SUFFIX + BACKUP_SUFFIX if path.suffix == BACKUP_SUFFIX else SUFFIX
                shutil.move(path, unused_path(graveyard, safe_stem(summary.name), suffix))
