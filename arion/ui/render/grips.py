"""Which pictures make up each hand and what it holds."""

import json
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from arion.core.bundle import PICTURES
from arion.game.sight_views import HeldView
from arion.ui.kit.theme import blend
from arion.ui.render.hand_frames import FLAMES, HAND, HELD, SKINS, GripFrame
from arion.ui.render.pixels import WHITE, Colour

_USUAL_SKIN: tuple[str, Colour] = ("skin", (190, 140, 108))
_PALLOR = 1.25  # makes up for the grey in which bare hands are baked
_STAND_INS = {"weapon": "weapon", "launcher": "bow", "shield": "round_shield", "light": "torch"}
# An item's own picture: those that are long lie from corner to corner, with the handle low.
_LONG = {
    "weapon": GripFrame(11.5, (0.2, 0.8)),
    "launcher": GripFrame(12, (0.4, 0.45)),
    "staff": GripFrame(13.5, (0.28, 0.72)),
    "wand": GripFrame(7.5, (0.2, 0.8)),
}
_DIAGONAL = 45
_SHIELD, _ODDMENT = GripFrame(13, (0.5, 0.5)), GripFrame(4.2, (0.5, 1.05))


class GripPart(NamedTuple):
    picture: str
    framing: GripFrame
    frame: int = 0
    turn: float = 0  # that stands it upright
    dye: Colour = WHITE
    flame: tuple[float, float] | None = None  # as in `FLAMES`
    shines: bool = False


def hand_piece(portrait: str, gloves: HeldView | None, exists: Callable[[str], bool]) -> GripPart:
    if gloves:
        picture = f"hands/hand_{gloves.picture.rpartition('/')[2]}"
        return GripPart(picture if exists(picture) else "hands/hand_gloves", HAND)
    hide, colour = _skins().get(portrait, _USUAL_SKIN)
    red, green, blue = (min(part, 255) for part in blend((0, 0, 0), colour, _PALLOR))
    return GripPart(f"hands/hand_{hide}", HAND, dye=(red, green, blue))


def held_piece(held: HeldView, exists: Callable[[str], bool]) -> GripPart:
    """As it was baked to be held; or else its own picture, so that a mod's items show too."""
    name = held.picture.rpartition("/")[2]
    is_covered = held.category == "light" and not held.alight
    if not exists(f"hands/{name}") and (is_covered or not exists(held.picture)):
        name = _STAND_INS.get(held.category, "")
    if exists(baked := f"hands/{name}_hooded" if is_covered else f"hands/{name}"):
        return GripPart(
            baked, HELD, flame=FLAMES.get(name) if held.alight else None, shines=held.alight
        )
    picture = held.picture if exists(held.picture) else f"items/{held.category}"
    if framing := _LONG.get(held.category):
        return GripPart(picture, framing, turn=_DIAGONAL)
    return GripPart(picture, _SHIELD if held.category == "shield" else _ODDMENT, shines=held.alight)


@cache
def _skins() -> dict[str, tuple[str, Colour]]:
    try:
        skins: dict[str, tuple[str, Colour]] = json.loads((PICTURES / SKINS).read_bytes())
    except (OSError, ValueError):
        return {}  # as with a damaged picture, the game goes on
    return skins
