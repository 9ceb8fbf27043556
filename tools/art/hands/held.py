"""Weapons, shields and lights as they are held. The fist closes on the origin."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from arion.ui.render.hand_frames import FLAMES
from tools.art.sculpt import Material, Point, Sculpture, light
from tools.art.things import supplies
from tools.art.things.materials import (
    BRASS,
    DARK_LEATHER,
    DARK_WOOD,
    GOLD,
    IRON,
    LEATHER,
    MATT,
    ROPE,
    SACKING,
    STEEL,
    STONE,
    WOOD,
    darker,
)
from tools.art.things.parts import FACING, around, helix, lathe, spokes, symmetric
from tools.art.things.recipes import Recipe, load_recipes
from tools.art.things.weapons import grip

Sculptor = Callable[[Sculpture], None]

_HOOD = Material("#4a4238", "#302a26", pattern="folds", bump=0.6, gloss=0)
_EMBERS = Material("#2a1c16", "#140c0a", pattern="cracks", size=0.7, veins="#ff7018")


class Hold(NamedTuple):
    """How an item's own sculpture is taken in the hand."""

    at: tuple[float, float]
    turn: Point = (-32, 0, 0)  # its edge is towards the foe
    scale: float = 1


_FACETED = (26, 0, 0)  # so that one face of a blade is in shadow
_HILT, _HAFT, _POLE = Hold((0, -1.85), _FACETED), Hold((0, 1.9)), Hold((0, 4.6))
_HOLDS = {
    **dict.fromkeys(("dagger", "short_sword", "sword", "god_knife", "god_sword"), _HILT),
    **dict.fromkeys(("scimitar", "weapon"), _HILT),
    **dict.fromkeys(("axe", "battle_axe", "god_axe", "mace", "god_mace", "club", "pick"), _HAFT),
    **dict.fromkeys(("spear", "trident", "scythe", "shovel"), _POLE),
    "greatsword": Hold((0, -1.9), _FACETED, 0.9),
    "rapier": Hold((0, -1.5), _FACETED),
    "halberd": Hold((0, 4.6), (-20, 0, 0)),
    "hammer": Hold((0, 1.9), (-50, 0, 0)),
    "cleaver": Hold((0, -1.9), (150, 0, 0)),
    "quarterstaff": Hold((0, 5)),
    "flail": Hold((0.7, 1.8), (0, 0, 22)),
    "bow": Hold((-2.6, 0), (-48, 0, 0), 1.2),
    "crossbow": Hold((0, 1.6), (0, -42, 0), 1.1),
}


def held_things() -> dict[str, Sculptor]:
    """By the name of the item's picture."""
    items = {each.path.name: each for each in load_recipes() if each.path.parent.name == "items"}
    lights = {"torch": _torch, "candle": _candle, "lantern": _lantern, "glowstone": _glowstone}
    return {
        **{name: partial(_taken, items[name], hold) for name, hold in _HOLDS.items()},
        **{name: partial(sculpt, hooded=False) for name, sculpt in lights.items()},
        **{f"{name}_hooded": partial(sculpt, hooded=True) for name, sculpt in lights.items()},
        "whip": _whip,
        "sling": _sling,
        "round_shield": _round_shield,
        "kite_shield": partial(_kite_shield, rim=STEEL),
        "god_shield": partial(_kite_shield, rim=GOLD),
    }


def _taken(recipe: Recipe, hold: Hold, s: Sculpture) -> None:
    with s.at(turn=hold.turn, scale=hold.scale), s.at((-hold.at[0], -hold.at[1], 0)):
        recipe.shape.sculpt(s, **recipe.parameters)


def _whip(s: Sculpture) -> None:
    grip(s, -2, 4, 0.5)
    for y in (-2.2, 4):
        s.ball((0, y, 0), 0.66, BRASS)
    bends = [(0, 4, 0.36), (-0.6, 7, 0.33), (-3, 8, 0.3), (-4.6, 5, 0.26), (-3.8, 0, 0.22)]
    s.curve([(x, y, -1, r) for x, y, r in (*bends, (-4.6, -3.5, 0.16), (-4, -6.5, 0.1))], LEATHER)


def _sling(s: Sculpture) -> None:
    for x in (-4.3, -2.3):
        s.curve(
            [(0, 1, 0, 0.16), (-1, 2.3, -1, 0.16), (x + 0.5, 1.4, -1, 0.16), (x, -2, -1, 0.16)],
            ROPE,
        )
    s.ball((-3.3, -2.5, -1), (1.4, 0.9, 0.7), LEATHER)
    s.ball((-3.3, -1.9, -0.8), 0.7, STONE)


