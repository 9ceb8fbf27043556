"""A chest: shut, opened and broken. All three are drawn to one scale, and stand in one place."""

from tools.art.sculpt import Sculpture
from tools.art.things.materials import BRASS, DARK_WOOD, GOLD, IRON, VOID, WOOD, darker
from tools.art.things.parts import cut_below
from tools.art.things.shape import shape

_STRAPS = (2.5, 4.75)
_in_place = shape(yaw=-24, pitch=14, scale=0.0725)


@_in_place
def chest(s: Sculpture) -> None:
    _box(s)
    _lid(s)
    _lock(s)


@_in_place
def chest_open(s: Sculpture) -> None:
    _box(s)
    _hollow(s)
    _lock(s)
    with s.at((0, 4.5, -3), (0, -62, 0)), s.at((0, -4.5, 3)):
        _lid(s)
        with s.carving():
            s.cylinder((-4.5, 4.5, 0, 2.5), (4.5, 4.5, 0, 2.5), darker(WOOD, 0.7))


@_in_place
def chest_broken(s: Sculpture) -> None:
    _box(s)
    _hollow(s)
    with s.carving():
        gash = [(-2, 5), (-1.4, 3), (-2.1, 2.4), (-0.6, 2.2), (0, 0.9), (0.8, 2.4), (2.1, 1.8)]
        s.plate([(x, y, 3) for x, y in (*gash, (2.6, 3.4), (4, 3.6), (3.6, 5))], WOOD, 1.6)
    for centre, turn in (
        ((-2.4, 4.6, -1), (20, 0, 52)),
        ((1.6, 4.4, -1.4), (-10, 20, -28)),
        ((3, 4, 0), (0, 0, -50)),
    ):
        with s.at(centre, turn):
            _splinter(s, 3.2)
    for x, yaw in ((-2.6, 84), (1, -76)):
        with s.at((x, 0.25, 3.9), (yaw, 90, 0)):
            _splinter(s, 1.7)
    s.curve([(-4.75, 4.4, -3, 0.26), (-4.6, 6.6, -2.4, 0.24), (-3.4, 7.4, -0.6, 0.2)], IRON)
    with s.at((3.4, 0.7, 3.8), (10, -40, 70)), s.at((0, -4, -3.2)):
        _lock(s)


def _box(s: Sculpture) -> None:
    for y in (0.75, 2.2, 3.65):
        s.box((0, y, 0), (0.73, 5, 3), WOOD, turn=(0, 0, 90), rounding=0.14)
    for _ in s.mirrored():
        for x in _STRAPS:
            s.box((x, 2.2, 0), (0.38, 2.2, 3.12), IRON, rounding=0.06)
            for y in (0.8, 2.2, 3.5):
                s.ball((x, y, 3.1), 0.2, BRASS)
        s.ring((5.3, 2.6, 0), 0.8, 0.15, BRASS, turn=(0, 0, 90))
    for y in (0.25, 4.2):
        s.box((0, y, 0), (5.15, 0.24, 3.16), IRON, rounding=0.06)


def _lid(s: Sculpture) -> None:
    s.cylinder((-5, 4.5, 0, 3), (5, 4.5, 0, 3), WOOD)
    cut_below(s, 4.5)
    for _ in s.mirrored():
        for x in _STRAPS:
            s.cylinder((x - 0.38, 4.5, 0, 3.14), (x + 0.38, 4.5, 0, 3.14), IRON)
            cut_below(s, 4.5)
            for y, z in ((5.6, 2.92), (6.8, 2.12)):
                s.ball((x, y, z), 0.2, BRASS)
    s.box((0, 4.8, 0), (5.15, 0.24, 3.16), IRON, rounding=0.06)


def _lock(s: Sculpture) -> None:
    s.box((0, 4, 3.2), (0.9, 1.1, 0.2), GOLD, rounding=0.18)
    s.limb([(0, 4.2, 3.3, 0.27), (0, 3.9, 3.35, 0.1), (0, 3.4, 3.3, 0.18)], VOID)


def _hollow(s: Sculpture) -> None:
    with s.carving():
        s.box((0, 3, 0), (4.5, 2.4, 2.5), DARK_WOOD)


def _splinter(s: Sculpture, half: float) -> None:
    tip = [(0.7, half * 0.6), (0.3, half), (0, half * 0.7), (-0.4, half * 0.9), (-0.7, half * 0.5)]
    s.plate([(-0.7, -half), (0.7, -half), *tip], WOOD, 0.4)
