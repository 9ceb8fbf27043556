"""The tools of those who serve a band: bearers of shields, menders and slingers of oil.

A tool is gripped at the origin and points along y. A kit is worn, and is a feature of a look.
"""

from collections.abc import Callable, Mapping

from tools.art.creatures.anatomy.details import (
    around,
    blaze,
    darker,
    knot,
    rivets,
    spike,
    stations,
)
from tools.art.creatures.anatomy.faces import skull
from tools.art.creatures.figure import Figure
from tools.art.creatures.humanoid import bodies
from tools.art.creatures.humanoid.rig import Limb, Rig, bend
from tools.art.sculpt import Array, Material, Point, vec
from tools.art.sculpt.material import BONE, IRON, LEATHER, RUST, STEEL, VOID, WOOD
from tools.art.sculpt.space import Placement, upright

GUT = Material("#d8a890", pattern="plain", gloss=0.6)
OAK = WOOD.coloured("#a8804c", "#6c4c2c")
OIL = Material("#c88420", "#603810", pattern="plain", gloss=1, glow=0.06)
WHITEWASH = Material("#e4d8b8", "#a89870", mottle=0.3, gloss=0)


def _barrel_shield(f: Figure) -> None:
    """Staves, held together by a lid and two lengths of hoop."""
    with f.at((0, 0, 0.9), (8, 0, 0)):
        for index, x in enumerate((-2.1, -1.05, 0, 1.05, 2.1)):
            centre, half = (x, -3.2, -x * x * 0.08), (0.5, 4.2 + index * 2 % 3 * 0.16, 0.2)
            f.box(centre, half, WOOD, turn=(x * 9, 0, 0), rounding=0.08)
        for y in (-4, -6.4):
            f.curve([(-2.6, y, -0.3, 0.2), (0, y - 0.1, 0.22, 0.2), (2.6, y, -0.3, 0.2)], RUST)
        f.cylinder((0, 0, 0.1, 2.9), (0, 0, 0.55, 2.9), OAK)
        f.ring((0, 0, 0.5), 2.9, 0.22, RUST, turn=(0, 90, 0))
        for y, wide in ((-1.4, 2.4), (0, 2.7), (1.4, 2.4)):
            f.limb([(-wide, y, 0.53, 0.06), (wide, y, 0.53, 0.06)], darker(WOOD))
        for _ in f.mirrored():
            f.limb([(-1.1, -0.8, 0.45, 0.22), (1.1, 1.6, 0.45, 0.22)], WHITEWASH)
        f.cylinder((0, -1.9, 0.5, 0.4), (0, -1.9, 1.2, 0.48), WOOD)


def _pavise(f: Figure) -> None:
    """Painted with a tusked skull, and stuck with the bolts that it has stopped."""
    half = [(2.7, -8.4), (3, 1.4), (1.2, 2.2)]
    edge = [*half, *((-x, y) for x, y in reversed(half))]
    with f.at((0, 0, 1), (8, 0, 0)):
        f.plate(edge, f.trim, 0.4)
        f.plate([(x, y, -0.25) for x, y in edge], WOOD, 0.2)
        f.limb([(x, y, 0, 0.24) for x, y in (*edge, edge[0])], f.metal)
        with f.at((0, 0, 0.22)):
            f.ball((0, -1, 0), (1.65, 1.6, 0.08), WHITEWASH)
            f.box((0, -2.7, 0), (0.95, 0.7, 0.07), WHITEWASH)
            for _ in f.mirrored():
                f.ball((0.7, -1.1, 0.08), (0.52, 0.36, 0.08), VOID, turn=(0, 0, 25))
                f.box((0.3, -3, 0.06), (0.07, 0.42, 0.06), VOID)
                f.plate(
                    [(0.9, -3.4), (2.1, -2.8), (2.4, -0.9), (1.7, -2.3), (0.9, -2.7)],
                    WHITEWASH,
                    0.1,
                )
                for y in (-5.4, -7):
                    f.plate([(0, y), (2.5, y + 1), (2.5, y + 0.3), (0, y - 0.7)], f.accent, 0.1)
                rivets(f, (2.45, -7.9, 0), (2.6, 1, 0), 6, f.metal)
        for x, y in ((-1.8, 0.6), (1.5, -4.6)):
            f.limb([(x, y, 0.2, 0.09), (x * 1.4, y + 0.8, 2.2, 0.09)], OAK)
            spike(f, (x * 1.4, y + 0.8, 2.2), (-x * 0.15, -0.3, -0.8), 0.28, WHITEWASH)


