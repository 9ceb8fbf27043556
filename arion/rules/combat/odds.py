"""The one hit formula: a sum of percentages, and then the multipliers."""

from fractions import Fraction
from typing import NamedTuple

from arion.content.vocabulary import Order, Slot, WeaponSkill
from arion.core.dice import Dice
from arion.rules.context import Context, Fighter, Foe, actor
from arion.rules.creatures.profile import clamp, class_of, is_helpless, items_in_use, profile
from arion.rules.heroes.stamina import VIGOURS, weariness
from arion.rules.items.pack import burden
from arion.rules.senses.sight import if_seen
from arion.world.actors import Hero
from arion.world.items import Item

WORST, BEST = 5, 95
BEGINNERS_EXPERTISE = 50
PER_POINT_TO_HIT = 3
POUNDS_WIELDED_PER_STRENGTH = 1.5
FISTS, FIST_STRIKES = Dice(1, 2), 2
IMPROVISED = Dice(1, 3)
HALF = Fraction(1, 2)
BY_BURDEN = (("", Fraction(1)), ("Encumbered", Fraction(7, 8)), ("Heavily laden", HALF))
BY_WEARINESS = (Fraction(1), Fraction(7, 8), Fraction(5, 8), Fraction(1, 4))
BY_STYLE: dict[Order, int] = {"thrust": 15, "slash": -15}


class Odds(NamedTuple):
    terms: dict[str, int]
    multipliers: dict[str, Fraction]

    @property
    def total(self) -> int:
        chance = Fraction(sum(self.terms.values()))
        for multiplier in self.multipliers.values():
            chance *= multiplier
        return int(chance)

    @property
    def percent(self) -> int:
        return clamp(self.total, WORST, BEST)


def weapon_of(hero: Hero) -> Item | None:
    return hero.equipment.get(Slot.WEAPON)


def left_weapon(ctx: Context, hero: Hero) -> Item | None:
    held = hero.equipment.get(Slot.SHIELD)
    return held if held and ctx.kind(held).category == "weapon" else None


def skill_with(ctx: Context, weapon: Item | None) -> WeaponSkill:
    if weapon is None:
        return "fist"
    kind = ctx.kind(weapon)
    return "bow" if kind.category == "launcher" else kind.skill


def melee_dice(ctx: Context, weapon: Item | None) -> Dice:
    if weapon is None:
        return FISTS
    kind = ctx.kind(weapon)
    return kind.damage if kind.category == "weapon" and kind.damage else IMPROVISED


def blows(ctx: Context, hero: Hero, weapon: Item | None) -> int:
    """More for the strong and practised, and with a light weapon."""
    if weapon is None:
        return FIST_STRIKES
    if ctx.kind(weapon).category != "weapon":
        return 1
    vigour = profile(ctx.content, hero).stats["str"] + hero.level
    extra = int(vigour / (12 + 0.7 * ctx.kind(weapon).weight))
    return min(1 + extra, class_of(ctx.content, hero).most_blows)


def clumsiness(ctx: Context, hero: Hero) -> int:
    worn = sum(ctx.kind(item).clumsiness for item in items_in_use(ctx.content, hero))
    return max(0, worn - hero.armour_expertise)


def hero_odds(
    ctx: Context, hero: Hero, weapon: Item | None, foe: Foe | None, *, known_only: bool = False
) -> Odds:
    figures = profile(ctx.content, hero, known_only=known_only)
    terms = {
        "Dexterity": 2 * figures.stats["dex"],
        "Weapon": 0,
        "Expertise": BEGINNERS_EXPERTISE + hero.expertise.get(skill_with(ctx, weapon), 0),
        "Training": hero.level * class_of(ctx.content, hero).training // 10,
        "Magic": PER_POINT_TO_HIT * figures.to_hit,
        "Clumsy armour": -clumsiness(ctx, hero),
        hero.order.title(): BY_STYLE.get(hero.order, 0),
    }
    if weapon:
        kind = ctx.kind(weapon)
        bonus = weapon.to_hit if weapon.identified or not known_only else 0
        terms["Weapon"] = kind.quality + PER_POINT_TO_HIT * bonus
        excess = kind.weight - figures.stats["str"] * POUNDS_WIELDED_PER_STRENGTH
        terms["Too heavy"] = -max(0, int(3 * excess))
    tired = weariness(ctx, hero)
    factors = (BY_BURDEN[burden(ctx)], (VIGOURS[tired].title(), BY_WEARINESS[tired]))
    multipliers = {name: factor for name, factor in factors if factor != 1}
    if weapon and weapon is hero.equipment.get(Slot.SHIELD):
        multipliers["Left hand"] = Fraction(hero.left_hand, 100)
    if foe and not if_seen(ctx, foe):
        multipliers["Unseen foe"] = HALF
        if known_only:
            foe = None
    return _against(ctx, hero, foe, Odds(terms, multipliers))


def monster_odds(ctx: Context, foe: Foe, hero: Hero) -> Odds:
    figures = profile(ctx.content, foe.monster)
    terms = {"Skill": ctx.species(foe.group).skill, "Magic": PER_POINT_TO_HIT * figures.to_hit}
    multipliers = {"Unseen foe": HALF} if "blind" in figures.traits else {}
    return _against(ctx, foe, hero, Odds(terms, multipliers))


def _against(ctx: Context, attacker: Fighter, target: Fighter | None, odds: Odds) -> Odds:
    for condition, name in (("fear", "Afraid"), ("confusion", "Confused")):
        if condition in actor(attacker).conditions:
            odds.multipliers[name] = HALF
    if target:
        odds.terms["Foe's armour"] = -profile(ctx.content, actor(target)).armour
        asleep = isinstance(target, Foe) and target.group.mood == "asleep"
        if asleep or is_helpless(ctx.content, actor(target)):
            odds.multipliers["Helpless foe"] = Fraction(3, 2)
    return odds
