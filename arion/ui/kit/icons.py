"""The drawn signs of the panels and the automap."""

from arion.core.geometry import DIRECTIONS
from arion.ui.kit.pen import Stroke, block, circle, curved, erased, line, shape, star, turned

_POINTER = (shape(50, 4, 88, 92, 50, 70, 12, 92),)
_ARROW = (line(13, 50, 88, 50, 30), shape(50, 4, 84, 48, 16, 48))
_TURN = (curved(line(13, 76, 92, 76, 36, 36, 36)), shape(6, 36, 46, 4, 46, 68))
_EAR = (
    curved(line(8, 24, 42, 22, 8, 80, 4, 82, 50, 60, 64, 58, 94, 32, 94, 28, 76)),
    curved(line(6, 40, 42, 40, 24, 64, 22, 64, 44)),
    curved(line(6, 40, 42, 54, 48, 50, 62, 40, 62)),
)
_CLOUD = (circle(24, 62, 22), circle(50, 42, 28), circle(77, 62, 22), block(24, 56, 77, 84))
_HORN = shape(4, 36, 24, 36, 50, 12, 50, 88, 24, 64, 4, 64)


def _footprint(x: float, y: float) -> tuple[Stroke, ...]:
    return line(30, x, y + 16, x, y + 32), line(24, x, y + 62, x, y + 63)


