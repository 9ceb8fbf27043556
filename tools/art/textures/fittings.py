"""Gates, ladders and plaques: the same in every region."""

from collections.abc import Mapping
from functools import partial

import numpy as np

from tools.art.textures import details
from tools.art.textures.details import DARK_OAK
from tools.art.textures.region import Recipe
from tools.art.textures.slab import Slab, outline, overlap, ramp, repeat, union

_LADDER_WOOD = (164, 116, 68)
_ROPE = (222, 200, 150)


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


def recipes() -> Mapping[str, Recipe]:
    return {
        "fittings/gate": _gate,
        "fittings/ladder_up": partial(_ladder, down=False),
        "fittings/ladder_down": partial(_ladder, down=True),
        "fittings/plaque": _plaque,
    }
