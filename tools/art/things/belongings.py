"""What a standing person holds, and how. Lengths are centimetres, and the arm is the one at +x."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from tools.art.sculpt import Point, Sculpture
from tools.art.things.materials import (
    BRASS,
    CLAY,
    CLOTH,
    DARK_WOOD,
    GOLD,
    IRON,
    LEATHER,
    MATT,
    PAPER,
    POLISH,
    ROPE,
    SACKING,
    STEEL,
    WOOD,
)
from tools.art.things.parts import FACING, arc, cut_above, lathe, spokes, star, symmetric
from tools.art.things.supplies import candle, lantern

PALE_WOOD = WOOD.coloured("#b08c58", "#86643c")
_LIVERY = CLOTH.coloured("#3460a0", "#284878")


class Hold(NamedTuple):
    elbow: Point  # these two are from the shoulder
    hand: Point
    thing: Callable[[Sculpture, float], None] | None = None  # about the hand; given the floor's y


def _cane(s: Sculpture, floor: float) -> None:
    s.curve(
        [(3, floor, 4, 1.4), (2, floor / 2, 2, 1.6), (0, 0, 0, 1.8), (-6, 3, 0, 2.2)], PALE_WOOD
    )


def _crutch(s: Sculpture, floor: float) -> None:
    s.limb([(12, floor, 0, 1.7), (0, 0, 0, 2), (-5, 30, -3, 2)], PALE_WOOD)
    s.curve([(-13, 38, -3, 2), (-5, 31, -3, 2.6), (4, 39, -3, 2)], SACKING)


def _sun_staff(s: Sculpture, floor: float) -> None:
    s.limb([(0, floor, 0, 1.4), (0, 50, 0, 1.5)], DARK_WOOD)
    with s.at((0, 58, 0)):
        s.ring((0, 0, 0), 8, 1.3, GOLD, turn=FACING)
        s.ball((0, 0, 0), (4.5, 4.5, 2), GOLD)
        for _ in spokes(s, 8):
            s.limb([(0, 3, 0, 1.5), (0, 14, 0, 0.3)], GOLD)


def _pennon(s: Sculpture, floor: float) -> None:
    top = floor + 184
    s.limb([(0, floor, 0, 1.5), (0, top, 0, 1.4)], WOOD)
    with s.at((0, top, 0)):
        s.plate(symmetric([(1, -2), (3.4, 3), (0, 14)]), STEEL, 2, 2)
        s.plate([(1, -4), (30, -9), (19, -15), (29, -24), (1, -24)], _LIVERY, 1)
        star(s, (10, -14, 1), 6, GOLD)


def _grounded_shield(s: Sculpture, floor: float) -> None:
    with s.at((4, 0, 5), (-12, 0, 0)):
        outline = symmetric([(0, floor), (13, floor * 0.7), (19, floor * 0.35), (19, -8), (0, -3)])
        s.plate(outline, STEEL, 2)
        s.plate([(x * 0.86, y * 0.9 - 3, 1) for x, y in outline], _LIVERY, 2)
        star(s, (0, floor * 0.4, 2.5), 13, GOLD)


def _oar(s: Sculpture, floor: float) -> None:
    s.limb([(-4, floor, 0, 1.9), (2, 45, 0, 1.9)], PALE_WOOD)
    with s.at((1, 26, 0), (0, 0, -2)):
        s.plate(symmetric([(1.5, 0), (7, 12), (8.5, 44), (5, 50)]), PALE_WOOD, 3, 5)


def _pick(s: Sculpture, _floor: float) -> None:
    with s.along((0, 0, 0), (0.36, 1, -0.55)):
        s.limb([(0, -14, 0, 1.9), (0, 58, 0, 2.1)], PALE_WOOD)
        s.curve(
            [
                (-20, 48, 0, 0.5),
                (-10, 54, 0, 2.4),
                (0, 55, 0, 3.4),
                (12, 53, 0, 2.4),
                (25, 45, 0, 0.4),
            ],
            IRON,
        )


def _fishing_rod(s: Sculpture, _floor: float) -> None:
    s.curve([(-4, -16, 0, 1.5), (10, 36, 0, 1.2), (24, 72, 0, 0.9), (38, 84, 0, 0.6)], PALE_WOOD)
    s.limb([(38, 84, 0, 0.4), (38, 40, 0, 0.4)], PAPER)
    with s.at((38, 30, 0)):
        scales = STEEL.coloured("#a8c8c8", "#7898a8")
        s.ball((0, 0, 0), (4.4, 11, 2), scales)
        s.plate([(0, -8), (5, -17), (0, -14), (-5, -17)], scales, 1)


def _lantern(s: Sculpture, _floor: float) -> None:
    with s.at((0, -29, 0), scale=3.2):
        lantern.sculpt(s)


def _candle(s: Sculpture, _floor: float) -> None:
    with s.at((0, 3, 0), scale=2.6):
        candle.sculpt(s)


def _basket(s: Sculpture, _floor: float) -> None:
    s.limb([(x, y * 1.3 - 20, 0, 1.1) for x, y in arc(15, 0, 180)], ROPE)
    with s.at((0, -35, 0)):
        lathe(s, [(0, 10), (6, 14), (15, 16)], SACKING)
        for y, radius in ((2, 11.4), (6, 14), (10.5, 15), (15, 16)):
            s.ring((0, y, 0), radius, 1.2, ROPE)
        for x, z in ((-8, 4), (0, 8), (8, 4), (-2, -3)):
            s.ball((x, 17, z), 4.6, POLISH.coloured("#c03828"))


def _pitcher(s: Sculpture, _floor: float) -> None:
    s.ring((0, -5, 0), 6, 1.4, CLAY, turn=FACING)
    with s.at((8, -25, 0), (0, 0, -8)):
        s.ball((0, 8, 0), (10.5, 12, 10.5), CLAY)
        lathe(s, [(16, 5), (22, 4.4), (27, 6.4)], CLAY, 2)
        s.ring((0, 12, 0), 9.6, 0.9, MATT.coloured("#e8dcc0"))


def _books(s: Sculpture, _floor: float) -> None:
    for index, colour in enumerate(("#8c2a28", "#2c4c78", "#a07838", "#5c3870")):
        with s.at((3, 6 + index * 7.2, 0), (index % 2 * 24 - 12, 0, 0)):
            s.box((0, 0, 0), (14 - index, 2.6, 9), PAPER)
            for y in (-2.9, 2.9):
                s.box((0, y, 0), (15 - index, 0.8, 10), LEATHER.coloured(colour))


def _scroll(s: Sculpture, _floor: float) -> None:
    s.box((6, -19, 2), (9, 20, 0.5), PAPER)
    for y in (1, -39):
        s.limb([(-4, y, 3, 2.2), (16, y, 3, 2.2)], PAPER)
    for line in range(5):
        s.box((6 - line % 2, -8 - line * 5.5, 2.6), (6 - line % 2, 0.6, 0.3), DARK_WOOD)


def _bowl(s: Sculpture, _floor: float) -> None:
    s.ball((2, 11, 2), (11, 8, 11), PALE_WOOD)
    cut_above(s, 11)
    s.ball((2, 11, 2), (9.4, 0.5, 9.4), DARK_WOOD)
    s.ball((3, 12, 5), (2.4, 1, 2.4), BRASS)


_STAFF = (10, -24, 2), (21, -18, 20)
_OFFERING = (8, -25, 3), (19, -29, 24)
HOLDS: Mapping[str, Hold] = {
    "hip": Hold((19, -21, -4), (1, -39, 8)),
    "back": Hold((10, -22, -10), (-8, -36, -20)),
    "heart": Hold((5, -25, 6), (-14, -13, 17)),
    "wave": Hold((18, -13, 6), (26, 12, 10)),
    "cane": Hold((7, -23, 2), (15, -33, 20), _cane),
    "crutch": Hold((9, -24, 2), (15, -30, 16), _crutch),
    "sun_staff": Hold(*_STAFF, _sun_staff),
    "pennon": Hold(*_STAFF, _pennon),
    "oar": Hold(*_STAFF, _oar),
    "shield": Hold((8, -27, 0), (11, -53, 12), _grounded_shield),
    "pick": Hold((9, -25, 6), (6, -14, 24), _pick),
    "fishing_rod": Hold((8, -25, 2), (14, -24, 20), _fishing_rod),
    "lantern": Hold((11, -24, 2), (23, -34, 18), _lantern),
    "candle": Hold(*_OFFERING, _candle),
    "basket": Hold((10, -23, 0), (19, -38, 12), _basket),
    "pitcher": Hold((8, -25, 0), (16, -44, 14), _pitcher),
    "books": Hold((7, -26, 2), (7, -41, 23), _books),
    "scroll": Hold((10, -23, 3), (19, -10, 20), _scroll),
    "bowl": Hold(*_OFFERING, _bowl),
}
