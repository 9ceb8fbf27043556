"""What goes into the download, and what stays out."""

import ast
import re
import tomllib
import zipfile
from collections.abc import Iterable, Iterator
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import Any

from packaging.requirements import Requirement

from arion.core.bundle import EDITIONS, PICTURES

HERE = Path(__file__).resolve().parent
CHECKOUT = HERE.parent.parent

CONSOLE = "arion"  # as every message and page calls it
WINDOWED = "Play Arion"

# Python can do without each, and the game uses none. They would bring OpenSSL, GNU readline and Tk.
_UNUSED_MODULES = ("_hashlib", "_ssl", "_uuid", "curses", "readline", "sqlite3", "ssl", "tkinter")
# Every system has its own. On Linux an older copy would break the drivers that SDL loads.
_SYSTEM_LIBRARY = re.compile(r"api-ms-win-|ucrtbase\.|libstdc\+\+\.|libgcc_s\.|libz\.", re.I)
_ICON_SIZES = (16, 24, 32, 48, 64, 128, 256)


def data_folders() -> list[tuple[str, str]]:
    """Each with its place, which is the one that it has in the wheel."""
    places = _project()["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    return [(str(CHECKOUT / source), place) for source, place in places.items()]


def own_modules() -> list[str]:
    """Even those that nothing imports, since the fingerprint of the rules reads them."""
    files = (file.relative_to(CHECKOUT) for file in (CHECKOUT / "arion").rglob("*.py"))
    return sorted(".".join(file.with_suffix("").parts).removesuffix(".__init__") for file in files)


def needed_by_editions() -> list[str]:
    """What the engines of earlier releases import, which PyInstaller cannot see in their zips."""
    names: set[str] = set()
    for path in EDITIONS.glob("*.zip"):
        with zipfile.ZipFile(path) as archive:
            for name in archive.namelist():
                if name.endswith(".py"):
                    names.update(_imports(archive.read(name)))
    return sorted(name for name in names if name.partition(".")[0] != "arion")


@cache
def libraries() -> dict[str, metadata.Distribution]:
    """Those that the game requires on this system, and those that they require."""
    found = {}
    wanted = list(_project()["project"]["dependencies"])
    while wanted:
        requirement = Requirement(wanted.pop())
        if not requirement.marker or requirement.marker.evaluate({"extra": ""}):
            library = metadata.distribution(requirement.name)
            if library.name not in found:
                found[library.name] = library
                wanted += library.requires or ()
    return found


def left_out() -> list[str]:
    """With whatever else is installed, or a library's optional imports would bring it along."""
    kept = {"arion", *libraries()}
    installed = metadata.packages_distributions().items()
    return [*_UNUSED_MODULES, *(name for name, owners in installed if kept.isdisjoint(owners))]


def without_system_libraries(binaries: Iterable[tuple[str, ...]]) -> list[tuple[str, ...]]:
    return [entry for entry in binaries if not _SYSTEM_LIBRARY.match(Path(entry[0]).name)]


def write_icon(path: Path) -> Path:
    """The window's own picture, in each size that Windows shows."""
    from PIL import Image

    with Image.open(PICTURES / "icon.webp") as picture:
        picture.save(path, sizes=[(side, side) for side in _ICON_SIZES])
    return path


def _project() -> dict[str, Any]:
    return tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))


def _imports(source: bytes) -> Iterator[str]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (each.name for each in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module
