"""How shops wrap what goes by a look. Each shows its category, and nothing of what is inside."""

from tools.art.sculpt import Point, Sculpture
from tools.art.things.materials import CLOTH, DARK_WOOD, IRON, LEATHER, POLISH, ROPE, SACKING
from tools.art.things.parts import FACING, around, helix, lathe
from tools.art.things.shape import shape

_PAPER = SACKING.coloured("#b48c58", "#a07848")
_STRING = ROPE.coloured("#e8dcc0", "#d0c0a0")
_WAX = POLISH.coloured("#b02820")


def _label(s: Sculpture, at: Point, scale: float = 1) -> None:
    with s.at(at, (0, 0, 12), scale):
        s.box((0, 0, 0), (1.2, 0.75, 0.05), SACKING.coloured("#f4eedc", "#e8e0c8"))
        for y in (-0.25, 0.25):
            s.box((0, y, 0.06), (0.8, 0.08, 0.03), IRON)


@shape()
def wrapped_potion(s: Sculpture) -> None:
    lathe(s, [(0, 2.1), (3.6, 2.4), (5.2, 0.8), (6.4, 0.7), (7.8, 1.4)], _PAPER, 0.3)
    helix(s, (5.4, 6.3), 0.85, 3, 0.16, _STRING)
    _label(s, (0, 2.2, 2.4))


@shape(pitch=24)
def wrapped_mushroom(s: Sculpture) -> None:
    """In a punnet, under a cloth."""
    lathe(s, [(0, 2.3), (2.6, 3.1)], ROPE)
    s.ball((0, 2.7, 0), (3.2, 1.3, 3.2), _PAPER)
    s.ring((0, 2.5, 0), 3.2, 0.16, _STRING)
    s.ring((0, 2.8, 0), 3.1, 0.22, ROPE, turn=FACING)
    _label(s, (0, 1.2, 3), 0.9)


@shape(roll=-50)
def wrapped_scroll(s: Sculpture) -> None:
    lathe(s, [(0, 1.3), (9, 1.3)], _PAPER)
    for y in (0, 7.6):
        lathe(s, [(y, 1.5), (y + 1.5, 1.5)], LEATHER)
    s.ring((0, 4.5, 0), 1.35, 0.16, _STRING)
    s.ball((0, 4.5, 1.4), (0.8, 0.8, 0.25), _WAX)


@shape(roll=-42)
def wrapped_staff(s: Sculpture) -> None:
    s.limb([(0, 0, 0, 0.5), (0, 12, 0, 0.6), (0, 14, 0, 1.2)], _PAPER)
    helix(s, (0.6, 12.4), 0.6, 7, 0.13, _STRING)
    _label(s, (1.6, 10.6, 0.8))


@shape(roll=-35, yaw=-20)
def wrapped_wand(s: Sculpture) -> None:
    s.box((0, 0, 0), (1, 5, 0.7), _PAPER, rounding=0.15)
    for y in (-3, 3):
        s.box((0, y, 0), (1.08, 0.13, 0.78), _STRING, rounding=0.08)
    _label(s, (0, 0, 0.8), 0.75)


@shape(yaw=-24, pitch=24)
def wrapped_ring(s: Sculpture) -> None:
    s.box((0, 1, 0), (2, 1, 2), DARK_WOOD, rounding=0.25)
    s.box((0, 2.7, 0), (2, 0.7, 2), CLOTH, rounding=0.6)
    s.box((0, 1.7, 0), (2.08, 1.78, 0.14), _STRING, rounding=0.1)
    _label(s, (0, 1, 2.1), 0.9)


@shape()
def wrapped_amulet(s: Sculpture) -> None:
    """In a pouch, on its cord."""
    s.ball((0, 0, 0), (2.4, 2.5, 1.2), _PAPER)
    for _ in around(s, 6):
        s.limb([(0, 2, 0.3, 0.4), (0, 3.3, 0.8, 0.3)], _PAPER, 0.2)
    s.ring((0, 2.5, 0), 0.75, 0.18, _STRING)
    s.ring((0, 4.6, -0.4), 2.1, 0.14, _STRING, turn=FACING)
    _label(s, (0, -0.2, 1.25))
