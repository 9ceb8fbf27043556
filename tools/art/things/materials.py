"""What things are made of. A recipe writes a material as "wood", or recoloured: "wood #a08050"."""

from dataclasses import replace

import numpy as np
from PIL import ImageColor

from tools.art.sculpt.material import Material, light

VOID = Material("#060406", pattern="plain", gloss=0)
STEEL = Material("#b9c1cd", "#8a8e98", bump=0.12, gloss=0.9, metal=0.8)
IRON = Material("#74767e", "#55504e", mottle=0.4, bump=0.45, gloss=0.6, metal=0.7)
RUST = Material("#858488", "#8c4a22", mottle=0.6, bump=0.9, gloss=0.4, metal=0.4)
SILVER = Material("#dde2ea", "#a9b0be", bump=0.08, gloss=1, metal=0.85)
GOLD = Material("#f0b840", "#c08428", mottle=0.35, bump=0.12, gloss=0.9, metal=0.85)
BRASS = GOLD.coloured("#c9ac54", "#96803a")
BRONZE = GOLD.coloured("#b07c44", "#6e6a40")
COPPER = GOLD.coloured("#dc8050", "#a85434")
MAIL = Material("#a4aab6", "#7a7a80", pattern="mail", size=1.9, gloss=0.6, metal=0.6)
WOOD = Material("#8a5e36", "#5c3c22", pattern="wood", bump=0.8, size=1.3)
DARK_WOOD = WOOD.coloured("#5a3c26", "#3a281c")
BARK = Material("#64503c", "#3c3226", pattern="fur", size=2.2)
LEATHER = Material("#86562e", "#5a3820", pattern="hide", bump=0.35, gloss=0.25)
DARK_LEATHER = LEATHER.coloured("#4e3424", "#33241c")
CLOTH = Material("#8c2a28", "#641e20", pattern="wood", bump=0.15, gloss=0)
SACKING = Material("#b09868", "#8a7248", pattern="mail", bump=0.3, gloss=0)
ROPE = Material("#b89c66", "#8a7044", pattern="rings", size=1.1, bump=0.6, gloss=0)
PAPER = Material("#e2cf9e", "#bfa06a", mottle=0.3, bump=0.2, gloss=0)
STONE = Material("#8e8a82", "#626460", bump=1.2, size=1.3, rough=0.0015)
DARK_STONE = STONE.coloured("#504e56", "#38383e")
ROCK = Material("#857c70", "#58544e", pattern="cracks", size=3.5, bump=0.55, rough=0.005)
MARBLE = Material("#c4beb0", "#94928a", mottle=0.35, bump=0.4, gloss=0.3)
CLAY = Material("#b8683c", "#8e4e30", bump=0.5, gloss=0.15)
BONE = Material("#dccfac", "#a08a60", mottle=0.3, bump=0.5, gloss=0.25)
FUR = Material("#8a7660", "#4e4034", pattern="fur", size=1.3, gloss=0, rough=0.004)
HAIR = Material("#4a3020", pattern="fur", bump=0.55, size=0.8, gloss=0.12)
SKIN = Material("#c89070", "#b87c62", bump=0.16, size=0.6, gloss=0.14)
LEAF = Material("#5c8a38", "#2c5228", pattern="scales", size=1.2, bump=0.9, rough=0.014)
MOSS = Material("#587036", "#34482a", bump=2, gloss=0)
GLASS = Material("#90b4c0", pattern="plain", gloss=1, opacity=0.25)
WATER = Material("#3c7c98", "#24506c", pattern="hide", bump=0.4, gloss=1, glow=0.12)
GEM = Material("#d01838", pattern="plain", gloss=1, metal=0.35, glow=0.07)
POLISH = Material("#58a878", pattern="plain", gloss=0.85)
MATT = Material("#a08060", bump=0.35, gloss=0.12)

NAMED = {
    "bark": BARK,
    "bone": BONE,
    "brass": BRASS,
    "bronze": BRONZE,
    "clay": CLAY,
    "cloth": CLOTH,
    "copper": COPPER,
    "fur": FUR,
    "gem": GEM,
    "glass": replace(GLASS, colour="#b0dce8", opacity=0.6),
    "gold": GOLD,
    "hair": HAIR,
    "iron": IRON,
    "leather": LEATHER,
    "light": light("#70c0ff", strength=1.1),
    "liquid": Material("#c02020", pattern="plain", gloss=0.6, glow=0.1),
    "mail": MAIL,
    "matt": MATT,
    "paper": PAPER,
    "polish": POLISH,
    "rock": ROCK,
    "rope": ROPE,
    "rust": RUST,
    "sacking": SACKING,
    "scales": Material("#5c8a58", pattern="scales", size=2.6, gloss=0.6, metal=0.3),
    "silver": SILVER,
    "skin": SKIN,
    "steel": STEEL,
    "stone": STONE,
    "wood": WOOD,
}


def shaded(colour: str, factor: float | tuple[float, float, float]) -> str:
    """The colour made darker, or with a factor above 1 lighter; three factors tint it."""
    parts = np.multiply(ImageColor.getrgb(colour)[:3], factor)
    return "#" + "".join(f"{min(255, round(part)):02x}" for part in parts)


def darker(material: Material, factor: float = 0.6) -> Material:
    tint = material.tint and shaded(material.tint, factor)
    return material.coloured(shaded(material.colour, factor), tint)


def parse_material(words: str) -> Material:
    """A material's name, then perhaps its colour, then perhaps a colour to mottle it with."""
    name, *colours = words.split() or [""]
    if name not in NAMED or len(colours) > 2:
        raise ValueError(f"{words!r} is not a material and up to two colours")
    material = NAMED[name]
    for colour in colours:
        ImageColor.getrgb(colour)
    if len(colours) == 1 and material.tint:
        colours.append(material.tint if material.glow >= 1 else shaded(colours[0], 0.8))
    return material.coloured(*colours) if colours else material
