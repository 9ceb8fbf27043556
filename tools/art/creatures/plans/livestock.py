"""Sheep, and what goes among them in a fleece."""

from tools.art.creatures.anatomy.details import eye, knot, muscle, scatter, spike
from tools.art.creatures.anatomy.heads import head
from tools.art.creatures.figure import Figure
from tools.art.creatures.plans.beasts import beast_leg
from tools.art.sculpt import vec
from tools.art.sculpt.material import VOID


def sheep(f: Figure) -> None:
    """Its wool is its `hair`. Given another head, it has paws too."""
    tall, rear = 4.9 * f.look.length, f.posed(0, 0.9, 0.8)
    centre, radii = vec(0, tall + rear / 2, -0.8), vec(2.3, 2.1, 3.4) * f.look.bulk
    f.ball(centre, radii, f.hair)
    for place, out in scatter(f, centre, radii * 0.92, 130):
        if f.has("shag"):
            spike(f, place, out * 0.9, 0.5, f.hair, (0, -f.between(1.2, 2), -0.4))
        else:
            f.ball(place, f.between(0.5, 0.8), f.hair, 0.1)
    for side in f.mirrored():
        lift = rear * (1.8 if side > 0 else 0.6)
        _leg(f, (1.3, tall - 1, -2.8), (1.5, 0.5, -3.2))
        _leg(f, (1.3, tall - 1 + rear, 1.4), (1.5, 0.5 + lift, 1.8 + lift))
    poll = vec(0, tall + f.posed(1.5, 0.6, 2, lying=0), 2.4 + 1.5 * f.look.bulk)
    for place, out in scatter(f, poll - (0, 0.7, 1.4), (1.2, 1.3, 1), 24):
        f.ball(place, 0.65, f.hair, 0.1)
        if f.has("shag"):
            spike(f, place, out + vec(0, -1, 0.4), 0.55, f.accent, (0, -1.6, 0))
    with f.at(poll, (-20, f.posed(14, 38, 0), 0), 1.3 * f.look.head_size):
        if f.look.head:
            head(f, "wolf")
        else:
            with f.as_head():
                _face(f)
        for place, _ in scatter(f, (0, 0.55, -0.3), (0.45, 0.25, 0.4), 9):
            f.ball(place, 0.3, f.hair)


def _leg(f: Figure, top: tuple[float, float, float], ankle: tuple[float, float, float]) -> None:
    if f.look.head:
        beast_leg(f, [knot(top, 0.8), knot(ankle, 0.38)], f.skin)
    else:
        muscle(f, top, ankle, (0.7, 0.45, 0.28), f.skin)
        f.cylinder(knot(vec(*ankle) - (0, 0.5, 0), 0.42), knot(ankle, 0.32), f.horn, rounding=0.1)


def _face(f: Figure) -> None:
    f.limb([(0, 0.05, 0, 0.75), (0, -0.3, 1.35, 0.42)], f.skin)
    f.limb([(0, -0.5, 0.3, 0.35), (0, f.posed(-0.65, -0.9, -1), 1.3, 0.2)], f.skin, 0.1)
    for _ in f.mirrored():
        eye(f, (0.52, 0.25, 0.5), 0.19, slant=-6)
        f.ball((0.17, -0.2, 1.7), 0.08, VOID)
        f.ball((1.15, 0.25, -0.2), (0.62, 0.25, 0.14), f.skin, 0.1, turn=(0, 0, -14))
        if f.has("curled horns"):
            curl = [(0.4, 0.6, 0, 0.4), (1.1, 1.1, -0.6, 0.38), (1.6, 0.2, -0.9, 0.32)]
            f.curve([*curl, (1.6, -0.7, -0.1, 0.24), (1.9, -0.2, 0.8, 0.06)], f.trim)
