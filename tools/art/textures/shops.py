"""Shop fronts: the painted ones of the first town, and the parts that every town's has."""

from collections.abc import Mapping
from functools import partial

import numpy as np

from arion.ui.render.camera import WALL_HEIGHT
from arion.ui.render.pixels import Array
from arion.ui.render.shopfront import EMBLEM_PLATE, NAME_BOARD, WINDOW
from tools.art.textures import details, stone
from tools.art.textures.details import DARK_OAK, GOLD, OAK
from tools.art.textures.region import Recipe
from tools.art.textures.slab import Paint, Slab, outline, overlap, ramp, repeat, tinted, union
from tools.art.textures.town import FIELDSTONE, LAMPLIGHT

_PAINTS = {
    "general_store": (58, 116, 72),
    "armoury": (62, 88, 140),
    "weaponsmith": (150, 48, 40),
    "temple": (196, 164, 84),
    "alchemist": (40, 126, 130),
    "magic_shop": (104, 60, 150),
    "hall": (124, 40, 72),
    "guild": (88, 96, 104),
    "inn": (176, 92, 40),
    "mystic": (52, 52, 136),
    "waystation": (98, 118, 58),
    "pedlar": (160, 96, 44),
}


def recipes() -> Mapping[str, Recipe]:
    return {f"fronts/{shop}": partial(_painted_front, paint) for shop, paint in _PAINTS.items()}


def _painted_front(paint: Paint) -> Slab:
    slab = Slab(703, pixels=(640, 512))
    details.planks(slab, slab.x - 2, 0.0625, np.multiply(paint, 0.95))
    footing = slab.box(-1, 0.64, 2, 1)
    stone.build(slab, stone.courses(slab, 10, 7), FIELDSTONE, within=footing, level=0.012)
    door(slab, OAK, DARK_OAK)
    window(slab, DARK_OAK)
    details.timber(slab, repeat(slab.x, 1) - 0.028, DARK_OAK, 0.035)

    scallops = np.hypot(repeat(slab.x - 0.025, 0.05), np.maximum(slab.y - 0.235, 0)) - 0.0255
    stripes = np.where((slab.x[..., None] / 0.05).astype(int) % 2, (240, 230, 206), paint)
    awning = overlap(scallops, 0.17 - slab.y)
    slab.lay(awning, tinted(stripes, 0.6 + 0.55 * ramp(slab.y, 0.17, 0.24)), 0.05, 0.004)
    details.timber(slab, slab.box(-1, -1, 2, 0.185), DARK_OAK, 0.055, upright=False)
    name_board(slab, np.multiply(paint, 0.36))
    return slab


def name_board(slab: Slab, paint: Paint) -> None:
    """With the plate for the emblem."""
    board = _part(slab, NAME_BOARD, 0.012)
    details.timber(slab, board, paint, 0.06, upright=False)
    left, top, width, height = EMBLEM_PLATE
    plate = slab.disc(left + width / 2, (top + height / 2) * WALL_HEIGHT, width / 2)
    details.metal(slab, outline(board, 0.004), GOLD, 0.066)
    slab.lay(plate, tinted((226, 210, 170), 1 + 0.03 * slab.noise(0.04)), 0.07)
    details.metal(slab, outline(plate, 0.005), GOLD, 0.076)


def door(slab: Slab, wood: Paint, frame: Paint) -> None:
    leaf = slab.arch(0.25, 0.29, 1, 0.135)
    details.planks(slab, leaf, 0.045, wood, -0.005)
    hinges = overlap(union(*(slab.box(0.11, y, 0.3, y + 0.02, 0.008) for y in (0.5, 0.7))), leaf)
    details.metal(slab, hinges, level=0.004)
    details.metal(slab, outline(slab.disc(0.345, 0.6, 0.017), 0.004), GOLD, 0.01)
    pane = slab.disc(0.25, 0.41, 0.048)
    slab.lay(pane, LAMPLIGHT, -0.008, glow=1)
    cross = overlap(np.minimum(np.abs(slab.x - 0.25), np.abs(slab.y - 0.41)) - 0.004, pane)
    details.metal(slab, union(outline(pane, 0.006), cross), level=0.004)
    details.timber(slab, outline(leaf - 0.012, 0.015), frame, 0.025)


def window(slab: Slab, frame: Paint) -> None:
    """Empty: the view puts each shop's wares in it."""
    glass = _part(slab, WINDOW)
    slab.lay(glass, LAMPLIGHT, -0.005, 0.001, glow=0.9)
    details.timber(slab, outline(glass - 0.011, 0.013), frame, 0.03)
    details.timber(slab, slab.box(0.45, 0.615, 0.95, 0.645), frame, 0.045, upright=False)


def _part(slab: Slab, shares: tuple[float, float, float, float], corner: float = 0) -> Array:
    left, top, width, height = shares
    return slab.box(left, top * WALL_HEIGHT, left + width, (top + height) * WALL_HEIGHT, corner)
