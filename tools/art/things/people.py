"""Whole standing figures of people who can be talked to, with the portraits' heads."""

from dataclasses import replace
from typing import Literal

from PIL import ImageColor

from tools.art.sculpt import Array, Material, Sculpture, mix, vec
from tools.art.sculpt.space import rotation
from tools.art.things.belongings import HOLDS, Hold
from tools.art.things.costume import Extra, ornament
from tools.art.things.face import Features, head
from tools.art.things.hair import Barber, Beard, Style
from tools.art.things.materials import DARK_LEATHER, darker, shaded
from tools.art.things.shape import shape
from tools.art.things.wardrobe import WAIST, Hat, Layer, hat_on, skirt, wear

Cut = Literal["jacket", "tunic", "smock", "robe", "dress"]

# How far each cut falls from the waist, and how far its hem stands out.
_SKIRTS: dict[Cut, tuple[float, float]] = {
    "jacket": (17, 5),
    "tunic": (36, 8),
    "smock": (58, 9),
    "robe": (93, 12),
    "dress": (88, 20),
}
_HOVER = 16
_HEAD_SCALE = 1.42  # larger than life, so that a face reads from a few steps away


@shape()
def person(
    s: Sculpture,
    *,
    skin: Material,
    hair: Material,
    cloth: Material,
    trim: Material,  # of the layers and the hat
    cut: Cut,
    face: Features,
    hands: tuple[str, str],  # among HOLDS: on the viewer's left, and right
    sleeves: Material | None = None,
    hose: Material | None = None,  # with none, the legs and feet are bare
    layers: tuple[Layer, ...] = (),
    hat: Hat = "none",
    style: Style = "bald",
    beard: Beard = "none",
    extras: tuple[Extra, ...] = (),
    stature: float = 1,
    girth: float = 1,
    stoop: float = 0,  # degrees
    ghostly: bool = False,
) -> None:
    if unknown := set(hands) - set(HOLDS):
        raise ValueError(f"a hand cannot do or hold {min(unknown)!r}")
    length, flare = _SKIRTS[cut]
    bend = (0, stoop, 0)
    aside = stoop * 1.1  # a bent back only shows from the side
    cloth = replace(cloth, pattern="folds", bump=0.35, size=1.4)
    with s.at((0, _HOVER if ghostly else 0, 0), (aside, 0, 0), stature):
        if not ghostly:
            _legs(s, hose, skin, girth)
        with s.at((0, WAIST, 0)):
            skirt(s, cloth, girth, length, flare)
            with s.at(turn=bend):
                _trunk(s, cloth, skin, girth)
            for layer in layers:
                with s.at(turn=bend if layer == "shawl" else (0, 0, 0)):
                    wear(s, layer, trim, girth, flare / length)
        for side in s.mirrored():
            shoulder = vec(0, WAIST, 0) + rotation(*bend) @ vec(9 + 8 * girth, 32, 0)
            _arm(s, shoulder, HOLDS[hands[side > 0]], sleeves or cloth, skin, girth)
        neck = vec(0, WAIST, 0) + rotation(*bend) @ vec(0, 47, 1)
        with s.at(neck + vec(0, 12, 1), (-6 - aside * 0.7, -3, 2), _HEAD_SCALE / stature**0.5):
            head(s, face, skin, hair)
            for extra in extras:
                ornament(s, extra, skin, face.width)
            barber = Barber(s, hair, face.width)
            barber.style(style)
            barber.beard(beard, face.mouth)
            hat_on(s, hat, trim, face.width)
    if ghostly:
        s.strokes = [replace(each, material=_spectral(each.material)) for each in s.strokes]


def _legs(s: Sculpture, hose: Material | None, skin: Material, girth: float) -> None:
    shoe = DARK_LEATHER if hose else skin
    for _ in s.mirrored():
        x = 8 * girth
        leg = [(x - 2, 88, 0, 8), (x, 52, 1.5, 5.6), (x + 1, 37, -0.5, 5.6), (x + 2, 8, 0, 3.5)]
        s.limb([(*knot[:3], knot[3] * girth**0.5) for knot in leg], hose or skin)
        s.limb([(x + 2, 4, -1, 4.4), (x + 6, 3, 14, 3.8)], shoe, 1.5)
        if hose:
            s.cylinder((x + 2, 4, 0, 4.8), (x + 1, 30, 0, 6.8 * girth**0.5), shoe, rounding=1)


def _trunk(s: Sculpture, cloth: Material, skin: Material, girth: float) -> None:
    s.limb([(0, 38, -1, 5.6), (0, 52, 0, 5)], skin)
    s.ball((0, 8, 0), (13.4 * girth, 22, 12.6 * girth), cloth)
    s.ball((0, 25, 0), (5 + 11 * girth, 17, 12 * girth), cloth, 3)
    for _ in s.mirrored():
        s.limb([(4, 39, -2, 4.5), (8 + 8 * girth, 32.5, 0, 5.6)], cloth, 2)
    s.ring((0, 42, 0), 6.4, 1.7, darker(cloth, 0.75), turn=(0, 18, 0))


def _arm(
    s: Sculpture, shoulder: Array, hold: Hold, sleeve: Material, skin: Material, girth: float
) -> None:
    elbow, hand = shoulder + vec(*hold.elbow), shoulder + vec(*hold.hand)
    cuff, thick = mix(elbow, hand, 0.72), 5.4 * girth**0.5
    s.limb([(*shoulder, thick * 1.1), (*elbow, thick * 0.92)], sleeve, 1)
    s.cylinder((*elbow, thick * 0.9), (*cuff, thick * 0.85), sleeve, rounding=1)
    s.limb([(*cuff, 2.9), (*hand, 2.6)], skin)
    with s.along(hand, hand - elbow):
        s.ball((0, 0.5, 0), (4.1, 4.4, 3.4 if hold.thing else 2.2), skin, 1)
        s.limb([(-3, -1, 1, 1.5), (-5.6, 3, 2, 1.2)], skin, 0.5)
        for x in (-2.7, -0.9, 0.9, 2.7):
            tip = (x, 4, 3.4) if hold.thing else (x * 1.4, 10 - abs(x) * 0.6, 0.5)
            s.limb([(x, 3, 0, 1.2), (*tip, 1.05)], skin)
    if hold.thing:
        with s.at(hand):
            hold.thing(s, -hand[1])


def _spectral(material: Material) -> Material:
    """Pale blue and translucent, but as light or dark as it was, so that the face survives."""
    if material.glow >= 1:
        return material
    level = 0.2 + sum(ImageColor.getrgb(material.colour)[:3]) / 765
    colour = shaded("#a0d4e4", level)
    return replace(material, colour=colour, tint=None, rough=0, glow=0.1, opacity=0.85, fade=0.42)
