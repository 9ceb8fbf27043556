"""Patches of colour on a beast's coat, and what it has picked up. Each is a feature of the look."""

from tools.art.creatures.anatomy.details import Knots, knot, pelt, spike
from tools.art.creatures.figure import Figure
from tools.art.sculpt import vec
from tools.art.sculpt.material import FLESH, IVORY, WOOD


def mark_coat(f: Figure, body: Knots, neck: Knots) -> None:
    """`body` runs from the hips to the chest."""
    chest = vec(*body[-1])
    if f.has("saddle"):
        with f.painting():
            f.limb([knot(vec(*at[:3]) + vec(0, at[3] * 0.9, 0), at[3]) for at in body], f.hair)
    if f.has("bib"):
        throat = [knot(vec(*at[:3]) + vec(0, -0.45, 0.35) * at[3], at[3] * 0.7) for at in neck]
        f.limb(throat, f.accent)
        pelt(f, throat, 40, (0, -1, 0), f.accent)
    if f.has("arrow"):
        side = -1 if f.yaw > 0 else 1  # the shoulder that shows
        wound = chest[:3] + vec(side * 0.9, 0.45, 0) * chest[3]
        f.ball(wound, 0.45, FLESH)
        with f.along(wound, (side, 0.9, -0.3), scale=0.8):
            f.limb([(0, 0, 0, 0.11), (0, 3.8, 0, 0.11)], WOOD.coloured("#c8a468"))
            for _ in f.mirrored():
                f.plate([(0, 2.5), (0.55, 3), (0.55, 4), (0, 3.6)], IVORY, 0.1)


def mark_head(f: Figure) -> None:
    """On a head that has just been sculpted, with its muzzle along z."""
    if f.has("pale muzzle"):
        f.limb([(0, 0.14, 0.8, 0.36), (0, -0.02, 1.4, 0.36)], f.accent)
        for _ in f.mirrored():
            f.limb([(0.4, -0.1, 0.8, 0.36), (0.26, -0.14, 1.42, 0.33)], f.accent, 0.05)
    if f.has("red ears"):
        for _ in f.mirrored():
            with f.painting():
                f.limb([(0.85, 0.95, -0.4, 0.5), (1.3, 1.7, -0.8, 0.6)], f.trim)


def brush(f: Figure, tail: Knots) -> None:
    """A thick tail with a dark tip."""
    thick = [knot(at[:3], radius) for at, radius in zip(tail, (0.45, 0.65, 0.4), strict=True)]
    f.curve(thick, f.skin)
    flow = (vec(*tail[-1]) - vec(*tail[-2]))[:3] * 0.4
    pelt(f, thick, 36, flow, f.skin)
    spike(f, thick[-1][:3], flow * 1.2, 0.46, f.hair)
