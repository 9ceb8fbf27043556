"""How one monster looks, as written in assets/art/monsters/*.toml."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Literal, TypeVar

import msgspec

from arion.core.errors import ContentError
from tools.art.sculpt import Material, flame, light
from tools.art.sculpt import material as stock

LOOKS = Path(__file__).resolve().parents[3] / "assets" / "art" / "monsters"
T = TypeVar("T")
Remains = Literal["body", "pieces", "puddle", "ash", "shroud"]

SUBSTANCES: Mapping[str, Material] = {
    "skin": Material("#b98a68", "#94604a", bump=0.4, gloss=0.2),
    "hide": Material("#66784a", pattern="hide", bump=0.95, gloss=0.22),
    "rot": Material("#7d8668", "#4c3036", mottle=0.35, pattern="hide", bump=1.1, gloss=0.45),
    "fur": Material("#5c4a3a", pattern="fur", gloss=0),
    "scales": Material("#4c6a3c", pattern="scales", size=0.75, bump=0.8, gloss=0.5),
    "plates": Material("#4c6a3c", pattern="scales", size=1.4, gloss=0.45),
    "rings": Material("#b8a070", pattern="rings", bump=0.8, gloss=0.5),
    "chitin": Material("#3c3038", bump=0.7, gloss=0.85),
    "wet": Material("#7a5060", pattern="hide", size=1.5, bump=0.6, gloss=1),
    "slime": Material("#58a030", size=2.5, gloss=1, opacity=0.6, glow=0.1),
    "ghost": Material("#8cc0d0", pattern="folds", bump=0.8, glow=0.07, opacity=0.7, fade=0.4),
    "smoke": Material("#201c2c", pattern="folds", gloss=0.2, opacity=0.95, fade=0.3),
    "crystal": Material("#90c8e8", pattern="cracks", size=3, bump=0.4, gloss=1, glow=0.08),
    "lava": Material("#30221e", pattern="cracks", size=1.5, gloss=0.3, veins="#ff6414"),
    "clay": Material("#9a6a48", pattern="cracks", size=2, bump=0.6, rough=0.002),
    "dust": Material("#d8c050", gloss=0, opacity=0.5, glow=0.3, rough=0.012),
    "fluid": Material("#38a088", pattern="folds", bump=0.7, gloss=1, opacity=0.55, glow=0.05),
    "air": Material("#a8b8c8", pattern="plain", gloss=0.6, opacity=0.05, glow=0.02),
    "muck": Material("#4a4028", "#2c3418", pattern="folds", gloss=0.3, rough=0.005),
    "flame": flame(),
    "light": light("#ff4020"),
    "bone": stock.BONE,
    "ivory": stock.IVORY,
    "horn": stock.HORN,
    "steel": stock.STEEL,
    "iron": stock.IRON,
    "rust": stock.RUST,
    "gold": stock.GOLD,
    "wood": stock.WOOD,
    "leather": replace(stock.LEATHER, gloss=0.08),
    "cloth": Material("#5a4632", pattern="folds", bump=0.85, gloss=0),
    "stone": stock.STONE,
}


class Look(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A body plan and its variations. A material is a substance, then perhaps a colour and tint."""

    plan: str
    yaw: float | None = None  # the plan's own if left out
    boss: bool = False  # baked larger
    # Proportions, as multiples of the plan's own.
    bulk: float = 1.0
    length: float = 1.0
    head_size: float = 1.0
    hunch: float = 0.0  # 0 is upright and 1 is bent double
    count: int = 0  # of heads, arms, caps or whatever else the plan repeats; 0 for its own number
    # Parts and gear.
    head: str = ""
    pose: str = "guard"
    right: str = ""
    left: str = ""
    features: frozenset[str] = frozenset()
    remains: Remains | None = None  # the plan's own if left out
    shows_eyes: bool = True  # false if it has none, or hides them, though its plan and head do not
    # Materials.
    skin: str = "skin"
    accent: str = "hide #8a6a58"  # belly, wing membrane or markings
    hair: str = "fur #30261e"
    horn: str = "ivory #d8c9a4"
    cloth: str = "cloth #5a4632"
    trim: str = "leather"
    metal: str = "iron"
    eyes: str = "light #ff4018"
    magic: str = "flame"


def choose(options: Mapping[str, T], name: str, what: str) -> T:
    if name not in options:
        raise ContentError(f"there is no {what} '{name}'; choose from {', '.join(sorted(options))}")
    return options[name]


def parse_material(text: str) -> Material:
    """Read "fur", "fur #6a5a4a" or "fur #6a5a4a #302820"."""
    name, *colours = text.split() or [""]
    substance = choose(SUBSTANCES, name, "substance")
    for colour in colours:
        if not re.fullmatch("#[0-9a-fA-F]{6}", colour):
            raise ContentError(f"'{colour}' is not a colour such as #80c0ff")
    if len(colours) > 2:
        raise ContentError(f"'{text}' has more than a colour and a tint")
    if not colours:
        return substance
    core = substance.tint if substance.glow >= 1 else None
    return replace(substance, colour=colours[0], tint=colours[1] if colours[1:] else core)


def load_looks(folder: Path = LOOKS) -> dict[str, Look]:
    looks: dict[str, Look] = {}
    for path in sorted(folder.glob("*.toml")):
        try:
            entries = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
            raise ContentError(f"{path.name}: {error}") from error
        for name, entry in entries.items():
            if name in looks:
                raise ContentError(f"{path.name}: '{name}' already has a look")
            try:
                looks[name] = msgspec.convert(entry, Look)
            except msgspec.ValidationError as error:
                raise ContentError(f"{path.name}: {name}: {error}") from error
    return looks
