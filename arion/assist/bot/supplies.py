"""What is worth buying, carrying and picking up."""

from arion.assist.bot import gear
from arion.assist.bot.estimates import harm_of, usual
from arion.assist.bot.notes import mark_key
from arion.assist.bot.player import Player
from arion.assist.bot.usables import Role, banes_of, device_chance, healing_of, powers_of, roles_of
from arion.content import effects
from arion.content.effects import Power
from arion.content.vocabulary import Slot
from arion.formulas.items import MOST_STACKS, value_of_bonuses
from arion.game.commands import Command, Verb, selectors
from arion.game.views import ItemView

QUIVER = 20
VITAL = 1.0
RESALE = 0.4  # of an item's value
UNKNOWN_VALUE = 150  # gold, on the chance that it is something fine
TURNS_OF_FARE, TURNS_OF_LIGHT = 4500, 4000

# The worth of the first of a sort, and how many are worth having.
_STOCK: dict[Role, tuple[float, int]] = {
    Role.RECALL: (0.5, 3),
    Role.ESCAPE: (0.1, 4),
    Role.BLINK: (0.02, 3),
    Role.IDENTIFY: (0.02, 4),
    Role.UNCURSE: (0.02, 1),
    Role.RESTORE: (0.03, 1),
}


def gold_per_worth(player: Player) -> float:
    """What strength costs in the shops, which rises with depth."""
    return 800.0 * (player.deepest + 2)


def usefulness(player: Player, item: ItemView, owned: int) -> float:
    """Of one more like it, to somebody who has `owned` of them. In the units of `worth`."""
    if not item.kind:
        return 0.0
    kind = player.content.items[item.kind]
    if banes := banes_of(player.content, item):
        boss = player.content.monsters[banes[0].monster]
        return VITAL * (boss.level >= min(player.deepest, player.quest_depth))
    if item.category in ("light", "oil") and (use := _lighting(player, item, owned)):
        return use
    if item.category == "ammunition":
        owned += sum(
            o.count
            for o in player.pack
            if o.count > owned and gear.fits_bow(player, o) and o.kind != item.kind
        )
        return 0.01 * (gear.fits_bow(player, item) and owned < QUIVER)
    if item.category == "launcher":
        return 0.03 * gear.is_wanted_bow(player, item)
    if item.fits:
        return max(gear.best_fitting(player, item).gain, _as_a_digger(player, item))
    if kind.picking:
        rivals = (player.content.items[i.kind].picking for i in _others(player, item) if i.kind)
        return 0.04 * (not owned and kind.picking > max(rivals, default=0))
    if item.category in ("key", "page"):
        return VITAL
    powers = powers_of(player.content, item)
    use = max((_of_power(player, item, power, owned) for power in powers), default=0.0)
    if kind.is_individual:
        twins = [i for i in _others(player, item) if i.kind == item.kind]
        is_carried = any(item is own for own in player.items)
        is_spare = any(not is_carried or twin.letter < item.letter for twin in twins)
        return 0.0 if is_spare else 3 * use * device_chance(player.content, player.hero, item) ** 2
    return use


def _others(player: Player, item: ItemView) -> list[ItemView]:
    return [other for other in player.items if other is not item]


def _as_a_digger(player: Player, item: ItemView) -> float:
    def digs(tool: ItemView) -> bool:
        return bool(tool.kind and player.content.items[tool.kind].digging)

    is_light = item.weight <= player.view.load_limit / 20
    return 0.015 * (digs(item) and is_light and not any(map(digs, _others(player, item))))


def _lighting(player: Player, item: ItemView, owned: int) -> float:
    """Fuel for the light in hand."""
    lamp, kinds = player.worn.get(Slot.LIGHT), player.content.items
    burning = kinds[lamp.kind] if lamp and lamp.kind else None
    if not item.kind or (burning and not burning.fuel):
        return 0.0
    kind = kinds[item.kind]
    suits = (item.category == "oil") == bool(burning and burning.refillable)
    lasts = kind.fuel >= TURNS_OF_LIGHT / 4 and not kind.refillable
    return VITAL * 0.5**owned * (suits and lasts and owned * kind.fuel < TURNS_OF_LIGHT)


def _of_power(player: Player, item: ItemView, power: Power, owned: int) -> float:
    roles = roles_of(player.content, power)
    return max((_in_role(player, item, power, role, owned) for role in roles), default=0.0)


