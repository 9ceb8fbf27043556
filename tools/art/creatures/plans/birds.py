"""Birds. The body is the look's `skin`, the breast its `accent` and the wings its `hair`."""

from collections.abc import Mapping
from dataclasses import dataclass

from tools.art.creatures.anatomy.details import (
    GULLET,
    Knots,
    belly,
    darker,
    knot,
    pelt,
    shares,
    spike,
    stations,
)
from tools.art.creatures.anatomy.wings import feathered_wing
from tools.art.creatures.figure import Figure
from tools.art.creatures.look import choose
from tools.art.sculpt import Array, Point, mix, vec
from tools.art.sculpt.material import HORN, VOID


@dataclass(frozen=True)
class Bird:
    bill: float
    thick: float  # of the bill
    hook: float = 0.0
    neck: float = 1.4
    legs: float = 2.2
    gaze: float = 0.0  # degrees by which it looks down when idle
    webbed: bool = False


BIRDS: Mapping[str, Bird] = {
    "goose": Bird(1.6, 0.52, neck=5, webbed=True, gaze=4),
    "bittern": Bird(3.4, 0.36, neck=4.6, legs=4.2, gaze=-34),
    "gull": Bird(2, 0.38, hook=0.35, neck=1.8, webbed=True, gaze=8),
    "eagle": Bird(1.3, 0.46, hook=0.8, neck=1.6, gaze=10),
    "owl": Bird(0.5, 0.2, hook=0.6, neck=1),
}


def wader(f: Figure) -> None:
    """On its feet. It opens its wings only to threaten."""
    bird = choose(BIRDS, f.look.head, "bird")
    if f.lying:
        _grounded(f, bird)
        return
    g = f.look.bulk
    centre = vec(0, bird.legs + 1.9 * g, 0)
    with f.at(centre, (0, f.posed(-22, -8, -36), 0)):
        _body(f)
        for _ in f.mirrored():
            if f.attacking or f.flinching:
                with f.at((1.3 * g, 0.9, 0.8), (24, 12, f.posed(-14, -4, 8)), 0.66):
                    feathered_wing(f, f.posed(0.3, 0.5, 1.2), f.hair)
            else:
                _folded_wing(f)
    for side in f.mirrored():
        hock, ankle = vec(1, bird.legs * 0.6, -0.6), vec(1.1, 0.25, side * 0.5)
        f.limb(
            [knot(centre + vec(0.9 * g, -1, 0), 0.8 * g), knot(hock + vec(0, 0.5, 0), 0.3)], f.skin
        )
        f.limb([knot(hock + vec(0, 0.6, 0), 0.2), knot(hock, 0.26), knot(ankle, 0.19)], f.trim)
        _foot(f, bird, ankle, 0)
    base = centre + vec(0, 1, 1.7)
    poll = base + vec(*f.posed((0, 1, 0.16), (0, 0.36, 0.7), (0, 0.95, -0.2))) * bird.neck
    crook = mix(base, poll, 0.4) + vec(0, 0, 0.5), mix(base, poll, 0.75) - vec(0, 0, 0.25)
    neck = [knot(base, 1.35 * g), knot(crook[0], 0.8), knot(crook[1], 0.62), knot(poll, 0.62)]
    _neck(f, neck)
    _head(f, bird, poll, (0, f.posed(bird.gaze, 4, 14), 0))


