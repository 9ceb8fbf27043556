"""Things with too many legs, or none."""

from tools.art.creatures.anatomy.details import (
    GULLET,
    around,
    crest,
    darker,
    jointed_leg,
    knot,
    pelt,
    scatter,
    shares,
    spike,
    stations,
)
from tools.art.creatures.anatomy.heads import head
from tools.art.creatures.anatomy.wings import gauze_wing
from tools.art.creatures.figure import Figure
from tools.art.sculpt import Material, Point, vec
from tools.art.sculpt.material import FLESH, IVORY

SILK = Material("#e8e8e0", pattern="plain")
_LEG_ALOFT = ((3.6, 7.6, 3.4), (4.6, 11.6, 5), (2.8, 12, 8.4))


def spider(f: Figure) -> None:
    rear, g = f.posed(0, 1.2), f.look.bulk
    abdomen, radii = vec(0, 5.8, -3.6), vec(3, 3, 3.6) * g
    f.ball(abdomen, radii, f.skin)
    f.ball((0, 3.4 + rear / 2, 0.6), (1.9, 1.4, 2.1), f.skin, 0.3)
    with f.painting():
        for _ in f.mirrored():
            for y, z in ((0.15, 1), (0.6, 0.8), (0.9, 0.4)):
                chevron = (0, y, z), (0.42, y + 0.12, z - 0.22)
                f.limb(
                    [
                        knot(abdomen + radii * chevron[0], 0.45),
                        knot(abdomen + radii * chevron[1], 0.2),
                    ],
                    f.accent,
                )
    for place, out in scatter(f, abdomen, radii * 0.95, 18 if f.has("shards") else 160):
        long = f.between(1.5, 3.2) if f.has("shards") else 0.9
        spike(f, place, out * long, long * 0.2 - 0.1, f.skin)
    for _ in f.mirrored():
        for t in shares(4):
            z = 4.6 - t * 9.4
            far = 4 + 13 * t - 11 * t * t
            knee, shin, toe = (
                vec(far * 0.62, 7.2, z * 0.55),
                vec(far, 4.2, z),
                vec(far * 1.05, 0, z * 1.15),
            )
            if f.attacking and t == 0:
                knee, shin, toe = vec(3.4, 8, 2.6), vec(4.6, 10.4, 4.6), vec(3, 7.4, 7)
            if f.winding and t < 0.5:
                knee, shin, toe = (vec(x + t * 7, y - t * 5, z) for x, y, z in _LEG_ALOFT)
            if f.lying:  # drawn in
                knee, shin, toe = (
                    knee * (0.9, 0.8, 1),
                    shin * (0.7, 0.6, 0.7),
                    toe * (0.36, 0, 0.45),
                )
            jointed_leg(f, [(1.3, 3.4, 1.6 - t * 2.2), knee, shin, toe], 0.5, f.skin)
            if f.skin.pattern == "fur":
                pelt(f, [knot(knee, 0.35), knot(shin, 0.3)], 16, (0.3, -0.6, 0), f.skin)
            if t == 0 and f.has("silk"):
                for sag in (0.6, 1.5):
                    f.curve(
                        [
                            knot(shin, 0.03),
                            (2, shin[1] - sag, 6, 0.03),
                            (0, shin[1] - sag * 1.3, 6, 0.03),
                        ],
                        SILK,
                    )
    with f.at((0, 3.6 + rear, 2.6), (0, f.posed(0, -18, 0), 0), 1.45):
        head(f, "spider")


def _six_legs(f: Figure, height: float, spread: float) -> None:
    for side in f.mirrored():
        for t in shares(3):
            z, lift = 3.4 - t * 7.4, 2.6 if f.attacking and t == 0 else 0
            out = spread * (0.8 + t - t * t)
            knee, shin = (
                vec(out * 0.72, height + 1.2 + lift, z * 0.7),
                vec(out, 1.5 + lift * 1.5, z),
            )
            toe = vec(out + 0.5, lift * (1 + side * 0.2), z + 1.4)
            if f.dead:
                knee, shin, toe = (
                    knee * (0.8, 0.5, 1),
                    shin * (0.7, -0.4, 0.8),
                    toe * 0.3 - (0, 1.6, 0),
                )
            jointed_leg(f, [(1, height - 0.3, 1.4 - t * 2.4), knee, shin, toe], 0.42, f.skin)
            crest(f, [knot(shin, 0.2), knot(knee, 0.3)], 4, 0.8, f.skin, (1, 0.3, 0))