def _in_role(player: Player, item: ItemView, power: Power, role: Role, owned: int) -> float:
    hero, depth = player.hero, player.deepest
    rivals = [m for m in player.known(role) if not m.item or m.item.kind != item.kind]
    if role in (Role.FOOD, Role.WATER):
        return _as_fare(player, item, power, role, owned)
    if role is Role.HEAL:
        share = healing_of(power) / hero.max_hp
        better = sum(m.item.count for m in rivals if m.item and m.healing > healing_of(power))
        return 0.25 * min(share, 0.5) * 0.85 ** (owned + better) * (share > 0.15 and owned < 15)
    if role is Role.MANA:
        gain = sum(e.amount.mean for e in power if isinstance(e, effects.RestoreMana))
        return 0.04 * min(gain / hero.max_mana, 1) * 0.7**owned if hero.max_mana else 0.0
    if role is Role.ATTACK:
        own = gear.own_figures(player).damage_to(usual(player.content, depth)[0])
        best = max([own, *(harm_of(m.power) for m in rivals if not m.item or m.item.charges)])
        return 0.04 * min(harm_of(power) / best - 1, 2) * 0.7**owned
    if role is Role.BOON:
        return 0.02 * 0.6**owned * (depth >= 8)
    if role is Role.GAIN:
        return 0.035 * (
            not any(isinstance(e, effects.ChangeStat) and e.stat == "cha" for e in power)
        )

    if role not in _STOCK or any(not usable.item for usable in rivals):
        return 0.0
    first, most = _STOCK[role]
    if (role is Role.UNCURSE and is_cursed(player)) or (role is Role.RESTORE and hero.drained):
        first = 0.2
    owned += sum(m.item.count for m in rivals if m.item)
    return first * 0.6**owned * (owned < most)


def _as_fare(player: Player, item: ItemView, power: Power, role: Role, owned: int) -> float:
    if item.category not in ("food", "drink") or len(power) > 1:
        return 0.0
    each = _turns_in(power)
    others = sum(
        m.item.count * _turns_in(m.power)
        for m in player.known(role)
        if m.item and m.item.kind != item.kind and m.item.category == item.category
        if m.item.count > owned
    )
    lack = 1 - (others + owned * each) / (TURNS_OF_FARE * (1 + len(player.view.party)) / 2)
    return VITAL * lack if lack > 0 and each >= 1000 else 0.0


def _turns_in(power: Power) -> int:
    return sum(max(e.food, e.water) for e in power if isinstance(e, effects.Nourish))


def is_cursed(player: Player) -> bool:
    return any(item.cursed for item in player.worn.values())


def owned_like(player: Player, item: ItemView) -> int:
    return sum(other.count for other in player.pack if other.kind == item.kind)


def resale(player: Player, item: ItemView) -> float:
    if not item.kind:
        return UNKNOWN_VALUE * RESALE * item.count
    value = player.content.items[item.kind].value
    if item.category != "ammunition":
        value += value_of_bonuses(item.to_hit or 0, item.to_damage or 0, item.armour_bonus or 0)
    if item.ego:
        value += player.content.egos[item.ego].value
    elif item.fits and not item.identified:
        value += UNKNOWN_VALUE * (4 if item.sensed else 1)
    return 0.0 if item.cursed else value * RESALE * item.count


def keeping(player: Player, item: ItemView) -> float:
    """What a stack is worth in the pack, in gold, less the bother of its weight."""
    bother = item.weight * (1 + player.deepest / 3) * 150 / player.view.load_limit
    use = usefulness(player, item, 0) * item.count**0.5
    return max(use * gold_per_worth(player), resale(player, item)) - bother


def pick_up(player: Player) -> bool:
    view, notes = player.view, player.notes
    if not view.underfoot:
        return False
    marks = {mark_key(m) for m in view.things if m.at == view.at and m.kind == "item"}
    if marks <= notes.inspected and notes.tries[view.at, "get"]:
        return False
    notes.tries[view.at, "get"] += 1
    floor = zip(selectors(), view.underfoot, strict=False)
    offers = [(keeping(player, item), letter, item) for letter, item in floor]
    for value, letter, item in sorted(offers, key=lambda offer: -offer[0]):
        is_wanted = value > 0 and notes.tries[view.at, "get"] < 2 * MOST_STACKS
        if is_wanted and _take(player, item, letter, value):
            return True
    notes.inspected |= marks
    return False


def _take(player: Player, item: ItemView, letter: str, value: float) -> bool:
    """Or drops something worth less, to make room for it."""
    view, pack = player.view, player.pack
    stacks = not item.fits and any(o.look == item.look and o.kind == item.kind for o in pack)
    has_room = stacks or len(pack) < MOST_STACKS or item.category in ("page", "gold")
    is_light = view.load + item.weight <= view.load_limit
    if has_room and is_light and player.attempt(Command(Verb.GET, letter)):
        return True
    spare = view.load_limit - view.load
    rivals = [(keeping(player, o), o) for o in pack if spare + o.weight >= item.weight]
    least, worst = min(rivals, key=lambda rival: rival[0], default=(value, None))
    return worst is not None and 1.3 * least + 5 < value and drop(player, worst)


def lighten(player: Player) -> bool:
    if player.view.load <= player.view.load_limit or player.view.shop:
        return False
    heavy = [item for item in player.pack if item.weight >= 1]
    worst = min(heavy, key=lambda item: keeping(player, item) / item.weight, default=None)
    return worst is not None and drop(player, worst)


def drop(player: Player, item: ItemView) -> bool:
    return player.attempt(Command(Verb.DROP, item.letter, text=str(item.count)))