def _needle(f: Figure) -> None:
    spike(f, (0, -1, 0), (0, 5.6, 0), 0.24, STEEL, (-1.4, -0.3, 0))
    f.ring((0, -1.3, 0), 0.32, 0.1, STEEL, turn=(0, 90, 0))


def _gut(f: Figure) -> None:
    f.ball((0, 0.9, 0.4), 0.8, GUT)
    for index in range(6):
        f.ring((0, 0.9, 0.4), 0.82, 0.12, GUT, turn=(index * 65, 30 + index * 40, 0))


def _saw(f: Figure) -> None:
    f.limb([(0, -0.8, 0, 0.26), (0, 1, 0, 0.26)], BONE)
    teeth = [(1.2 - step % 2 * 0.4, 1 + step * 0.3) for step in range(13)]
    f.plate([(-0.3, 0.8), *teeth, (-0.3, 4.9)], STEEL, 0.2, 0.2)


def _scalpel(f: Figure) -> None:
    f.limb([(0, -0.8, 0, 0.16), (0, 1.8, 0, 0.14)], STEEL)
    f.plate([(-0.15, 1.6), (0.55, 2.1), (0.5, 3.1), (-0.15, 4.2)], STEEL, 0.2, 0.3)


def _shears(f: Figure) -> None:
    for _ in f.mirrored():
        f.plate([(-0.4, 0), (0.7, 1.7), (f.posed(1, 1.6), 4), (0, 1.9)], STEEL, 0.2, 0.2)
        f.ring((0.5, -0.6, 0), 0.42, 0.12, STEEL, turn=(0, 90, 0))


def _flask(f: Figure, material: Material = OIL) -> None:
    f.ball((0, 0, 0), 0.85, material)
    f.limb([(0, 0.6, 0, 0.3), (0, 1.4, 0, 0.26)], material, 0.15)
    f.ball((0, 1.6, 0), 0.3, WHITEWASH)


def _lit_flask(f: Figure) -> None:
    with f.at((0, 1, 0.4), scale=1.15):
        _flask(f)
        blaze(f, (0, 1.7, 0), 0.2, 2.6, 4)


def _flasks(f: Figure, rig: Rig) -> None:
    """Round the belt and down two straps, with a keg on the back to fill them from."""
    w = rig.width
    with f.placed(rig.torso):
        for index, (x, z) in enumerate(around(9, 0.25)):
            with f.at((x * 2.5 * w, -0.5, z * 2.55 * w), (0, 0, f.between(-14, 14)), 0.9):
                _flask(f, darker(OIL, 0.25) if index % 3 == 1 else OIL)
        for _ in f.mirrored():
            strap = [(1.4 * w, 6, 0, 0.24), (1.35 * w, 4.4, 1.35 * w, 0.24), (w, 1, 1.4 * w, 0.24)]
            f.curve(strap, LEATHER)
            for y in (2.2, 3.9):
                with f.at((1.3 * w, y, 1.65 * w), scale=0.62):
                    _flask(f)
        with f.at((0, 4.8, -1.4 * w - 1.3)):
            for _ in f.mirrored():
                f.cylinder((0, 0, 0, 1.9), (2.4, 0, 0, 1.55), WOOD)
                f.ring((1.6, 0, 0), 1.68, 0.14, IRON, turn=(0, 0, 90))


