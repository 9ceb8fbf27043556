"""Three heads on a body like a bear's, enthroned on the knotted tails of his court."""

from tools.art.creatures.anatomy.details import (
    around,
    blaze,
    chain,
    knot,
    muscle,
    pelt,
    shares,
    spike,
    stations,
)
from tools.art.creatures.anatomy.heads import head
from tools.art.creatures.figure import Figure
from tools.art.creatures.plans.beasts import beast_leg
from tools.art.sculpt import Array, mix, vec
from tools.art.sculpt.material import VOID, WOOD


def rat_king(f: Figure) -> None:
    if not f.dead:
        with f.as_ground():
            _court(f)
    body = [(0, 5.4, -0.6, 4.3), (0, 8.4, 0, 4), (0, 11, 0.4, 3.1)]
    f.curve(body, f.skin)
    pelt(f, body, 240, (0, -1.4, 0), f.skin)
    f.ball((0, 6.4, 1.6), (3.1, 3.6, 2.7), f.hair, 0.3)
    _robe(f)
    for side in f.mirrored():
        beast_leg(f, [(3, 4, 0, 2.3), (5, 3.6, 2.6, 1.2), (4.4, 1, 3.2, 0.7)], f.accent)
        _arm(f, side)
    for x in (-1, 1, 0):
        skull = vec(x * f.posed(3.5, 3.9), 14.4 - abs(x) * 1.8, f.posed(3, 4.2, 2.4))
        f.curve([(x * 1.4, 11, 0.6, 2), knot(skull, 1.3)], f.skin, 0.5)
        turn = (x * 30, f.posed(16, -2, -12), -x * 8)
        with f.at(skull, turn, 1.9 - abs(x) * 0.35), f.as_head():
            head(f, "rat", f.posed(0.3 + abs(x) * 0.4, 1.1, 1.4))
            if x == 0:
                _crown(f)


def _court(f: Figure) -> None:
    for _ in range(3):
        tangle = [
            vec(x * 5.4, 0.9, z * 4.2) + f.jitter(0.9) for x, z in around(11, f.between(0, 1))
        ]
        f.curve([knot(place, 0.42) for place in (*tangle, tangle[0])], f.accent)
    for x, z in ((-7.2, 2.6), (-2.2, 6), (2.4, 6), (7.2, 2.2), (5, -4.6), (-5, -4.6)):
        with f.along((x, 0, z), (0, 1, 0), (x * 0.6, 0, z), 0.8):
            f.limb([(0, 1.2, -1.2, 1.25), (0, 1.3, 0.4, 0.9)], f.skin)
            with f.at((0, 1.4, 1.2), scale=0.8):
                head(f, "rat")
    f.heads.clear()  # the court keeps still, whatever befalls him


def _robe(f: Figure) -> None:
    for step, t in enumerate(shares(15)):
        x, z = next(around(360, 170 + t * 200))
        top, hem = vec(x * 3.6, 12, z * 2.8), vec(x * 7.4, f.between(1, 3), z * 5.6 - 0.6)
        low = mix(top, hem, 0.6) + vec(x, 0, z) * (0.7 + step % 2 * 0.3)
        f.limb([knot(top, 0.8), knot(low, 1), knot(hem, 0.2)], f.cloth, 0.2)
    collar = [(-4.4, 10.4, 1.8, 1), (-3.8, 12.4, -1, 1.3), (0, 13.2, -2.2, 1.3)]
    collar += [(-x, y, z, radius) for x, y, z, radius in collar[1::-1]]
    f.curve(collar, f.trim)
    for place, radius, _ in stations(collar, 40):
        f.ball(place + f.direction() * radius * 0.95, 0.2, VOID)
    chain(f, [(-3.4, 10.4, 3), (0, 8, 4.4), (3.4, 10.4, 3)], 0.34, f.metal)
    f.ball((0, 7, 4.4), (0.9, 0.9, 0.25), f.metal)


def _arm(f: Figure, side: int) -> None:
    elbow = f.posed(vec(6, 7.6, 1.6), vec(6.4, 9, 2.4), vec(7.4, 10.4, 1))
    wrist = f.posed(vec(6.8, 8.4, 4), vec(6.6, 10.4, 5), vec(9, 12.6, 2.4), lying=vec(5, 6.4, 4.4))
    muscle(f, (3.4, 10, 0.8), elbow, (1.6, 1.6, 1), f.skin)
    muscle(f, elbow, wrist, (1, 1.05, 0.65), f.skin)
    for x in (-0.75, -0.25, 0.25, 0.75):
        knuckle = wrist + vec(x * 1.2, 0.3, 1)
        f.limb([knot(wrist, 0.45), knot(knuckle, 0.28)], f.accent)
        spike(f, knuckle, (x * 0.4, -0.2, 1), 0.25, f.horn, (0, -1.2, -0.4))
    if side < 0 and not f.lying:
        _sceptre(f, wrist + vec(0, 0, 0.6))


def _sceptre(f: Figure, grip: Array) -> None:
    """A lamplighter's pole."""
    with f.at(grip, (0, 0, f.posed(-4, 4, -50))):
        f.limb([(0, -6, 0, 0.22), (0, 5, 0, 0.26)], WOOD)
        f.cylinder((0, 4.6, 0, 0.3), (0, 5.7, 0, 1), f.metal)
        blaze(f, (0, 5.8, 0), 0.4, 2.8, 5)


def _crown(f: Figure) -> None:
    with f.at((0, 0.65, -0.1), (0, -14, 12)):
        f.cylinder((0, 0, 0, 0.75), (0, 0.45, 0, 0.86), f.metal)
        for x, z in around(7):
            spike(f, (x * 0.75, 0.3, z * 0.75), (x / 3, 1.2, z / 3), 0.2, f.metal, f.jitter(0.3))