ICONS: dict[str, tuple[Stroke, ...]] = {
    **{f"facing_{way}": turned(_POINTER, n) for n, way in enumerate(DIRECTIONS)},
    **{f"arrow_{way}": turned(_ARROW, n) for n, way in enumerate(DIRECTIONS)},
    "turn_left": _TURN,
    "turn_right": (curved(line(13, 24, 92, 24, 36, 64, 36)), shape(94, 36, 54, 4, 54, 68)),
    "ear": _EAR,
    "deaf": (*_EAR, erased(line(20, 12, 90, 90, 10)), line(8, 12, 90, 90, 10)),
    "alert": (curved(shape(50, 68, 42, 68, 32, 4, 68, 4, 58, 68, 50, 68)), circle(50, 86, 11)),
    "disc": (circle(50, 50, 49),),
    "ring": (circle(50, 50, 46, 6),),
    "diamond": (shape(50, 8, 92, 50, 50, 92, 8, 50),),
    "tick": (line(14, 16, 54, 40, 78, 86, 24),),
    "heart": (circle(30, 36, 24), circle(70, 36, 24), shape(11, 51, 50, 36, 89, 51, 50, 92)),
    "star": (shape(50, 2, 62, 38, 98, 50, 62, 62, 50, 98, 38, 62, 2, 50, 38, 38),),
    "bolt": (shape(62, 0, 14, 58, 44, 58, 36, 100, 86, 40, 54, 40),),
    "shield": (
        shape(50, 4, 88, 18, 88, 44, 12, 44, 12, 18),
        curved(shape(12, 42, 12, 74, 50, 100, 88, 74, 88, 42)),
        erased(line(6, 50, 20, 50, 78)),
    ),
    "coin": (circle(50, 50, 44), erased(circle(50, 50, 31, 6)), erased(line(8, 50, 37, 50, 63))),
    "flame": (
        curved(shape(52, 2, 46, 26, 12, 52, 22, 96, 78, 96, 90, 52, 62, 28, 52, 2)),
        erased(curved(shape(50, 50, 30, 76, 42, 90, 58, 90, 70, 76, 50, 50))),
    ),
    "weight": (circle(50, 22, 13, 8), shape(26, 36, 74, 36, 90, 92, 10, 92)),
    "bread": (
        curved(shape(6, 78, 0, 24, 100, 24, 94, 78)),
        *(erased(line(6, x + 6, 30, x - 2, 54)) for x in (28, 48, 68)),
    ),
    "drop": (circle(50, 64, 30), shape(50, 4, 76, 49, 24, 49)),
    "skull": (
        circle(50, 42, 38),
        block(30, 60, 70, 94),
        *(erased(circle(x, 46, 11)) for x in (34, 66)),
        *(erased(line(5, x, 80, x, 96)) for x in (43, 57)),
    ),
    "steps": (shape(6, 90, 6, 64, 34, 64, 34, 38, 62, 38, 62, 12, 94, 12, 94, 90),),
    "crown": (shape(12, 84, 4, 24, 32, 50, 50, 14, 68, 50, 96, 24, 88, 84),),
    "person": (circle(50, 24, 17), curved(shape(20, 92, 18, 44, 82, 44, 80, 92))),
    # What a monster is about, and what gives the party away.
    "asleep": (line(17, 20, 16, 80, 16, 20, 84, 80, 84),),
    "dots": tuple(circle(x, 50, 14) for x in (12, 50, 88)),
    "query": (curved(line(17, 24, 30, 28, 2, 80, 4, 78, 40, 50, 46, 50, 62)), circle(50, 90, 11)),
    "inwards": (shape(-4, 10, 47, 50, -4, 90), shape(104, 10, 53, 50, 104, 90)),
    "outwards": (shape(40, 14, -8, 50, 40, 86), shape(60, 14, 108, 50, 60, 86)),
    "loop": (
        circle(50, 52, 36, 16),
        erased(shape(50, 52, 76, -6, 110, 40)),
        shape(46, -8, 84, 22, 46, 44),
    ),
    "eye": (
        curved(shape(-2, 50, 26, 14, 74, 14, 102, 50)),
        curved(shape(-2, 50, 26, 86, 74, 86, 102, 50)),
        erased(circle(50, 50, 24)),
        circle(50, 50, 13),
    ),
    "shut_eye": (
        curved(line(10, 6, 34, 30, 64, 70, 64, 94, 34)),
        *(line(9, 50 + dx, y, 50 + dx * 1.4, y + 20) for dx, y in ((-27, 54), (0, 62), (27, 54))),
    ),
    "feet": (*_footprint(27, 24), *_footprint(73, 0)),
    "loud": (
        _HORN,
        curved(line(9, 64, 34, 76, 50, 64, 66)),
        curved(line(9, 76, 14, 106, 50, 76, 86)),
    ),
    "quiet": (_HORN, line(10, 66, 50, 94, 50)),
    "waves": tuple(curved(line(11, 6, y, 30, y - 26, 70, y + 26, 94, y)) for y in (20, 50, 80)),
    "draught": (
        curved(line(10, 4, 38, 60, 38, 80, 34, 78, 8, 54, 10)),
        curved(line(10, 4, 62, 74, 62, 96, 66, 92, 92, 70, 90)),
    ),
    # What a foe is about to do, and what hangs in the air.
    "sword": (
        shape(98, 2, 94, 26, 44, 72, 28, 56, 74, 6),
        line(13, 14, 48, 52, 86),
        line(14, 34, 66, 11, 89),
    ),
    "hourglass": (
        shape(16, 4, 84, 4, 84, 16, 56, 50, 84, 84, 84, 96, 16, 96, 16, 84, 44, 50, 16, 16),
    ),
    "twins": (circle(27, 34, 26), circle(73, 66, 26)),
    "cloud": _CLOUD,
    "fumes": (*_CLOUD, *(erased(line(10, x, 42, 100 - x, 72)) for x in (35, 65))),
    "broken_shield": (
        shape(50, 4, 88, 18, 88, 44, 12, 44, 12, 18),
        curved(shape(12, 42, 12, 74, 50, 100, 88, 74, 88, 42)),
        erased(line(11, 56, 0, 40, 32, 62, 50, 44, 72, 52, 100)),
    ),
    "snare": (circle(50, 50, 42, 10), line(12, 34, 34, 66, 66), line(12, 66, 34, 34, 66)),
    "web": (
        *(circle(50, 50, radius, 6) for radius in (18, 38)),
        *(line(6, x, y, 100 - x, 100 - y) for x, y in ((50, 2), (2, 50), (14, 14), (86, 14))),
    ),
    "no_magic": (circle(50, 50, 42, 12), line(12, 22, 78, 78, 22)),
    "stripes": (
        block(5, 5, 95, 95, 10),
        *(line(13, *ends) for ends in ((8, 50, 50, 8), (8, 92, 92, 8), (50, 92, 92, 50))),
    ),
    # One for each kind of mark on the automap.
    "item": (shape(50, 18, 80, 50, 50, 82, 20, 50),),
    "chest": (block(12, 24, 88, 80), erased(line(7, 10, 46, 90, 46)), block(42, 38, 58, 58)),
    "trap": (line(15, 22, 22, 78, 78), line(15, 78, 22, 22, 78)),
    "shop": (
        shape(50, 4, 98, 48, 84, 48, 84, 92, 16, 92, 16, 48, 2, 48),
        erased(block(40, 58, 60, 94)),
    ),
    "sign": (block(14, 16, 86, 56), line(12, 50, 50, 50, 88), erased(line(7, 28, 36, 72, 36))),
    "light": (curved(shape(52, 16, 46, 36, 26, 56, 34, 84, 66, 84, 74, 56, 58, 36, 52, 16)),),
    "lock": (circle(50, 36, 18, 10), block(22, 42, 78, 88), erased(circle(50, 64, 8))),
    "lever": (line(11, 44, 78, 68, 28), circle(70, 24, 14), block(16, 72, 76, 88)),
    "plate": (block(20, 20, 80, 80, 9), block(39, 39, 61, 61)),
    "teleporter": (circle(50, 50, 36, 9), circle(50, 50, 14, 9)),
    "exit": (curved(line(14, 20, 88, 20, 40, 26, 12, 74, 12, 80, 40, 80, 88)),),
    "entrance": (
        curved(shape(8, 90, 12, 40, 26, 8, 74, 8, 88, 40, 92, 90)),
        erased(circle(50, 56, 17)),
        erased(block(33, 56, 67, 94)),
    ),
    "note": (line(9, 26, 10, 26, 92), shape(26, 8, 90, 32, 26, 58)),
    "prop": (circle(34, 64, 13), circle(66, 64, 13), circle(50, 36, 13)),
    "fixture": (star(8, 44, 30), erased(circle(50, 50, 14))),
    "button": (circle(50, 50, 34, 9), circle(50, 50, 18)),
    "alcove": (
        curved(shape(18, 86, 18, 40, 24, 12, 76, 12, 82, 40, 82, 86)),
        erased(shape(50, 36, 68, 56, 50, 76, 32, 56)),
    ),
    "riddle": (
        circle(50, 50, 40),
        *(erased(circle(x, 40, 9)) for x in (34, 66)),
        erased(line(10, 36, 68, 64, 68)),
    ),
    "trapdoor": (block(16, 16, 84, 84, 9), line(8, 16, 16, 84, 84), line(8, 84, 16, 16, 84)),
    "raised_gate": (
        block(12, 18, 88, 32),
        *(shape(x - 11, 30, x + 11, 30, x, 64) for x in (24, 50, 76)),
    ),
    "held_plate": (block(20, 20, 80, 80, 9),),
    "pit": (block(4, 4, 96, 96), erased(line(12, 28, 38, 50, 64, 72, 38))),
    "scroll": (block(18, 6, 82, 94), *(erased(line(9, 33, y, 67, y)) for y in (29, 50, 71))),
}
ICONS["talker"] = (
    circle(34, 36, 16),
    curved(shape(6, 96, 4, 54, 64, 54, 62, 96)),
    circle(76, 22, 20),
    shape(56, 48, 62, 26, 78, 38),
)
ICONS["monster"] = ICONS["skull"]