def _bone_bag(f: Figure, rig: Rig) -> None:
    with f.placed(rig.torso), f.at((1.5, 4.2, -2.9), (0, -22, -24)):
        f.limb([(0, -1.2, 0, 2.3), (0, 1.6, 0, 1.7)], f.trim)
        f.ring((0, 2.7, 0), 1.5, 0.4, f.trim)
        for x, z in around(6):
            end = vec(x * 2.3, f.between(4.4, 6), z * 1.6)
            f.limb([(x * 0.6, 2, z * 0.6, 0.22), knot(end, 0.2)], BONE)
            for aside in (-0.22, 0.22):
                f.ball(end + vec(aside, 0, 0), 0.33, BONE, 0.1)
        with f.at((0.3, 3.8, 0.9), (20, 0, -10), 0.9):
            first = len(f.strokes)
            skull(f, BONE, 0)
            f.strokes[first:] = [each for each in f.strokes[first:] if each.material != f.eyes]


def _thread(f: Figure, rig: Rig) -> None:
    """From hand to hand."""
    right, left = (limb.end for limb in rig.arms)
    eye = right - rig.arms[0].aim * 1.2
    f.curve([knot(p, 0.1) for p in (eye, (eye + left) / 2 + vec(0, -2.6, 1.6), left)], GUT)


def _surgeons_arms(f: Figure, rig: Rig) -> None:
    """Two more pairs, above and below the first, with an instrument in each hand."""
    pairs: tuple[tuple[float, Point, Point, Point], ...] = (
        (5.8, f.posed((4.4, 1.8, 1), (4.2, 2.8, 2.4)), (-0.7, 0.7, 0.3), (0.5, -1, -0.5)),
        (2.6, f.posed((4, -3.4, 2.4), (5, -1.8, 3)), (0.6, 0.6, 0.3), (1, 0.6, -0.6)),
    )
    instruments = iter((_saw, _shears, _scalpel, _needle))
    for height, reach, aim, elbow in pairs:
        for side in (-1, 1):
            flip = vec(side, 1, 1)
            root = rig.torso.point((side * 1.6 * rig.width, height, -0.8))
            hand = root + flip * reach
            limb = Limb(side, root, bend(root, hand, 3.4, flip * elbow), hand, flip * aim)
            bodies.arm(f, limb, rig.girth * 0.75, f.skin, f.skin)
            bodies.hand(f, limb, rig.girth * 0.75, f.skin, closed=True)
            with f.placed(Placement(upright(limb.aim) * flip, hand)):
                next(instruments)(f)


def _sutures(f: Figure, rig: Rig) -> None:
    with f.placed(rig.head):
        _seam(f, [vec(-0.4, 0.95, 0.3), vec(0.1, 0.66, 0.76), vec(0.55, 0.5, 0.6)], 0.16)
    with f.placed(rig.torso):
        back = -1.5 * rig.width
        _seam(f, [vec(-1, 5, back * 0.9), vec(0, 3.8, back), vec(0.5, 2, back * 0.7)], 0.4)


def _seam(f: Figure, path: list[Array], stitch: float) -> None:
    line = [knot(place, stitch / 5) for place in path]
    f.curve(line, f.accent)
    for place, radius, heading in stations(line, 6):
        over = vec(-heading[1], heading[0], 0) * stitch
        f.limb([knot(place - over, radius), knot(place + over, radius)], VOID)


TOOLS: Mapping[str, Callable[[Figure], None]] = {
    "barrel shield": _barrel_shield,
    "pavise": _pavise,
    "needle": _needle,
    "gut": _gut,
    "lit flask": _lit_flask,
}
KITS: Mapping[str, Callable[[Figure, Rig], None]] = {
    "flasks": _flasks,
    "bone bag": _bone_bag,
    "thread": _thread,
    "surgeon's arms": _surgeons_arms,
    "sutures": _sutures,
}
