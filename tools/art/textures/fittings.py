"""Gates, ladders, plaques and shop fronts: the same in every region."""

from collections.abc import Mapping
from functools import partial

import numpy as np

from arion.ui.render.camera import WALL_HEIGHT
from arion.ui.render.shopfront import EMBLEM_PLATE, NAME_BOARD
from tools.art.textures import details, stone
from tools.art.textures.details import DARK_OAK, GOLD
from tools.art.textures.region import Recipe
from tools.art.textures.slab import Paint, Slab, outline, overlap, ramp, repeat, tinted, union
from tools.art.textures.town import FIELDSTONE, LAMPLIGHT

_LADDER_WOOD = (164, 116, 68)
_ROPE = (222, 200, 150)
_SHOP_PAINT = {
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


def _gate() -> Slab:
    slab = Slab(700, pixels=(384, 308))
    points = np.maximum(slab.y - 0.73, 0) * 0.18
    details.metal(slab, repeat(slab.x - 0.5, 0.11) - 0.013 + points, level=0.02)
    rails = (0.06, 0.33, 0.6)
    details.metal(slab, union(*(np.abs(slab.y - y) - 0.016 for y in rails)), level=0.03)
    details.studs(slab, [(0.06 + 0.11 * n, y) for n in range(9) for y in rails], 0.028)
    slab.colour *= 1.35
    return slab


def _ladder(*, down: bool) -> Slab:
    """One going down shows only its top, and sinks into the dark of its hole."""
    side = 0.56 if down else 0.96
    slab = Slab(701, side, side, (384, 384))
    aside, foot = np.abs(slab.x - side / 2), side * 0.92
    rungs = repeat(slab.y - foot + 0.09, 0.105)
    extent = slab.box(-1, 0.03 if down else -1, 2, foot)
    crossing = overlap(rungs - 0.012, aside - 0.15, extent + 0.03)
    details.timber(slab, crossing, _LADDER_WOOD, 0.015, upright=False)
    details.timber(slab, overlap(np.abs(aside - 0.12) - 0.017, extent), _LADDER_WOOD, 0.025)
    lashings = overlap(np.abs(np.abs(aside - 0.12) - rungs) - 0.004, rungs - 0.017, extent + 0.03)
    slab.lay(lashings, _ROPE, 0.03, 0.004)
    if down:
        slab.shade(ramp(slab.y, foot, foot - 0.2))
    else:
        slab.cover *= ramp(slab.y, 0.0, 0.09)
    return slab


def _plaque() -> Slab:
    slab = Slab(702, 0.46, 0.46)
    board = slab.box(0.02, 0.09, 0.44, 0.37, 0.02)
    details.timber(slab, board, (188, 146, 92), upright=False)
    details.timber(slab, outline(board + 0.01, 0.012), DARK_OAK, 0.04, upright=False)
    letters = [(0.085 + 0.041 * n, y) for y in (0.165, 0.23, 0.295) for n in range(8)]
    del letters[19], letters[13], letters[3]  # the gaps between words
    slab.lay(details.runes(slab, letters, 0.019), (52, 32, 20), 0.027, 0.001)
    details.studs(slab, [(x, y) for x in (0.033, 0.427) for y in (0.103, 0.357)], 0.04)
    return slab


def _shop_front(paint: Paint) -> Slab:
    slab = Slab(703, pixels=(640, 512))
    details.planks(slab, slab.x - 2, 0.0625, np.multiply(paint, 0.95))
    footing = slab.box(-1, 0.64, 2, 1)
    stone.build(slab, stone.courses(slab, 10, 7), FIELDSTONE, within=footing, level=0.012)
    _shop_door(slab)
    _shop_window(slab, paint)
    details.timber(slab, repeat(slab.x, 1) - 0.028, DARK_OAK, 0.035)

    scallops = np.hypot(repeat(slab.x - 0.025, 0.05), np.maximum(slab.y - 0.235, 0)) - 0.0255
    stripes = np.where((slab.x[..., None] / 0.05).astype(int) % 2, (240, 230, 206), paint)
    awning = overlap(scallops, 0.17 - slab.y)
    slab.lay(awning, tinted(stripes, 0.6 + 0.55 * ramp(slab.y, 0.17, 0.24)), 0.05, 0.004)
    details.timber(slab, slab.box(-1, -1, 2, 0.185), DARK_OAK, 0.055, upright=False)

    left, top, width, height = NAME_BOARD
    board = slab.box(left, top * WALL_HEIGHT, left + width, (top + height) * WALL_HEIGHT, 0.012)
    details.timber(slab, board, np.multiply(paint, 0.36), 0.06, upright=False)
    left, top, width, height = EMBLEM_PLATE
    plate = slab.disc(left + width / 2, (top + height / 2) * WALL_HEIGHT, width / 2)
    details.metal(slab, outline(board, 0.004), GOLD, 0.066)
    slab.lay(plate, tinted((226, 210, 170), 1 + 0.03 * slab.noise(0.04)), 0.07)
    details.metal(slab, outline(plate, 0.005), GOLD, 0.076)
    return slab


def _shop_door(slab: Slab) -> None:
    door = slab.arch(0.25, 0.29, 1, 0.135)
    details.planks(slab, door, 0.045, level=-0.005)
    hinges = overlap(union(*(slab.box(0.11, y, 0.3, y + 0.02, 0.008) for y in (0.5, 0.7))), door)
    details.metal(slab, hinges, level=0.004)
    details.metal(slab, outline(slab.disc(0.345, 0.6, 0.017), 0.004), GOLD, 0.01)
    pane = slab.disc(0.25, 0.41, 0.048)
    slab.lay(pane, LAMPLIGHT, -0.008, glow=1)
    cross = overlap(np.minimum(np.abs(slab.x - 0.25), np.abs(slab.y - 0.41)) - 0.004, pane)
    details.metal(slab, union(outline(pane, 0.006), cross), level=0.004)
    details.timber(slab, outline(door - 0.012, 0.015), DARK_OAK, 0.025)


def _shop_window(slab: Slab, paint: Paint) -> None:
    glass = slab.box(0.48, 0.31, 0.92, 0.61)
    warmth = 0.62 + 0.45 * ramp(slab.disc(0.7, 0.42, 0), 0.3, 0)
    slab.lay(glass, tinted(LAMPLIGHT, warmth), -0.005, 0.001, glow=0.9)
    for shelf in (0.46, 0.605):
        for x in np.arange(0.52, 0.9, 0.055).tolist():
            girth, tall, tone = slab.chance.uniform(
                (0.012, 0.04, 0.3), (0.023, 0.085, 0.9)
            ).tolist()
            body = slab.box(x - girth, shelf - tall, x + girth, shelf, girth * 0.7)
            neck = slab.box(x - 0.006, shelf - tall - 0.02, x + 0.006, shelf)
            slab.lay(union(body, neck), np.multiply(paint, tone), 0, 0.012, gloss=0.6)
    bars = union(repeat(slab.x - 0.48, 0.44 / 3), np.abs(slab.y - 0.46)) - 0.005
    details.timber(slab, union(overlap(bars, glass), outline(glass, 0.013)), DARK_OAK, 0.02)
    details.timber(slab, slab.box(0.45, 0.615, 0.95, 0.645), level=0.04, upright=False)


def recipes() -> Mapping[str, Recipe]:
    return {
        "fittings/gate": _gate,
        "fittings/ladder_up": partial(_ladder, down=False),
        "fittings/ladder_down": partial(_ladder, down=True),
        "fittings/plaque": _plaque,
        **{f"fronts/{shop}": partial(_shop_front, paint) for shop, paint in _SHOP_PAINT.items()},
    }
