"""An adventure's own pictures and sounds, and the names by which its entries reach them."""

import os
from collections.abc import Callable, Collection, Iterator
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from arion.content.items import ItemKind, Look
from arion.content.monsters import MonsterKind, TrapKind
from arion.content.people import Person
from arion.content.places import CloudKind, Region, SurfaceKind
from arion.content.scenery import SceneryKind
from arion.content.shops import ShopKind
from arion.core.bundle import picture_file, picture_files
from arion.core.words import as_typed, suggestion

PICTURES_FOLDER, SOUNDS_FOLDER = "pictures", "sounds"
PICTURE_SUFFIXES, SOUND_SUFFIXES = (".png",), (".wav", ".ogg")

_FOLDERS: dict[type, str] = {
    MonsterKind: "monsters",
    ItemKind: "items",
    Look: "items",
    TrapKind: "traps",
    CloudKind: "clouds",
    SceneryKind: "things",
    Person: "people",
}
_DEEPEST = 3  # textures/SET/NAME.png

Warn = Callable[[str, str], None]  # with the field and the cause


def is_own(name: str) -> bool:
    """Whether a picture, a texture or a sound is an adventure's, and not a shipped one."""
    return ":" in name


def subfolder(folder: Path, name: str) -> Path:
    """In whatever case it was named."""
    found = (Path(entry) for entry in _entries(folder) if entry.name.casefold() == name)
    return min(found, default=folder / name, key=lambda path: (path.name != name, path.name))


def media_files(folder: Path) -> list[Path]:
    """All that lies among an adventure's pictures and sounds."""
    tops = (subfolder(folder, name) for name in (PICTURES_FOLDER, SOUNDS_FOLDER))
    return [path for top in tops for path in _files(top, _DEEPEST)]


class PackMedia:
    def __init__(self, folder: Path, adventure: str) -> None:
        self._prefix = f"{adventure}:"
        self._pictures = _index(subfolder(folder, PICTURES_FOLDER), PICTURE_SUFFIXES, _DEEPEST)
        self._sounds = _index(subfolder(folder, SOUNDS_FOLDER), SOUND_SUFFIXES, 1)

    @property
    def sounds(self) -> Collection[str]:
        return self._sounds.values()

    def sound(self, name: str) -> str | None:
        """What the game calls it, if the adventure has it."""
        found = self._sounds.get(_bare(name, SOUND_SUFFIXES).casefold())
        return found and self._prefix + found

    def dressed(self, entry: Any, warn: Warn) -> Any:
        """Naming each picture and sound outright: the adventure's own, or else a shipped one."""
        if folder := _FOLDERS.get(type(entry)):
            entry = self._with_picture(entry, "picture", folder, entry.id, warn)
        match entry:
            case SceneryKind(spent_picture=str()):
                return self._with_picture(entry, "spent_picture", "things", "", warn)
            case SceneryKind() if is_own(entry.picture or ""):
                plain = (entry.picture or "").removeprefix(self._prefix)
                return replace(entry, spent_picture=self._picture("things", f"{plain}_spent"))
            case MonsterKind(voice=str(voice)):
                if not (sound := self.sound(voice)):
                    hint = suggestion(voice, self.sounds)
                    warn("voice", f"there is no {SOUNDS_FOLDER}/{voice}.wav or .ogg{hint}")
                return replace(entry, voice=sound)
            case ShopKind():
                return self._with_own_front(entry)
            case SurfaceKind():
                return replace(
                    entry, texture=self._picture("textures", entry.texture) or entry.texture
                )
            case Region():
                textures = self._texture_set(entry.look.textures) or entry.look.textures
                return replace(entry, look=replace(entry.look, textures=textures))
        return entry

    def _with_own_front(self, shop: ShopKind) -> ShopKind:
        """One that names no picture goes by its id, which is the adventure's own already."""
        sign, face = shop.picture, shop.keeper.picture or shop.picture
        keeper = replace(shop.keeper, picture=face and (self._picture("keepers", face) or face))
        return replace(shop, keeper=keeper, picture=sign and (self._picture("shops", sign) or sign))

    def _with_picture(self, entry: Any, field: str, folder: str, usual: str, warn: Warn) -> Any:
        name = _bare(getattr(entry, field) or usual, PICTURE_SUFFIXES)
        if "/" in name and isinstance(entry, Person | SceneryKind):
            folder, _, last = name.rpartition("/")
            own = (found := self._picture(folder, last)) and f"{folder}/{found}"
        else:
            own, last = self._picture(folder, name), name
        goes_by_a_look = isinstance(entry, ItemKind) and entry.is_disguised and not entry.picture
        if not (own or goes_by_a_look) and not picture_file(f"{folder}/{last}"):
            shipped = [path.stem for path in picture_files(f"{_FOLDERS[type(entry)]}/*")]
            known = [*shipped, *(path.rpartition("/")[2] for path in self._pictures.values())]
            cause = f"there is no {PICTURES_FOLDER}/{folder}/{last}.png, here or in the game"
            warn(field, cause + suggestion(last, known))
        return replace(entry, **{field: own or name})

    def _picture(self, folder: str, name: str) -> str | None:
        """Within that folder, and with the prefix on its last part."""
        found = self._pictures.get(f"{folder}/{_bare(name, PICTURE_SUFFIXES)}".casefold())
        if not found:
            return None
        *above, last = found.split("/")[1:]
        return "/".join([*above, self._prefix + last])

    def _texture_set(self, name: str) -> str | None:
        start = f"textures/{name}/".casefold()
        found = (path for key, path in self._pictures.items() if key.startswith(start))
        return next((self._prefix + path.split("/")[1] for path in found), None)


def _bare(name: str, suffixes: tuple[str, ...]) -> str:
    name = name.strip().replace("\\", "/")
    return name.rpartition(".")[0] if name.casefold().endswith(suffixes) else name


def _index(folder: Path, suffixes: tuple[str, ...], levels: int) -> dict[str, str]:
    """Paths without their endings, as they are spelt, by their lower case."""
    files = (path for path in _files(folder, levels) if path.suffix.casefold() in suffixes)
    names = (as_typed(path.relative_to(folder).with_suffix("").as_posix()) for path in files)
    return {name.casefold(): name for name in names}


def _files(folder: Path, levels: int) -> Iterator[Path]:
    for entry in _entries(folder):
        if not os.path.isdir(entry):  # noqa: PTH112 (never raises)
            yield Path(entry)
        elif levels > 1:
            yield from _files(Path(entry), levels - 1)


def _entries(folder: Path) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as entries:
            return sorted((each for each in entries if each.name[0] != "."), key=lambda e: e.name)
    except (OSError, ValueError):
        return []
