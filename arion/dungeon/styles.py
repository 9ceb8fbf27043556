"""What sets each region's levels apart, as `layouts.toml` describes it."""

from functools import cache

import msgspec

from arion.content.loader import read_entries
from arion.content.vocabulary import PropKind, Region
from arion.core.bundle import DATA


class Style(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    depth: int
    layouts: tuple[str, ...]
    rooms: dict[str, int]
    doors: int
    detour: int
    veins: int
    rich: int
    monuments: tuple[PropKind, ...]
    clutter: tuple[PropKind, ...]


@cache
def style_at(depth: int) -> tuple[Region, Style]:
    """The deepest region that has begun by that depth."""
    styles = read_entries(DATA / "layouts.toml", Style)
    begun = [region for region, style in styles.items() if style.depth <= depth]
    region = max(begun, key=lambda region: styles[region].depth)
    return msgspec.convert(region, Region), styles[region]
