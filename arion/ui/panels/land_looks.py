"""The colour and the little drawing that each kind of ground has on a map of the country."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Literal, NamedTuple

import pygame

from arion.content.places import SurfaceKind
from arion.ui.kit import theme
from arion.ui.kit.pen import Stroke, block, circle, curved, ink, line, shape
from arion.ui.kit.theme import Colour
from arion.ui.pictures import Pictures
from arion.world.terrain import PASSABLE, Terrain

Glyph = Literal["tree", "pine", "peak", "stone", "reeds", "tuft", "column", "wave", "door", "pit"]


class LandLook(NamedTuple):
    colour: Colour
    glyph: Glyph | None = None
    form: Literal["land", "water", "road", "built"] = "land"
    one_in: int = 1  # cells has the glyph


SEA = LandLook((36, 66, 94), "wave", "water", one_in=11)
SHALLOWS = LandLook((84, 132, 142), form="water")
ROAD: Colour = (238, 216, 164)
MASONRY = LandLook((176, 168, 152), form="built")
_BARE = LandLook((128, 124, 92))
_LOOKS = {
    "grass": LandLook((122, 146, 80)),
    "leaf_litter": LandLook((112, 116, 60)),
    "needles": LandLook((78, 100, 72)),
    "heather": LandLook((134, 112, 120)),
    "mire": LandLook((92, 106, 78), "tuft", one_in=3),
    "sand": LandLook((200, 180, 128)),
    "shingle": LandLook((150, 148, 138)),
    "flagstones": LandLook((156, 140, 114)),
    "hedge": LandLook((70, 104, 54)),
    "thicket": LandLook((58, 88, 48), "tree"),
    "pines": LandLook((46, 72, 56), "pine"),
    "reeds": LandLook((112, 118, 68), "reeds"),
    "crag": LandLook((108, 98, 100), "peak"),
}
_PILLARS: dict[str | None, Glyph] = {
    "oak": "tree",
    "ash": "tree",
    "dead_willow": "reeds",
    "pine": "pine",
    "broken_column": "column",
}

_DARK: Colour = (28, 32, 26)
_DRAWINGS: dict[Glyph, tuple[tuple[tuple[Stroke, ...], Colour], ...]] = {
    "tree": (
        ((circle(50, 46, 36), line(12, 50, 70, 50, 90)), _DARK),
        ((circle(50, 45, 30),), (70, 112, 54)),
        ((circle(43, 38, 18),), (104, 146, 70)),
    ),
    "pine": (
        ((shape(50, 0, 88, 82, 12, 82), line(10, 50, 70, 50, 92)), _DARK),
        ((shape(50, 12, 79, 76, 21, 76),), (48, 88, 66)),
        ((shape(50, 12, 48, 76, 21, 76),), (80, 126, 90)),
    ),
    "peak": (
        ((shape(50, 4, 100, 84, 0, 84),), (48, 42, 46)),
        ((shape(50, 14, 92, 84, 8, 84),), (104, 94, 100)),
        ((shape(50, 14, 56, 46, 44, 84, 8, 84),), (186, 176, 170)),
    ),
    "stone": (((circle(50, 54, 22),), (58, 54, 52)), ((circle(47, 51, 16),), (178, 172, 164))),
    "column": (((block(34, 14, 66, 84),), (58, 54, 52)), ((block(41, 21, 59, 78),), theme.BONE)),
    "reeds": ((tuple(line(7, 50 + x // 2, 80, 50 + x, 26) for x in (-26, 0, 26)), (48, 56, 34)),),
    "tuft": (((line(6, 28, 62, 72, 62), line(6, 42, 62, 38, 44), line(6, 58, 62, 62, 44)), _DARK),),
    "wave": (((curved(line(6, 6, 54, 28, 32, 50, 60, 72, 32, 94, 54)),), (88, 126, 156)),),
    "door": (((block(24, 24, 76, 76),), _DARK), ((block(31, 31, 69, 69),), (214, 150, 84))),
    "pit": (((circle(50, 50, 26),), theme.BLACK),),
}
_OF_TERRAIN = {
    Terrain.WATER: SHALLOWS,
    Terrain.DEEP_WATER: SEA,
    Terrain.PIT: _BARE._replace(glyph="pit"),
    Terrain.DOOR: _BARE._replace(glyph="door"),
    Terrain.GATE: _BARE._replace(glyph="door"),
}


def land_look(terrain: Terrain, kind: SurfaceKind | None, pictures: Pictures) -> LandLook:
    """A map maker's own surface takes the colour of its texture."""
    if terrain in _OF_TERRAIN:
        return _OF_TERRAIN[terrain]
    is_wall = terrain not in PASSABLE and terrain is not Terrain.PILLAR
    if is_wall:
        return MASONRY if not kind else SEA if kind.height == 0 else _LOOKS.get(kind.id, MASONRY)
    look = _LOOKS.get(kind.id) if kind else _BARE
    if kind and not look:
        red, green, blue, _ = pictures.get(f"textures/{kind.texture}", 1).get_at((0, 0))
        look = LandLook((red, green, blue), form="road" if kind.road else "land")
    look = look or _BARE
    if terrain is Terrain.PILLAR:
        first = next(iter(kind.pillars), None) if kind else None
        return LandLook(look.colour, _PILLARS.get(first, "stone"))
    return look


@lru_cache(64)
def glyph_sign(glyph: Glyph, side: int) -> pygame.Surface:
    sign = pygame.Surface((side, side), pygame.SRCALPHA)
    sign.blits([(ink(strokes, side, colour), (0, 0)) for strokes, colour in _DRAWINGS[glyph]])
    return sign


def land_legend(
    grounds: set[tuple[Terrain, str]],
    kinds: Mapping[str, SurfaceKind],
    side: int,
    pictures: Pictures,
) -> dict[str, pygame.Surface]:
    """A swatch for each of those that is not a lone tree or stone, by its name."""
    swatches = {}
    for terrain, surface in sorted(grounds):
        kind = kinds.get(surface)
        look = land_look(terrain, kind, pictures)
        name = _WATERS.get(look) or (kind.name if kind and terrain is not Terrain.PILLAR else "")
        if kind and kind.din and look.form == "land":
            name = name and f"{'loud' if kind.din > 0 else 'quiet'} {name}"
        if name:
            swatch = swatches[name.capitalize()] = pygame.Surface((side, side))
            swatch.fill(ROAD if look.form == "road" else look.colour)
            if look.glyph:
                swatch.blit(glyph_sign(look.glyph, side), (0, 0))
    return swatches


_WATERS = {SEA: "deep water", SHALLOWS: "shallows"}