def flier(f: Figure) -> None:
    """On the wing, with its feet thrown forward to strike."""
    bird = choose(BIRDS, f.look.head, "bird")
    if f.lying:
        with f.at(turn=(30, 0, 0), scale=1.3):  # with no wings spread it would be lost in its frame
            _grounded(f, bird)
        return
    g, centre = f.look.bulk, vec(0, 12, 0)
    with f.at(centre, (0, f.posed(-52, -66, -60), 0)):
        _body(f)
    for _ in f.mirrored():
        beat = f.posed((16, 0, -4), (-16, 0, 12), (16, 0, 24))
        with f.at(centre + vec(1.2 * g, 1.2, 0.2), beat, 0.85 * f.look.length):
            feathered_wing(f, f.posed(0.9, 0.8, 1.3), f.hair)
        knee = centre + vec(1.2 * g, -2.2, f.posed(0.8, 1.8))
        ankle = knee + vec(*f.posed((0.1, -1.5, 0.4), (0.5, -0.3, 1.9), (1, 0.2, 2)))
        f.limb([knot(centre + vec(g, -1, 0), g), knot(knee, 0.5 * g)], f.skin, 0.2)
        f.limb([knot(knee, 0.3), knot(ankle, 0.24)], f.trim)
        _foot(f, bird, ankle, f.posed(40, -30, -40))
    base = centre + vec(0, 1.5, 0.9)
    poll = base + vec(0, 1, f.posed(0.5, 0.8, 0.6)) * bird.neck
    _neck(f, [knot(base, 1.45 * g), knot(mix(base, poll, 0.5), 1.15 * g), knot(poll, 0.85)])
    _head(f, bird, poll, (0 if f.look.head == "owl" else 22, f.posed(bird.gaze, 6, 14), 0))


def _grounded(f: Figure, bird: Bird) -> None:
    """Roosting with its neck drawn in, or dead with its wings out on the floor."""
    g = f.look.bulk
    with f.at((0, (0.9 if f.dead else 1.6) * g, 0), (0, 0 if f.dead else -10, 0)):
        _body(f)
        for _ in f.mirrored():
            if f.asleep:
                _folded_wing(f)
            else:
                with f.at((1.2 * g, 0, 0.6), (40, -84, -20), 0.7):
                    feathered_wing(f, 0.3, f.hair)
    base = vec(0, 1.8 * g, 1.7)
    poll = vec(0.8, 0.8, 2.8 + bird.neck * 0.6) if f.dead else base + vec(0, 1.9, 0.5)
    _neck(f, [knot(base, 1.2 * g), knot(mix(base, poll, 0.5), 0.8), knot(poll, 0.65)])
    _head(f, bird, poll, (50, 6, 60) if f.dead else (0, 24, 0))


def _body(f: Figure) -> None:
    """Along z, about its own middle."""
    g = f.look.bulk
    trunk = [(0, 0.2, -3.2, 0.8 * g), (0, 0, -1, 1.75 * g), (0, 0, 0.9, 1.85 * g)]
    f.curve(trunk, f.skin)
    f.ball((0, -0.5 * g, 0.2), (1.6 * g, 1.5 * g, 2.5), f.accent, 0.1)
    if f.has("streaks"):
        for place, radius, _ in stations(trunk[1:], 44):
            around = f.between(-1, 1)
            out = vec(around, -((1 - around**2) ** 0.5), f.between(-0.4, 0.6))
            spike(f, place + out * (radius + 0.12), (0, 0, -0.9), 0.13, darker(f.hair, 0.6))
    for t in shares(7):
        with f.at((0, 0.3, -2.8), (180 + (t - 0.5) * (70 if f.has("fan tail") else 30), 0, 0)):
            long = 2 if f.has("fan tail") else 1.2
            f.ball(
                (0, 0, long * 0.8), (0.5, 0.14, long), f.accent if f.has("pale tail") else f.hair
            )


def _folded_wing(f: Figure) -> None:
    g = f.look.bulk
    f.ball((1.35 * g, 0.45, -0.3), (0.7, 1.3 * g, 2.2), f.hair)
    for row, shade in enumerate((0.6, 0.8, 1.0)):
        for t in shares(4):
            root = (g * (1.85 - t * t * 0.7) + row * 0.06, -0.3 + t * 1.6 * g, -1.2 + row)
            spike(
                f,
                root,
                (-0.8 + row * 0.35, 0.2 - t * 0.4, -3 + row * 0.4),
                0.4,
                darker(f.hair, shade),
            )


