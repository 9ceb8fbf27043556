"""What a two-legged figure wears, each piece named by a feature of its look."""

from collections.abc import Callable, Mapping

from tools.art.creatures.anatomy.details import (
    around,
    darker,
    knot,
    pelt,
    shares,
    spike,
    stations,
)
from tools.art.creatures.anatomy.faces import skull
from tools.art.creatures.figure import Figure
from tools.art.creatures.humanoid.rig import Rig
from tools.art.sculpt import Material, mix, vec
from tools.art.sculpt.material import BONE, GOLD, LEATHER
from tools.art.sculpt.space import Placement, rotation


def skirt(f: Figure, rig: Rig, hem: float, material: Material, flare: float = 1.5) -> None:
    """Folds that hang from the waist to the height `hem`, torn if the figure is in rags."""
    if f.lying:
        _draped(f, rig, material, to_the_ankles=hem < 3)
        return
    waist, w = rig.torso.point((0, 1, 0)), rig.width
    tear = (waist[1] - hem) * 0.3 if f.has("rags") else 0
    wide = 1.85 * w + flare - 0.25
    f.cylinder((0, hem + tear + 0.3, 0.2, wide - 0.25), knot(waist, 1.45 * w), material)
    for x, z in around(17):
        top = waist + vec(x * 1.55 * w, 0, z * 1.15 * w)
        end = vec(x * wide, hem + f.between(0, tear), z * wide + 0.2) + f.jitter(0.25)
        end[0] += f.posed(0, 0.3) * flare
        low = mix(top, end, 0.72) + vec(x, 0, z) * 0.15
        f.limb([knot(top, 0.3), knot(low, 0.5), knot(end, 0.05 if tear else 0.5)], material, 0.2)


def _draped(f: Figure, rig: Rig, material: Material, to_the_ankles: bool) -> None:
    """A skirt on legs that are lying down."""
    waist, w = rig.torso.point((0, 1, 0)), rig.width
    first, second = rig.legs
    for t in shares(6):
        hip, knee = mix(first.root, second.root, t), mix(first.middle, second.middle, t)
        fold = [knot(mix(waist, hip, 0.4), 1.15 * w), knot(hip, 1.15 * w)]
        if to_the_ankles:
            hem = mix(knee, mix(first.end, second.end, t), f.between(0.75, 1))
            fold += [knot(knee, 0.95 * w), knot(hem, 0.85 * w)]
        else:
            fold.append(knot(mix(hip, knee, f.between(0.45, 0.6)), 1.12 * w))
        f.limb(fold, material, 0.1)


def sleeves(f: Figure, rig: Rig) -> None:
    for limb in rig.arms:
        cuff = mix(limb.middle, limb.end, 0.72)
        f.limb([knot(limb.root, 0.85), knot(limb.middle, 0.7), knot(cuff, 0.78)], f.cloth, 0.2)
        for t in shares(5):
            drop = (1.8 + 2 * t) * f.between(0.8, 1.3)
            spike(f, mix(limb.middle, cuff, t), (0, -drop, -0.3), 0.62, f.cloth)


def _cloak(f: Figure, rig: Rig) -> None:
    cloth, w = darker(f.cloth, 0.75), rig.width
    tear = 3.5 if f.has("rags") else 0.4
    for t in shares(13):
        x = 2 * t - 1
        top = rig.torso.point((x * 2.3 * w, 5.6 - x * x * 0.3, -1.1 * w + x * x * 0.7))
        depth = -2.8 * w + x * x * 1.4 + (round(t * 12) % 2) * 0.5
        end = vec(x * (3 * w + f.posed(1.6, 3.2)), 1 + f.between(0, tear), depth)
        if f.lying:
            end = rig.torso.point((x * 4 * w, -f.between(3, 6), -2 * w))
            end[1] = max(end[1] * 0.5, 0.3)
        low = mix(top, end, 0.75) + vec(x * 0.3, 0, -0.4)
        f.limb([knot(top, 0.5), knot(low, 0.66), knot(end, 0.12)], cloth, 0.2)
    with f.placed(rig.torso):
        f.ring((0, 5.7, 0.1), 1.25 * w, 0.48, cloth, turn=(0, 22, 0))
        f.ball((0, 5.1, 1.7 * w), 0.3, GOLD)


