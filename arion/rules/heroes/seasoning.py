"""A hero made to order for a trial: of some level, with the gear that such a one would have."""

from arion.content.extension import base_of
from arion.content.items import ItemKind
from arion.content.vocabulary import Slot
from arion.formulas.stats import can_manage
from arion.rules.context import Context
from arion.rules.creatures.profile import profile
from arion.rules.heroes.experience import gain_experience, threshold
from arion.rules.items.identify import identify
from arion.rules.items.loot import ENCHANTABLE, at_depth, plain_item
from arion.rules.items.pack import LIGHT_LOAD, give_letter, load, load_limit, stow

LEVELS_PER_BONUS = 4
GOLD_PER_LEVEL = 100
RARE = 1  # things no more frequent than this are prizes, and no part of anybody's kit
HEALING = ("potion_of_healing", "potion_of_greater_healing", "potion_of_superior_healing")
POTIONS = 3
ROOM_FOR_LOOT = 8  # pounds

_IMPROVED = (Slot.WEAPON, Slot.SPARE, Slot.BODY, Slot.SHIELD)  # if the class begins with one
_ADDED = (Slot.HEAD, Slot.FEET, Slot.HANDS, Slot.CLOAK)


def season(ctx: Context, level: int) -> None:
    """Of a newly outfitted hero. Their talents are left for the player to choose."""
    if level <= ctx.hero.level:
        return
    told, content = len(ctx.events), base_of(ctx.content)
    gain_experience(ctx, ctx.hero, threshold(level) - ctx.hero.experience)
    found = [kind for kind, weight in at_depth(content.items.values(), level) if weight > RARE]
    ctx.party.gold += GOLD_PER_LEVEL * level
    for potion in [kind for kind in found if kind.id in HEALING][-1:]:
        identify(ctx, item := plain_item(content, ctx.rng, potion.id, POTIONS))
        stow(ctx, item)
    for slot in (*(slot for slot in _IMPROVED if slot in ctx.hero.equipment), *_ADDED):
        _improve(ctx, slot, found)
    del ctx.events[told:]


def _improve(ctx: Context, slot: Slot, found: list[ItemKind]) -> None:
    worn = ctx.hero.equipment.get(slot)
    old = ctx.kind(worn) if worn else None
    options = [kind for kind in found if _suits(ctx, kind, old, slot)]
    if not (best := max([*filter(None, [old]), *options], key=_worth, default=None)):
        return
    item, bonus = plain_item(ctx.content, ctx.rng, best.id), ctx.hero.level // LEVELS_PER_BONUS
    if slot in (Slot.WEAPON, Slot.SPARE):
        item.to_hit = item.to_damage = bonus
    elif slot is Slot.BODY:
        item.armour_bonus = bonus
    ctx.hero.equipment.pop(slot, None)
    identify(ctx, item)
    give_letter(ctx, item)
    ctx.hero.equipment[slot] = item


def _suits(ctx: Context, kind: ItemKind, old: ItemKind | None, slot: Slot) -> bool:
    """It is used as the old one was, and neither burdens the hero nor spoils their spells."""
    hero = ctx.hero
    if old:
        is_alike = _use(kind) == _use(old)
    else:
        is_alike = kind.slot is slot and kind.category in ENCHANTABLE
    room = max(0, load_limit(ctx, LIGHT_LOAD) - load(ctx) - ROOM_FOR_LOOT) + (
        old.weight if old else 0
    )
    is_caster = hero.hero_class in ctx.content.casters
    clumsiness = (old.clumsiness if old else 0) + (0 if is_caster else hero.level // 2)
    stats = profile(ctx.content, hero).stats
    is_handy = kind.weight <= room and kind.clumsiness <= clumsiness
    return is_alike and is_handy and not kind.cursed and can_manage(stats, kind, enchanted=False)


def _use(kind: ItemKind) -> tuple[object, ...]:
    return kind.category, kind.slot, kind.skill, kind.missile, kind.two_handed


def _worth(kind: ItemKind) -> tuple[float, ...]:
    return kind.damage.mean if kind.damage else 0, kind.multiplier, kind.armour, kind.value
