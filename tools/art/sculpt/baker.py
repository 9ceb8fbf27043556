"""Turn sculptures into finished pictures."""

from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageFilter

from tools.art.sculpt.camera import Camera
from tools.art.sculpt.lighting import Layer, illuminate
from tools.art.sculpt.noise import blur
from tools.art.sculpt.sculpture import Action, Sculpture, Stroke
from tools.art.sculpt.shapes import Box, Solid
from tools.art.sculpt.space import Array, Placement, vec
from tools.art.sculpt.surface import trace
from tools.art.sculpt.texture import GAMMA

SUPERSAMPLE = 2
SHADOW_OPACITY = 0.62
SHOULDER = 0.6  # light above this level is eased towards white instead of clipping


def bake(
    poses: Sculpture | Sequence[Sculpture], size: int = 256, camera: Camera | None = None
) -> Image.Image:
    """An RGBA picture with one frame for each pose, side by side. `size` must be even."""
    poses = [poses] if isinstance(poses, Sculpture) else poses
    camera = camera or Camera()
    strip = Image.new("RGBA", (size * len(poses), size))
    views = camera.aim(poses, size * SUPERSAMPLE)
    for index, (pose, view) in enumerate(zip(poses, views, strict=True)):
        strip.paste(_frame(pose, view, size, camera), (index * size, 0))
    return strip


def _frame(pose: Sculpture, view: Placement, size: int, camera: Camera) -> Image.Image:
    fine = size * SUPERSAMPLE
    strokes = [stroke.moved(view) for stroke in pose.strokes]
    vast = 2 * fine / view.scale
    floor = Solid(Box(vec(vast, vast, vast), 0), view.of(Placement(origin=vec(0, -vast, 0))))
    layers, bulks = [], []
    for group in _by_opacity(strokes):
        surface = trace(group, fine, floor if camera.grounded else None)
        layers.append(illuminate(group, surface))
        bulks.append(surface.bulk)
    colour, emission, alpha = (_shrink(part) for part in _stack(layers))
    colour = emission + (colour - emission) * _falloff(size, camera.gloom)
    colour = _develop(colour / np.maximum(alpha, 1e-4)) * alpha

    behind = _outline(alpha, emission) * camera.outline
    if camera.grounded:
        behind = np.maximum(behind, _contact_shadow(np.hstack(bulks), view, size))
    alpha = alpha + (1 - alpha) * behind
    halo = _bloom(emission)
    colour = colour + halo * (1 - colour)
    alpha = alpha + (1 - alpha) * halo.max(axis=0)
    pixels = np.dstack([*(colour / np.maximum(alpha, 1e-4)), alpha])
    return Image.fromarray((np.clip(pixels, 0, 1) * 255).round().astype(np.uint8))


def _by_opacity(strokes: Sequence[Stroke]) -> list[list[Stroke]]:
    """The opaque strokes and then the translucent, which are traced apart to show one through."""
    groups = []
    for opaque in (True, False):
        group = [
            stroke
            for stroke in strokes
            if (stroke.material.opacity >= 1) == opaque or stroke.action is not Action.ADD
        ]
        if any(stroke.action is Action.ADD for stroke in group):
            groups.append(group)
    return groups


def _stack(layers: Sequence[Layer]) -> tuple[Array, Array, Array]:
    """Colour (multiplied by alpha), emission and alpha of the layers seen together."""
    back = layers[0]
    colour, emission, alpha = back.colour * back.alpha, back.emission, back.alpha
    for layer in layers[1:]:
        cover = layer.alpha * np.where(layer.depth < back.depth, 1, 1 - alpha)
        colour = colour * (1 - cover) + layer.colour * cover
        emission = emission * (1 - cover) + layer.emission * (cover > 0)
        alpha = alpha + (1 - alpha) * cover
    return colour, emission, alpha


def _shrink(image: Array) -> Array:
    step = SUPERSAMPLE
    samples = [image[..., y::step, x::step] for y in range(step) for x in range(step)]
    mean: Array = np.mean(samples, axis=0)
    return mean


def _falloff(size: int, gloom: float) -> Array:
    """A pool of light on the head and shoulders, as from a raised torch."""
    y, x = np.ogrid[:size, :size]
    distance = np.hypot(x / size - 0.45, y / size - 0.3)
    return 1 + gloom * (0.3 - 1.3 * np.clip(distance * 1.75 - 0.2, 0, 1))


def _develop(light: Array) -> Array:
    room = 1 - SHOULDER
    eased = SHOULDER + room * np.tanh((light - SHOULDER) / room)
    return np.maximum(np.where(light > SHOULDER, eased, light), 0) ** (1 / GAMMA)


def _outline(alpha: Array, emission: Array) -> Array:
    """One pixel round whatever is solid and does not shine."""
    solid = np.clip(alpha * 4 - 3 - emission.max(axis=0) * 3, 0, 1)
    grown = Image.fromarray((solid * 255).astype(np.uint8)).filter(ImageFilter.MaxFilter(3))
    return np.asarray(grown, dtype=np.float32) / 255


def _vignette(size: int) -> Array:
    """Falls to nothing at the frame's border, so that no soft light is cut off square."""
    ramp = np.clip((np.minimum(np.arange(size), np.arange(size)[::-1]) - 1) / (size * 0.04), 0, 1)
    return np.outer(ramp, ramp)


def _bloom(emission: Array) -> Array:
    size = emission.shape[-1]
    halo = np.array([blur(c, size * 0.012) * 0.45 + blur(c, size * 0.04) * 0.6 for c in emission])
    halo = np.maximum(halo, 0) ** 0.75
    # Bloom must not bleach what is itself alight.
    halo *= 1 - 0.8 * np.clip(emission.max(axis=0), 0, 1)
    faded: Array = halo / (1 + halo.max(axis=0) * 0.9) * _vignette(size)
    return faded


def _contact_shadow(bulk: Array, view: Placement, size: int) -> Array:
    """The figure dropped straight on to the floor, darkest under the parts that are nearest it."""
    up = view.axes[:, 1:2]
    height = ((bulk - view.origin[:, None]) * up).sum(axis=0)
    x, y, _ = np.clip((bulk - up * height) / SUPERSAMPLE, 0, size - 1).astype(np.intp)
    weight = 0.035 + np.exp(-height / (0.05 * size))
    mass = np.bincount(y * size + x, weight, size * size).reshape(size, size)
    spread = np.maximum(blur(np.minimum(mass, 6), size * 0.03), 0)
    shadow: Array = (1 - np.exp(-spread * 2.2)) * SHADOW_OPACITY * _vignette(size)
    return shadow
