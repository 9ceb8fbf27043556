"""The ears of things that hunt by sound, and the mouths of things that mimic it."""

from tools.art.creatures.anatomy.details import (
    GULLET,
    around,
    darker,
    eye,
    grin,
    knot,
    shares,
    spike,
)
from tools.art.creatures.figure import Figure
from tools.art.sculpt import vec
from tools.art.sculpt.material import IVORY, VOID


def ear(f: Figure) -> None:
    """Like a person's: rooted at the origin, opening to +z, and two units tall."""
    rim = [(0, 0.3), (0.3, 0.95), (0.95, 1.05), (1.3, 0.4), (1, -0.45), (0.45, -1), (0.05, -0.6)]
    f.plate([(x, y, -0.12) for x, y in rim], f.skin, 0.16)
    f.ball((0.6, 0.1, -0.04), (0.55, 0.8, 0.07), f.accent, turn=(0, 0, -14))
    f.curve([(x, y, 0, 0.13) for x, y in rim], f.skin)
    fold = [(0.35, 0.55), (0.72, 0.6), (0.85, 0.1), (0.45, -0.5)]
    f.curve([(x, y, 0.04, 0.08) for x, y in fold], f.skin)
    f.ball((0.36, -0.02, 0), (0.19, 0.28, 0.08), GULLET)


def great_ears(f: Figure) -> None:
    for _ in f.mirrored():
        with f.at((0.62, 0.2, 0), (f.posed(-12, 10), 0, -8), 1.35):
            ear(f)


def bat_ears(f: Figure) -> None:
    edge = [(-0.3, 0), (-0.75, 1.3), (-0.5, 2.6), (0.1, 3.8), (0.85, 2.4), (1, 1), (0.4, -0.2)]
    for _ in f.mirrored():
        with f.at((0.5, 0.2, 0), (-8, 0, f.posed(-34, -50))):
            f.plate([(x, y, -0.15) for x, y in edge], f.skin, 0.14)
            f.plate([(x * 0.9, y * 0.95, -0.02) for x, y in edge], f.accent, 0.1)
            f.limb([(x, y, 0.05, 0.12) for x, y in edge], f.skin)
            for t in shares(6):
                y, half = 0.7 + t * 2, 0.75 - t * t * 0.4
                ridge = [(0.1 - half, y + 0.2), (0.1, y), (0.1 + half, y + 0.2)]
                f.limb([(x, y, 0.05, 0.05) for x, y in ridge], darker(f.accent))


def blindfold(f: Figure) -> None:
    f.ball((0, 0.14, 0.03), (0.92, 0.34, 1.06), f.trim, turn=(0, 0, 6))
    f.ball((0.2, 0.15, -1.1), 0.25, f.trim)
    for x in (0.5, 1.3):
        spike(f, (0.2, 0.15, -1.1), (x, -0.4, -0.5), 0.2, f.trim, (0, -1.2, 0))


def howler(f: Figure, gape: float) -> None:
    """A corpse's head that is nearly all mouth."""
    tall = 0.95 + gape * 0.4
    centre = vec(0, 0.1 - tall, 0.55)
    f.ball((0, 0.45, 0), (0.74, 0.68, 0.85), f.skin, 0.15)
    f.ball(centre - (0, 0, 0.25), (0.92, tall + 0.3, 0.75), f.skin, 0.2)
    with f.carving():
        f.ball(centre + vec(0, 0, 0.4), (0.7, tall, 0.9), VOID, 0.05)
    lips = [centre + vec(x * 0.72, y * tall, 0.2) for x, y in around(18)]
    f.limb([knot(place, 0.11) for place in (*lips, lips[0])], f.accent)
    for place in lips:
        spike(f, place, (centre - place) * (0.26, 0.26, 0), 0.085, IVORY)
    for _ in f.mirrored():
        eye(f, (0.33, 0.52, 0.72), 0.15, -18)


def mouths(f: Figure, gape: float) -> None:
    """A head with a mouth where each eye should be."""
    f.ball((0, 0, 0.1), (0.9, 1.15, 0.85), f.skin, 0.2)
    with f.at((0, -0.45, 0.85), (0, 16, 0), 0.66):
        mouth(f, 0.3 + gape * 0.3)
    for _ in f.mirrored():
        with f.at((0.42, 0.4, 0.8), (26, -14, 18), 0.34):
            mouth(f, 0.5)


def mouth(f: Figure, gape: float) -> None:
    """A grin with lips, and a light down its throat."""
    grin(f, gape)
    lips = [(x * 1.05, y * (gape + 0.1), 0.1 - x * x * 0.3, 0.13) for x, y in around(12)]
    f.limb([*lips, lips[0]], f.accent)
    f.ball((0, 0, -0.4), (0.55, gape * 0.45, 0.2), f.eyes)
