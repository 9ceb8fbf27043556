"""A region's textures in one array, so that a whole frame is fetched with a single `take`.

Each tile is a sheet `SIDE` texels wide: the texture, and below it ever smaller copies for the
distance. A texel's top byte is how brightly it glows, and a texel of zero is a hole.
"""

from itertools import accumulate
from typing import NamedTuple

import numpy as np
import pygame

from arion.content.places import RegionLook
from arion.ui.pictures import Pictures
from arion.ui.render.pixels import RGB, Array, Colour, clear, rows_of, surface_of
from arion.ui.render.sky import SKY_SIZE, paint_sky

SIDE = 256
LEVELS = 5  # of detail, each half as wide as the last
TILE = SIDE * SIDE * 3 // 2
LEVEL_STARTS = np.array(
    [0, *(SIDE * SIDE + SIDE - (2 * SIDE >> level) for level in range(1, LEVELS))], dtype=np.int32
)

# Each floor is followed by the ceiling above it, and each house by its upper storey.
GROUNDS = {
    "plain": ("floor_0", "ceiling_0"),
    "worn": ("floor_1", "ceiling_0"),
    "strewn": ("floor_2", "ceiling_1"),
    "water": ("water", "ceiling_0"),
    "deep_water": ("deep_water", "ceiling_0"),
    "pit": ("pit", "ceiling_0"),
    "shaft": ("floor_0", "shaft"),
    "marked": ("floor_0", "ceiling_0"),  # by a wind-up
}
VEIN_COLOURS: dict[str, Colour] = {  # when they are highlighted
    "magma": (255, 128, 48),
    "quartz": (150, 215, 255),
    "rich_magma": (255, 214, 64),
    "rich_quartz": (255, 214, 64),
}
_MASONRY = (*("wall_0", "wall_1", "wall_2") * 4, "feature_0", "feature_1", "feature_2")
_HOUSES = tuple(f"house_{number}" for number in range(6))
_WATERS = ("water", "deep_water")
_HIGHLIGHT_GLOW = (110, 230)  # of a vein's face, and of the line round it
_MARKED_INK, _MARKED_WASH, _MARKED_GLOW = (255, 112, 40), (170, 70, 56), 130
_WATER_FRAMES = 16
_DARK_GLASS = 0x2C3846


class AtlasSpec(NamedTuple):
    """All that an atlas depends on."""

    look: RegionLook
    lamps_lit: bool = True
    highlight_veins: bool = False
    surfaces: frozenset[str] = frozenset()  # textures that cover single cells


