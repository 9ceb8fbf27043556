"""The licences of everything in the download."""

import re
import shutil
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

from tools.download.contents import CHECKOUT, HERE, libraries

# The wheels of pygame-ce and most builds of Python come without these.
NATIVE = HERE / "native-libraries.txt"

_LICENCE_FILE = re.compile(r"licen[cs]e|copying|lgpl", re.I)
_HEADING = re.compile(r"^======== (.+)$", re.M)
_SHARED_LIBRARY = re.compile(r"\.dll$|\.dylib$|^lib.*\.so(\.|$)", re.I)


def write_licences(folder: Path) -> None:
    folder.mkdir()
    shutil.copy(CHECKOUT / "LICENSE", folder / "Arion.txt")
    shutil.copy(_pythons(), folder / "Python.txt")
    for file in (NATIVE, *(CHECKOUT / "assets" / "fonts").glob("*-LICENSE.txt")):
        shutil.copy(file, folder)
    # The programs begin with PyInstaller's loader.
    for library in (*libraries().values(), metadata.distribution("pyinstaller")):
        (folder / f"{library.name}.txt").write_text(licence_of(library), encoding="utf-8")


def licence_of(library: metadata.Distribution) -> str:
    texts = [
        f"======== {file}\n\n{file.read_text(encoding='utf-8')}"
        for file in library.files or ()
        if _LICENCE_FILE.search(file.name) and file.suffix not in (".py", ".pyc")
    ]
    if not texts:
        raise FileNotFoundError(f"{library.name} is installed without its licence")
    return "\n\n".join([f"{library.name} {library.version}", *texts])


def unlicensed(download: Path) -> list[str]:
    """Native libraries that no licence names, such as a new version of pygame-ce may bring."""
    headings = _HEADING.findall(NATIVE.read_text(encoding="utf-8"))
    known = ["python", *(name.lower() for heading in headings for name in heading.split(", "))]
    files = {file.name for file in download.rglob("*") if _SHARED_LIBRARY.search(file.name)}
    files -= {file.name for file in download.rglob("numpy.libs/*")}  # NumPy's licence has those
    return sorted(file for file in files if not any(name in file.lower() for name in known))


def _pythons() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for file in Path(folder).glob("LICENSE*"):
            return file
    raise FileNotFoundError(f"the Python in {sys.base_prefix} is installed without its licence")
