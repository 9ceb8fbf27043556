"""What a surface is made of."""

from dataclasses import dataclass, replace
from typing import Literal

Pattern = Literal[
    "plain", "grain", "hide", "fur", "wood", "folds", "scales", "cracks", "rings", "mail"
]


@dataclass(frozen=True)
class Material:
    """Colours are "#rrggbb". Lengths are shares of the frame, so all pictures match in detail."""

    colour: str
    tint: str | None = None  # mottled into the colour; the hot core of something that glows
    mottle: float = 0.5  # how much of the surface the tint covers
    pattern: Pattern = "grain"
    bump: float = 1.0  # the depth of the pattern
    size: float = 1.0  # the size of the pattern
    gloss: float = 0.1  # 0 is chalk and 1 is wet
    metal: float = 0.0
    glow: float = 0.0  # from 1 upwards it ignores the lamps; any glow blooms
    veins: str | None = None  # light that shines from the pattern's hollows
    opacity: float = 1.0
    fade: float = 0.0  # the share of its height over which a translucent figure melts away below
    rough: float = 0.0  # how far noise eats into the shape itself: 0.01 is crumbling rock

    @property
    def is_vapour(self) -> bool:
        return self.opacity < 1 and (self.glow >= 1 or self.rough > 0)

    def coloured(self, colour: str, tint: str | None = None) -> "Material":
        return replace(self, colour=colour, tint=tint)


def light(colour: str, core: str = "#fff6dc", strength: float = 1.5) -> Material:
    """Something that shines: an eye, a rune, a spell."""
    return Material(colour, core, pattern="plain", glow=strength)


def flame(colour: str = "#e8400c", core: str = "#ffd860") -> Material:
    return Material(colour, core, pattern="plain", glow=1.0, opacity=0.92, rough=0.006)


VOID = Material("#060406", pattern="plain", gloss=0)
BONE = Material("#d2c4a0", "#86704c", mottle=0.4, gloss=0.2)
IVORY = Material("#eadfc2", pattern="plain", gloss=0.5)
HORN = Material("#3a302c", "#6e5f4e", pattern="rings", size=0.5, bump=0.5, gloss=0.5)
STEEL = Material("#a9b1bd", "#6d6f78", bump=0.25, gloss=0.9, metal=1)
IRON = Material("#62646c", "#5c4234", mottle=0.35, bump=0.6, gloss=0.6, metal=0.8)
RUST = Material("#858488", "#7c4222", bump=0.9, gloss=0.5, metal=0.6)
GOLD = Material("#e2ac42", "#9a6820", mottle=0.35, bump=0.3, gloss=0.9, metal=1)
MAIL = Material("#8d929c", "#55504e", pattern="mail", gloss=0.6, metal=0.7)
WOOD = Material("#6e4a2c", "#402a1a", pattern="wood")
LEATHER = Material("#5e3e28", "#33221a", pattern="hide", bump=0.6, gloss=0.25)
STONE = Material("#8a8782", "#575a58", pattern="cracks", size=2.5, rough=0.004)
FLESH = Material("#9a3038", "#5a1620", pattern="hide", gloss=0.8)
GLASS = Material("#b8d8e0", pattern="plain", gloss=1, opacity=0.35)
