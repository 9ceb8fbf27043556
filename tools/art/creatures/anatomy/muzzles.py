"""Beasts' heads, about one unit in radius and facing +z."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from tools.art.creatures.anatomy.details import (
    GULLET,
    TONGUE,
    darker,
    eye,
    pelt,
    spike,
    stations,
    teeth,
)
from tools.art.creatures.figure import Figure
from tools.art.sculpt import Material, vec
from tools.art.sculpt.material import IVORY, VOID

NOSE = Material("#241a1c", pattern="plain", gloss=0.8)


@dataclass(frozen=True)
class Muzzle:
    length: float
    width: float
    fangs: float = 0.6
    teeth: int = 5
    ears: tuple[float, float] | None = None  # height and width; a reptile has none
    brow: float = 0.2
    broad: float = 0.0  # extra space between the two halves of the jaws


MUZZLES: Mapping[str, Muzzle] = {
    "rat": Muzzle(1.85, 0.22, fangs=0.75, teeth=3, ears=(0.45, 0.42), brow=0.13),
    "wolf": Muzzle(1.85, 0.32, ears=(1.15, 0.36)),
    "jackal": Muzzle(1.9, 0.24, fangs=0.4, teeth=3, ears=(1.7, 0.48), brow=0.1),
    "sighthound": Muzzle(2.2, 0.25, fangs=0.45, teeth=4, ears=(1.3, 0.42), brow=0.12),
    "bruin": Muzzle(1.45, 0.38, fangs=0.4, teeth=0, ears=(0.42, 0.32), brow=0.12),
    "mastiff": Muzzle(1.25, 0.46, teeth=4, ears=(0.7, 0.26), brow=0.25, broad=0.08),
    "mongrel": Muzzle(1.6, 0.3, fangs=0.2, teeth=0, ears=(1.0, 0.45), brow=0.06),
    "cat": Muzzle(0.95, 0.33, fangs=0.6, teeth=2, ears=(1.1, 0.4), brow=0.1),
    "bear": Muzzle(1.5, 0.38, teeth=4, ears=(0.3, 0.28), broad=0.04),
    "hyena": Muzzle(1.5, 0.37, fangs=0.45, ears=(0.65, 0.44)),
    "bull": Muzzle(1.5, 0.48, fangs=0.1, teeth=0, ears=(0.35, 0.25), brow=0.27),
    "mole": Muzzle(2.2, 0.24, fangs=0.25, teeth=3, brow=0.05),
    "bat": Muzzle(1.0, 0.33, fangs=0.8, teeth=3, ears=(1.8, 0.55), brow=0.15),
    "horse": Muzzle(2.4, 0.38, fangs=0.3, teeth=3, ears=(0.95, 0.24), brow=0.15),
    "kobold": Muzzle(1.5, 0.3, fangs=0.35, teeth=4, ears=(0.9, 0.3)),
    "lizard": Muzzle(1.75, 0.34, fangs=0.35, teeth=6),
    "crocodile": Muzzle(3.0, 0.36, fangs=0.5, teeth=9, brow=0.22, broad=0.06),
    "snake": Muzzle(1.45, 0.34, fangs=1.15, teeth=0, brow=0.16),
    "dragon": Muzzle(2.25, 0.33, fangs=0.7, teeth=7, brow=0.25),
    "behemoth": Muzzle(1.3, 0.4, fangs=0.7, teeth=6, brow=0.28, broad=0.34),
}


def muzzle(f: Figure, shape: Muzzle, gape: float) -> None:
    long, wide, broad = shape.length, shape.width, shape.broad
    f.ball((0, 0.05, -0.1), (0.85, 0.72, 1), f.skin, 0.3)
    for _ in f.mirrored():
        f.limb(
            [(0.24 + broad / 2, -0.02, 0.5, 0.48), (wide * 0.42 + broad, -0.14, long, wide * 0.9)],
            f.skin,
            0.15,
        )
        if broad:
            f.ball((0, -0.08, long), (wide + broad, wide * 0.85, wide * 1.1), f.skin, 0.1)
        f.ball((0.62, -0.2, 0), (0.36, 0.42, 0.6), f.skin, 0.15)
    _jaw(f, shape, gape)
    for _ in f.mirrored():
        if not f.has("eyeless"):
            eye(f, (0.52, 0.35, 0.68), 0.185, slant=26)
        f.limb([(0.2, 0.44, 0.88, shape.brow * 0.7), (0.7, 0.68, 0.3, shape.brow)], f.skin, 0.08)
        lip = -0.12 - wide * 0.75
        gum = [(0.56 + broad, -0.36, 0.65, 0.085), (wide + broad, lip, long - 0.15, 0.085)]
        teeth(f, gum, shape.teeth, (0, -0.33, 0.03))
        fang = (wide * 0.8 + broad, lip + 0.05, long + wide * 0.25)
        spike(f, fang, (0, -shape.fangs, 0.12), 0.115, IVORY, (0, 0, -0.2 * shape.fangs))
        front = [
            (0.09, lip, long + wide * 0.65, 0.07),
            (wide / 2 + broad, lip, long + wide / 2, 0.07),
        ]
        teeth(f, front, 1 + int(broad * 9), (0, -0.28, 0))
        if shape.ears:
            _ear(f, *shape.ears)
        else:
            f.ball((wide * 0.55, wide * 0.55 - 0.1, long), (0.14, 0.13, 0.24), f.skin, 0.08)
            f.ball((wide * 0.6, wide * 0.5 - 0.1, long + 0.2), 0.075, VOID)
    if shape.ears:
        f.ball((0, wide * 0.3 - 0.1, long + wide * 0.7), (wide * 0.7, wide * 0.45, 0.18), NOSE)
    if f.skin.pattern == "fur":
        pelt(f, [(0, -0.1, 0, 0.85), (0, -0.1, -0.6, 0.8)], 30, (0, -0.2, -0.8), f.skin)


def _jaw(f: Figure, shape: Muzzle, gape: float) -> None:
    long, wide, broad = shape.length, shape.width, shape.broad
    f.ball((0, -0.5 - gape * 0.2, 0.3), (0.5 + broad, 0.25 + gape * 0.35, 0.55), GULLET)
    with f.at((0, -0.5, 0), (0, 6 + gape * 44, 0)):
        for _ in f.mirrored():
            f.limb(
                [
                    (0.42 + broad, -0.1, -0.1, 0.34),
                    (wide * 0.35 + broad, -0.16, long - 0.05, 0.19),
                    (0, -0.18, long + broad / 2, 0.19),
                ],
                f.skin,
                0.1,
            )
            teeth(
                f,
                [(0.1, -0.05, long + 0.12, 0.07), (broad, -0.05, long + 0.05, 0.07)],
                int(broad * 7),
                (0, 0.3, 0),
            )
            gum = [
                (0.46 + broad, 0.08, 0.6, 0.075),
                (wide * 0.55 + broad, -0.04, long - 0.15, 0.075),
            ]
            teeth(f, gum, shape.teeth, (0.02, 0.28, 0.03))
            spike(
                f,
                (wide * 0.5 + broad, -0.06, long),
                (0.04, min(shape.fangs, 0.7) * 0.6, 0),
                0.09,
                IVORY,
            )
        f.ball((0, 0, long * 0.5), (0.27 + broad, 0.13, long * 0.48), TONGUE)
        if f.has("forked tongue"):
            for _ in f.mirrored():
                fork = [(0, 0.1, 1, 0.08), (0, 0.2, long + 0.5, 0.06), (0.25, -0.1, long + 1.2, 0)]
                f.curve(fork, TONGUE)


def _ear(f: Figure, height: float, width: float) -> None:
    with f.at((0.6, 0.55, -0.3), (20, -18, -28)):
        tip = 0.04 if height > width * 1.5 else width * 0.9
        f.limb([(0, 0, 0, width * 0.8), (0, height * 0.35, 0, width), (0, height, 0, tip)], f.skin)
        with f.carving():
            hollow = (width * 0.7, height * 0.42 + tip * 0.6, width * 1.1)
            f.ball((0, height * 0.5, width * 0.7), hollow, darker(f.accent, 0.6))


def beak(f: Figure, gape: float) -> None:
    """Eyeless."""
    f.ball((0, 0.05, 0), (0.8, 0.8, 1), f.skin, 0.3)
    pelt(f, [(0, 0, 0.1, 0.8), (0, 0, -0.7, 0.7)], 14, (0, 0.2, -1.3), f.skin)
    f.ball((0, -0.35, 0.6), (0.4, 0.3, 0.5), GULLET)
    spike(f, (0, 0.05, 0.7), (0, 0.35, 1.7), 0.46, f.horn, (0, -1.15, -0.15))
    with f.at((0, -0.4, 0.4), (0, 8 + gape * 40, 0)):
        spike(f, (0, 0, 0), (0, 0, 1.5), 0.33, f.horn)


def frog(f: Figure, gape: float) -> None:
    f.ball((0, 0.1, 0.15), (1.08, 0.48, 1), f.skin, 0.2)
    f.ball((0, -0.2 - gape * 0.15, 0.2), (0.92, 0.16 + gape * 0.2, 0.8), GULLET)
    with f.at((0, -0.2, -0.4), (0, gape**2 * 30, 0)):
        f.ball((0, -0.18, 0.55), (1.05, 0.24, 1), f.skin)
        f.ball((0, -0.45, 0.55), (0.8, 0.5, 0.8), f.accent, 0.1)
    for _ in f.mirrored():
        f.curve([(0, -0.04, 1.1, 0.07), (0.62, -0.1, 0.92, 0.08), (1.04, -0.32, 0.35, 0.1)], f.skin)
        f.ball((0.58, 0.55, 0.35), 0.36, f.skin, 0.1)
        is_filmed = f.has("sealed eyes") and not f.eyes_shut
        if f.eyes_shut:
            f.ball((0.62, 0.53, 0.52), (0.27, 0.22, 0.24), f.skin)
        else:
            f.glint((0.62, 0.53, 0.52), (0.25, 0.2, 0.24))
        if not is_filmed:
            f.ball((0.63, 0.53, 0.72), (0.17, 0.05, 0.06), VOID)
        f.limb([(0.3, 0.6, 0.68, 0.1), (0.88, 0.8, 0.45, 0.12)], f.skin, 0.05)
        f.ball((0.17, 0.3, 1.03), 0.05, VOID)


def insect(f: Figure, gape: float) -> None:
    f.ball((0, 0, 0), (0.9, 0.75, 0.9), f.skin)
    f.ball((0, -0.4, 0.65), (0.4, 0.3, 0.3), GULLET)
    for _ in f.mirrored():
        wide = 0.55 if f.has("great eyes") else 0.3
        lens = replace(f.eyes, pattern="mail", glow=0.2, gloss=1, tint=None)
        f.glint((0.58, 0.22, 0.52), (wide, wide * 0.9, wide * 1.2), lens, turn=(0, 0, 30))
        f.limb([(0.15, 0.35, 0.8, 0.1), (0.75, 0.62, 0.4, 0.14)], f.skin)
        if f.has("proboscis"):
            spike(f, (0.03, -0.2, 0.7), (0, -1.6, 3.6), 0.14, f.horn)
        else:
            long = 1.9 if f.has("shears") else 1.1
            reach = vec(0.5 + gape * 0.6, -0.3, 1) * long
            spike(f, (0.5, -0.35, 0.55), reach, 0.27, f.horn, vec(-0.85, -0.1, 0.2) * long)
            for t in (0.3, 0.55):
                root = vec(0.5, -0.35, 0.55) + reach * t + vec(-0.85, -0.1, 0.2) * long * t * t
                spike(f, root, (-0.5, 0, 0.1), 0.11, f.horn)
        _antenna(f)


def _antenna(f: Figure) -> None:
    long = 3.6 if f.has("long antennae") else 1.5
    path = [
        (0.25, 0.5, 0.6, 0.07),
        (0.3 * long, long * 0.9, 1, 0.055),
        (long * 0.8, long, 1.8, 0.02),
    ]
    f.curve(path, f.accent)
    if f.has("plumed antennae"):
        for place, _, heading in stations(path, 18):
            for side in (-1, 1):
                barb = vec(heading[1], -heading[0], 0) * side * 0.45 + heading * 0.3
                spike(f, place, barb, 0.05, f.accent)


def spider(f: Figure, gape: float) -> None:
    f.ball((0, 0, 0), (1, 0.8, 0.9), darker(f.skin), 0.2)
    for _ in f.mirrored():
        for x, y, z, radius in (
            (0.26, 0.15, 0.8, 0.17),
            (0.6, 0.26, 0.62, 0.12),
            (0.2, 0.5, 0.66, 0.09),
            (0.5, 0.55, 0.45, 0.08),
        ):
            f.glint((x, y, z), radius)
        jaw = (0.38 + gape * 0.25, -0.85, 1)
        f.limb([(0.3, -0.3, 0.65, 0.32), (*jaw, 0.24)], f.accent)
        spike(f, jaw, (gape * 0.4, -0.9, 0.3), 0.17, f.horn, (-0.45, 0, -0.1))
