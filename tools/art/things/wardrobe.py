"""What a standing person wears, in centimetres about the waist; hats are about the head."""

from dataclasses import replace
from typing import Literal

from tools.art.sculpt import Material, Sculpture
from tools.art.things.costume import headgear
from tools.art.things.materials import BRASS, DARK_LEATHER, FUR, GOLD, ROPE, STEEL, VOID, darker
from tools.art.things.parts import arc, cut_below, feather, lathe, star, symmetric
from tools.art.things.supplies import candle

Layer = Literal["belt", "cord", "apron", "shawl", "cloak", "stole", "waistcoat", "patches", "badge"]
Hat = Literal[
    "none", "kerchief", "cap", "hood", "kettle", "mitre", "straw", "plumed", "candle", "board"
]
WAIST = 98  # above the floor
_SHORTEST_FOLDED = 40


def skirt(s: Sculpture, cloth: Material, girth: float, length: float, flare: float) -> None:
    """Hangs in folds from the waist."""
    top = 13 * girth
    s.cylinder((0, -length, 0, top + flare - 1), (0, 0, 0, top), cloth, rounding=1)
    if length < _SHORTEST_FOLDED:
        return
    for index, (x, z) in enumerate(arc(1, 0, 360, 12)[1:]):
        knots = [(0, top - 2, 1.6), (0.3, top - 2 + flare * 0.38, 2.8), (1, top + flare - 3, 4.4)]
        fall = length - 3 + index * 7 % 3 * 1.5
        s.curve([(x * out, -fall * share, z * out, fold) for share, out, fold in knots], cloth, 2.5)


def wear(s: Sculpture, layer: Layer, trim: Material, girth: float, slope: float) -> None:
    """`slope` is how far the skirt stands out for each centimetre of its fall."""
    waist = 13 * girth
    match layer:
        case "belt":
            lathe(s, [(-2.5, waist + 1.8), (2.5, waist + 1.2)], DARK_LEATHER)
            s.box((0, 0, waist + 1.5), (3.2, 3, 1), BRASS, rounding=0.8)
        case "cord":
            s.ring((0, 0, 0), waist + 0.8, 1.5, ROPE)
            s.limb([(4, 0, waist + 1, 1.8), (6, -28, waist + 3 + slope * 28, 1.1)], ROPE)
        case "apron":
            s.ring((0, 0, 0), waist, 2, trim)
            for x, z in arc(1, 48, 132, 7):
                low = waist + 4.5 + slope * 58
                s.limb([(x * waist, -1, z * waist, 3.2), (x * low, -58, z * low, 3.6)], trim, 1.5)
            with s.painting():
                s.box((0, 13, 14), (8, 13, 9), trim)
        case "shawl":
            s.ball(
                (0, 15, -1),
                (20 + 11 * girth, 30, 17 * girth),
                replace(trim, pattern="folds", bump=0.6),
            )
            with s.trimming():
                s.box((0, -16, 0), (50, 28, 30), trim)
                s.plate([(-9, 8, 20), (0, 33, 20), (9, 8, 20)], trim, 30)
            s.ball((0, 34, 12 * girth), 2.2, BRASS)
        case "cloak":
            for x, z in arc(1, 175, 365, 13):
                knots = [(16, 38, 4), (25, 10, 4.5), (36, -72, 5)]
                s.curve([(x * r, y, z * r * 0.6 - 5, fold) for r, y, fold in knots], trim, 2)
            collar = [(x * 15, 40 - z * 5, z * 10, 5.5) for x, z in arc(1, 115, 425, 14)]
            s.limb(collar, FUR.coloured("#e0d8c8", "#b0a898"))
            s.curve([(-10, 34, 11, 1.1), (0, 22, waist + 1, 1.1), (10, 34, 11, 1.1)], GOLD)
            s.ball((0, 19, waist + 1), (3.4, 3.4, 1.5), GOLD)
        case "badge":
            star(s, (0, 23, waist), 9, GOLD)
        case _:
            with s.painting():
                _dye(s, layer, trim, waist)


def _dye(s: Sculpture, layer: Layer, trim: Material, waist: float) -> None:
    """What lies flat is only coloured on to the cloth beneath."""
    match layer:
        case "stole":
            for x in (-6.5, 6.5):
                s.box((x, -10, 22), (3.4, 56, 22), trim)
        case "waistcoat":
            for _ in s.mirrored():
                s.plate([(2, -2), (waist + 3, -2), (waist + 2, 46), (8, 46), (2, 20)], trim, 50)
        case "patches":
            for x, y, lean in ((-7, 20, 12), (8, -16, -15), (-9, -32, 25)):
                s.box((x, y, 18), (4.5, 5, 16), trim, turn=(0, 0, lean))


def hat_on(s: Sculpture, hat: Hat, trim: Material, width: float) -> None:
    match hat:
        case "cap" | "hood":
            headgear(s, hat, trim, width)
        case "kerchief":
            s.ball((0, 1.6, -1.6), (9.2 * width, 10.6, 10.6), trim)
            with s.trimming():
                s.ball((0, -2, 7), (8 * width, 10, 10), VOID)
            for _ in s.mirrored():
                s.curve([(8 * width, 0, 1, 1.4), (6, -8, 3, 1.4), (0, -12, 5, 1.4)], trim)
                s.limb([(0, -12, 6, 1.4), (4, -17, 9, 1)], trim)
        case "kettle" | "candle" | "straw" | "plumed":
            _brimmed(s, hat, trim)
        case "mitre":
            with s.at((0, 4.5, -0.8), (0, -6, 0)):
                s.plate(symmetric([(7.6, 0), (9.4, 9), (0, 21)]), trim, 16, 5)
                lathe(s, [(0, 9), (2.4, 9.2)], GOLD)
                star(s, (0, 8.5, 8), 4.5, GOLD)
        case "board":
            with s.at((0, 4.5, -0.8), (0, -4, 6)):
                lathe(s, [(0, 9), (6, 8.4)], trim)
                s.box((0, 6.5, 0), (11, 0.8, 11), trim, turn=(30, 0, 0))
                s.limb([(-14, 7, 4, 0.5), (-14.5, 1, 4, 0.5), (-14.5, -2, 4, 1.2)], GOLD)


def _brimmed(s: Sculpture, hat: Hat, trim: Material) -> None:
    stuff = {"kettle": STEEL, "candle": darker(BRASS, 0.8), "straw": ROPE}.get(hat, trim)
    brim = {"kettle": 14, "candle": 11, "straw": 22}.get(hat, 16)
    with s.at((0, 5, -0.8), (0, -13, -10 if hat == "plumed" else 0)):
        if hat == "straw":
            lathe(s, [(0, brim), (4, 10), (10, 0.5)], stuff)
            return
        s.ball((0, 0, 0), (9, 8, 10), stuff)
        cut_below(s, 0)
        s.ball((0, 0, 0), (brim, 1, brim), stuff)
        if hat == "plumed":
            s.ring((0, 1.6, 0), 9.2, 0.9, GOLD)
            for tip in ((24, 15, 0), (14, 20, -1)):
                feather(s, (5, 2, 7), tip, trim.coloured("#f0e8d8"))
        elif hat == "candle":
            with s.at((0, 3, 8), scale=1.7):
                candle.sculpt(s)
