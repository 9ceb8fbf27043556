"""An adventure's own pictures, and what stands in for each that it lacks."""

import io
import re
from typing import Protocol

import pygame

from arion.ui import frames
from arion.ui.pack_files import PackFile, PackFiles, split_name

_STAND_INS = {
    "monsters": "monsters/unknown",
    "items": "items/parcel",
    "things": "things/statue",
    "people": "people/ghost",
    "traps": "traps/snare",
    "clouds": "clouds/smoke",
    "textures": "textures/surfaces/gravel",
}
_ICONS = ("items", "clouds")
_PILLAR = "things/pillar_"  # and the name of a set of textures
_USUAL_SET, _HOUSES_SET = "deep_mines", "town"
_WITH_HOLES = ("frame", "arch", "leaf", "broken_leaf", "_upper")
_VARIATION = re.compile(r"(wall|floor|ceiling|house|feature)_\d")
# Each of these shipped textures is a fitting, set in a plain one.
_SET_IN = {"door": "wall_0", "frame": "wall_0", "pit": "floor_0", "shaft": "ceiling_0"}
_ARCH, _JAMBS, _RIM = (28, 9, 200, 222), (28, 120, 200, 136), (17, 17, 222, 222)


class Shipped(Protocol):
    def exists(self, path: str) -> bool: ...
    def load(self, path: str) -> pygame.Surface: ...


class PackPictures:
    def __init__(self, files: PackFiles, shipped: Shipped) -> None:
        self._files = files
        self._shipped = shipped

    def exists(self, path: str) -> bool:
        """A glow belongs with its own texture, and so may be a stand-in's."""
        if self._file(path):
            return True
        lit = path.removesuffix("_glow")
        return lit != path and not self._file(lit) and self._shipped.exists(self._twin(path))

    def load(self, path: str) -> pygame.Surface:
        picture = self._decoded(self._file(path))
        if picture is None:
            return self._stand_in(path)
        match path.partition("/")[0]:
            case "textures":
                is_wall = split_name(path)[1].count("/") == 2 and "/surfaces/" not in path
                return frames.texture(picture, has_holes=is_wall and path.endswith(_WITH_HOLES))
            case "monsters":
                attack = self._decoded(self._file(f"{path}_attack"))
                poses = [picture, attack] if attack else frames.poses_in(picture)
                return frames.figure(poses, winding_up=path.endswith("_windup"))
            case folder:
                return frames.icon(picture) if folder in _ICONS else frames.figure([picture])

    def _file(self, path: str) -> PackFile | None:
        """One wall, floor or ceiling serves for all the variations that have no file."""
        if path.startswith(_PILLAR):
            return self._files.picture(f"textures/{path.removeprefix(_PILLAR)}/pillar")
        above, _, name = path.rpartition("/")
        if above.startswith("textures/") and (found := _VARIATION.match(name)):
            kind, ending = found[1].replace("feature", "wall"), name[found.end() :]
            stems = (found[0], kind, f"{kind}_0")
            stem = next((each for each in stems if self._files.picture(f"{above}/{each}")), kind)
            name = stem + ending
        return self._files.picture(f"{above}/{name}")

    def _decoded(self, file: PackFile | None) -> pygame.Surface | None:
        if not (file and (data := self._files.read(file))):
            return None
        try:
            return frames.with_alpha(pygame.image.load(io.BytesIO(data), "picture.png"))
        except (pygame.error, ValueError):
            self._files.reject(file, "the picture is damaged; save it again as a PNG")
            return None

    def _stand_in(self, path: str) -> pygame.Surface:
        stand_in = self._shipped.load(self._stand_in_for(path))
        above, _, name = path.rpartition("/")
        if above.startswith("textures/") and name in _SET_IN:
            plain = f"{above}/{_SET_IN[name]}"
            if self._file(plain):
                return _set_in(stand_in, self.load(plain), is_round=name in ("pit", "shaft"))
        return stand_in

    def _stand_in_for(self, path: str) -> str:
        twin = self._twin(path)
        return twin if self._shipped.exists(twin) else _STAND_INS.get(path.partition("/")[0], "")

    def _twin(self, path: str) -> str:
        """The shipped picture of that name, or the texture of that name in a shipped set."""
        if path.startswith(_PILLAR):
            return _PILLAR + self._set_like(split_name(path.removeprefix(_PILLAR))[1])
        match (plain := split_name(path)[1]).split("/"):
            case ["textures", own_set, name] if own_set != "surfaces":
                is_of_houses = name.startswith(("house_", "rampart"))
                return f"textures/{_HOUSES_SET if is_of_houses else self._set_like(own_set)}/{name}"
        return plain

    def _set_like(self, own_set: str) -> str:
        return own_set if self._shipped.exists(f"textures/{own_set}/wall_0") else _USUAL_SET


def _set_in(fitting: pygame.Surface, plain: pygame.Surface, *, is_round: bool) -> pygame.Surface:
    """The shipped doorway or rim, with the adventure's own masonry round it."""
    outline = pygame.Surface(plain.get_size(), pygame.SRCALPHA, 32)
    pygame.draw.ellipse(outline, "white", _RIM if is_round else _ARCH)
    if not is_round:
        outline.fill("white", _JAMBS)
    return pygame.mask.from_surface(outline).to_surface(plain, setsurface=fitting, unsetcolor=None)
