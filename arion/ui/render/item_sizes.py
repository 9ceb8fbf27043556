"""How large an item lies on the floor. It goes by the look, and so gives nothing away."""

from collections.abc import Mapping
from typing import NamedTuple

from arion.content.catalogue import Content
from arion.content.items import ItemKind, Look
from arion.content.vocabulary import Category, Slot


class Bulk(NamedTuple):
    size: float  # the side of its picture, in cells
    stretch: float = 1.0  # less, if it lies flat


_LYING = 0.55
_GARMENT = Bulk(0.27, 0.45)
_SMALLEST, _LARGEST, _A_POUND = 0.085, 0.3, 0.125
_BULKS: dict[Category, Bulk] = {
    "ring": Bulk(0.055),
    "amulet": Bulk(0.1, 0.7),
    "key": Bulk(0.1, 0.7),
    "mushroom": Bulk(0.085),
    "potion": Bulk(0.115),
    "scroll": Bulk(0.13, 0.8),
    "page": Bulk(0.12, _LYING),
    "gold": Bulk(0.14),
    "wand": Bulk(0.16, _LYING),
    "ammunition": Bulk(0.18, _LYING),
    "launcher": Bulk(0.3, _LYING),
    "shield": Bulk(0.25, 0.7),
    "staff": Bulk(0.42, 0.4),
    "light": Bulk(0.16),
}


def item_faces(content: Content) -> Mapping[str, ItemKind | Look]:
    """By the id that an item's mark has."""
    return {**content.looks, **content.items}


def bulk_of(face: ItemKind | Look | None) -> Bulk:
    """Of its kind, or of its look while that is all that is known."""
    if face and face.category in _BULKS:
        return _BULKS[face.category]
    if isinstance(face, ItemKind) and face.slot in (Slot.BODY, Slot.CLOAK):
        return _GARMENT
    size = _A_POUND * face.weight ** (1 / 3) if isinstance(face, ItemKind) else _A_POUND
    size = min(max(size, _SMALLEST), _LARGEST)
    return Bulk(size * 1.25, 0.45) if face and face.category == "weapon" else Bulk(size)