def _collar(f: Figure, rig: Rig) -> None:
    with f.placed(rig.torso):
        for _ in f.mirrored():
            wing = [(0, 5.5, -1.2), (1.7, 5.5, 0.2), (3, 8.8, -0.8), (1.4, 8, -1.5), (0, 8.3, -2)]
            f.plate(wing, f.trim, 0.2)


def _belt(f: Figure, rig: Rig) -> None:
    w = rig.width
    with f.placed(rig.torso):
        f.ball((0, 1, 0.1), (2.05 * w, 0.55, 1.7 * w), LEATHER, turn=(0, 6, 5))
        f.box((0, 0.85, 1.78 * w), (0.4, 0.34, 0.12), GOLD, rounding=0.1)
        f.ball((1.5 * w, 0, 1.1 * w), (0.55, 0.7, 0.45), LEATHER)


def _loincloth(f: Figure, rig: Rig) -> None:
    w = rig.width
    with f.placed(rig.torso):
        f.ball((0, 0, 0), (1.95 * w, 1.05, 1.55 * w), f.cloth)
    for t in shares(7):
        top = rig.torso.point(((t - 0.5) * 2.2 * w, 0.1, _belly(f, rig) * 0.85))
        spike(f, top, (0.3 - 0.6 * t, -f.between(2.4, 4), 0.9), 0.45 * w, f.cloth)
        if f.view != "front":
            seat = rig.torso.point(((t - 0.5) * 2.4 * w, 0, -1.15 * w))
            spike(f, seat, (0, -2.6 - round(t * 6) % 2 * 0.7, -0.4), 0.45 * w, f.cloth)


def _tabard(f: Figure, rig: Rig) -> None:
    axes = rig.torso.axes @ rotation(pitch=16) if f.lying else rotation()
    with f.placed(Placement(axes, rig.torso.point((0, 0.6, 1.8 * rig.width)))):
        for _ in f.mirrored():
            f.plate([(0, 0, 0.2), (0.95, 0, 0), (1.2, -4.2, 0.9), (0, -5, 1.3)], f.trim, 0.15)


def _stole(f: Figure, rig: Rig) -> None:
    w = rig.width
    for side in (-1, 1):
        band = [(1.2, 5.9, 0.3), (0.95, 4.3, 1.42 * w), (0.55, 1, 1.4 * w)]
        places = [rig.torso.point((side * x, y, z)) for x, y, z in band]
        end = vec(side * 0.9, 2.2, 1.6 * w + 1.9)
        if f.lying:
            end = rig.torso.point((side * 0.9, -2, 1.6 * w))
        f.limb([knot(p, 0.32) for p in [*places, end]], f.trim)


def _apron(f: Figure, rig: Rig) -> None:
    w, front = rig.width, _belly(f, rig)
    for t in shares(9):
        x = 2 * t - 1
        bib = rig.torso.point((x * w, 4.3, 1.6 * w))
        waist = rig.torso.point((x * 1.35 * w, 1.8, front - x * x * 0.7))
        hem = waist * (1.1, 0.42, 1) + vec(0, f.between(-0.3, 0.3), 1.2 + f.between(0, 0.3))
        if f.lying:
            hem = rig.torso.point((x * 1.5 * w, -2.6, 1.5 * w))
        f.curve([knot(bib, 0.3), knot(waist, 0.42), knot(hem, 0.42)], f.trim, 0.2)
    with f.placed(rig.torso):
        for _ in f.mirrored():
            f.curve([(w, 4.3, 1.7 * w, 0.18), (w, 5.7, 1.1 * w, 0.18), (w, 6.5, 0, 0.18)], f.trim)


