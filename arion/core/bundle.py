"""Where the shipped files are: inside the package once installed, beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
_ROOT = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent

DATA = _ROOT / "assets" / "data"
PICTURES = _ROOT / "assets" / "pictures"
MAPS = _ROOT / "maps"
