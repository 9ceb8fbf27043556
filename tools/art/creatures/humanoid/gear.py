"""Weapons and shields. Each is gripped at the origin and points along y."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from tools.art.creatures.anatomy.details import around, blaze, scatter, shares, spike
from tools.art.creatures.figure import Figure
from tools.art.creatures.humanoid.props import PROPS
from tools.art.creatures.humanoid.rustics import IMPLEMENTS
from tools.art.creatures.humanoid.trades import TOOLS
from tools.art.creatures.look import choose
from tools.art.sculpt import Material, Point, light, mix, vec
from tools.art.sculpt.material import BONE, GOLD, IRON, LEATHER, STEEL, WOOD

CONJURED = (
    "spell",
    "sparks",
    "thunderbolt",
    "finger",
    "hook",
    "whip",
)  # nothing that can be dropped


def _edge(f: Figure) -> Material:
    if f.has("hot blade") and not f.dead:
        return replace(f.magic, opacity=1, rough=0, glow=1.3)
    return f.metal if f.has("dull blade") else STEEL


def _haft(f: Figure, below: float, above: float, radius: float = 0.2) -> None:
    f.limb([(0, -below, 0, radius), (0, above, 0, radius)], WOOD)


def _hilt(f: Figure, guard: float) -> None:
    f.limb([(0, -1, 0, 0.2), (0, 0.8, 0, 0.2)], LEATHER)
    f.ball((0, -1.1, 0), 0.32, GOLD)
    f.limb([(-guard, 1.1, 0, 0.12), (0, 0.8, 0, 0.24), (guard, 1.1, 0, 0.12)], GOLD)


def _sword(f: Figure, long: float, wide: float) -> None:
    _hilt(f, wide * 2.5)
    half = [(wide, 0.9), (wide * 0.85, long - wide * 2.5)]
    f.plate([*half, (0, long), *[(-x, y) for x, y in half[::-1]]], _edge(f), wide * 0.7, wide)


def _burning_sword(f: Figure) -> None:
    _hilt(f, 1.4)
    hot = IRON if f.dead else replace(f.magic, opacity=1, rough=0, glow=1.6)
    f.plate([(0.5, 0.9), (0.6, 6.5), (0, 8.6), (-0.6, 6.5), (-0.5, 0.9)], hot, 0.3, 0.5)
    for t in shares(6):
        blaze(f, (0, 1.3 + t * 5.4, -0.5), 0.5, 2.4, 2)


def _scimitar(f: Figure) -> None:
    _hilt(f, 0.8)
    blade = [(0.3, 0.9), (0.65, 3.4), (0.5, 5.4), (-1, 7), (-0.5, 5), (-0.25, 3.2), (-0.3, 0.9)]
    f.plate(blade, _edge(f), 0.3, 0.4)


def _cleaver(f: Figure) -> None:
    _haft(f, 1, 1.4)
    blade = [(-0.3, 1), (1, 1.2), (1.1, 3), (0.8, 3.3), (1.3, 3.6), (1.5, 5.8), (-0.4, 5)]
    f.plate(blade, _edge(f), 0.3, 0.45)


def _pick(f: Figure) -> None:
    _haft(f, 1.6, 5.4)
    for _ in f.mirrored():
        spike(f, (0, 5.1, 0), (2.6, 0.1, 0), 0.38, _edge(f), (0, -0.9, 0))


def _club(f: Figure) -> None:
    f.limb([(0, -1.2, 0, 0.28), (0.1, 2.4, 0, 0.42), (0, 5.4, 0, 0.9)], WOOD)
    for place, out in scatter(f, (0, 4.6, 0), (0.7, 1.4, 0.7), 10):
        spike(f, place, out * (1, 0.4, 1), 0.2, IRON)


def _hammer(f: Figure) -> None:
    _haft(f, 1.8, 5.6, 0.25)
    f.box((0, 5, 0), (1.6, 0.9, 0.9), f.accent, turn=(20, 0, 0), rounding=0.2)


def _spear(f: Figure, prongs: tuple[float, ...]) -> None:
    _haft(f, 6.5, 5.4, 0.17)
    for x in prongs:
        f.limb([(0, 4.8, 0, 0.16), (x, 5.5, 0, 0.13)], IRON)
        wide = 0.55 / len(prongs) ** 0.5
        f.plate([(x, 5.2), (x + wide, 6), (x, 8), (x - wide, 6)], _edge(f), 0.3, 0.4)


def _bow(f: Figure) -> None:
    for side in (1, -1):
        f.curve(
            [(0, 0, 0, 0.24), (-0.3, side * 2.4, -0.5, 0.2), (-1.4, side * 4.8, -1, 0.08)], WOOD
        )
        f.limb([(-1.4, side * 4.8, -1, 0.03), (f.posed(-1.4, -4, -4), 0, -2, 0.03)], BONE)
    if f.attacking:
        f.limb([(-4, 0, -2, 0.08), (0.8, 0, 0.8, 0.08)], BONE)
        spike(f, (0.8, 0, 0.8), (0.9, 0, 0.6), 0.3, STEEL)


def _whip(f: Figure) -> None:
    _haft(f, 0.8, 1.4, 0.24)
    hanging = [(1.6, 2.2, 0.5), (2.8, -1, 1), (0.8, -4.5, 2), (2.4, -7, 2), (-2.5, -7.6, 3)]
    cracking = [(1.8, 3.4, 0), (3, 0, 1), (0, -4, 3), (-5, -3.4, 3), (-8, -5.6, 3)]
    path = [(0, 1.4, 0), *(cracking if f.attacking else hanging)]
    lash = replace(f.magic, opacity=1, rough=0.003, glow=1.5) if f.has("flames") else LEATHER
    f.curve([(*place, 0.26 - 0.035 * index) for index, place in enumerate(path)], lash)


def _round_shield(f: Figure) -> None:
    with f.at((0, 0, 0.8), (14, 0, 0)):
        f.ball((0, 0, 0), (2.3, 2.3, 0.4), WOOD)
        f.ring((0, 0, 0), 2.3, 0.17, f.metal, turn=(0, 90, 0))
        f.ball((0, 0, 0.3), (0.65, 0.65, 0.5), f.metal)
        for x, y in around(8):
            f.ball((x * 1.8, y * 1.8, 0.25), 0.14, f.metal)


def _halberd(f: Figure) -> None:
    _spear(f, (0,))
    f.plate([(0, 3.6), (1.6, 2.8), (2, 4), (1.7, 5.3), (0, 4.6), (-1.4, 4.5)], STEEL, 0.3, 0.4)


def _wavy_dagger(f: Figure) -> None:
    _hilt(f, 0.7)
    waves = [(0.22 * (-1) ** step, 0.9 + step * 0.6, 0.4 - step * 0.04) for step in range(6)]
    edges = [(x + wide, y) for x, y, wide in waves], [(x - wide, y) for x, y, wide in waves]
    f.plate([*edges[0], (0, 4.8), *edges[1][::-1]], STEEL, 0.25, 0.3)


def _poisoned_dagger(f: Figure) -> None:
    _sword(f, 4.2, 0.34)
    with f.painting():
        f.ball((0.2, 3.6, 0), (0.5, 1.4, 1), light("#58c020", "#90e040", 1))


def _crossbow(f: Figure) -> None:
    with f.at((0, 0.5, 0.4), (-30, f.posed(30, 12), 0)):
        f.box((0, 0, 0.6), (0.3, 0.3, 2.6), WOOD, rounding=0.1)
        for _ in f.mirrored():
            f.curve([(0, 0, 2.8, 0.26), (1.8, 0.1, 2.5, 0.2), (3.2, 0.2, 1.4, 0.1)], STEEL)
            f.limb([(3.2, 0.2, 1.4, 0.04), (0, 0.35, -0.2, 0.04)], BONE)
        spike(f, (0, 0.45, 0), (0, 0, 4.4), 0.17, STEEL)


def _snake_whip(f: Figure) -> None:
    _haft(f, 0.8, 1.2, 0.24)
    for x in (-1.4, 0.6, 2.6):
        tip = (x * 1.2, 5.2 - abs(x) * 0.6, 1)
        f.curve(
            [(0, 1, 0, 0.2), (x / 2 + 0.6, 2.4, 0, 0.22), (x - 0.6, 3.8, 0, 0.2), (*tip, 0.18)],
            f.accent,
        )
        f.ball(tip, (0.5, 0.3, 0.45), f.accent)
        f.ball((tip[0], tip[1] + 0.05, 1.4), (0.25, 0.07, 0.1), f.eyes)


def _hook(f: Figure) -> None:
    spike(f, (0, -0.3, 0), (2.2, 5.6, 0.6), 0.75, f.horn, (-4.4, -1.6, 0.6))


def _morning_star(f: Figure, centre: Point) -> None:
    f.ball(centre, 0.8, IRON)
    for x, y in around(8):
        spike(f, centre, (x * 1.5, y * 1.5, 0.3), 0.42, STEEL)


def _mace(f: Figure) -> None:
    _haft(f, 1.2, 4.4)
    _morning_star(f, (0, 4.6, 0))


def _flail(f: Figure) -> None:
    _haft(f, 1.2, 3.6)
    ball = f.posed(vec(2.6, 1.6, 0), vec(-0.4, 7, 0), vec(0.8, 6.6, 0))
    for t in shares(6):
        f.ring(mix((0, 3.7, 0), ball, t), 0.26, 0.09, IRON, turn=(t * 400, 90, 0))
    _morning_star(f, ball)


def _great_axe(f: Figure) -> None:
    _haft(f, 2.4, 6.4, 0.23)
    bit = [(0, 4.5), (0.9, 4.4), (1.5, 3.3), (2.3, 4.3), (2.4, 5.5), (1.8, 6.7), (1, 5.7), (0, 5.6)]
    for _ in f.mirrored():
        f.plate(bit, STEEL, 0.42, 0.55)


def _lance(f: Figure) -> None:
    _haft(f, 8, 8, 0.2)
    spike(f, (0, 7.8, 0), (0, 2, 0), 0.36, STEEL)
    f.plate([(0, 7.7), (2.2, 7.6), (4.6, 6.6), (3, 6.2), (4.2, 4.8), (2, 5.3), (0, 5.2)], f.trim)


def _kite_shield(f: Figure) -> None:
    edge = [(0, 2.7), (2, 2.2), (1.8, -0.8), (0, -3.8), (-1.8, -0.8), (-2, 2.2)]
    with f.at((0, 0, 0.9), (16, 0, 0)):
        f.plate(edge, f.trim, 0.5, 1.2)
        f.limb([(x, y, 0, 0.17) for x, y in [*edge, edge[0]]], f.metal)
        for x, y in around(10 if f.has("sun") else 4):
            spike(f, (0, 0.3, 0.25), (x * 1.4, y * 1.7, 0), 0.36, GOLD)


def drop_gear(f: Figure, before: float) -> None:
    """What it held, on the floor `before` units in front of it."""
    for side, held in ((-1, f.look.right), (1, f.look.left)):
        if held and held not in CONJURED:
            grip, aim = (side * 2.6, 0.3, before + side * 0.9), (-side, 0.04, 0.2)
            with f.along(grip, aim, (0, 1, 0.45), 0.6 + 0.2 * f.look.bulk):
                choose(GEAR, held, "gear")(f)


GEAR: Mapping[str, Callable[[Figure], None]] = {
    **PROPS,
    **TOOLS,
    **IMPLEMENTS,
    "mace": _mace,
    "flail": _flail,
    "great axe": _great_axe,
    "lance": _lance,
    "kite shield": _kite_shield,
    "halberd": _halberd,
    "wavy dagger": _wavy_dagger,
    "poisoned dagger": _poisoned_dagger,
    "rapier": partial(_sword, long=7.6, wide=0.2),
    "crossbow": _crossbow,
    "snake whip": _snake_whip,
    "hook": _hook,
    "dagger": partial(_sword, long=3.8, wide=0.32),
    "sword": partial(_sword, long=7.4, wide=0.44),
    "greatsword": partial(_sword, long=9.2, wide=0.62),
    "burning sword": _burning_sword,
    "scimitar": _scimitar,
    "cleaver": _cleaver,
    "pick": _pick,
    "club": _club,
    "hammer": _hammer,
    "spear": partial(_spear, prongs=(0,)),
    "trident": partial(_spear, prongs=(-0.9, 0, 0.9)),
    "bow": _bow,
    "whip": _whip,
    "round shield": _round_shield,
}
