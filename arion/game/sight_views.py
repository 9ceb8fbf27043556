"""The parts of a view that are only there to be seen."""

from typing import Literal

from arion.content.vocabulary import Category, Knack
from arion.core.geometry import Cell
from arion.game.view_part import ViewPart


class HeldView(ViewPart, frozen=True, kw_only=True):
    picture: str  # that of its look, while its kind is unknown
    category: Category
    knack: Knack | None = None
    two_handed: bool = False
    alight: bool = False  # of a light: it has fuel, and no hood


class HandsView(ViewPart, frozen=True, kw_only=True):
    """The hero's."""

    weapon: HeldView | None = None
    off_hand: HeldView | None = None  # a shield, or a second weapon
    light: HeldView | None = None
    gloves: HeldView | None = None


class RemainsView(ViewPart, frozen=True, kw_only=True):
    """Something in sight that is done with."""

    at: Cell
    kind: Literal["corpse", "chest"]
    name: str  # "the remains of a kobold", "a broken chest"
    picture: str  # of a corpse, that of the living monster
    size: float = 0  # of that monster
    number: int = 0  # tells one corpse from another
