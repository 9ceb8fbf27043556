"""The chance to hit, the number of blows, and what armour and resistance take off."""

from arion.content.heroes import HeroClass
from arion.content.items import ItemKind
from arion.content.monsters import MonsterKind
from arion.core.dice import Dice
from arion.formulas.stats import Stats

WORST, BEST = 5, 95  # per cent to hit
BEGINNERS_EXPERTISE = 50
PER_POINT_TO_HIT = 3
POUNDS_WIELDED_PER_STRENGTH = 1.5
FISTS, FIST_STRIKES = Dice(1, 2), 2
MOST_ABSORBED = 60  # per cent
RESISTANCE = 3  # divides the damage
HARDIER_BELOW = 5  # the depth
HARDIER_PER_LEVEL, HARDIEST = 4, 60  # per cent
FRONT_RANK = 3  # of a group of monsters
FRONT_PLACES = 3  # in the party
ACTION = 100  # the energy that one costs a monster
PARRIED, SHIELDED = 33, 20  # per cent of a wound-up move that gets past a parry
SHOT_PER_LEVEL = 1.5  # damage that a talent adds to a shot
GENTLE = 65  # per cent of its wounds that the party takes, in a gentle game


def hit_terms(
    stats: Stats,
    level: int,
    hero_class: HeroClass,
    weapon: ItemKind | None,
    *,
    expertise: int,
    weapon_bonus: int,
    magic: int,
    clumsiness: float,
) -> dict[str, float]:
    """A hero's own part of the chance to hit, in per cent, by the names that the player sees."""
    terms = {
        "Dexterity": 2 * stats["dex"],
        "Weapon": weapon.quality + PER_POINT_TO_HIT * weapon_bonus if weapon else 0,
        "Expertise": BEGINNERS_EXPERTISE + expertise,
        "Training": level * hero_class.training / 10,
        "Magic": PER_POINT_TO_HIT * magic,
        "Clumsy armour": -clumsiness,
    }
    if weapon:
        excess = weapon.weight - stats["str"] * POUNDS_WIELDED_PER_STRENGTH
        terms["Too heavy"] = -max(0, 3 * excess)
    return terms


def within_bounds(chance: float) -> float:
    """No blow is sure, and none is hopeless."""
    return max(WORST, min(chance, BEST))


def blows(stats: Stats, level: int, hero_class: HeroClass, weapon: ItemKind | None) -> int:
    """More for the strong and practised, and with a light weapon."""
    if weapon is None:
        return FIST_STRIKES
    if weapon.category != "weapon":
        return 1
    extra = int((stats["str"] + level) / (12 + 0.7 * weapon.weight))
    return min(1 + extra, hero_class.most_blows)


def absorption(armour: float) -> float:
    """The per cent of a blow that armour takes: one for every two points of its class."""
    return min(max(armour, 0) / 2, MOST_ABSORBED)


def hardiness(kind: MonsterKind, depth: int) -> int:
    """The hit points of one that lives on a generated level, per cent of its kind's.

    A boss is made for its own depth, and needs nothing added for that.
    """
    levels = 0 if "boss" in kind.habits else max(0, depth - HARDIER_BELOW)
    return 100 + min(HARDIER_PER_LEVEL * levels, HARDIEST)
