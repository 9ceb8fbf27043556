"""Crabs, in their own shells or in what they have found."""

from tools.art.creatures.anatomy.details import jointed_leg, knot, scatter, shares, spike
from tools.art.creatures.figure import Figure
from tools.art.sculpt import Array, vec


def crab(f: Figure) -> None:
    rear = f.posed(0, 0.7)
    shell, radii = vec(0, 3.2 + rear, 0), vec(3.6, 1.5, 2.7)
    f.ball(shell, radii, f.skin)
    f.ball(shell - (0, 0.6, -0.2), radii * 0.85, f.accent)
    for place, out in scatter(f, shell, radii * 0.96, 26):
        spike(f, place, out * 0.55, 0.28, f.horn)
    for side in f.mirrored():
        for t in shares(3):
            z, reach = 0.8 - t * 3.4, 0.7 if f.lying else 1
            joints = [(2.8, 3, z / 2), (5 * reach, 4.2, z), (6.2 * reach, 2.2, z * 1.3)]
            jointed_leg(f, [*joints, (5.8 * reach, 0, z * 1.4)], 0.5, f.skin)
        _claw(f, (1.6 if f.has("great claw") else 1.25) if side > 0 else 0.85)
        stalk = vec(1, 5.2 + rear, 3)
        f.limb([(0.7, 3.6 + rear, 2.2, 0.3), knot(stalk, 0.2)], f.accent)
        if f.view != "back":
            f.glint(stalk, 0.42)
        f.ball((0.4, 2.9 + rear, 2.6), (0.4, 0.6, 0.2), f.horn)
    if f.has("boulder"):
        _boulder(f, shell)
    if f.has("bell"):
        _bell(f, 3.9 + rear)


def _boulder(f: Figure, shell: Array) -> None:
    """A back like a rock on the shore, with its barnacles and wrack."""
    middle, radii = shell + vec(0, 1.4, -0.6), vec(3.7, 2.7, 2.9)
    f.ball(middle, radii, f.metal)
    for place, _ in scatter(f, middle, radii * 0.62, 7):
        f.box(place, (1.4, 1.1, 1.2), f.metal, turn=f.jitter(45), rounding=0.4)
    for index, (place, out) in enumerate(scatter(f, middle, radii * 1.03, 34)):
        if index % 3:
            f.cylinder(knot(place, 0.3), knot(place + out * 0.35, 0.15), f.horn)
        else:
            spike(f, place, out + vec(0, -0.4, 0), 0.36, f.hair, (0, -1.3, 0))


def _claw(f: Figure, size: float) -> None:
    wrist = vec(*f.posed((4, 2.8, 4), (4.6, 6, 4), (5.6, 8.6, 2.6), lying=(3.4, 2.6, 4)))
    f.limb([(2.6, 3, 1.4, 0.6), (4.6, wrist[1] * 0.5 + 1.4, 2.2, 0.7), knot(wrist, 0.6)], f.skin)
    heading = f.posed((-0.7, 0.15, 0.6), (-0.2, 1, 0.5), (0, 1, 0.1))
    with f.along(wrist, heading, scale=size):
        gape = f.posed(0.5, 1.2, 1.5, lying=0.2)
        f.ball((0, 0.7, 0), (1.15, 1.4, 0.9), f.skin, 0.2)
        for jaw in (-1, 1):
            hook = (-jaw * 0.9, 0, 0)
            spike(f, (jaw * 0.55, 1.5, 0), (jaw * gape, 2.1, 0), 0.6, f.accent, hook)


def _bell(f: Figure, lip: float) -> None:
    with f.at((0, lip, -1.1), (0, -14, f.posed(5, -8, 0))):
        for low, high in (((0, 4.4), (1.2, 3.5)), ((1.2, 3.5), (3, 2.8)), ((3, 2.8), (6, 2.4))):
            f.cylinder((0, low[0], 0, low[1]), (0, high[0], 0, high[1]), f.metal)
        f.ball((0, 6, 0), (2.4, 1.6, 2.4), f.metal)
        for y, radius in ((0.1, 4.35), (1.5, 3.4), (5.4, 2.5)):
            f.ring((0, y, 0), radius, 0.2, f.metal)
        f.ring((0, 8, 0), 0.8, 0.28, f.metal, turn=(0, 90, 0))
        for place, out in scatter(f, (0, 2.6, 0), (3.1, 4.6, 3.1), 30):
            spike(f, place, out * 0.5, 0.34, f.horn)
        for x, z in ((-2, 1.4), (1.2, 2.2), (2.3, 0.4)):
            weed = [(x * 0.4, 7.4, z * 0.4, 0.25), (x, 6.2, z, 0.3), (x * 1.2, 3.4, z * 1.2, 0.12)]
            f.curve(weed, f.hair)
