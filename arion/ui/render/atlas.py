"""A region's textures in one array, so that a whole frame is fetched with a single `take`.

Each tile is a sheet `SIDE` texels wide: the texture, and below it ever smaller copies for the
distance. A texel's top byte is how brightly it glows, and a texel of zero is a hole.
"""

import numpy as np
import pygame

from arion.ui.pictures import Pictures
from arion.ui.render.pixels import RGB, Array, rows_of, surface_of
from arion.ui.render.sky import SKY_SIZE, paint_sky
from arion.ui.render.themes import THEMES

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
}
VEIN_TILES = ("magma", "quartz", "rich_magma", "rich_quartz")
_WATER_FRAMES = 16
_DARK_GLASS = 0x2C3846


class TextureAtlas:
    """`starts` gives where each wall and each ground begins in `texels`."""

    def __init__(self, region: str, pictures: Pictures, *, lamps_lit: bool = True) -> None:
        self.region, self.lamps_lit = region, lamps_lit
        self._pictures = pictures
        theme = THEMES[region]
        runs: dict[str, tuple[str, ...]] = {**GROUNDS}
        for wall in (*theme.walls, "rampart") if theme.built_up else theme.walls:
            runs[wall] = (wall, f"{wall}_upper") if theme.built_up else (wall,)
        for wall in ("door", *VEIN_TILES):
            runs[wall] = (wall, "rampart_upper") if theme.built_up else (wall,)
        runs["void"] = ("", "")

        names = [name for run in runs.values() for name in run]
        self.sky_start = len(names) * TILE
        self.texels = np.zeros(self.sky_start + SKY_SIZE[0] * SKY_SIZE[1], dtype=np.uint32)
        self._sheets = self.texels[: self.sky_start].reshape(-1, TILE // SIDE, SIDE)
        for slot, name in enumerate(names):
            if name in names[:slot]:
                self._sheets[slot] = self._sheets[names.index(name)]
            elif name:
                self._sheets[slot] = self._sheet(*self._layers(name))
        firsts = np.cumsum([0, *map(len, runs.values())])
        self.starts = {name: int(first) * TILE for name, first in zip(runs, firsts, strict=False)}
        self._still_waters = {
            slot: self._sheets[slot].copy() for slot, name in enumerate(names) if "water" in name
        }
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

    def _layers(self, name: str) -> tuple[pygame.Surface, pygame.Surface | None]:
        path = f"textures/{self.region}/{name}"
        glows = self._pictures.exists(f"{path}_glow")
        return self._pictures.load(path), self._pictures.load(f"{path}_glow") if glows else None

    def _sheet(self, colour: pygame.Surface, glow: pygame.Surface | None) -> Array:
        if glow and not self.lamps_lit:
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