def beetle(f: Figure) -> None:
    g, rear = f.look.bulk, f.posed(0, 1)
    _six_legs(f, 2.4, 5.4)
    with f.at((0, 3 + rear / 2, 0), (0, -8 - rear * 10, 0)):
        f.ball((0, -0.4, -1.6), (2.4, 1.2, 3.8), darker(f.skin))
        if f.has("segments"):
            for t in shares(6):
                wide = 2.9 - 7 * (t - 0.4) ** 2 * 0.6
                f.ball((0, 0.7, 0.8 - t * 6), (wide, wide * 0.95, 1.2), f.skin, turn=(0, -20, 0))
            f.curve([(0, 1, -5, 0.8), (0, 3.6, -7, 0.5), (0, 6.4, -5.6, 0.3)], f.skin)
            for _ in f.mirrored():
                f.ball((1, 6.6, -5.5), (1.2, 0.45, 0.15), f.accent, turn=(0, 0, 20))
        else:
            for _ in f.mirrored():
                case = (1.05 + rear * 0.6, 0.4 + rear * 0.5, -2.2)
                f.ball(case, (1.9, 1.9 * g, 4), f.skin, turn=(6 - rear * 18, rear * 12, 0))
        f.ball((0, 0.5, 1.5), (2.3, 1.5 * g, 1.5), f.skin)
        f.ring((0, 0.1, 1.4), 2.05, 0.22, f.accent)
        if f.has("great horn"):
            spike(f, (0, 0.3, 3.6), (0, 2.6, 3.4), 0.7, f.skin, (0, 2.6, -2.8))
            for _ in f.mirrored():
                spike(f, (1.3, 1.4, 1.8), (1.2, 1.6, 1.6), 0.5, f.skin, (-0.7, 0, 0.8))
        with f.at((0, 0, 3.3), (-8, 8, 0), 1.35 * f.look.head_size):
            head(f, "insect")


def ant(f: Figure) -> None:
    rear = f.posed(0, 1.2)
    _six_legs(f, 3.8, 5.2)
    f.limb([(0, 5.8, -6.6, 0.9), (0, 5.6, -4.6, 2.3), (0, 4.6, -2.6, 0.9)], f.accent)
    for z, y, r in ((-1.6, 4.1, 0.8), (-0.2, 4.2, 1.2), (1.3, 4.8 + rear / 2, 1.4)):
        f.ball((0, y, z), r, f.skin)
        for _ in f.mirrored():
            spike(f, (r * 0.5, y + r * 0.7, z), (0.5, 1.2, -0.5), 0.25, f.skin)
    with f.at((0, 5.6 + rear, 3.3), (-12, f.posed(14, -8, 14), 0), 1.8):
        head(f, "insect")


def fly(f: Figure) -> None:
    g, sting = f.look.bulk, f.posed(0, 1.6)
    thorax = [(0, 9, -0.6, 1.4 * g), (0, 9.2, 0.6, 1.3 * g)]
    f.limb(thorax, f.skin)
    for place, out in scatter(f, (0, 9.1, 0), vec(1.35, 1.35, 1.9) * g, 50):
        spike(f, place, out + vec(0, 0, -0.4), 0.06, darker(f.skin))
    gut = [
        (0, 8.4, -1.6, 0.9 * g),
        (0, 6.6, -3.4 + sting / 2, 1.6 * g),
        (0, 4, -4 + sting, 0.5 * g),
    ]
    f.curve(gut, f.accent)
    for _ in f.mirrored():
        for lift in f.posed((34, 8), (50, 22)):
            with f.at((0.7, 10, -0.3), (70, 0, lift / 4) if f.lying else (26, 0, lift), 0.72):
                gauze_wing(f)
        for t in shares(3):
            knee = vec(2.8 * g**0.5, 8.2 + sting * (1 - t), 2 - t * 3)
            toe = vec(1.6 + t * 2 + sting, 3 + sting * 1.5 * (1 - t), 3.4 - t * 4)
            jointed_leg(f, [(0.8, 8.3, 0.8 - t), knee, toe + vec(0.8, 2, 0), toe], 0.24 * g, f.skin)
            if f.has("hands") and t == 0:
                f.ball(toe, (0.5, 0.5, 0.3), f.trim)
                for x in (-0.7, -0.25, 0.25, 0.7):
                    f.limb([knot(toe, 0.2), knot(toe + vec(x, -1, 0.3), 0.13)], f.trim)
    with f.at((0, 9, 1.2 + g), (-8, f.posed(14, -6, 12), 0), 1.2 * f.look.head_size):
        head(f, "insect")


