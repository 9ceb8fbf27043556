"""What follows from a hero's stats."""

from collections.abc import Mapping

from arion.content.items import ItemKind
from arion.content.vocabulary import Stat

Stats = Mapping[Stat, int]

LOWEST_STAT, HIGHEST_STAT = 3, 30
AVERAGE_STAT = 10
NORMAL_PACE, SLOWEST_PACE = 100, 30
PACE_PER_POINT_OF_SPEED = 2
ENCHANTED_RELIEF = 4  # points of strength


def armour_bonus(stats: Stats) -> int:
    return (stats["dex"] - AVERAGE_STAT) // 2


def damage_bonus(stats: Stats) -> int:
    return int((stats["str"] - AVERAGE_STAT) / 2.5)


def pace(stats: Stats, granted: int) -> int:
    """Per cent of normal speed, with what gear and conditions have `granted`."""
    own = NORMAL_PACE + PACE_PER_POINT_OF_SPEED * (stats["spe"] - AVERAGE_STAT)
    return max(own + granted, SLOWEST_PACE)


def hit_points_from(constitution: int, levels: int) -> float:
    """What constitution adds to the hit dice of so many levels gained."""
    return levels * (constitution - 8) / 3


def might(stats: Stats) -> int:
    return 2 * stats["str"] + stats["dex"]


def requirements(kind: ItemKind, *, enchanted: bool) -> tuple[int, int]:
    """The strength and the might that it asks for. Gear known to be `enchanted` asks less."""
    if enchanted and kind.category != "shield":
        return max(0, kind.needs_strength - ENCHANTED_RELIEF), kind.needs_might * 3 // 5
    return kind.needs_strength, kind.needs_might


def can_manage(stats: Stats, kind: ItemKind, *, enchanted: bool) -> bool:
    needs_strength, needs_might = requirements(kind, enchanted=enchanted)
    return stats["str"] >= needs_strength and might(stats) >= needs_might