def _straps(s: Sculpture, width: float) -> None:
    """Planks and battens: what the bearer sees of any shield."""
    with s.painting():
        for plank in range(-3, 4):
            s.box((plank * 1.7 + 0.85, 0, 0), (0.05, 12, 0.9), darker(DARK_WOOD, 0.4))
    for y in (-2.6, 3.0):
        s.box((0, y, 0.4), (width, 0.42, 0.2), IRON, rounding=0.1)
        for share in (-0.85, -0.3, 0.3, 0.85):
            s.ball((width * share, y, 0.6), 0.2, BRASS)
    s.curve([(0, -2.6, 0.6, 0.4), (0, 0, 1.2, 0.45), (0, 3, 0.6, 0.4)], DARK_LEATHER)


def _round_shield(s: Sculpture) -> None:
    with s.at((0, 0, -1.5), (-28, -10, 0)):
        s.cylinder((0, 0, -0.3, 5.8), (0, 0, 0.3, 5.8), WOOD)
        _straps(s, 4.7)
        s.ring((0, 0, 0.1), 5.8, 0.42, IRON, turn=FACING)
        for _ in spokes(s, 16):
            s.ball((0, 5.1, 0.3), 0.17, BRASS)


def _kite_shield(s: Sculpture, rim: Material) -> None:
    outline = symmetric([(0, -7), (2.6, -5), (4.4, -1.5), (5, 2.5), (5, 5.4), (2.4, 5.9), (0, 6.8)])
    with s.at((0, 0, -1.5), (-28, -10, 0)):
        s.plate(outline, DARK_WOOD.coloured("#74502f", "#4c3220"), 0.6)
        _straps(s, 3.7)
        s.limb([(x, y, 0.1, 0.4) for x, y in [*outline, outline[0]]], rim)


def _hood(s: Sculpture, foot: Point, height: float, radius: float) -> None:
    with s.at(foot):
        s.limb([(0, radius * 0.7, 0, radius), (0, height - radius, 0, radius * 0.8)], _HOOD)
        s.cylinder((0, -0.3, 0, radius * 1.05), (0, radius, 0, radius * 0.9), _HOOD, 0.3)
        s.ring((0, 0.35, 0), radius, 0.13, ROPE)


def _torch(s: Sculpture, hooded: bool) -> None:
    top = FLAMES["torch"][0]
    s.limb([(0, -3, 0, 0.42), (0, top, 0, 0.62)], WOOD)
    if hooded:
        _hood(s, (0, top - 1.8, 0), 3.6, 1.3)
        return
    helix(s, (top - 2, top - 0.4), 0.66, 3, 0.38, darker(SACKING, 0.5))
    s.ball((0, top + 0.1, 0), (1, 0.95, 1), _EMBERS)


def _candle(s: Sculpture, hooded: bool) -> None:
    top, wax = FLAMES["candle"][0], MATT.coloured("#eadcb0", "#dcc890")
    lathe(s, [(-2.2, 0.6), (-1.8, 0.4), (1.6, 0.4), (2.1, 1.6)], BRASS)
    lathe(s, [(2.1, 0.62), (top - 0.3, 0.56)], wax)
    for index in around(s, 5):
        s.limb([(0, top - 0.4, 0.5, 0.17), (0, top - 1 - index % 3 * 0.5, 0.56, 0.14)], wax, 0.1)
    if hooded:
        _hood(s, (0, 2.9, 0), 3.6, 1.2)


def _lantern(s: Sculpture, hooded: bool) -> None:
    """On a short crook, so that the hand can stay low."""
    s.curve(
        [(0, -2.6, 0, 0.42), (0, 4, 0, 0.4), (-0.7, 7.6, 0, 0.3), (-3.1, 8.3, 0, 0.22)], DARK_WOOD
    )
    s.ball((-3.3, 8.5, 0), 0.3, IRON)
    with s.at((-3.1, 2.5, 0), (0, 8, 0), 0.66):
        if hooded:
            lathe(s, [(0, 2.4), (0.5, 2.4), (1.1, 1.9)], BRASS)
            _hood(s, (0, 1.2, 0), 6.4, 2.4)
            s.ring((0, 8.2, 0), 1.2, 0.19, IRON, turn=FACING)
        else:
            supplies.lantern.sculpt(s)


def _glowstone(s: Sculpture, hooded: bool) -> None:
    grip(s, -2, 2.2, 0.42)
    if hooded:
        _hood(s, (0, 2.2, 0), 3.4, 1.5)
        return
    s.ball((0, 3.7, 0), (1.2, 1.5, 1.2), light("#30b070", "#c8ffd8", 1.1))
    for _ in around(s, 4, 30):
        s.curve([(0, 2, 0.3, 0.16), (0, 3.3, 1.3, 0.14), (0, 4.8, 0.9, 0.08)], IRON)
