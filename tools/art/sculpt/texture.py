"""Give each visible point its colour and relief."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PIL import ImageColor

from tools.art.sculpt.material import Material
from tools.art.sculpt.noise import cells, smooth
from tools.art.sculpt.sculpture import Stroke
from tools.art.sculpt.shapes import Cone
from tools.art.sculpt.space import Array

GAMMA = 2.2
RELIEF = 0.0022  # the height of a pattern with a bump of 1, as a share of the frame
HOLLOW_DARKENING = 0.42


@dataclass(frozen=True)
class Skin:
    """One column for each visible point. Colours are in linear light."""

    colour: Array
    core: Array  # the colour that a glowing thing has where it faces the viewer
    veins: Array
    relief: Array
    gloss: Array
    metal: Array
    glow: Array
    opacity: Array
    fade: Array
    vapour: Array


def linear(colour: str) -> Array:
    """A colour as a column of linear light."""
    return (np.array(ImageColor.getrgb(colour)[:3], dtype=np.float32)[:, None] / 255) ** GAMMA


def dress(strokes: Sequence[Stroke], owner: Array, points: Array, size: int) -> Skin:
    """The skin at `points` (3, n), given in pixels, which lie on the shapes numbered in `owner`."""
    materials = list(dict.fromkeys(stroke.material for stroke in strokes))
    kinds = np.array([materials.index(s.material) for s in strokes for _ in s.shapes])[owner]
    grains, starts = _grains(strokes)
    points = points / size
    grain = grains[:, owner]
    along = (points * grain).sum(axis=0) + starts[owner] / size
    colour, core, veins = (np.zeros_like(points) for _ in range(3))
    relief = np.zeros_like(along)
    for kind, material in enumerate(materials):
        here = np.flatnonzero(kinds == kind)
        spots = points[:, here]
        height = _height(material, spots / material.size, grain[:, here], along[here])
        relief[here] = height * (material.bump * RELIEF * size * material.size**0.5)
        shade = 1 + np.clip(height * material.bump, -1.8, 0.8) * HOLLOW_DARKENING
        colour[:, here] = _mottled(material, spots) * shade
        core[:, here] = linear(material.tint or material.colour)
        if material.veins:
            heat = np.clip(0.3 + smooth(spots * 11) * 1.5, 0.03, 1.4) ** 2
            veins[:, here] = linear(material.veins) * np.clip(-height * 1.6, 0, 2) * heat
    traits = [(m.gloss, m.metal, m.glow, m.opacity, m.fade, m.is_vapour) for m in materials]
    return Skin(colour, core, veins, relief, *np.array(traits, dtype=np.float32).T[:, kinds])


def _grains(strokes: Sequence[Stroke]) -> tuple[Array, Array]:
    """Each shape's direction, and an offset that carries rings unbroken down a whole limb."""
    grains, starts = [], []
    for stroke in strokes:
        travelled = 0.0
        for shape in stroke.shapes:
            grain = shape.grain()
            grains.append(grain)
            if isinstance(shape, Cone):
                starts.append(travelled - shape.start @ grain)
                travelled += (shape.end - shape.start) @ grain
            else:
                starts.append(0.0)
    return np.array(grains, dtype=np.float32).T, np.array(starts, dtype=np.float32)


def _mottled(material: Material, points: Array) -> Array:
    colour = linear(material.colour)
    if material.glow >= 1 or (material.pattern == "plain" and not material.tint):
        return colour
    tint = linear(material.tint) if material.tint else colour * 0.6
    cloud = smooth(points * 13) * 0.7 + smooth(points * 41) * 0.4
    share = np.clip(cloud * 1.1 + material.mottle * 2 - 0.5, 0, 1)
    mixed: Array = colour + (tint - colour) * share
    return mixed


def _height(material: Material, points: Array, grain: Array, along: Array) -> Array:
    """The pattern's height, from about -1 in its hollows to 1."""
    height: Array
    match material.pattern:
        case "plain":
            height = np.zeros_like(along)
        case "grain":
            height = smooth(points * 120) * 0.25 + smooth(points * 45) * 0.35
        case "hide":
            height = np.abs(smooth(points * 42)) * 1.1 - 0.4 + smooth(points * 130) * 0.25
        case "fur" | "wood":
            fibres = points - grain * (points * grain).sum(axis=0) * 0.86
            height = smooth(fibres * 150) * 0.7 + smooth(fibres * 60) * 0.6
            height *= 1.3 if material.pattern == "fur" else 0.7
        case "folds":
            hanging = points - grain * (points * grain).sum(axis=0) * 0.72
            height = np.abs(smooth(hanging * 48)) * 1.7 - 0.7 + smooth(points * 200) * 0.15
        case "scales":
            height = np.minimum(cells(points * 46) * 3.6, 1.3) - 0.8
        case "cracks":
            warped = points * 30 + smooth(points * 70) * 0.16
            height = np.minimum(cells(warped) * 12, 1.2) - 1.1 + smooth(points * 170) * 0.3
        case "rings":
            phase = along * (130 / material.size) + smooth(points * 22) * 0.5
            height = np.abs(np.sin(phase)) ** 0.6 * 2 - 1.4
        case "mail":
            height = np.sin(points[0] * 330) * np.sin(points[1] * 330 + points[2] * 120) - 0.2
    return height
