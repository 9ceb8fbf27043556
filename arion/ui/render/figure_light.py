"""The light on figures."""

from arion.ui.render.camera import beam
from arion.ui.render.lighting import LightMap
from arion.ui.render.pixels import Colour

_GIRTH = 0.3  # a figure's near side is this much closer than its middle
_STEPS, _REACH = 5, 14  # to a cell, and cells


def figure_light(
    light: LightMap, x: float, y: float, right: float, depth: float, *, exactly: bool
) -> Colour:
    """Roughly, it is that of the figure's cell, in steps, so that a shaded picture serves again."""
    distance = max(depth * beam(right / depth) - _GIRTH, 0)
    if exactly:
        return light.at(x, y, distance)
    steps = min(round(distance * _STEPS), _STEPS * _REACH - 1)
    return light.at(int(x) + 0.5, int(y) + 0.5, steps / _STEPS)