def _belly(f: Figure, rig: Rig) -> float:
    """How far the waist juts forward."""
    return (2.5 if f.has("paunch") else 1.4) * rig.width


def _baldric(f: Figure, rig: Rig) -> None:
    w = rig.width
    strap = [(1.5, 5.9, 0.2), (1, 4.7, 1.5), (-0.4, 2.8, 1.4), (-1.55, 1, 0.6)]
    with f.placed(rig.torso):
        f.curve([(x * w, y, z * w, 0.26) for x, y, z in strap], LEATHER)


def _trophies(f: Figure, rig: Rig) -> None:
    for x in (-1, 0, 1):
        place = rig.torso.point((x * 1.2 * rig.width, 4.2 + abs(x) * 0.6, 1.75 * rig.width))
        with f.at(place, (x * 25, 0, x * 15), 0.55):
            skull(f, BONE, 0)


def _pauldrons(f: Figure, rig: Rig) -> None:
    g = 0.35 + 0.65 * rig.girth
    for limb in rig.arms:
        with f.at(limb.root, (0, 0, -limb.side * 28), g):
            for tier in (2, 1, 0):
                centre = (limb.side * (0.2 + tier * 0.35), 0.5 - tier * 0.42, 0)
                f.ball(centre, (1.35 - tier * 0.14, 0.7, 1.3 - tier * 0.08), f.metal)
            if f.has("spikes"):
                for x in (-0.3, 0.4, 1):
                    spike(f, (limb.side * x, 0.9, 0.2), (limb.side * x, 1.6, 0), 0.3, f.metal)


def _bracers(f: Figure, rig: Rig) -> None:
    for limb in rig.arms:
        start, end = mix(limb.middle, limb.end, 0.4), mix(limb.middle, limb.end, 0.85)
        f.cylinder(knot(start, 0.8 * rig.girth), knot(end, 0.6 * rig.girth), f.metal, rounding=0.1)


def _chains(f: Figure, rig: Rig) -> None:
    left, right = (limb.end for limb in rig.arms)
    sag = mix(left, right, 0.5) + vec(0, -3.5, 1)
    links = stations([knot(left, 0), knot(sag, 0), knot(right, 0)], 20)
    for index, (place, _, heading) in enumerate(links):
        with f.along(place, heading):
            f.ring((0, 0, 0), 0.36, 0.11, f.metal, turn=(index % 2 * 70, 90, 0))


def _plate(f: Figure, rig: Rig) -> None:
    w, g = rig.width, rig.girth
    with f.placed(rig.torso):
        f.ball((0, 3.9, 0.25), (2.2 * w, 2.1, 1.65 * w), f.metal)
        if f.view != "front" and not f.has("cloak"):
            f.ball((0, 4.1, -0.35 * w), (2.1 * w, 2.2, 1.45 * w), f.metal)
        f.limb(
            [(0, 5, 1.45 * w, 0.15), (0, 3.6, 1.8 * w, 0.18), (0, 2.3, 1.3 * w, 0.1)], f.metal, 0.4
        )
        f.ring((0, 5.8, 0.2), 0.95, 0.35, f.metal)
        for y in (1.9, 1.1, 0.3, -0.5):
            wide = (1.85 - y * 0.12) * w
            f.cylinder((0, y - 0.5, 0, wide + 0.1), (0, y + 0.4, 0, wide - 0.2), f.metal)
    for limbs, size in ((rig.arms, 0.8 * g), (rig.legs, 1.02 * g)):
        for limb in limbs:
            for start, end, wide in ((limb.root, limb.middle, 1.2), (limb.middle, limb.end, 0.95)):
                ends = (
                    knot(mix(start, end, 0.2), size * wide),
                    knot(mix(start, end, 0.9), size * 0.7),
                )
                f.cylinder(*ends, f.metal, rounding=0.15)
            f.ball(limb.middle + vec(0, 0, 0.25), size * 0.8, f.metal)
            spike(f, limb.middle, (limb.side * 1.5 * size, 0.5, 0.4), size * 0.5, f.metal)