class TextureAtlas:
    """`starts` gives where each wall and each ground begins in `texels`."""

    def __init__(self, spec: AtlasSpec, pictures: Pictures) -> None:
        self.spec = spec
        self._pictures = pictures
        look = spec.look
        self.walls = _HOUSES if look.built_up else _MASONRY  # each as often as it should turn up
        self.bare_wall = "house_5" if look.built_up else "wall_0"  # for things to hang on
        own: dict[str, tuple[str, ...]] = {**GROUNDS}
        for wall in (*self.walls, "rampart") if look.built_up else self.walls:
            own[wall] = (wall, f"{wall}_upper") if look.built_up else (wall,)
        for wall in ("door", *VEIN_COLOURS):
            own[wall] = (wall, "rampart_upper") if look.built_up else (wall,)
        runs = {key: tuple(f"{look.textures}/{name}" for name in run) for key, run in own.items()}
        for texture in sorted(spec.surfaces):
            runs[floor_of(texture)] = (texture, f"{look.textures}/ceiling_0")
            runs[wall_of(texture)] = (texture, "") if look.built_up else (texture,)
        runs["void"] = ("", "")
        textures = [texture for run in runs.values() for texture in run]
        self.sky_start = len(textures) * TILE
        self.texels = np.zeros(self.sky_start + SKY_SIZE[0] * SKY_SIZE[1], dtype=np.uint32)
        self._sheets = self.texels[: self.sky_start].reshape(-1, TILE // SIDE, SIDE)
        for slot, texture in enumerate(textures):
            if texture in textures[:slot]:
                self._sheets[slot] = self._sheets[textures.index(texture)]
            elif texture:
                self._sheets[slot] = self._sheet(*self._layers(texture))
        slots = dict(zip(runs, accumulate(map(len, runs.values()), initial=0), strict=False))
        self.starts = {key: slot * TILE for key, slot in slots.items()}
        for vein, colour in VEIN_COLOURS.items() if spec.highlight_veins else ():
            picture, _ = self._layers(runs[vein][0])
            self._sheets[slots[vein]] = self._sheet(*_highlighted(picture, colour))
        floor, _ = self._layers(runs["marked"][0])
        self._sheets[slots["marked"]] = self._sheet(*_striped(floor))
        self._still_waters = {slots[key]: self._sheets[slots[key]].copy() for key in _WATERS}
        self.water_slots = tuple(self._still_waters)
        self._water_frame = 0
        self._daylight: float | None = None

    def ripple(self, frame: int) -> bool:
        """Slides the water's rows and columns in waves. Returns whether that changed anything."""
        if frame == self._water_frame:
            return False
        self._water_frame = frame
        phase = 2 * np.pi * frame / _WATER_FRAMES
        for level, start in enumerate(LEVEL_STARTS):
            side = SIDE >> level
            steps = np.arange(side, dtype=np.int32)
            angles = steps * (2 * np.pi / side)
            across = np.rint(np.sin(3 * angles + phase) * side / 50).astype(np.int32)
            down = np.rint(np.sin(2 * angles - phase) * side / 50).astype(np.int32)
            source = ((steps[:, None] + down) & side - 1) * SIDE
            source += (steps + across[:, None]) & side - 1
            source += start
            top, left = divmod(int(start), SIDE)
            for slot, still in self._still_waters.items():
                self._sheets[slot, top : top + side, left : left + side] = still.take(source)
        return True

    def set_daylight(self, daylight: float) -> None:
        if daylight != self._daylight:
            self._daylight = daylight
            self.texels[self.sky_start :] = paint_sky(self._pictures, daylight).ravel()

    def _layers(self, texture: str) -> tuple[pygame.Surface, pygame.Surface | None]:
        path = f"textures/{texture}"
        glows = self._pictures.exists(f"{path}_glow")
        return self._pictures.load(path), self._pictures.load(f"{path}_glow") if glows else None

    def _sheet(self, colour: pygame.Surface, glow: pygame.Surface | None) -> Array:
        if glow and not self.spec.lamps_lit:
            panes = (rows_of(glow) & 255) > 127
            colour = surface_of(np.where(panes, _DARK_GLASS | ~RGB, rows_of(colour)), alpha=True)
            glow = None
        sheet = np.zeros((TILE // SIDE, SIDE), dtype=np.uint32)
        for level, start in enumerate(LEVEL_STARTS):
            side = SIDE >> level
            colour = pygame.transform.smoothscale(colour, (side, side))
            pixels = rows_of(colour)
            texels = pixels & RGB | 1
            if glow:
                glow = pygame.transform.smoothscale(glow, (side, side))
                texels |= rows_of(glow) << 24
            top, left = divmod(int(start), SIDE)
            sheet[top : top + side, left : left + side] = texels * (pixels >> 31)
        return sheet


def floor_of(texture: str) -> str:
    """The key in `starts` of a floor that is covered with it."""
    return f"floor of {texture}"


def wall_of(texture: str) -> str:
    return f"wall of {texture}"


def _striped(floor: pygame.Surface) -> tuple[pygame.Surface, pygame.Surface]:
    """Framed and barred, so that colour alone need not tell it, and aglow, for the dark."""
    side, glow = floor.get_width(), clear(floor.get_size())
    floor.fill(_MARKED_WASH, special_flags=pygame.BLEND_RGB_MULT)
    glow.fill((_MARKED_GLOW,) * 3)
    frame, bar = floor.get_rect().inflate(-side // 16, -side // 16), side // 14
    for surface, ink in ((floor, _MARKED_INK), (glow, (255, 255, 255))):
        surface.set_clip(frame)
        for x in range(0, 2 * side, side // 4):
            pygame.draw.polygon(surface, ink, [(x, 0), (x + bar, 0), (0, x + bar), (0, x)])
        pygame.draw.rect(surface, ink, frame, side // 24)
    return floor, glow


def _highlighted(picture: pygame.Surface, colour: Colour) -> tuple[pygame.Surface, pygame.Surface]:
    """Outlined, so that colour alone need not tell it, and glowing, to show in the dark."""
    glow, (face, line) = clear(picture.get_size()), _HIGHLIGHT_GLOW
    glow.fill((face,) * 3)
    for surface, ink in ((picture, colour), (glow, (line,) * 3)):
        pygame.draw.rect(surface, ink, surface.get_rect(), surface.get_width() // 64)
    return picture, glow
