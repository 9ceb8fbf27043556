"""Things of wood and iron that stand on the floor."""

from itertools import pairwise

from tools.art.sculpt import Material, Sculpture, light
from tools.art.things.materials import BRASS, DARK_WOOD, IRON, PAPER, ROCK, VOID, WOOD, darker
from tools.art.things.parts import (
    FACING,
    around,
    boulder,
    fire,
    lathe,
    spokes,
)
from tools.art.things.shape import shape

EMBERS = Material("#2a1c18", pattern="cracks", size=1.4, veins="#ff6010", rough=0.008)
_BARREL_PROFILE = ((0, 2.9), (1.8, 3.35), (3.6, 3.58), (5.4, 3.58), (7.2, 3.35), (9, 2.9))
_HOOPS = ((0.9, 3.3), (2.8, 3.68), (6.2, 3.68), (8, 3.34))
_STAVE_WIDTH = 0.168  # to either side, as a share of the radius


def _plank(s: Sculpture, y: float, z: float, half: tuple[float, float], wood: Material) -> None:
    """A level board, with the grain running along it."""
    s.box((0, y, z), (half[1], half[0], 0.25), wood, turn=(0, 0, 90), rounding=0.09)


@shape()
def barrel(s: Sculpture, *, spent: bool = False) -> None:
    if spent:
        _staved_barrel(s)
        return
    s.cylinder((0, 0, 0, 2.7), (0, 8.3, 0, 2.7), DARK_WOOD)
    s.cylinder((0, 8.2, 0, 3), (0, 8.5, 0, 3), WOOD)
    for index in around(s, 18):
        _stave(s, darker(WOOD, 1 - index * 7 % 4 * 0.08))
    for y, radius in _HOOPS:
        _hoop(s, y, radius)


def _stave(s: Sculpture, wood: Material, top: float | None = None) -> None:
    for (low, near), (high, far) in pairwise(_BARREL_PROFILE):
        if top and low > top:
            return
        corners = [(-near, low, near), (near, low, near), (far, high, far), (-far, high, far)]
        if top and high > top:
            corners.pop(2 + int(top * 10) % 2)  # which leaves a splinter
        s.plate([(x * _STAVE_WIDTH, y, z) for x, y, z in corners], wood, 0.25)


def _hoop(s: Sculpture, y: float, radius: float) -> None:
    slope = (4.5 - y) * 0.022
    s.cylinder((0, y - 0.3, 0, radius + 0.07 - slope), (0, y + 0.3, 0, radius + 0.07 + slope), IRON)


def _staved_barrel(s: Sculpture) -> None:
    tops = (
        2.1,
        2.2,
        2.2,
        4.1,
        4.2,
        6.1,
        4.2,
        6.1,
        8.2,
        6.1,
        4.1,
        8.1,
        6.2,
        4.1,
        4.2,
        4.1,
        2.1,
        2.2,
    )
    for index in around(s, 18, -24):
        shade = 0.5 if 4 < index < 14 else 1  # the far staves show their insides
        _stave(s, darker(WOOD, shade - index * 7 % 4 * 0.05), tops[index])
    for y, radius in _HOOPS[:2]:
        _hoop(s, y, radius)
        with s.trimming():
            lathe(s, [(y - 1, radius - 0.25), (y + 1, radius - 0.25)], VOID)


def _crate(s: Sculpture) -> None:
    pale = WOOD.coloured("#a47c4c", "#765432")
    s.box((0, 3, 0), (2.7, 2.9, 2.7), DARK_WOOD)
    for _ in around(s, 4):
        for x in (-1.8, -0.6, 0.6, 1.8):
            s.box((x, 3, 2.6), (0.56, 2.9, 0.2), WOOD, rounding=0.08)
        s.box((0, 3, 2.8), (0.42, 3.4, 0.18), pale, turn=(0, 0, 45), rounding=0.05)
        s.box((2.65, 3, 2.65), (0.42, 3, 0.42), pale, rounding=0.08)
        for y in (0.42, 5.6):
            _plank(s, y, 2.8, (2.3, 0.42), pale)
            for x in (-2.65, 2.65):
                s.ball((x, y, 3.05), 0.14, IRON)


@shape()
def crate(s: Sculpture, *, spent: bool = False) -> None:
    _crate(s)
    if spent:
        with s.carving():
            s.box((0, 4, 0), (2.35, 3.5, 2.35), darker(DARK_WOOD, 0.4))
            gap = [(-2.3, 7), (-2.2, 3), (-1.2, 3.9), (-0.9, 1.6), (0.2, 2.8), (0.9, 1.9), (1.5, 4)]
            s.plate([(x, y, 2.8) for x, y in (*gap, (2.2, 3.4), (2.2, 7))], WOOD, 1.4)
        for x, lean in ((-0.9, 16), (0.8, -20)):
            s.box((x, 4.9, -1), (0.5, 3.3, 0.14), WOOD, turn=(-20, -12, lean), rounding=0.06)
        return
    with s.at((-0.4, 6, 0), (-38, 0, 0), 0.55):
        _crate(s)


