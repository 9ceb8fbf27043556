"""What sets each region apart, besides its textures."""

from collections.abc import Mapping
from typing import NamedTuple

from arion.ui.render.pixels import Colour

_PLAIN = ("wall_0", "wall_1", "wall_2")
_FEATURED = (*_PLAIN * 4, "feature_0", "feature_1", "feature_2")
_HOUSES = tuple(f"house_{number}" for number in range(6))


class Theme(NamedTuple):
    torch: Colour  # the party's light, close by
    gloom: Colour  # what it turns to as it fades
    lamp: Colour  # wall torches and braziers
    walls: tuple[str, ...] = _FEATURED  # each as often as it should turn up
    bare_wall: str = "wall_0"  # for things to hang on
    built_up: bool = False  # each wall has an upper storey, and a rampart rings the map


THEMES: Mapping[str, Theme] = {
    "town": Theme((255, 226, 176), (190, 160, 150), (255, 184, 96), _HOUSES, "house_5", True),
    "sewers": Theme((240, 236, 186), (110, 205, 185), (250, 215, 130)),
    "catacombs": Theme((255, 232, 190), (215, 150, 110), (255, 190, 110)),
    "black_keep": Theme((250, 238, 240), (120, 145, 255), (190, 205, 255)),
    "deep_mines": Theme((255, 228, 184), (140, 160, 190), (255, 175, 85)),
    "abyss": Theme((255, 218, 205), (205, 80, 190), (255, 110, 70)),
}
