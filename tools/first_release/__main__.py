"""`python -m tools.first_release` rebuilds the archive of 0.1.0 from git, the same each time."""

import io
import subprocess
import zipfile
from pathlib import Path

from arion.storage.replay.first_release import ARCHIVE

COMMIT = "29c6ca1"
PACKAGES = ("core", "content", "world", "rules", "dungeon", "tiled", "game", "storage")
KEPT = ("arion/__init__.py", *(f"arion/{name}" for name in PACKAGES), "assets/data", "maps")
HERE = Path(__file__).parent


def files() -> dict[str, bytes]:
    command = ["git", "-c", "core.autocrlf=false", "archive", "--format=zip", COMMIT, *KEPT]
    exported = subprocess.run(command, cwd=HERE.parents[1], capture_output=True, check=True).stdout
    with zipfile.ZipFile(io.BytesIO(exported)) as tree:
        released = {each.filename: tree.read(each) for each in tree.infolist() if not each.is_dir()}
    return released | {"__main__.py": (HERE / "engine.py").read_bytes()}


def main() -> None:
    ARCHIVE.parent.mkdir(exist_ok=True)
    with zipfile.ZipFile(ARCHIVE, "w") as archive:
        for name, data in sorted(files().items()):
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 9)
    print(f"{ARCHIVE}: {ARCHIVE.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
