"""Trees, painted as the hedges are so that they match. Each stands on its frame's ground line."""

import math
from collections.abc import Callable, Mapping

from PIL import Image

from tools.art.sculpt import GROUND_LINE
from tools.art.textures.daubs import Daubs, Palette, shade
from tools.art.textures.slab import Point

OAK: Palette = ((14, 32, 20), (40, 78, 34), (90, 134, 48), (170, 192, 80))
FIR: Palette = ((8, 20, 20), (22, 52, 42), (52, 96, 66), (112, 150, 96))
BARK: Palette = ((30, 24, 20), (72, 56, 42), (124, 104, 80))
_ASH: Palette = ((28, 54, 26), (68, 116, 42), (128, 170, 62), (204, 218, 108))
_DEADWOOD: Palette = ((28, 28, 26), (76, 74, 64), (140, 136, 116))
_BEARD: Palette = ((70, 82, 58), (150, 160, 116))
_SIDE = 2.5
_FOOT = _SIDE * GROUND_LINE


def _frame(seed: int) -> Daubs:
    return Daubs(seed, (_SIDE, _SIDE), (512, 512))


def _trunk(daubs: Daubs, top: float, girth: float, bark: Palette) -> Point:
    for side in (-1, 1, -0.4, 0.5):
        root = [(1.25, _FOOT - 0.3), (1.25 + side * girth * 0.4, _FOOT - 0.08)]
        daubs.bough([*root, (1.25 + side * girth, _FOOT + 0.01)], girth * 0.6, 0.03, bark)
    path = [(1.25 + daubs.between(-0.015, 0.015), _FOOT + (top - _FOOT) * n / 6) for n in range(7)]
    daubs.bough(path, girth, girth * 0.72, bark)
    return path[-1]


def _fork(
    daubs: Daubs, at: Point, angle: float, length: float, girth: float, bark: Palette
) -> list[Point]:
    """A limb and all that springs from it. Returns the tips."""
    path = [at]
    for _ in range(3):
        angle += daubs.between(-0.3, 0.3)
        at = at[0] + math.sin(angle) * length / 3, at[1] - math.cos(angle) * length / 3
        path.append(at)
    daubs.bough(path, girth, girth * 0.62, bark)
    if girth < 0.02:
        return [at]
    turns = (side * daubs.between(0.3, 0.7) for side in (-1, 1))
    return [
        tip
        for turn in turns
        for tip in _fork(daubs, at, angle + turn, length * 0.68, girth * 0.6, bark)
    ]


def _broadleaf(seed: int, leaves: Palette, wide: float, girth: float) -> Image.Image:
    daubs = _frame(seed)
    daubs.crown((1.25, 1.05), (wide * 0.85, 0.42), 0.15, leaves, 0.042, -0.24)
    fork = _trunk(daubs, 1.62, girth, BARK)
    for angle in (-0.8, 0.05, 0.75):
        _fork(daubs, (fork[0], fork[1] + 0.06), angle, 0.36, girth * 0.5, BARK)
    for x, y, size in ((0, 0.5, 0.4), (-0.6, 0.8, 0.3), (0.58, 0.76, 0.33), (0, 0.85, 0.3)):
        daubs.crown((1.25 + x * wide, y), (size, size * 0.7), 0.12, leaves, 0.042, 0.2 - y * 0.2)
    for side in (-1, 1):
        centre = 1.25 + side * wide * 0.76, daubs.between(1.1, 1.3)
        daubs.crown(centre, (0.26, 0.14), 0.1, leaves, 0.042, -0.05 - side * 0.05)
    return daubs.picture()


def _pine() -> Image.Image:
    daubs = _frame(932)
    _trunk(daubs, 1.4, 0.11, ((34, 22, 18), (86, 54, 38), (140, 96, 66)))
    daubs.fir(1.25, _FOOT - 0.36, 1.9, 0.56, FIR, 0.04)
    return daubs.picture()


def _dead_willow() -> Image.Image:
    daubs = _frame(933)
    x, y = _trunk(daubs, 1.45, 0.3, _DEADWOOD)
    daubs.blot(1.27, 1.85, 0.05, (14, 14, 12), 2.6)
    for angle in (-0.95, -0.35, 0.2, 0.85):
        for tip in _fork(daubs, (x + angle * 0.06, y + 0.1), angle, 0.46, 0.12, _DEADWOOD):
            ink, length = shade(_BEARD, daubs.between(0, 1)), daubs.between(0.1, 0.75)
            daubs.blade(*tip, length, math.pi - angle * 0.2, angle * 0.2, 0.012, ink)
    return daubs.picture()


PICTURES: Mapping[str, Callable[[], Image.Image]] = {
    "oak": lambda: _broadleaf(930, OAK, 1.0, 0.22),
    "ash": lambda: _broadleaf(931, _ASH, 0.72, 0.15),
    "pine": _pine,
    "dead_willow": _dead_willow,
}