def maw(f: Figure, centre: Point, heading: Point, radius: float, rows: int) -> None:
    """A round mouth with ring inside ring of teeth."""
    with f.along(centre, heading, scale=radius):
        wide = f.posed(0.72, 0.95, lying=0.42)
        f.cylinder((0, -0.6, 0, 0.95), (0, 0.8, 0, wide + 0.1), f.skin, 0.1, rounding=0.1)
        with f.carving():
            f.limb([(0, 1, 0, wide), (0, -0.2, 0, 0.3)], GULLET)
        f.ring((0, 0.8, 0), wide + 0.04, 0.14, FLESH, 0.05)
        for row in range(rows):
            ring = wide * (1 - row * 0.2)
            for x, z in around(15 - row * 3, row / 2):
                inward = vec(-x, f.posed(0.3, 1.1) - row * 0.3, -z) * 0.3
                spike(f, (x * ring, 0.85 - row * 0.24, z * ring), inward, 0.085, IVORY)


def worm(f: Figure) -> None:
    g = f.look.bulk
    body: list[Point] = [(5.6, 0.4, -1, 0.4 * g), (3.6, 1.2, -3, 1.3 * g), (0, 1.5, -0.6, 1.8 * g)]
    body += [(-1.6, 4.6, -1, 1.75 * g), (-0.4, 8, -0.8, 1.5 * g)]
    body.append((*f.posed((0.6, 9, 1.6), (0, 7.8, 3.2), (0.4, 11.6, 0)), 1.45 * g))
    if f.asleep:
        body[3:] = [(-3.6, 1.6, 0.4, 1.75 * g), (-2, 1.5, 3.6, 1.5 * g), (1.4, 1.4, 3.6, 1.45 * g)]
    if f.dead:
        body[3:] = [(-2, 0.8, -1.6, 1.6 * g), (-4, 0.7, -1, 1.4 * g), (-4.6, 0.8, 1.6, 1.3 * g)]
    f.curve(body, f.skin)
    if f.has("spines"):
        for lean in (-1, -0.4, 0.4, 1):
            crest(f, body[1:], 11, 1.6, f.horn, (lean, 0.5 - abs(lean) / 2, abs(lean) - 1))
        for x, z in around(14):
            f.box(
                (x * 4.4, 0.4, z * 3.6),
                0.7 + f.jitter(0.3),
                f.trim,
                turn=f.jitter(60),
                rounding=0.2,
            )
    maw(
        f,
        body[-1][:3],
        f.posed(
            (0.3, -0.15, 1),
            (-0.1, 0.1, 1),
            (0, 0.2, 1),
            lying=(1, -0.1, 0.4) if f.asleep else (-0.3, 0, 1),
        ),
        f.posed(1.6, 1.9) * g,
        3,
    )


def crawler(f: Figure) -> None:
    body: list[Point] = [
        (5.6, 1.6, -5, 0.8),
        (1.6, 2, -5, 1.5),
        (-2, 2.2, -2, 1.8),
        (-0.8, f.posed(3, 3, 3, lying=2.2), 1, 1.8),
    ]
    body.append((*f.posed((0, 6.2, 2), (0, 7.4, 2.6), lying=(1.6, 2, 3.6)), 1.6))
    for place, radius, heading in stations(body, 13):
        with f.along(place, heading, (0, -1, 0.6)):
            f.ball((0, 0, 0), (radius, 0.85, radius), f.skin)
            for _ in f.mirrored():
                leg = [(radius * 0.8, 0, 0.4), (radius + 1.1, 0, 0.2), (radius + 1.4, 0.4, 2.2)]
                jointed_leg(f, leg, 0.26, f.horn)
    mouth = vec(*body[-1][:3]) + vec(0, 0.4, 0.9)
    maw(f, mouth, (0, 0, 1), 1.25, 2)
    for x, y in around(8, 0.5):
        out, flare = vec(x, y, 0), f.posed(2.2, 3.6)
        tip = mouth + out * flare + vec(0, f.posed(-3.2, 0), 2.6) + f.jitter(0.6)
        bend = mouth + out * flare * 0.9 + vec(0, 0.2, 1.8) + f.jitter(0.4)
        if y < 0.8:
            f.curve(
                [knot(mouth + out * 1.3 + (0, 0, 0.7), 0.28), knot(bend, 0.2), knot(tip, 0.05)],
                f.accent,
            )
    if f.view == "back":  # the eyes stand clear of the head
        return
    for _ in f.mirrored():
        for x, y in ((0.5, 1.4), (1.05, 1.1)):
            f.glint(mouth + vec(x, y, 0.6), (0.24, 0.13, 0.2), turn=(0, 0, 20))
