"""Lamps that stand out of doors."""

from tools.art.sculpt import Sculpture, light
from tools.art.things.materials import DARK_WOOD, IRON, MOSS, POLISH, ROPE, darker
from tools.art.things.parts import around, chain, lathe
from tools.art.things.shape import shape


@shape(yaw=8, pitch=6)
def fen_lamp(s: Sculpture, *, spent: bool = False) -> None:
    """A horn lantern on a leaning pole. Spent, it is alight."""
    s.curve([(-2.6, 0, 0, 0.55), (-2.9, 6, 0, 0.42), (-2.4, 12.4, 0, 0.34)], DARK_WOOD)
    s.limb([(-3.4, 11.4, 0, 0.3), (1.8, 12, 0, 0.24)], DARK_WOOD)
    s.limb([(-2.8, 9, 0, 0.2), (-0.6, 11.7, 0, 0.2)], DARK_WOOD)
    s.ball((-2.6, 0.2, 0), (1.4, 0.7, 1.4), MOSS)
    for y in (8.8, 9.2, 11.2):
        s.ring((-2.75 + (y > 10) * 0.25, y, 0), 0.45, 0.14, ROPE)
    chain(s, (1, 11.8, 0), (1, 10.4, 0), 3, IRON)
    with s.at((1, 5.6, 0)):
        pane = light("#ffc060") if spent else darker(POLISH.coloured("#a89868"), 0.6)
        lathe(s, [(0.3, 1.3), (3.4, 1.65)], pane)
        lathe(s, [(0, 1.2), (0.4, 1.55)], IRON)
        lathe(s, [(3.3, 2.05), (4.3, 0.6), (4.9, 0.3)], IRON)
        for _ in around(s, 6, 30):
            s.limb([(0, 0.3, 1.38, 0.1), (0, 3.4, 1.72, 0.1)], IRON)
