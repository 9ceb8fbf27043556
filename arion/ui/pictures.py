"""The baked pictures, loaded when first wanted and kept within a budget of memory."""

import os
from collections import OrderedDict
from collections.abc import Callable, Hashable
from pathlib import Path

import pygame

from arion.core.bundle import PICTURES, picture_file
from arion.ui.frames import GROUND_LINE, with_alpha
from arion.ui.pack_files import PackFiles, split_name
from arion.ui.pack_pictures import PackPictures

__all__ = ["ATTACK", "GROUND_LINE", "IDLE", "Pictures", "SurfaceCache", "with_alpha"]

IDLE, ATTACK = 0, 1  # the frames of a monster's picture

_BUDGET = 24 * 2**20  # bytes
_STAND_IN_SIDE = 128


class SurfaceCache:
    """Forgets the surfaces that have gone unused for longest, once they outgrow a budget."""

    def __init__(self, budget: int) -> None:
        self.budget = budget
        self.bytes = 0
        self._surfaces: OrderedDict[Hashable, pygame.Surface] = OrderedDict()

    def get(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        if key in self._surfaces:
            self._surfaces.move_to_end(key)
            return self._surfaces[key]
        surface = self._surfaces[key] = make()
        self.bytes += _weight(surface)
        while self.bytes > self.budget and len(self._surfaces) > 1:
            self.bytes -= _weight(self._surfaces.popitem(last=False)[1])
        return surface


class Pictures:
    """A path is one under the pictures folder without its ending, such as `items/dagger`.

    An adventure's own has its id in it: `items/mill:flour`. The surfaces are shared: copy one
    before drawing on it. No display is needed.
    """

    def __init__(self, root: Path = PICTURES) -> None:
        self.root = root
        self._cache = SurfaceCache(_BUDGET)
        self._found: dict[str, bool] = {}
        self._files = PackFiles()

    def draw_on(self, files: PackFiles) -> None:
        """Takes adventures' pictures from there, and afresh."""
        self._files = files
        self._found.clear()
        self._cache = SurfaceCache(_BUDGET)

    def exists(self, path: str) -> bool:
        if path not in self._found:
            self._found[path] = self._own.exists(path) if _is_own(path) else bool(self._file(path))
        return self._found[path]

    def get(
        self, path: str, side: int | None = None, *, frame: int = IDLE, fallback: str = ""
    ) -> pygame.Surface:
        """One square frame, smoothly scaled to `side` pixels.

        A missing picture gives way to `fallback`, then to `unknown` in its own folder, and at
        last to a plain token. An adventure's has a stand-in of its own.
        """
        choices = (path, fallback, f"{path.rpartition('/')[0]}/unknown")
        found = next((each for each in choices if _is_own(each) or self.exists(each)), "")
        return self._cache.get((found, side, frame), lambda: self._frame(found, side, frame))

    def whole(self, path: str) -> pygame.Surface:
        """A picture of any shape, just as it was baked."""
        return self._cache.get(path, lambda: self.load(path))

    def load(self, path: str) -> pygame.Surface:
        """A fresh copy from the disk, which is not kept."""
        if _is_own(path):
            return self._own.load(path)
        file = self._file(path)
        if file is None:
            return _stand_in()
        try:
            return with_alpha(pygame.image.load(file))
        except (pygame.error, OSError):
            return _stand_in()  # a damaged picture is no reason to end someone's game

    @property
    def _own(self) -> PackPictures:
        return PackPictures(self._files, self)

    def _file(self, path: str) -> Path | None:
        """A name comes from data, or from a save, and so may try to lead elsewhere."""
        file, root = picture_file(path, self.root), os.path.normpath(self.root)
        return file if path and file and Path(os.path.normpath(file)).is_relative_to(root) else None

    def _frame(self, path: str, side: int | None, frame: int) -> pygame.Surface:
        strip = self.whole(path)
        width, height = strip.get_size()
        left = min(frame, max(width // height - 1, 0)) * height
        square = strip.subsurface(left, 0, min(width, height), height)
        if side is None:
            return square.copy()
        return pygame.transform.smoothscale(square, (max(side, 1), max(side, 1)))


def _is_own(path: str) -> bool:
    return bool(split_name(path)[0])


def _weight(surface: pygame.Surface) -> int:
    return surface.get_width() * surface.get_height() * surface.get_bytesize()


def _stand_in() -> pygame.Surface:
    side = _STAND_IN_SIDE
    token = pygame.Surface((side, side), pygame.SRCALPHA, 32)
    centre = (side / 2, side * (GROUND_LINE - 0.3))
    pygame.draw.circle(token, (58, 52, 48), centre, side * 0.3)
    pygame.draw.circle(token, (150, 132, 96), centre, side * 0.3, side // 24)
    return token
