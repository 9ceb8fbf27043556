"""What grows on a head or is worn on it, each named by a feature of the look."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import pairwise

from tools.art.creatures.anatomy.details import TONGUE, around, blaze, darker, knot, shares, spike
from tools.art.creatures.anatomy.hearing import bat_ears, blindfold, great_ears
from tools.art.creatures.figure import Figure
from tools.art.sculpt import light, vec
from tools.art.sculpt.material import BONE, GOLD, VOID


def _horns(f: Figure) -> None:
    for side in f.mirrored():
        sweep = [(0.5, 0.6, 0.1, 0.3), (1.3, 0.85, 0, 0.27), (1.75, 1.4, 0.3, 0.18)]
        broken = side > 0 and f.has("broken horn")
        f.curve(sweep[:2] if broken else [*sweep, (1.45, 2.1, 0.7, 0.02)], f.horn)


def _swept_horns(f: Figure) -> None:
    for side in f.mirrored():
        sweep = [(0.45, 0.55, -0.1, 0.3), (0.85, 1.15, -0.7, 0.25), (1.1, 1.6, -1.5, 0.16)]
        broken = side > 0 and f.has("broken horn")
        f.curve(sweep[:2] if broken else [*sweep, (0.95, 2.4, -1.9, 0.02)], f.horn)
        for y in (0.2, -0.2, -0.55):
            spike(f, (0.75, y, -0.2), (0.65, y * 0.7, -0.7), 0.17, f.horn)


def _small_horns(f: Figure) -> None:
    for _ in f.mirrored():
        spike(f, (0.42, 0.65, 0.35), (0.55, 0.8, 0.1), 0.2, f.horn, (-0.35, 0.2, -0.2))


def _nose_horn(f: Figure) -> None:
    spike(f, (0, 0.1, 1.45), (0, 1.1, 0.5), 0.26, f.horn, (0, 0.1, -0.5))


def _hair(f: Figure, length: float) -> None:
    f.ball((0, 0.45, -0.15), (0.84, 0.7, 0.9), f.hair)
    for x, z in around(22):
        if z < 0.55:
            end = vec(x * 1.1, 0.3 - length * f.between(0.7, 1.2), z - 0.15) + f.jitter(0.15)
            lock = [(x * 0.2, 1, z * 0.3 + 0.2, 0.16), (x * 0.8, 0.5, z * 0.85, 0.2)]
            f.limb([*lock, (x * 0.92, 0, z * 0.95, 0.18), knot(end, 0.04)], f.hair)


def _wild_hair(f: Figure) -> None:
    for t in shares(26):
        out = vec(2 * t - 1, 1.1 - (2 * t - 1) ** 2 * 1.2, f.between(-0.8, 0))
        spike(f, out * 0.65 + (0, 0.2, 0), out * f.between(0.7, 1.3), 0.2, f.hair, f.jitter(0.4))


def _beard(f: Figure) -> None:
    long = 2.6 if f.has("long beard") else 1
    for t in shares(13):
        x = 2 * t - 1
        root = (x * 0.62, -0.95 + x * x * 0.6, 0.72 - x * x * 0.45)
        spike(
            f, root, vec(-x * 0.12, -f.between(0.8, 1.3) + x * x * 0.3, 0.25) * long, 0.22, f.hair
        )
    for _ in f.mirrored():
        spike(f, (0.06, -0.42, 0.93), (0.45, -0.1, -0.05), 0.1, f.hair, (0, -0.35, 0))


def _hood(f: Figure) -> None:
    cowl = [(0, -0.45, -0.1, 1.15), (0, 0.3, 0.05, 1.12), (0, 0.9, -1.2, 0.4)]
    f.limb(cowl, f.cloth, 0.1)
    with f.trimming():
        f.ball((0, -0.2, 0.85), (0.76, 1.0, 1.2), VOID)
    for _ in f.mirrored():
        hem = [(0, 0.78, 1.12, 0.1), (0.6, 0.42, 0.95, 0.13), (0.84, -0.4, 0.7, 0.14)]
        f.curve([*hem, (0.1, -1.35, 0.8, 0.14)], f.cloth, 0.1)


def _mask(f: Figure) -> None:
    f.limb([(0, -0.5, 0.35, 0.68), (0, -1.2, 0.6, 0.25)], darker(f.cloth, 0.7))


def _helmet(f: Figure) -> None:
    f.limb([(0, 0.4, 0, 0.93), (0, 1.25, 0, 0.2)], f.metal)
    with f.trimming():
        f.box((0, -0.7, 0.6), (2, 1, 1), VOID)
    f.ring((0, 0.38, 0.02), 0.9, 0.1, f.metal)
    f.box((0, 0.12, 1), (0.08, 0.32, 0.05), f.metal)
    for _ in f.mirrored():
        f.ball((0.8, -0.1, 0.1), (0.12, 0.62, 0.45), f.metal)


def _wide_hat(f: Figure) -> None:
    f.ball((0, 0.62, 0), (1.6, 0.12, 1.5), f.metal, turn=(0, -8, 5))
    f.ball((0, 0.82, -0.05), (0.85, 0.6, 0.9), f.metal, 0.1)


def _slouch_hat(f: Figure) -> None:
    with f.at((0, 0.66, 0), (0, -10, -9)):
        f.ball((0, 0, 0), (1.7, 0.13, 1.55), f.trim)
        f.cylinder((0, 0, 0, 0.88), (0.12, 1.05, -0.1, 0.62), f.trim, 0.1, 0.2)
        f.ring((0, 0.24, 0), 0.84, 0.11, f.accent)


def _cap(f: Figure) -> None:
    f.ball((0.15, 0.82, 0), (0.98, 0.42, 1), f.trim, turn=(0, -8, -14))


def _crown(f: Figure) -> None:
    f.ring((0, 0.66, 0), 0.85, 0.13, f.metal)
    for x, z in around(10, 0.5):
        spike(f, (x * 0.85, 0.7, z * 0.88), (x * 0.3, 1.1 + z * 0.25, z * 0.2), 0.17, f.metal)
    f.ball((0, 0.7, 0.9), 0.13, f.eyes)


def _plume(f: Figure) -> None:
    for t in shares(9):
        spike(
            f, (0, 1.1, 0.3 - t), (f.between(-0.4, 0.4), 1.2, -t), 0.24, f.cloth, (0.5, -0.4, -0.6)
        )


def _whiskers(f: Figure) -> None:
    for _ in f.mirrored():
        for y in (-0.3, 0, 0.3):
            spike(
                f,
                (0.2, -0.1, 1.05 if f.look.head == "cat" else 1.6),
                (1.3, y, 0),
                0.015,
                BONE,
                (0, -0.2, -0.3),
            )


def _feelers(f: Figure) -> None:
    for t in shares(4):
        x, flare = 2 * t - 1, f.posed(1, 2.4)
        root = [(x * 0.4, -0.4, 0.75, 0.2), (x * 0.6 * flare, -1.1, 1.2, 0.18)]
        end = vec(x * 0.9 * flare, -3 + flare * 0.6, 1.6) + f.jitter(0.3)
        f.curve([*root, (x * 0.45 * flare, -1.9, 1.3, 0.12), knot(end, 0.03)], f.skin, 0.05)


def _lamp(f: Figure) -> None:
    f.cylinder((0, 0.8, 0.95, 0.16), (0, 1.3, 0.95, 0.14), BONE)
    f.limb([(0, 1.5, 0.95, 0.17), (0.04, 2, 0.95, 0.02)], light("#ffa030", strength=2.5))


def _fools_cap(f: Figure) -> None:
    f.ball((0, 0.62, -0.05), (0.86, 0.55, 0.92), f.cloth)
    for x, cloth in ((-1, f.trim), (0.2, f.cloth), (1, f.trim)):
        tip = (x * 2, 2.1 - abs(x) * 1.5, 0.3)
        f.curve(
            [(x * 0.4, 0.8, 0, 0.45), (x * 1.2, 1.7 - abs(x) * 0.3, 0, 0.28), (*tip, 0.07)], cloth
        )
        f.ball(tip, 0.2, GOLD)


def _pointed_cap(f: Figure) -> None:
    f.ring((0, 0.62, -0.03), 0.76, 0.15, f.trim, turn=(0, -10, 0))
    f.curve([(0, 0.85, -0.1, 0.72), (0.1, 1.55, -0.2, 0.42), (0.7, 2.1, -0.3, 0.06)], f.trim)


def _barbels(f: Figure) -> None:
    for _ in f.mirrored():
        droop = [(0.3, 0, 2, 0.08), (1.1, 0.1, 2.1, 0.07), (1.5, -1, 2, 0.05), (1.1, -2.2, 2, 0.02)]
        f.curve(droop, f.horn)


def _comb(f: Figure) -> None:
    for _ in f.mirrored():
        tips = [vec(0, 2, -0.8), vec(1.2, 1.6, -0.8), vec(1.8, 0.6, -0.8), vec(1.6, -0.5, -0.8)]
        for start, end in pairwise(tips):
            f.plate([(0, 0, -0.4), start, (start + end) * 0.42, end], f.hair)
            f.limb([(0, 0, -0.4, 0.12), knot(start * 1.1, 0.03)], f.skin)


def _mitre(f: Figure) -> None:
    f.cylinder((0, 0.5, 0, 0.82), (0, 1.2, 0, 0.88), f.cloth)
    peak = [(-0.8, 0.5, 0.7), (0.8, 0.5, 0.7), (1, 1.6, 0.6), (0, 3, 0.47), (-1, 1.6, 0.6)]
    f.plate(peak, f.cloth, 0.5, 0.6)
    f.limb([(*corner, 0.09) for corner in [*peak, peak[0]]], GOLD)
    f.limb([(0, 0.5, 0.9, 0.13), (0, 2.8, 0.65, 0.1)], GOLD)
    f.ball((0, 1.45, 0.92), 0.2, f.eyes)


def _skull_cap(f: Figure) -> None:
    f.limb([(0, 0.65, -0.1, 0.62), (0, 0.72, 1.3, 0.2)], BONE)
    for _ in f.mirrored():
        f.ball((0.3, 0.98, 0.42), 0.16, VOID)


def _helm_wings(f: Figure) -> None:
    for _ in f.mirrored():
        for t in shares(4):
            spike(
                f, (0.85, 0.5, 0), (0.5 + t * 0.9, 1.9 - t * 1.3, -0.3), 0.22, f.metal, (0, 0.3, 0)
            )


def _forward_horns(f: Figure) -> None:
    for _ in f.mirrored():
        sweep = [(0.55, 0.45, -0.4, 0.32), (1.4, 0.9, -0.4, 0.3), (1.7, 0.7, 0.8, 0.2)]
        f.curve([*sweep, (1.15, 0.3, 2.1, 0.02)], f.horn)


def _spine_crown(f: Figure) -> None:
    for t in shares(7):
        out = vec(2.2 * t - 1.1, 1.1 - (2 * t - 1) ** 2 * 0.8, -0.4)
        spike(f, out * 0.6, out * 1.3, 0.2, f.horn)


def _streaming_hair(f: Figure) -> None:
    for t in shares(15):
        x = 2 * t - 1
        lock = [(x * 0.7, 0.8 - x * x * 0.7, -0.1, 0.25), (x * 1.4 + 0.3, 1.6 - x * x, -0.4, 0.2)]
        f.curve([*lock, knot(vec(x * 1.9 - 0.4, 3 - x * x, -0.6) + f.jitter(0.4), 0.03)], f.hair)


def _clouds(f: Figure) -> None:
    for x, y in around(12):
        if y > -0.4:
            f.ball(vec(x, y * 0.8 + 0.45, -0.3) + f.jitter(0.2), f.between(0.45, 0.7), f.hair, 0.1)


def _halo(f: Figure) -> None:
    f.ring((0, 0.6, -0.9), 1.5, 0.08, f.eyes, turn=(0, 90, 0))
    with f.trimming():
        f.ball((1.05, 1.7, -0.9), 0.4, VOID)


def _tongue(f: Figure) -> None:
    f.curve(
        [
            (0, -0.7, 0.6, 0.18),
            (0.1, -1, 1.2, 0.17),
            (-0.2, -1.7, 1.3, 0.12),
            (0.2, -2.3, 1.4, 0.03),
        ],
        TONGUE,
    )


ORNAMENTS: Mapping[str, Callable[[Figure], None]] = {
    "lamp": _lamp,
    "tonsure": lambda f: f.ring((0, 0.5, -0.03), 0.76, 0.17, f.hair, turn=(0, -14, 0)),
    "pointed cap": _pointed_cap,
    "barbels": _barbels,
    "comb": _comb,
    "fool's cap": _fools_cap,
    "mitre": _mitre,
    "skull cap": _skull_cap,
    "helm wings": _helm_wings,
    "forward horns": _forward_horns,
    "spine crown": _spine_crown,
    "streaming hair": _streaming_hair,
    "clouds": _clouds,
    "halo": _halo,
    "tongue": _tongue,
    "hair": partial(_hair, length=0.7),
    "long hair": partial(_hair, length=2.4),
    "wild hair": _wild_hair,
    "beard": _beard,
    "whiskers": _whiskers,
    "feelers": _feelers,
    "great ears": great_ears,
    "bat ears": bat_ears,
    "blindfold": blindfold,
    "mask": _mask,
    "hood": _hood,
    "helmet": _helmet,
    "wide hat": _wide_hat,
    "slouch hat": _slouch_hat,
    "cap": _cap,
    "crown": _crown,
    "plume": _plume,
    "horns": _horns,
    "swept horns": _swept_horns,
    "small horns": _small_horns,
    "nose horn": _nose_horn,
    "burning head": lambda f: blaze(f, (0, 0.3, -0.6), 0.9, 3, 10),
}