def _neck(f: Figure, neck: Knots) -> None:
    f.curve(neck, f.skin, 0.4)
    if f.has("striped throat"):
        belly(f, neck, f.accent, (0, -0.1, 1))
        for x in (-0.45, 0, 0.45):
            line = [
                knot(at + vec(x, 0, 1.06 - x * x * 0.7) * r, 0.08) for at, r, _ in stations(neck, 8)
            ]
            f.limb(line, darker(f.hair, 0.6))
    if f.has("hackles"):
        pelt(f, neck, 50, (0, -1.1, -0.3), f.cloth)


def _foot(f: Figure, bird: Bird, ankle: Array, droop: float) -> None:
    with f.at(ankle, (14, droop, 0)):
        toes = [vec(x * 0.85, -0.08, 1.5 - abs(x) * 0.25) for x in (-1, 0, 1)]
        if bird.webbed:
            f.plate([(0, -0.08, 0), *toes], f.trim, 0.12)
        for toe in toes if bird.webbed else [*toes, vec(0, -0.08, -0.7)]:
            f.limb([(0, 0, 0, 0.22), knot(toe, 0.15)], f.trim)
            if bird.hook > 0.5:
                spike(f, toe, toe * 0.6, 0.18, darker(HORN), (0, -0.8, 0))


def _head(f: Figure, bird: Bird, poll: Array, turn: Point) -> None:
    gape = 0 if f.lying else 26 if f.flinching else f.posed(0, 30, 38)
    with f.at(poll, turn, f.look.head_size), f.as_head():
        if f.look.head == "owl":
            _owl_face(f)
        else:
            f.ball((0, 0.1, 0.15), (0.78, 0.82, 1.05), f.cloth if f.has("hackles") else f.skin, 0.2)
            for _ in f.mirrored():
                _eye(f, (0.6, 0.3, 0.6), 0.2, 55)
                f.limb([(0.4, 0.45, 0.95, 0.08), (0.7, 0.62, 0.3, 0.12)], darker(f.skin, 0.7))
        if f.has("black cap"):
            f.ball((0, 0.62, 0), (0.55, 0.4, 0.95), darker(f.hair, 0.3))
        spike(
            f, (0, 0, 0.9), (0, bird.hook * 0.35, bird.bill), bird.thick, f.horn, (0, -bird.hook, 0)
        )
        f.ball((0, -0.25, 0.8), (bird.thick * 0.7, 0.2, 0.35), GULLET)
        with f.at((0, -0.25, 0.7), (0, gape, 0)):
            spike(f, (0, 0, 0), (0, 0, bird.bill * 0.92), bird.thick * 0.72, f.horn)


def _owl_face(f: Figure) -> None:
    f.ball((0, 0.1, 0), (1.1, 0.95, 0.9), f.skin, 0.2)
    for _ in f.mirrored():
        f.ball((0.46, 0.1, 0.66), (0.56, 0.62, 0.26), f.accent, turn=(16, 0, 0))
        f.ring((0.48, 0.1, 0.66), 0.58, 0.07, darker(f.hair, 0.4), turn=(16, 90, 0))
        _eye(f, (0.44, 0.18, 0.82), 0.27, 10)
        f.limb([(0.05, 0.2, 0.98, 0.08), (0.7, 0.62, 0.8, 0.14)], darker(f.hair, 0.6))
        spike(f, (0.62, 0.65, 0.5), (0.55, 1, 0), 0.26, darker(f.hair, 0.7))


def _eye(f: Figure, centre: Point, radius: float, outwards: float) -> None:
    with f.at(centre, (outwards, 0, 0), radius):
        if f.eyes_shut:
            f.limb([(-1, 0, 0.5, 0.2), (0, -0.3, 0.7, 0.25), (1, 0, 0.5, 0.2)], VOID)
        else:
            f.glint((0, 0, 0), (1, 1, 0.7))
            f.ball((0, 0, 0.5), (0.48, 0.48, 0.35), VOID)
