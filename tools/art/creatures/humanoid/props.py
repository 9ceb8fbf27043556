"""Things to hold that are not weapons by trade. Each is gripped at the origin, along y."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from tools.art.creatures.anatomy.details import around, blaze, chain, knot, lightning, spell, spike
from tools.art.creatures.anatomy.faces import skull
from tools.art.creatures.figure import Figure
from tools.art.sculpt import Material, light, vec
from tools.art.sculpt.material import BONE, GLASS, GOLD, IRON, IVORY, LEATHER, STONE, VOID, WOOD

BOTTLE = Material("#2c7a3e", pattern="plain", gloss=1)
LEAF = Material("#5c8a34")
TURNIP = Material("#e4dcc8", "#a05a9a", gloss=0.3)


def _stick(f: Figure) -> None:
    f.curve([(0, -8, 0, 0.17), (0.2, -3, 0, 0.2), (-0.1, 1, 0, 0.22), (0.3, 4.6, 0, 0.27)], WOOD)


def _crutch(f: Figure) -> None:
    f.limb([(0, -8, 0, 0.2), (0, 2, 0, 0.24)], WOOD)
    f.limb([(-1, 2.3, 0, 0.3), (0, 2, 0, 0.36), (1, 2.3, 0, 0.3)], f.cloth)


def _skull_staff(f: Figure) -> None:
    _stick(f)
    with f.at((0.2, 5.2, 0), scale=0.9):
        skull(f, BONE, 0.3)
    blaze(f, (0.2, 5.6, -0.5), 0.5, f.posed(2.4, 3.2), 5)


def _fetish(f: Figure) -> None:
    _stick(f)
    f.limb([(-1.3, 4.2, 0, 0.13), (1.7, 4.5, 0, 0.13)], WOOD)
    for x in (-1.2, -0.6, 1, 1.6):
        end = vec(x + f.posed(0, 0.6), f.between(2, 3), 0.2)
        f.limb([(x, 4.3, 0, 0.04), knot(end + vec(0, 0.8, 0), 0.1), knot(end, 0.2)], BONE)
    spell(f, (0.3, 5.2, 0), 0.5)


def _crozier(f: Figure) -> None:
    f.limb([(0, -9, 0, 0.18), (0, 5, 0, 0.2)], GOLD)
    crook = [(0, 5), (0.1, 6.8), (1.2, 7.6), (2.2, 6.7), (1.6, 5.6), (0.9, 6.2)]
    f.curve([(x, y, 0, 0.24) for x, y in crook], GOLD)
    f.ball((0, 4.6, 0), 0.45, GOLD)
    f.ball((1.2, 6.55, 0), f.posed(0.35, 0.6), f.eyes)


def candle(f: Figure) -> None:
    f.cylinder((0, 0, 0, 0.26), (0, 1.7, 0, 0.24), IVORY)
    f.limb([(0, 2.05, 0, 0.3), (0.08, 2.9, 0, 0.03)], light("#ffa030", strength=2.5))


def _lantern(f: Figure) -> None:
    f.ball((0, -1.9, 0), (0.6, 0.8, 0.6), light("#ffb040"))
    f.cylinder((0, -1.3, 0, 0.85), (0, -0.5, 0, 0.15), IRON)
    for x, z in around(5):
        f.limb([(x * 0.7, -1.3, z * 0.7, 0.08), (x * 0.6, -2.7, z * 0.6, 0.12)], IRON)


def _jar(f: Figure) -> None:
    f.limb([(0, 0.6, 0.8, 1.1), (0, 1.8, 0.8, 1.1)], GLASS)
    f.cylinder((0, 2.6, 0.8, 0.7), (0, 3.1, 0.8, 0.8), WOOD)
    for _ in range(8):
        f.ball(vec(0, 1.3, 0.9) + f.jitter(0.7), 0.2, light("#ffd060", strength=2))


def _spade(f: Figure) -> None:
    f.limb([(0, -2, 0, 0.2), (0, 4.4, 0, 0.2)], WOOD)
    f.plate([(-1.1, 4), (1.1, 4), (1, 6), (0, 6.9), (-1, 6)], f.metal, 0.35, 0.9)


def _rake(f: Figure) -> None:
    f.limb([(0, -6, 0, 0.17), (0, 5, 0, 0.17)], WOOD)
    f.limb([(-1.4, 5, 0, 0.16), (1.4, 5, 0, 0.16)], IRON)
    for x in (-1.3, -0.45, 0.45, 1.3):
        spike(f, (x, 5, 0), (0, 1.4, 0.3), 0.14, IRON, (0, -0.2, 0.7))


def _ladle(f: Figure) -> None:
    f.limb([(0, -1, 0, 0.18), (0, 4, 0, 0.14)], f.metal)
    f.ball((0, 4.8, 0), (1.1, 1.1, 0.7), f.metal)
    with f.trimming():
        f.ball((0, 4.8, 0.5), 0.95, VOID)


def _hot_iron(f: Figure) -> None:
    f.limb([(0, -1, 0, 0.18), (0, 4, 0, 0.14)], IRON)
    hot = light("#ff3c10", "#ffc050")
    f.limb([(0, 3.8, 0, 0.16), (0, 5.2, 0, 0.2)], hot)
    f.ring((0, 5.8, 0), 0.6, 0.18, hot, turn=(0, 90, 0))


def _bell(f: Figure) -> None:
    for link in range(4):
        f.ring((0, 0.5 + link * 0.55, 0), 0.3, 0.1, IRON, turn=(link * 80, 90, 0))
    f.limb([(0, 3.3, 0, 0.95), (0, 4.2, 0, 1.1)], f.metal)
    f.cylinder((0, 4, 0, 1.05), (0, 5.5, 0, 1.75), f.metal, 0.3, rounding=0.1)
    f.ring((0, 5.4, 0), 1.7, 0.17, f.metal)
    f.ball((0.3, 5.8, 0), 0.42, IRON)


def _war_horn(f: Figure) -> None:
    f.curve([(-1.2, 0, 0, 0.14), (0.6, 0, 0.4, 0.3), (2, 0.8, 0.6, 0.45)], GOLD)
    f.cylinder((1.9, 0.7, 0.6, 0.42), (2.7, 2, 1, 1.05), GOLD)


def _flute(f: Figure) -> None:
    f.limb(
        [(-2.4, 1, 0.3, 0.34), (-2, 0.85, 0.3, 0.2), (2.4, -0.5, 0.5, 0.22), (3, -0.7, 0.5, 0.48)],
        BONE,
    )
    for x in (0.9, 1.5, 2.1):
        f.ball((x, 0.22 - x * 0.3, 0.65), 0.1, VOID)


def _sling(f: Figure) -> None:
    for x in (-0.4, 0.4):
        f.limb([(0, 0, 0, 0.07), (x, 3.4, 0, 0.07)], LEATHER)
    f.ball((0, 3.7, 0), 0.62, STONE)


def _bottle(f: Figure) -> None:
    f.limb(
        [(0, -0.9, 0.3, 0.65), (0, 0.6, 0.3, 0.62), (0, 1.5, 0.3, 0.22), (0, 2.4, 0.3, 0.2)], BOTTLE
    )


def _bowl(f: Figure) -> None:
    f.cylinder((0, 0.3, 0.4, 0.6), (0, 1.1, 0.4, 1.3), WOOD)


def _turnip(f: Figure) -> None:
    f.ball((0, 1.1, 0.3), 0.9, TURNIP)
    for x in (-0.7, 0, 0.7):
        spike(f, (0, 1.8, 0.3), (x, 1.8, 0), 0.26, LEAF, (x, -0.3, 0))


def _thunderbolt(f: Figure) -> None:
    for y in (6.5, -4.5):
        lightning(f, (0, 0, 0.4), (0, y, 0), 0.36)
        lightning(f, (0, y / 3, 0), (1.8, y * 0.8, 0), 0.14)


def _sparks(f: Figure) -> None:
    f.ball((0, 1, 0.8), 0.5, replace(f.magic, opacity=1, rough=0, glow=2))
    for x, y in around(6):
        lightning(f, (0, 1, 0.8), vec(0, 1, 1) + vec(x, y, 0) * f.posed(2, 3.4), 0.11)


def _staff(f: Figure) -> None:
    f.limb([(0, -9.5, 0, 0.16), (0, 4.6, 0, 0.22)], f.metal)
    for _ in f.mirrored():
        spike(f, (0, 4.2, 0), (2.6, 1.4, 0), 0.26, f.metal, (-1.9, 1.8, 0))
    spell(f, (0, 5.7, 0), 0.85)
    blaze(f, (0, 5.4, -0.5), 0.6, 3.6, 5)


def _cold_torch(f: Figure) -> None:
    f.limb([(0, -1, 0, 0.22), (0, 2.6, 0, 0.3)], f.trim)
    f.limb([(0, 2.6, 0, 0.5), (0, 3.4, 0, 0.55)], f.hair)


def _sack(f: Figure) -> None:
    f.limb([(0, 0.9, 0, 0.5), (0, -0.5, 0, 0.25), (0, -2.6, 0, 1.5)], f.cloth)
    for x in (-0.8, 0.9):
        f.limb([(x / 2, -2, 1, 0.16), (x * 1.7, -0.9, 1.4, 0.14), (x * 1.8, -0.7, 1.4, 0.28)], BONE)


def key(f: Figure, metal: Material) -> None:
    f.ring((0, 0, 0), 1, 0.3, metal, turn=(0, 90, 0))
    f.limb([(0, 1, 0, 0.3), (0, 6, 0, 0.3)], metal)
    for y, reach in ((4.4, 0.8), (5, 0.45), (5.6, 0.8)):
        f.box((reach, y, 0), (reach, 0.3, 0.22), metal)


def _great_key(f: Figure) -> None:
    with f.at((0, -2.2, 0), scale=1.15):
        key(f, GOLD)


def _dredging_hook(f: Figure) -> None:
    f.limb([(0, -1.4, 0, 0.3), (0, 3, 0, 0.34)], f.metal)
    f.ring((0, -1.9, 0), 0.55, 0.18, f.metal, turn=(0, 90, 0))
    for _ in f.mirrored():
        fluke = [(0, 3, 0, 0.45), (0.9, 4.2, 0, 0.46), (2.1, 3.6, 0, 0.36), (2.1, 1.6, 0, 0.03)]
        f.curve(fluke, f.metal)
    chain(f, [(0, -2.3, 0), (1.2, -2.6, 0.4), (1.9, -0.6, 0.2), (1, 0.8, -1.4)], 0.32, f.metal)


PROPS: Mapping[str, Callable[[Figure], None]] = {
    "great key": _great_key,
    "dredging hook": _dredging_hook,
    "staff": _staff,
    "cold torch": _cold_torch,
    "sack": _sack,
    "boulder": lambda f: f.box((0, 0.8, 0.8), (1.9, 1.7, 1.7), STONE, 0, (30, 20, 10), 1),
    "stick": _stick,
    "finger": lambda f: f.limb([(0, 0.4, 0.2, 0.2), (0, 2.6, 0.2, 0.11)], f.accent),
    "crutch": _crutch,
    "skull staff": _skull_staff,
    "fetish": _fetish,
    "crozier": _crozier,
    "candle": candle,
    "lantern": _lantern,
    "jar": _jar,
    "spade": _spade,
    "rake": _rake,
    "ladle": _ladle,
    "hot iron": _hot_iron,
    "bell": _bell,
    "war horn": _war_horn,
    "flute": _flute,
    "sling": _sling,
    "bottle": _bottle,
    "bowl": _bowl,
    "turnip": _turnip,
    "thunderbolt": _thunderbolt,
    "sparks": _sparks,
    "spell": lambda f: spell(f, (0, 1.3, 0.9), 0.85),
}
