"""Where the shipped files are: inside the package once installed, beside it in a checkout."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
_ROOT = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent

DATA = _ROOT / "assets" / "data"
EDITIONS = _ROOT / "assets" / "editions"
FONTS = _ROOT / "assets" / "fonts"
PICTURES = _ROOT / "assets" / "pictures"
MAPS = _ROOT / "maps"

_PICTURE_ENDINGS = (".png", ".webp")  # the game's are WebP, so a PNG is a player's and comes first


def picture_file(path: str, root: Path = PICTURES) -> Path | None:
    """The file of a picture such as `items/dagger`, if there is one."""
    files = (f"{root}/{path}{ending}" for ending in _PICTURE_ENDINGS)
    return next((Path(file) for file in files if os.path.isfile(file)), None)  # noqa: PTH113 (never raises)


def picture_files(pattern: str) -> list[Path]:
    """Those that match a pattern with no ending, such as `textures/*/door`."""
    return [file for ending in _PICTURE_ENDINGS for file in PICTURES.glob(pattern + ending)]
