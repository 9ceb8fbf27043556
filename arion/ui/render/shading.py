"""The light on the scenery. It changes so gently that it is worked out for only a few pixels."""

import numpy as np
import pygame

from arion.ui.render.camera import EYE_HEIGHT, FARTHEST, Camera, Lens, beam
from arion.ui.render.lighting import Spots
from arion.ui.render.pixels import EVERY_BYTE, Array, opaque, product, rows_of, surface_of
from arion.ui.render.relief import Relief
from arion.ui.render.scene import Scene

_SPACINGS = {True: (3, 3), False: (4, 8)}  # of columns and of rows, by whether it is sharp
_USUAL_BOOST = 2.0  # any more than this brings the party's light nearer
_STEADY, _LEANING = (-0.25, -0.15), (0.55, 0.25)  # how a flame sways, to the right and down
_SINKING = 60  # in 255ths, how much more the dimmest light loses than the brightest


class Shading:
    """Keeps, for each sample, a depth, a shade, and how far it is spared the shadow of corners."""

    def __init__(self, lens: Lens, *, sharp: bool) -> None:
        self._lens, self._sharp = lens, sharp
        self._across, self._down = _SPACINGS[sharp]
        self._slopes = lens.slopes[:: self._across]
        drops = lens.drops[:: self._down, None]
        self._falls = drops / np.float32(lens.focal)
        self._beam = beam(np.hypot(self._slopes, self._falls * 0.8))
        self._flat = np.ones((3, len(drops), 1), dtype=np.float32)
        self._flat[0] = np.minimum(EYE_HEIGHT / np.abs(self._falls), FARTHEST)
        self._above = int((drops < 0).sum())
        self._samples = np.empty((3, len(drops), len(self._slopes)), dtype=np.float32)
        self._grid = opaque((len(self._slopes) + 1, len(drops) + 1))
        # It may be a little larger than the picture.
        self.light = opaque((len(self._slopes) * self._across, len(drops) * self._down))
        self._colours = np.zeros(self._samples.shape[1:], dtype=np.uint32)
        self._relief: Relief | None = None

    def begin(self, floor: float, ceiling: float) -> None:
        """With nothing but a floor and a ceiling, of those shades."""
        self._flat[1, : self._above], self._flat[1, self._above :] = ceiling, floor
        self._samples[:] = self._flat

    def open_sky(self, walls: Array) -> None:
        """The sky needs no light, so what is above a wall may as well be lit as the wall is."""
        self._samples[:, : self._above] = walls[:, None, :: self._across]

    def stand(self, rows: slice, columns: slice, shows: Array, values: Array) -> None:
        """`values` are for each of those columns."""
        (top, down), (left, across) = (
            divmod(-rows.start, self._down),
            divmod(-columns.start, self._across),
        )
        shows = shows[down :: self._down, across :: self._across]
        samples = self._samples[:, -top : len(shows) - top, -left : shows.shape[1] - left]
        np.copyto(samples, values[:, None, across :: self._across], where=shows)

    def lay(self, first: int, shows: Array, depths: Array, shade: float) -> None:
        """`depths` are for each row from the `first`."""
        top, down = divmod(-first, self._down)
        shows = shows[down :: self._down, :: self._across]
        samples = self._samples[:, -top : len(shows) - top]
        np.copyto(samples[0], depths[down :: self._down, None], where=shows)
        np.copyto(samples[1], shade, where=shows)

    def nearer_than(self, depth: float, area: pygame.Rect) -> Array | None:
        """For each pixel of a part of the screen, whether it is; or None if none of them are."""
        (top, down), (left, across) = divmod(area.top, self._down), divmod(area.left, self._across)
        bottom, right = -(-area.bottom // self._down), -(-area.right // self._across)
        nearer = self._samples[0, top:bottom, left:right] < depth
        if not nearer.any():
            return None
        pixels: Array = nearer.repeat(self._down, axis=0).repeat(self._across, axis=1)
        return pixels[down : down + area.height, across : across + area.width]

    def shine(self, scene: Scene, camera: Camera, unlit: pygame.Surface) -> None:
        """Paints the `light`. Only when sharp does it need the `unlit` picture."""
        depths, shades, boosts = self._samples
        (x, y), (easts, souths) = camera.eye, camera.rays(self._slopes)
        xs, ys, heights = depths * easts + x, depths * souths + y, EYE_HEIGHT - depths * self._falls
        if scene.spec.outdoors:  # where the eye sees past the edge of the patch
            patch = scene.spec.patch
            xs, ys = (
                n.clip(low + 0.5, low + patch.side - 0.5)
                for n, low in ((xs, patch.left), (ys, patch.top))
            )
        distances = depths * self._beam * np.minimum(_USUAL_BOOST / boosts, 1)
        spots = Spots(xs, ys, heights, distances, shades, boosts)
        self._colours = colours = scene.light.on(spots, sharp=self._sharp)
        self._relief = None
        if self._sharp and not scene.spec.outdoors:
            self._relief = Relief(unlit, surface_of(colours))
            colours = self._relief.carve(colours, _STEADY)
        self._spread(colours, self.light)

    def light_over(self, area: pygame.Rect) -> pygame.Surface:
        """That of a part of the screen, without the relief: for what hangs on a wall there."""
        rows = slice(area.top // self._down, (area.bottom - 1) // self._down + 1)
        columns = slice(area.left // self._across, (area.right - 1) // self._across + 1)
        return pygame.transform.smoothscale(surface_of(self._colours[rows, columns]), area.size)

    def guttering(self) -> pygame.Surface | None:
        """The light when the flames sink and lean: its pools shrink, and its shadows shift."""
        if not self._relief:
            return None
        shares = (self._colours >> 16 & 255) * _SINKING // 255 + (230 - _SINKING)
        sunk = self._relief.carve(product(self._colours, shares * EVERY_BYTE), _LEANING)
        return self._spread(sunk, opaque(self.light.get_size()))

    def _spread(self, colours: Array, light: pygame.Surface) -> pygame.Surface:
        grid = rows_of(self._grid)
        grid[:-1, :-1] = colours
        grid[:-1, -1] = colours[:, -1]
        grid[-1] = grid[-2]
        del grid
        return pygame.transform.smoothscale(self._grid, light.get_size(), light)
