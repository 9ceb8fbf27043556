"""Build the download for this system: python -m tools.download [--out FOLDER]."""

import argparse
import platform
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from arion.core.version import VERSION
from tools.download.contents import CHECKOUT, CONSOLE, HERE, WINDOWED
from tools.download.licences import unlicensed, write_licences

NAME = f"Arion-{VERSION}-{platform.system()}-{platform.machine()}"
IS_WINDOWS = sys.platform == "win32"
HOW_TO_START = """\
Arion {version}: a dungeon crawler in which you hear monsters before you see them.

Unpack the whole folder, and start "{windowed}". There is nothing to install.

On the keypad, 8 and 2 step, 4 and 6 turn, 1 and 7 climb, 5 enters a house and
3 lists every command. The arrow keys, the mouse and a gamepad work too, and
? shows the rest.

In a terminal in this folder:

    {console} --text        plays in plain lines, which suit a screen reader
    {console} map new kit   makes a folder of maps to edit in Tiled
    {console} --help        lists the rest

Your saves and settings are in {home}, so you can
move, replace or delete this folder and lose nothing.

After Arion (1994) by Michael Goatly. The licences are in "licences".
"""


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="python -m tools.download", description="Build a download that needs no Python."
    )
    parser.add_argument("--out", type=Path, default=CHECKOUT / "dist", help="default: dist")
    folder = parser.parse_args(arguments).out.absolute() / NAME
    if not (find_spec("PyInstaller") and find_spec("PIL")):
        parser.exit(1, 'This needs PyInstaller and Pillow: pip install ".[download]"\n')
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        archive = _build(folder)
    except (OSError, subprocess.CalledProcessError) as error:
        parser.exit(1, f"The download could not be built: {error}\n")
    for library in unlicensed(folder):
        print(f"Warning: native-libraries.txt has no licence for {library}", file=sys.stderr)
    print(_with_size(folder), _with_size(archive), sep="\n")
    return 0


def _build(folder: Path) -> Path:
    """Gives the archive. An earlier build is replaced only once the new one is whole."""
    with tempfile.TemporaryDirectory(dir=folder.parent) as work:
        freeze = [sys.executable, "-m", "PyInstaller", "--log-level", "WARN"]
        places = ["--workpath", f"{work}/work", "--distpath", work]
        subprocess.run([*freeze, *places, HERE / "arion.spec"], cwd=CHECKOUT, check=True)
        built = Path(work, CONSOLE)
        write_licences(built / "licences")
        (built / "README.txt").write_text(_how_to_start(), encoding="utf-8")
        if folder.exists():
            shutil.rmtree(folder)
        built.rename(folder)
    kind = "zip" if IS_WINDOWS else "gztar"  # a zip would lose the links and the right to run
    return Path(shutil.make_archive(str(folder), kind, folder.parent, folder.name))


def _how_to_start() -> str:
    homes = {"win32": r"%LOCALAPPDATA%\arion", "darwin": "~/Library/Application Support/arion"}
    return HOW_TO_START.format(
        version=VERSION,
        windowed=WINDOWED,
        console=f".\\{CONSOLE}" if IS_WINDOWS else f"./{CONSOLE}",
        home=homes.get(sys.platform, "~/.local/share/arion"),
    )


def _with_size(path: Path) -> str:
    size = sum(each.lstat().st_size for each in (path, *path.rglob("*")) if each.is_file())
    return f"{size / 1e6:4.0f} MB  {path}"


if __name__ == "__main__":
    sys.exit(main())
