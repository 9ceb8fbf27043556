"""Scrolls, in the manner of each people that writes them."""

from typing import Literal

from tools.art.sculpt import Material, Sculpture
from tools.art.things.materials import DARK_WOOD, LEAF, PAPER, POLISH, ROPE, darker
from tools.art.things.parts import FACING, feather, rune
from tools.art.things.shape import shape

_INK = Material("#3a2418", pattern="plain", gloss=0)


@shape(roll=-14, pitch=0)
def scroll(
    s: Sculpture,
    *,
    sheet: Material = PAPER,
    ink: Material = _INK,
    rollers: Material = DARK_WOOD,
    script: Literal["lines", "runes", "waves"] = "lines",
    token: Literal["none", "seal", "leaf", "cord"] = "none",
) -> None:
    s.box((0, 0, 0), (3.1, 3.8, 0.08), sheet)
    for y, radius in ((3.9, 0.8), (-3.9, 0.95)):
        s.cylinder((-3.2, y, 0.4, radius), (3.2, y, 0.4, radius), sheet, rounding=0.1)
        for _ in s.mirrored():
            s.limb([(3.2, y, 0.4, 0.3), (4, y, 0.4, 0.28), (4.2, y, 0.4, 0.5)], rollers)
    if script == "runes":
        for index in range(6):
            rune(s, (index % 3 * 1.7 - 1.7, 1.3 - index // 3 * 2.4, 0.08), 0.75, index, ink)
    for row in range(4) if script != "runes" else ():
        sway = 0.22 if script == "waves" else 0.05
        stroke = [
            (i * 0.55 - 2.2, 2 - row * 1.25 + sway * (-1) ** i, 0.06, 0.12)
            for i in range(9 - row % 2 * 2)
        ]
        s.limb(stroke, ink)
    match token:
        case "seal":
            wax = POLISH.coloured("#b02024")
            for x in (1, 2.4):
                s.limb([(1.7, -2.6, 1.5, 0.3), (x, -5.4, 1.5, 0.3)], darker(wax))
            s.ball((1.7, -2.6, 1.6), (1.2, 1.2, 0.35), wax)
            s.ring((1.7, -2.6, 1.9), 0.7, 0.13, wax, turn=FACING)
        case "leaf":
            feather(s, (0.4, -5, 1.6), (3.8, -0.6, 1.6), POLISH.coloured(LEAF.colour))
        case "cord":
            for x in (-1.8, -1.35):
                s.ring((x, -3.9, 0.4), 1, 0.2, ROPE, turn=(0, 0, 90))
        case "none":
            pass


@shape(roll=10, pitch=0)
def page(s: Sculpture) -> None:
    """A leaf torn from a diary."""
    tear = [(-3.2 + index % 2 * 0.45 + index % 3 * 0.15, 4.2 - index * 0.7) for index in range(13)]
    s.plate([*tear, (2, -4.2), (3.2, -3), (3.2, 4.2)], PAPER, 0.12)
    s.plate([(2, -4.2, 0.1), (3.2, -3, 0.1), (1.9, -2.9, 0.5)], darker(PAPER, 0.8), 0.1)
    for row, length in enumerate((9, 13, 12, 13, 7)):
        s.limb(
            [
                (i * 0.36 - 2, 3 - row * 1.25 + (i * 5 + row) % 3 * 0.14, 0.06, 0.1)
                for i in range(length)
            ],
            _INK,
        )
