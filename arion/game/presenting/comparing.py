"""What putting an item on would change, as far as the character knows."""

from typing import NamedTuple

from msgspec.structs import replace

from arion.content.definition import Grants
from arion.content.vocabulary import STAT_NAMES, Slot
from arion.core.dice import Dice
from arion.formulas import combat
from arion.game.item_views import Change, Comparison
from arion.game.presenting.grants import describe_grants
from arion.rules.combat import odds
from arion.rules.context import Context
from arion.rules.creatures.profile import class_of, items_in_use, profile
from arion.rules.items.equipment import displaced_by, natural_slot, shortfall, slot_of
from arion.rules.senses.naming import bare_name
from arion.world.actors import Hero
from arion.world.items import Item


class _Figure(NamedTuple):
    words: str
    worth: float | None  # more is better


def compare(ctx: Context, hero: Hero, item: Item) -> Comparison | None:
    slot = natural_slot(ctx, hero, item)
    if slot is None or slot_of(hero, item) not in (None, Slot.SPARE):
        return None
    displaced = displaced_by(ctx, hero, item, slot)
    kept = {place: worn for place, worn in hero.equipment.items() if worn not in (item, *displaced)}
    dressed = replace(hero, equipment=kept | {slot: item})
    before, after = _figures(ctx, hero), _figures(ctx, dressed)
    had, has = _gifts(ctx, hero), _gifts(ctx, dressed)
    return Comparison(
        slot=slot,
        replaces=tuple(old.letter for old in displaced),
        changes=tuple(
            _change(name, before[name], now) for name, now in after.items() if now != before[name]
        ),
        gains=tuple(gift for gift in has if gift not in had),
        losses=tuple(gift for gift in had if gift not in has),
        hindrance=_hindrance(ctx, hero, item, displaced),
    )


def damage_in_words(ctx: Context, hero: Hero) -> str:
    return _damage(ctx, hero).words


def _change(name: str, before: _Figure, after: _Figure) -> Change:
    better = None
    if before.worth is not None and after.worth is not None and before.worth != after.worth:
        better = after.worth > before.worth
    return Change(name=name, before=before.words, after=after.words, better=better)


def _hindrance(ctx: Context, hero: Hero, item: Item, displaced: list[Item]) -> str:
    if needs := shortfall(ctx, hero, item):
        return f"Needs {needs}."
    stuck = (old for old in displaced if old.curse_known)
    return next((f"A curse keeps the {bare_name(ctx, old)} in its place." for old in stuck), "")


def _figures(ctx: Context, hero: Hero) -> dict[str, _Figure]:
    known, weapon = profile(ctx.content, hero, known_only=True), odds.weapon_of(hero)
    chance = sum(odds.hero_odds(ctx, hero, weapon, None, known_only=True).terms.values())
    kind = ctx.kind(weapon) if weapon else None
    blows = combat.blows(known.stats, hero.level, class_of(ctx.content, hero), kind)
    din = sum(ctx.kind(item).din for item in items_in_use(ctx.content, hero)) - known.stealth
    return {
        "armour class": _Figure(str(known.armour), known.armour),
        "skill": _Figure(f"{chance}%", chance),
        "blows": _Figure(str(blows), blows),
        "damage": _damage(ctx, hero),
        "knack": _Figure(odds.knack_of(ctx, hero) or "none", None),
        "light": _Figure(str(known.light), known.light),
        "noise": _Figure(f"{din:+}" if din else "0", -din),
        "pace": _Figure(f"{known.pace}%", known.pace),
        "hearing": _Figure(f"{known.hearing:+}" if known.hearing else "0", known.hearing),
        "searching": _Figure(f"{known.search:+}%", known.search),
    } | {STAT_NAMES[stat]: _Figure(str(value), value) for stat, value in known.stats.items()}


def _damage(ctx: Context, hero: Hero) -> _Figure:
    """An unidentified weapon is taken to be a plain one of its kind."""
    weapon, bonus = odds.weapon_of(hero), profile(ctx.content, hero, known_only=True).to_damage
    is_a_guess = False
    if weapon and ctx.kind(weapon).category == "weapon":
        is_a_guess = not weapon.identified
        bonus += 0 if is_a_guess else weapon.to_damage
    plain = odds.melee_dice(ctx, weapon)
    dice = Dice(plain.count, plain.sides, plain.bonus + bonus)
    return _Figure(f"usually {dice}" if is_a_guess else str(dice), dice.mean)


def _gifts(ctx: Context, hero: Hero) -> list[str]:
    known = profile(ctx.content, hero, known_only=True)
    each = [
        *(Grants(resists=(element,)) for element in sorted(known.resists)),
        *(Grants(wards=(ward,)) for ward in sorted(known.wards)),
        Grants(traits=tuple(sorted(known.traits))),
    ]
    return [gift for grants in each for gift in describe_grants(ctx.content, grants)]
