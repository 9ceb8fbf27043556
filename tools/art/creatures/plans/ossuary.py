"""Many skeletons that walk as one."""

from tools.art.creatures.anatomy.details import Knots, across, darker, knot, shares, spike, stations
from tools.art.creatures.anatomy.faces import skull
from tools.art.creatures.figure import Figure
from tools.art.sculpt import Array, unit, vec


def ossuary(f: Figure) -> None:
    _heap(f, [(0, 5.6, 0, 3), (0, 9, -0.4, 4.2), (0, 11.4, 0, 3.4)], 190)
    for side in f.mirrored():
        _heap(f, [(2, 5, 0, 1.7), (3.2, 3, 0.8, 1.4), (3.2, 0.9, 0.2, 1.6)], 45)
        raised = f.posed(False, side < 0, True)
        aloft = vec(8.6, 14.4, 1.6) if f.winding else vec(6, 13, 3.6)
        fist = aloft if raised else vec(6.4, 3.6, 3)
        _heap(f, [(3.8, 11.4, 0, 2), (6.4, 9 + raised, 0.8, 1.3), knot(fist, 1.4)], 70)
        for x in (-1, -0.3, 0.4, 1.1):
            reach = vec(x * 0.5, 2 if raised else -2, 1.4)
            spike(f, fist + vec(x, 0, 0.9), reach, 0.36, f.skin, (0, reach[1] * 0.4, -1))
        for x, y, z in (
            (4.2, 12, 1.7),
            (2.3, 9.6, 3.3),
            (1.3, 6.6, 3),
            (3.2, 3.2, 2.1),
            (2.2, 14, 1),
        ):
            with f.at(vec(x, y, z) + f.jitter(0.4), f.jitter(20), f.between(1, 1.25)):
                skull(f, f.skin, f.posed(0.2, 0.9))
        for x, y in ((1, 14.2), (3.6, 13)):
            _reaching_arm(f, vec(x, y, -1.4), unit(vec(x / 5, 1, 0) + f.jitter(0.3)))
    with f.at((0, 12, 3.2), (0, f.posed(8, -6), 0), 2), f.as_head():
        skull(f, f.skin, f.posed(0.4, 1.1))
    for t in shares(12):
        f.ball((0, 5 + t * 9, -3.3 - 6.4 * t * (1 - t)), (0.75, 0.32, 0.6), f.skin)


def _heap(f: Figure, core: Knots, count: int) -> None:
    """Long bones and ribs, packed round a dark core."""
    f.curve(core, f.accent)
    bone = darker(f.skin, 0.72)  # so that the skulls stand out
    for index, (place, radius, _) in enumerate(stations(core, count)):
        out = f.direction()
        centre, half = place + out * radius, across(out, f.direction()) * f.between(0.9, 1.5)
        if index % 5 == 0:
            for step in (-0.5, 0, 0.5):
                middle = centre + across(unit(half), (0, 1, 0)) * step
                rib = (middle - half, middle + out * 0.55, middle + half)
                f.limb([knot(p, 0.15) for p in rib], bone)
        else:
            swell = ((-1, 0.36), (-0.7, 0.19), (0.7, 0.19), (1, 0.36))
            f.limb([knot(centre + half * t + out * 0.15, r) for t, r in swell], bone)


def _reaching_arm(f: Figure, root: Array, heading: Array) -> None:
    elbow = root + heading * 1.5 + f.jitter(0.4)
    wrist = elbow + heading * 1.2 + vec(f.posed(0, 0.4), 0, 0.6)
    f.limb([knot(root, 0.2), knot(elbow, 0.27), knot(wrist, 0.16)], f.skin)
    for x in (-0.6, -0.2, 0.2, 0.6):
        spike(f, wrist, heading + vec(x, 0, 0), 0.13, f.skin, (0, -0.1, 0.4))