@shape(yaw=-28)
def cart(s: Sculpture, *, spent: bool = False) -> None:
    if spent:  # tipped on its side, with its mouth to the viewer
        with s.at((0, 3.2, -3), (-14, 84, 0)):
            _tub_on_wheels(s)
            with s.carving():
                s.box((0, 6.4, 0), (4.2, 2.2, 2.3), darker(WOOD, 0.55))
        return
    _tub_on_wheels(s)
    ore = Material("#5e5852", "#e0a838", mottle=0.14, gloss=0.5, rough=0.003)
    heap = (
        (-3.2, 6.6, 1.2),
        (-1, 6.8, 1.5),
        (1.2, 6.7, 1.4),
        (3.2, 6.6, 1),
        (-1.8, 7.4, -0.6),
        (0.3, 8, 0),
        (2.2, 7.3, -0.8),
    )
    for seed, centre in enumerate(heap):
        boulder(s, centre, 1.35, ore, seed)


def _tub_on_wheels(s: Sculpture) -> None:
    for _ in s.mirrored():
        for y, z in ((3, 2.4), (4.3, 2.6), (5.6, 2.8)):
            s.box((0, y, 0), (0.63, z * 1.7, z), WOOD, turn=(0, 0, 90), rounding=0.1)
        s.box((3.9, 4.3, 2.75), (0.3, 2, 0.15), IRON, turn=(0, 8, -9))
        s.limb([(2.5, 1.7, -2.9, 0.3), (2.5, 1.7, 2.9, 0.3)], IRON)
        s.box((2.5, 2.1, 0), (0.6, 0.5, 2.2), DARK_WOOD)
        for z in (-2.9, 2.9):
            with s.at((2.5, 1.7, z)):
                s.ring((0, 0, 0), 1.45, 0.28, IRON, turn=FACING)
                s.ball((0, 0, 0), 0.5, IRON)
                for _ in spokes(s, 6):
                    s.limb([(0, 0, 0, 0.16), (0, 1.4, 0, 0.13)], IRON)
    s.box((0, 6.2, 0), (4.9, 0.22, 2.95), IRON, rounding=0.1)


@shape(yaw=10, pitch=6)
def signpost(s: Sculpture) -> None:
    s.box((0, 5.5, 0), (0.42, 5.5, 0.42), DARK_WOOD, rounding=0.12)
    with s.at((0, 8, 0.6), (0, 0, 3)):
        for y, width in ((1.35, 3.7), (0, 3.9), (-1.35, 3.6)):
            _plank(s, y, 0, (width, 0.66), WOOD.coloured("#a47c4c", "#765432"))
        s.box((0, 0, 0.26), (2.5, 1.6, 0.04), PAPER, turn=(0, 0, -5))
        for line, words in enumerate(((-1.8, -0.5, 0.9, 2), (-1.9, 0.1, 1.9), (-1.9, -0.9, 0.8))):
            for left, right in pairwise(words):
                y = 0.8 - line * 0.8
                s.limb(
                    [
                        (left, y - left * 0.09, 0.28, 0.1),
                        (right - 0.4, y - (right - 0.4) * 0.09, 0.28, 0.1),
                    ],
                    darker(DARK_WOOD),
                )
        for x in (-3.1, 3.1):
            s.ball((x, 1.3, 0.25), 0.17, IRON)
            s.ball((x, -1.3, 0.25), 0.17, IRON)
    for seed, centre in enumerate(((-0.9, 0.4, 0.4), (0.9, 0.3, 0.5), (0.1, 0.25, 1.1))):
        boulder(s, centre, 0.75, ROCK, seed)


@shape(yaw=0)
def brazier(s: Sculpture) -> None:
    for _ in around(s, 3, 60):
        s.curve(
            [(0, 0.5, 3, 0.3), (0, 0.25, 2.2, 0.26), (0, 2.6, 0.7, 0.24), (0, 5, 1.5, 0.26)], IRON
        )
    s.ring((0, 2.7, 0), 0.9, 0.22, BRASS)
    lathe(s, [(4.6, 0.9), (5.2, 2.2), (6.3, 2.9)], IRON)
    s.ring((0, 6.3, 0), 2.9, 0.2, BRASS)
    for _ in around(s, 10):
        s.limb([(0, 6.3, 2.9, 0.2), (0, 7.3, 3.2, 0.04)], IRON)
    s.ball((0, 6.3, 0), (2.6, 0.8, 2.6), EMBERS)
    fire(s, (0, 6.4, 0), 5.6)
    for x, y in ((-1.6, 11), (1.3, 11.6)):
        s.ball((x, y, 0), 0.08, light("#ffa030"))
