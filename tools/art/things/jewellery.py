"""Rings and amulets."""

from typing import Literal

from tools.art.sculpt import Material, Sculpture
from tools.art.things.materials import DARK_LEATHER, GEM, GOLD, darker
from tools.art.things.parts import FACING, arc, crystal, feather, gem, rune, spokes, star, symmetric
from tools.art.things.shape import shape

Cut = Literal["brilliant", "square", "dome", "bead", "signet", "plain", "twisted"]
Pendant = Literal[
    "disc", "sun", "drop", "crystal", "fangs", "feathers", "shell", "tablet", "crescent", "hoop"
]


@shape(roll=-24, yaw=16, pitch=34, margin=0.12)
def ring(
    s: Sculpture, *, band: Material = GOLD, stone: Material = GEM, cut: Cut = "brilliant"
) -> None:
    if cut == "twisted":
        for _ in spokes(s, 14):
            s.limb([(-0.9, 2.55, -0.45, 0.42), (0.9, 3.15, 0.45, 0.42)], band)
        return
    for z in (-0.5, 0, 0.5) if cut == "plain" else (-0.2, 0.2):
        s.ring((0, 0, z), 2.8, 0.56 if z == 0 else 0.42, band, 0.1, FACING)
    if cut == "plain":
        return
    with s.at((0, 3.3, 0.4), (0, -52, 0)):
        s.cylinder((0, 0, -0.9, 1), (0, 0, 0.1, 1.85), band, 0.2)
        match cut:
            case "brilliant":
                gem(s, (0, 0, 0.5), 1.7, stone)
            case "square":
                gem(s, (0, 0, 0.5), 1.6, stone, 4)
            case "dome":
                s.ball((0, 0, 0.2), (1.65, 1.65, 1.1), stone)
            case "bead":
                s.ball((0, 0, 1), 1.5, stone)
            case "signet":
                rune(s, (0, 0, 0.1), 1, 0, darker(band, 0.4))
        for _ in spokes(s, 4, 45) if cut in ("brilliant", "square") else ():
            s.ball((0, 1.7, 0.4), 0.3, band)


@shape(pitch=0)
def amulet(
    s: Sculpture, *, stuff: Material, pendant: Pendant = "disc", chain: Material | None = None
) -> None:
    """Without a chain it hangs on a thong."""
    loop = [(x * (0.75 + y / 9), y + 5.3) for x, y in arc(3.2, -90, 270, 33)]
    loop = [(x * 1.25, 2.3 + (y - 2.1) * 0.72) for x, y in loop]
    if chain:
        for x, y in loop:
            s.ball((x, y, 0), 0.3, chain)
    else:
        s.limb([(x, y, 0, 0.22) for x, y in loop], darker(DARK_LEATHER, 1.7))
    s.ball((0, 2.3, 0.2), (0.5, 0.6, 0.5), chain or stuff)
    _pendant(s, stuff, pendant)


def _pendant(s: Sculpture, stuff: Material, pendant: Pendant) -> None:
    match pendant:
        case "disc":
            s.ball((0, 0, 0), (2.2, 2.2, 0.5), stuff)
            s.ring((0, 0, 0.1), 2.1, 0.28, stuff, turn=FACING)
            star(s, (0, 0, 0.5), 1.6, darker(stuff, 0.65))
        case "sun":
            star(s, (0, -0.4, 0), 3, stuff, 8)
            s.ball((0, -0.4, 0.2), (1.4, 1.4, 0.8), stuff)
        case "drop":
            s.limb([(0, 1.6, 0, 0.5), (0, -1, 0, 1.75)], stuff)
        case "crystal":
            crystal(s, (0, 1.8, 0), (0, -3.2, 0), 1.15, stuff)
        case "fangs":
            _fangs(s, stuff)
        case "feathers":
            _feathers(s, stuff)
        case "shell":
            for x, y in arc(3.6, 222, 318, 7):
                s.limb([(0, 1.6, 0, 0.35), (x, y + 1.8, 0.5 - abs(x) / 6, 0.6)], stuff)
        case "tablet":
            s.plate(symmetric([(1.1, 2), (1.7, 1), (1.7, -2), (1.1, -2.6)]), stuff, 0.9, 0.35)
            rune(s, (0, -0.3, 0.4), 1.3, 2, darker(stuff, 0.35))
        case "crescent":
            s.limb(
                [
                    (x, y - 0.5, 0, 0.85 - abs(i - 8) * 0.1)
                    for i, (x, y) in enumerate(arc(1.9, -55, 235, 17))
                ],
                stuff,
            )
        case "hoop":
            s.ring((0, -0.2, 0), 1.5, 0.8, stuff, turn=FACING)


def _fangs(s: Sculpture, stuff: Material) -> None:
    for x in (-1.7, 0, 1.7):
        s.curve(
            [
                (x * 0.8, 1.8 + abs(x) / 2, 0, 0.65),
                (x * 1.15, abs(x) / 2, 0, 0.6),
                (x + 0.5, abs(x) - 2.8, 0, 0.06),
            ],
            stuff,
        )


def _feathers(s: Sculpture, stuff: Material) -> None:
    for x in (-2, 2, 0):
        feather(
            s,
            (x / 4, 2.2, 0.3 - abs(x) / 5),
            (x, abs(x) / 2 - 3.6, 0.3),
            darker(stuff, 1 - abs(x) / 7),
        )