def _mantle(f: Figure, rig: Rig) -> None:
    w = rig.width
    with f.placed(rig.torso):
        ruff = [(-2.5 * w, 5.3, 0, 0.9), (0, 6, -0.9, 1.2), (2.5 * w, 5.3, 0, 0.9)]
        f.curve(ruff, f.hair)
        pelt(f, ruff, 70, (0, -1.2, 0), f.hair)


def _bandages(f: Figure, rig: Rig) -> None:
    for limb in rig.arms + rig.legs:
        for t in (0.1, 0.7):
            start = mix(limb.middle, limb.end, t) + vec(0, 0, 0.4)
            end = start + vec(f.between(-0.8, 0.8), -f.between(2, 3.6), 0.2)
            edge = vec(0.24, 0, 0)
            middle = mix(start, end, 0.5) + vec(0.35, 0, 0)
            f.plate([start - edge, start + edge, middle + edge, end, middle - edge], f.skin)


def _keys(f: Figure, rig: Rig) -> None:
    with f.placed(rig.torso):
        for t in shares(5):
            with f.at(((t - 0.3) * 2.2 * rig.width, 0.9, 2.6 * rig.width), (0, -22, 30 * t - 15)):
                f.ring((0, 0, 0), 0.32, 0.1, GOLD, turn=(0, 90, 0))
                f.limb([(0, -0.3, 0, 0.1), (0, -1.8, 0, 0.1), (0.4, -1.8, 0, 0.14)], GOLD)


def _gorget(f: Figure, rig: Rig) -> None:
    with f.placed(rig.torso):
        for tier, material in enumerate((GOLD, f.trim, GOLD)):
            centre = (0, 5.6 - tier * 0.3, 0.35 + tier * 0.1)
            f.ring(centre, 1 + tier * 0.34, 0.22, material, turn=(0, 38, 0))


def _shells(f: Figure, rig: Rig) -> None:
    with f.placed(rig.torso):
        for t in shares(7):
            x = 2 * t - 1
            place = (x * 1.3, 4.4 + x * x * 1.2, (1.7 - x * x * 0.6) * rig.width)
            spike(f, place, (x * 0.4, -0.9, 0.2), 0.26, f.horn)


def _jerkin(f: Figure, rig: Rig) -> None:
    """Sleeveless, and open down the front."""
    w = rig.width
    with f.placed(rig.torso):
        f.ball((0, 3.3, 0), (2.2 * w, 3, 1.72 * w), f.accent)
        with f.trimming():
            f.limb([(0, 6, 1.2 * w, 1.1), (0, 1, 1.7 * w, 0.35)], f.accent)
        for _ in f.mirrored():
            for y in (2.2, 3.1, 4):
                f.ball((0.95 * w, y, 1.52 * w), 0.16, GOLD)


GARMENTS: Mapping[str, Callable[[Figure, Rig], None]] = {
    "jerkin": _jerkin,
    "shells": _shells,
    "keys": _keys,
    "gorget": _gorget,
    "kilt": lambda f, rig: skirt(f, rig, rig.torso.origin[1] * 0.58, f.cloth, 0.9),
    "loincloth": _loincloth,
    "plate": _plate,
    "apron": _apron,
    "tabard": _tabard,
    "stole": _stole,
    "belt": _belt,
    "baldric": _baldric,
    "cloak": _cloak,
    "collar": _collar,
    "mantle": _mantle,
    "pauldrons": _pauldrons,
    "bracers": _bracers,
    "chains": _chains,
    "trophies": _trophies,
    "bandages": _bandages,
}
