"""What is left of a monster that leaves no body."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from tools.art.creatures.anatomy.details import around, darker, knot, scatter, shares
from tools.art.creatures.anatomy.faces import skull
from tools.art.creatures.anatomy.ornaments import ORNAMENTS
from tools.art.creatures.figure import Figure
from tools.art.creatures.humanoid.gear import drop_gear
from tools.art.sculpt import Material, light, vec
from tools.art.sculpt.material import BONE

ASH = Material("#8a8580", "#3c3836", pattern="hide", gloss=0, rough=0.004)
CINDER = Material("#262220", pattern="cracks", gloss=0.2)
HEADGEAR = ("crown", "mitre", "helmet", "wide hat", "horns", "swept horns", "pointed cap")


def puddle(f: Figure) -> None:
    stuff = replace(f.skin, fade=0, gloss=1, rough=0, opacity=max(f.skin.opacity, 0.6))
    f.ball((0, 0, 0), (3.4, 0.55, 2.4), stuff)
    for x, z in around(8):
        far, wide = f.between(2.4, 3.8), f.between(0.7, 1.5)
        f.ball((x * far, 0, z * far * 0.7), (wide, 0.35, wide), stuff, 0.4)
        f.ball((x * 5 + f.between(-0.5, 0.5), 0, z * 3.6), vec(0.4, 0.2, 0.4) * wide, stuff)
    for place, _ in scatter(f, (0, 0.3, 0), (2.4, 0.2, 1.6), 7):
        f.ball(place, f.between(0.25, 0.7), stuff, 0.15)
    if f.has("bones"):
        _skull_at(f, 0.8)
    drop_gear(f, 2.4)


def ash(f: Figure) -> None:
    wide = 3.2 * f.look.bulk**0.5
    f.ball((0, 0, 0), (wide * 1.3, 0.4, wide * 0.9), darker(ASH, 0.6))
    f.cylinder((0, 0, 0, wide), (0.3, wide * 0.55, 0, 0.3), ASH, 0.6)
    for index, (x, z) in enumerate(around(14)):
        far = f.between(0.5, 1.3) * wide
        place = vec(x * far, max(wide - far, 0) * 0.6 + 0.25, z * far * 0.8)
        f.box(place, 0.3 + f.jitter(0.14), CINDER, turn=f.jitter(60), rounding=0.08)
        if index % 2:
            f.ball(place + vec(0.3, 0.1, 0.3), 0.13, light(f.magic.colour, f.magic.colour, 1))
    if f.look.head:
        _skull_at(f, 1.3)
    drop_gear(f, wide + 1)


def shroud(f: Figure) -> None:
    """Its clothes, fallen in on themselves."""
    stuff = replace(f.cloth if f.look.plan != "shadow" else f.skin, fade=0)
    wide = 3.8 * f.look.bulk**0.5
    f.ball((0, 0, 0), (wide, 0.9, wide * 0.7), stuff)
    for x, z in around(15):
        out, aside = vec(x, 0, z * 0.7) * wide, vec(-z, 0, x) * f.between(-0.2, 1.4)
        ridge = knot(out * 0.65 + aside + vec(0, f.between(0.4, 0.9), 0), 0.5)
        hem = knot(out * f.between(1.1, 1.6) + vec(0, 0.15, 0), 0.1)
        f.curve([knot(out * 0.1 + vec(0, 1.2, 0), 0.5), ridge, hem], stuff, 0.1)
    for t in shares(3):
        f.ring((-0.6, 1.2 + t * 0.5, 0.2), 1.3 - t * 0.35, 0.4, stuff, turn=(20, 24, t * 20))
    if f.look.head in ("skull", "vampire"):
        _skull_at(f, 1.3)
    drop_gear(f, wide)


def _skull_at(f: Figure, size: float) -> None:
    with f.at((1.4, size * 1.1, 2.2), (-16, -16, -24), size):
        skull(f, BONE, 0.3)
        for feature in HEADGEAR:
            if f.has(feature):
                ORNAMENTS[feature](f)


HEAPS: Mapping[str, Callable[[Figure], None]] = {"puddle": puddle, "ash": ash, "shroud": shroud}
