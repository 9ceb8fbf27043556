"""Lizards, snakes and toads."""

from itertools import pairwise

from tools.art.creatures.anatomy.details import (
    TONGUE,
    Knots,
    belly,
    crest,
    knot,
    lightning,
    scatter,
    shares,
    spike,
    stations,
)
from tools.art.creatures.anatomy.heads import head
from tools.art.creatures.figure import Figure
from tools.art.creatures.plans.beasts import beast_leg
from tools.art.sculpt import vec
from tools.art.sculpt.material import FLESH, WOOD


def lizard(f: Figure) -> None:
    g, rear = f.look.bulk, f.posed(0, 1)
    tail = [(-3, 7, -5, 0.1), (-0.5, 5.6, -7, 0.6), (0.6, 2.8, -6.4, 1.1)]
    if f.lying:
        tail = [(-5.4, 1.2, -3, 0.1), (-3, 1.5, -6.6, 0.6), (0, 2, -6, 1.1)]
    body = [*tail, (0, 2.4, -3, 1.8 * g), (0, 2.8, 0, 2.1 * g), (0, 3.6 + rear, 3, 1.35)]
    f.curve(body, f.skin)
    belly(f, body[3:], f.accent, (0, -1, 0.3))
    for lean in (-0.5, 0.5):
        crest(f, body, 18, 1.1 * g * g, f.horn, (lean, 1, 0))
    for _ in f.mirrored():
        for t in shares((f.look.count or 4) // 2):
            z = 1.6 - t * 5.6
            leg = [(1.4, 2.4, z, 0.9), (3.3 * g, 2.4, z - 0.4, 0.6), (3.5 * g, 0.6, z + 0.8, 0.42)]
            beast_leg(f, leg, f.skin)
    with f.at((0, 3.9 + rear, 3.9), (-6, f.posed(2, -22, 4), 0), 1.6 * f.look.head_size):
        head(f, "lizard")


def snake(f: Figure) -> None:
    coils = [(5.5, 0.3, 3, 0.1), (4.6, 0.7, -0.5, 0.65), (0, 1, -3, 1), (-4, 1.1, 0, 1.1)]
    coils += [(-1, 1.1, 3.2, 1.15), (3, 1.6, 1.4, 1.15), (1.6, 2.9, -1.4, 1.1)]
    neck = [(-1.8, 3.4, 0.6, 1.1), (-0.6, 5.6, 1, 1), (1.2, 7.6, -0.6, 0.9)]
    neck.append(f.posed((0.2, 9.4, 1, 0.8), (-0.6, 8.8, 3, 0.8), (1.4, 12, -0.6, 0.8)))
    if f.asleep:
        neck = [(-1.6, 3, -0.6, 1.1), (-1.2, 3.1, 1.6, 1), (0, 3, 2.8, 0.8)]
    if f.dead:
        coils = [(6, 0.2, -3, 0.1), (4.6, 0.6, 0, 0.65), (2.4, 0.9, -2.6, 1), (0, 1, -2, 1.1)]
        coils += [(-2.6, 1, -3, 1.15), (-4.6, 1, -1, 1.15)]
        neck = [(-3.6, 1, 1.4, 1.1), (-1.4, 0.9, 2, 1), (0.4, 1, 3.4, 0.8)]
    f.curve(coils + neck, f.skin)
    if f.has("zigzag"):
        back = enumerate(stations(coils + neck, 60))
        marks = [
            knot(p + vec(0, 0.9 - i % 2 * 0.8, 0.45 + i % 2 * 0.5) * r, r / 4)
            for i, (p, r, _) in back
        ]
        with f.painting():
            f.limb(marks, f.accent)
    else:
        belly(f, neck, f.accent)
    if f.has("fin"):
        _fin(f, coils[4:] + neck)
    with f.at(
        neck[-1][:3],
        (40, 0, 100) if f.dead else (-22, f.posed(14, -14, -20), 0),
        f.posed(1.3, 1.5) * f.look.head_size,
    ):
        head(f, "snake", f.posed(0.3, 1.4, 1.7))


def _fin(f: Figure, back: Knots) -> None:
    edge = [(p, p + vec(r * 1.7, r * 1.2, -r)) for p, r, _ in stations(back, 14)]
    for (root, tip), (next_root, next_tip) in pairwise(edge):
        f.plate([root, tip, next_tip, next_root], f.hair)
        spike(f, root, (tip - root) * 1.25, 0.16, f.horn)
    for _, tip in edge[::2]:
        lightning(f, tip, tip + f.direction() * f.posed(2, 3.2), 0.07)


def toad(f: Figure) -> None:
    rear = f.posed(0, 0.9)
    centre, radii = (0, 3.2 + rear / 2, -0.8), (3.9, 3, 3.8)
    f.ball(centre, radii, f.skin)
    f.ball((0, 2.8 + rear, 1.6), (2.9, 2.1, 2.2), f.accent, 0.3)
    for place, _ in scatter(f, centre, radii, 90):
        f.ball(place, f.between(0.15, 0.45), f.hair, 0.1)
    for _ in f.mirrored():
        beast_leg(f, [(3, 2, -2.6, 1.6), (5.1, 3, -0.4, 1), (4.8, 0.6, -1.2, 0.5)], f.skin)
        beast_leg(f, [(2.7, 3.4, 1, 1.1), (4, 2.2, 2, 0.75), (3, 0.6, 3.6, 0.48)], f.skin)
    with f.at((0, 5 + rear, 1.8), (0, f.posed(0, -14, -6), 0), 2.6):
        head(f, "frog")
    if f.has("throat sac"):
        swell = f.posed(1, 0.8, 1.35, lying=0.6)
        f.ball((0, 2.7 + rear, 3.2), vec(2.5, 1.7, 1.9) * swell, f.trim, 0.2)
    if f.has("thatch"):
        for place, out in scatter(f, (0, 5 + rear / 2, -1.4), (2.9, 1.3, 2.6), 150):
            spike(
                f,
                place,
                out * 1.2 + vec(0, f.between(0.6, 2), 0),
                0.15,
                f.cloth,
                out * (1.4, -1, 1.4),
            )
    for x, y, z in ((-3, 6, -0.4), (0.2, 6.9, 0.4), (3.1, 5.9, -0.2)) if f.has("brood") else ():
        f.ball((x, y + rear / 2, z), (1.1, 0.8, 1.1), f.hair)
        with f.at((x, y + 0.5 + rear / 2, z + 0.6), (x * 8, 0, 0), 0.8):
            head(f, "frog")
    if f.attacking and not f.winding:
        f.curve([(0, 5, 3, 0.6), (-0.5, 4.6, 6, 0.45), (-2, 3, 7, 0.4), (-3.6, 4, 7, 0.65)], TONGUE)


def crocodile(f: Figure) -> None:
    """Reared on its forelegs, with the harpoons of those who tried still in its back."""
    rear = f.posed(0, 0.8)
    tail = [(-3.6, 12, -5, 0.15), (-2.4, 9, -8, 1), (-0.6, 4.6, -7.6, 1.9)]
    if f.lying:
        tail[:2], rear = [(-8, 2, -3, 0.15), (-5, 2.6, -8, 1)], -3.4
    body = [*tail, (0, 3.8, -3.6, 3.2), (0, 5, 0, 3.7), (0, 7.8 + rear, 2.8, 2.7)]
    f.curve(body, f.skin)
    belly(f, body[3:], f.accent, (0, -1, 0.5))
    for lean in (-0.8, -0.28, 0.28, 0.8):
        crest(f, body, 17, 1.7, f.hair, (lean, 1, -0.2))
    for _ in f.mirrored():
        beast_leg(f, [(2.8, 5, 1.4, 1.8), (5.2, 3.6, 1.2, 1.25), (5, 1.2, 2.8, 0.85)], f.skin)
        beast_leg(f, [(2.4, 3.6, -4, 1.9), (4.8, 3, -3, 1.2), (4.8, 1.1, -4, 0.8)], f.skin)
    for foot, reach in (((-0.6, 8, -0.6), (-1, 6.6, -1)), ((-2.2, 7, 0.4), (-3, 5.4, 0))):
        end = vec(*foot) + reach
        f.limb([knot(foot, 0.2), knot(end, 0.2)], WOOD)
        f.curve(
            [knot(end, 0.1), knot(end + vec(0.7, -1.4, 0), 0.1), knot(end - (0, 3, 0), 0.1)], f.trim
        )
    with f.at((0, 9.2 + rear, 3.6), (8, f.posed(-14, -28, -30, lying=0), 0), 2.6), f.as_head():
        head(f, "crocodile", f.posed(0.7, 1.25))
        with f.painting():
            for z in (1.2, 1.6, 2):
                f.limb([(-0.7, -0.1, z + 0.3, 0.06), (0, 0.36, z, 0.1), (0.6, 0.1, z, 0.06)], FLESH)
            f.limb([(-0.3, 0.8, 0.3, 0.09), (-0.75, 0, 0.9, 0.12)], FLESH)
    with f.painting():
        for _ in f.mirrored():
            for z in (-2, -1, 0):
                f.limb(
                    [(2.4, 7.6, z, 0.2), (3.5, 5.6, z - 0.4, 0.3), (3.4, 3.6, z - 1, 0.2)], FLESH
                )
