"""The one hit formula: a sum of percentages, and then the multipliers."""

from fractions import Fraction
from typing import NamedTuple

from arion.content.vocabulary import Knack, Order, Slot, WeaponSkill
from arion.core.dice import Dice
from arion.formulas import combat
from arion.formulas.combat import FISTS, PER_POINT_TO_HIT, within_bounds
from arion.formulas.stealth import SURPRISE
from arion.rules.context import Context, Fighter, Foe, actor
from arion.rules.creatures.profile import class_of, has, is_helpless, items_in_use, profile
from arion.rules.heroes.stamina import VIGOURS, weariness
from arion.rules.items.pack import burden
from arion.rules.monsters.dispositions import can_be_surprised
from arion.rules.senses.sight import if_seen
from arion.world.actors import Group, Hero
from arion.world.items import Item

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
        return int(within_bounds(self.total))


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


def knack_of(ctx: Context, hero: Hero) -> Knack | None:
    weapon = weapon_of(hero)
    return ctx.kind(weapon).knack if weapon else None


def melee_dice(ctx: Context, weapon: Item | None) -> Dice:
    if weapon is None:
        return FISTS
    kind = ctx.kind(weapon)
    return kind.damage if kind.category == "weapon" and kind.damage else IMPROVISED


def blows(ctx: Context, hero: Hero, weapon: Item | None) -> int:
    stats, kind = profile(ctx.content, hero).stats, ctx.kind(weapon) if weapon else None
    return combat.blows(stats, hero.level, class_of(ctx.content, hero), kind)


def clumsiness(ctx: Context, hero: Hero) -> int:
    worn = sum(ctx.kind(item).clumsiness for item in items_in_use(ctx.content, hero))
    return max(0, worn - hero.armour_expertise)


def hero_odds(
    ctx: Context,
    hero: Hero,
    weapon: Item | None,
    foe: Foe | None,
    *,
    known_only: bool = False,
    in_style: bool = True,
) -> Odds:
    """The attack styles are for blows, and not for missiles or bashes."""
    figures = profile(ctx.content, hero, known_only=known_only)
    own = combat.hit_terms(
        figures.stats,
        hero.level,
        class_of(ctx.content, hero),
        ctx.kind(weapon) if weapon else None,
        expertise=hero.mastery(skill_with(ctx, weapon)),
        weapon_bonus=weapon.to_hit if weapon and (weapon.identified or not known_only) else 0,
        magic=figures.to_hit,
        clumsiness=clumsiness(ctx, hero),
    )
    terms = {name: int(term) for name, term in own.items()}
    if in_style:
        terms[hero.order.title()] = BY_STYLE.get(hero.order, 0)
    tired = weariness(ctx, hero)
    factors = (BY_BURDEN[burden(ctx)], (VIGOURS[tired].title(), BY_WEARINESS[tired]))
    multipliers = {name: factor for name, factor in factors if factor != 1}
    if weapon and weapon is hero.equipment.get(Slot.SHIELD):
        multipliers["Left hand"] = Fraction(hero.left_hand, 100)
    if foe and not if_seen(ctx, foe):
        if "fights_by_ear" not in figures.traits:
            multipliers["Unseen foe"] = HALF
        if known_only:
            foe = None
    return _against(ctx, hero, foe, Odds(terms, multipliers))


def surprise(ctx: Context, hero: Hero, group: Group, *, by_hand: bool = True) -> int:
    """How many times the damage a first blow would do, which is then sure to land; or else 1."""
    if not can_be_surprised(ctx, group):
        return 1
    if not by_hand:
        return SURPRISE
    return SURPRISE + profile(ctx.content, hero).surprise + (knack_of(ctx, hero) == "surprise")


def opening(ctx: Context, hero: Hero, foe: Foe) -> int:
    """As `surprise`, for one who knows what to do with a foe that has dropped its guard."""
    if "exposed" not in foe.monster.conditions and not is_helpless(ctx.content, foe.monster):
        return 1
    return 1 + (knack_of(ctx, hero) == "surprise") + has(ctx.content, hero, "opportunist")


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
        if is_helpless(ctx.content, actor(target)):
            odds.multipliers["Helpless foe"] = Fraction(3, 2)
    return odds
