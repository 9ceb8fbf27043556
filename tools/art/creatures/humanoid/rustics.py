"""What the two-legged things of field, fen and shore carry, and what grows on them."""

from collections.abc import Callable, Mapping

from tools.art.creatures.anatomy.details import darker, knot, scatter, shares, spike
from tools.art.creatures.figure import Figure
from tools.art.creatures.humanoid.rig import Rig
from tools.art.sculpt import Material, mix, unit, vec
from tools.art.sculpt.material import RUST, WOOD

ROPE = Material("#b8a070", "#7a6440", pattern="rings", size=0.5, gloss=0)
SACKING = Material("#b09868", "#806a44", pattern="hide", gloss=0)
BULRUSH = Material("#5a3820", pattern="fur", gloss=0)


def _scythe(f: Figure) -> None:
    f.curve([(0, -5, 0, 0.2), (0.3, 0, 0, 0.22), (0, 6.4, 0, 0.2)], WOOD)
    back = [(-0.3, 6.5), (2, 6.8), (4, 6.1), (5.6, 4.3)]
    f.plate([*back, (3.7, 5.3), (2, 5.7), (0, 5.4)], RUST, 0.25, 0.4)


def _sandbag(f: Figure) -> None:
    f.curve([(0, -0.8, 0, 0.2), (0, 1.2, 0, 0.3), (0.5, 2.7, 0, 0.7), (1.4, 3.3, 0, 0.85)], SACKING)
    f.ring((0, 1.3, 0), 0.36, 0.12, darker(ROPE))


def _anchor(f: Figure) -> None:
    f.limb([(0, -1.6, 0, 0.3), (0, 5.6, 0, 0.4)], f.metal)
    f.ring((0, -2.2, 0), 0.6, 0.18, f.metal, turn=(0, 90, 0))
    f.box((0, 1.1, 0), (1.7, 0.26, 0.26), WOOD, rounding=0.1)
    for _ in f.mirrored():
        f.curve([(0, 5.7, 0, 0.45), (1.6, 5.2, 0, 0.38), (2.5, 3.8, 0, 0.25)], f.metal)
        f.plate([(1.7, 4), (2.8, 2.7), (3, 4.5)], f.metal, 0.35, 0.3)


def _straw(f: Figure, rig: Rig) -> None:
    """Stuffing at every opening, and the cross that it hung on."""
    for limb in rig.arms + rig.legs:
        along = unit(limb.end - limb.middle)
        for place, count in ((mix(limb.middle, limb.end, 0.75), 14), (limb.middle, 5)):
            for _ in range(count):
                spike(f, place, along + f.direction() * 1.1, 0.14, f.hair)
    with f.placed(rig.torso):
        for place, out in scatter(f, (0, 5.8, 0.3), (0.6, 0.2, 0.6), 26):
            spike(f, place, out * (1.9, 0.3, 1.9) - vec(0, 0.4, 0), 0.15, f.hair)
        f.limb([(-4.2, 5.7, -1, 0.28), (4.2, 5.5, -1, 0.28)], WOOD)
        f.limb([(0, -3, -1.3, 0.3), (0, 6.6, -1.2, 0.3)], WOOD)
        f.ring((0, 1, 0), 1.4 * rig.width, 0.18, ROPE)
        f.box((0.6, 3.6, 1.35 * rig.width), (0.55, 0.6, 0.12), f.accent, turn=(18, 0, 14))


def _noose(f: Figure, rig: Rig) -> None:
    front = 1.6 * rig.width
    with f.placed(rig.torso):
        for y in (5.9, 6.3):
            f.ring((0, y, 0.35), 0.9, 0.22, ROPE, turn=(0, 20, 0))
        f.ball((0.2, 5.6, front), 0.42, ROPE)
        cord = [
            (0.2, 5.6, front),
            (0.6, 3.8, front + 0.4),
            (0.2, 2, front + 0.3),
            (0.7, 0.4, front + 0.5),
        ]
        f.curve([knot(place, 0.19) for place in cord], ROPE)


def _reeds(f: Figure, rig: Rig) -> None:
    w = rig.width
    with f.placed(rig.torso):
        for index, (place, out) in enumerate(scatter(f, (0, 5.2, -0.6), (2.6 * w, 0.8, w), 30)):
            reach = vec(out[0], f.between(2.4, 4.4), -1.6) * f.posed(1, 1, 1, lying=0.5)
            spike(f, place, reach, 0.17, f.hair)
            if index % 3 == 0:
                f.limb([knot(place + reach * t, 0.24) for t in (0.7, 0.92)], BULRUSH)


def _weed(f: Figure, rig: Rig) -> None:
    for limb in rig.arms:
        for t in shares(5):
            top = mix(limb.root, limb.middle, t) + vec(0, 0.6, 0.5) * rig.girth
            hang = vec(0, -f.between(1.6, 3.4), 0.7) * f.posed(1, 1, 1, lying=0.3)
            spike(f, top, hang, 0.3, f.hair, f.jitter(0.4))


def _stripes(f: Figure, rig: Rig) -> None:
    with f.placed(rig.torso), f.painting():
        for t in shares(5):
            f.box((0, 1.3 + t * 3.8, 0), (2.1 * rig.width, 0.22, 1.6 * rig.width), f.accent)


IMPLEMENTS: Mapping[str, Callable[[Figure], None]] = {
    "scythe": _scythe,
    "sandbag": _sandbag,
    "anchor": _anchor,
}
TRAPPINGS: Mapping[str, Callable[[Figure, Rig], None]] = {
    "stripes": _stripes,
    "straw": _straw,
    "noose": _noose,
    "reeds": _reeds,
    "weed": _weed,
}
