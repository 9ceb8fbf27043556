"""Working, carrying and valuing items."""

from collections.abc import Iterable

from arion.content.heroes import HeroClass
from arion.content.items import Magic
from arion.formulas.stats import AVERAGE_STAT, Stats

MOST_STACKS = 22
PER_WEAPON_BONUS, PER_ARMOUR_BONUS = 30, 50  # gold
FAIR_MARGIN, OPENING_MARGIN = 0.1, 0.5  # from the final price, in the keeper's favour


def device_chance(
    stats: Stats,
    level: int,
    hero_class: HeroClass,
    magics: Iterable[Magic],
    *,
    confused: bool = False,
) -> int:
    """Per cent, of working a staff, a wand or anything else that holds charges."""
    difficulty = max(magic.depth[0] for magic in magics)
    chance = hero_class.device_skill + 2 * (stats["int"] - AVERAGE_STAT) + level - difficulty // 2
    return max(10, min(chance // (1 + confused), 98))


def casting_penalty(clumsiness: int) -> float:
    """Per cent off the chance to cast. No practice makes gestures easy in armour."""
    return clumsiness / 2


def value_of_bonuses(to_hit: int, to_damage: int, armour: int) -> int:
    return PER_WEAPON_BONUS * (to_hit + to_damage) + PER_ARMOUR_BONUS * armour
