"""What has no surface: the layers of the sky, and the shapes of light."""

from collections.abc import Callable, Mapping

import numpy as np
from PIL import Image

from arion.ui.render.pixels import Array
from arion.ui.render.sky import SKY_SIZE
from arion.ui.render.static_sprites import FLAME_FRAMES
from tools.art.textures.slab import Field, Slab, ramp, tinted, union

_WHITE = (255, 255, 255)


def _picture(slab: Slab, colours: Array, alpha: Field) -> Image.Image:
    pixels = np.dstack([colours, np.broadcast_to(alpha, slab.x.shape) * 255])
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8)).resize(slab.pixels)


def _sky(seed: int) -> Slab:
    return Slab(seed, 11.2, 1, SKY_SIZE)


def _clouds() -> Image.Image:
    slab = _sky(800)
    density = slab.noise(1.3, 0.9, 0.3) - 0.25
    underside = ramp(np.roll(slab.blur(density, 0.015), 14, 0), 0, 2)
    alpha = ramp(density, 0, 1.1) * ramp(slab.y, 1, 0.7) * 0.92
    return _picture(slab, tinted(_WHITE, 1 - 0.27 * underside), alpha)


def _stars() -> Image.Image:
    slab = _sky(801)
    points = (slab.chance.random(slab.x.shape) < 0.0007) * slab.chance.random(slab.x.shape) ** 3
    stars = slab.blur(points, 0.0022) * 16 * ramp(slab.y, 0.95, 0.5)
    moon = slab.disc(0.45, 0.3, 0.075)
    seas = 1 - 0.16 * slab.mask(moon) * ramp(slab.noise(0.07), -0.2, 0.8)
    alpha = np.maximum(stars, np.maximum(slab.mask(moon), 0.36 * np.exp(-np.abs(moon) / 0.08)))
    return _picture(slab, tinted((236, 240, 255), seas), alpha)


def _overcast() -> Image.Image:
    slab = _sky(802)
    billows = slab.noise(1.1, 0.8, 0.3)
    return _picture(slab, tinted(_WHITE, 0.74 + 0.1 * billows), ramp(slab.y, 1, 0.55))


def _wisps() -> Image.Image:
    slab = Slab(804, 4, 1, (256, 64))
    alpha = ramp(slab.noise(1, 0.3, 0.2), -0.8, 2) * np.sin(slab.y * np.pi) ** 2 * 0.7
    return _picture(slab, tinted(_WHITE, 1 + 0 * alpha), alpha)


def _light(shape: Callable[[Array, Array], Array]) -> Image.Image:
    """Light is added to the scene, so it is drawn on black. Both axes run from -1 to 1."""
    slab = Slab(0, 2, 2, (128, 128))
    brightness = np.clip(shape(slab.x - 1, slab.y - 1), 0, 1)
    return _picture(slab, tinted(_WHITE, brightness), slab.blur(brightness, 0.01) > 0.004)


def _halo(x: Array, y: Array) -> Array:
    return ramp(np.hypot(x, y), 1, 0) ** 2.2 * 1.3


def _spark(x: Array, y: Array) -> Array:
    return ramp(np.abs(x) ** 0.6 + np.abs(y) ** 0.6, 1, 0.3) + _halo(x, y) * 0.6


def _beam(x: Array, y: Array) -> Array:
    across = x / (0.68 + 0.12 * y)
    rays = 0.8 + 0.12 * np.sin(across * 9) + 0.08 * np.sin(across * 23 + 1)
    beam: Array = ramp(np.abs(across), 1, 0.5) * ramp(y, 1, -0.9) * ramp(y, -1, -0.85) * rays
    return beam


def _snore() -> Image.Image:
    slab = Slab(0, 1, 1, (96, 96))
    letters = union(
        *(
            slab.line([(x - r, y - r), (x + r, y - r), (x - r, y + r), (x + r, y + r)], r * 0.27)
            for x, y, r in ((0.24, 0.74, 0.1), (0.64, 0.34, 0.17))
        )
    )
    return _picture(slab, tinted((226, 234, 255), slab.mask(letters)), slab.mask(letters - 0.03))


def _flame() -> Image.Image:
    slab = Slab(803, 2, 2, (96, 96))
    eddies, rise = slab.noise(0.7, 0, 1.6), ramp(slab.y, 1.7, 0.1)
    strip = Image.new("RGBA", (96 * FLAME_FRAMES, 96))
    for frame in range(FLAME_FRAMES):
        lick = np.roll(eddies, -frame * len(eddies) // FLAME_FRAMES, 0)
        width = 0.46 * np.sqrt(ramp(slab.y, 1.75, 1.3)) * (1 - rise) ** 0.8 + 1e-3
        heat = ramp(np.abs(slab.x - 1 + lick * 0.13 * rise) / width + lick * 0.12, 1.1, 0)
        heat *= (1 - rise * 0.6) * (width > 0.01)
        colours = np.dstack([heat * 3, heat * 1.5 - 0.12, heat * 1.6 - 0.9]) * 255
        strip.paste(_picture(slab, colours, slab.blur(heat, 0.03) > 0.004), (96 * frame, 0))
    return strip


PICTURES: Mapping[str, Callable[[], Image.Image]] = {
    "sky/clouds": _clouds,
    "sky/stars": _stars,
    "sky/overcast": _overcast,
    "sky/wisps": _wisps,
    "effects/halo": lambda: _light(_halo),
    "effects/spark": lambda: _light(_spark),
    "effects/beam": lambda: _light(_beam),
    "effects/snore": _snore,
    "effects/flame": _flame,
}
