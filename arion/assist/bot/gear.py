"""Wearing and holding the best that is carried."""

from collections.abc import Iterator

from arion.assist.bot.estimates import Figures, Outfit, figures, worth
from arion.assist.bot.notes import GearChoice, item_key
from arion.assist.bot.player import Player
from arion.content.vocabulary import FINGERS, Slot
from arion.formulas.stats import can_manage
from arion.game.commands import Command, Verb
from arion.game.views import ItemView

WORTH_CHANGING = 0.002
MOST_CHANGES = 6  # into one item: at a stat's cap, each of two can seem better than the other
RISK_OF_A_CURSE = 0.04
COMPANIONS_SHARE = 0.6  # what their strength counts for, beside the hero's


def own_figures(player: Player) -> Figures:
    hero = player.hero
    key = (hero.level, hero.armour, *hero.stats.values())
    if key not in player.figures:
        worn = player.worn
        player.figures[key] = figures(player.content, hero, worn, worn)._replace(armour=hero.armour)
    return player.figures[key]


def fighting_outfit(player: Player) -> dict[Slot, ItemView]:
    """What is worn, with the blade in hand and not the bow."""
    worn = player.worn
    spare = worn.pop(Slot.SPARE, None)
    if spare and spare.category == "weapon":
        worn[Slot.WEAPON] = spare
    return worn


def best_fitting(player: Player, item: ItemView) -> GearChoice:
    """Whom it would make strongest, and by how much."""
    if not item.fits or not item.kind or item.cursed or item.category == "launcher":
        return GearChoice()
    key = (item.kind, item.ego, item.to_hit, item.to_damage, item.armour_bonus, item.fuel > 0)
    if key not in player.fittings:
        fittings = [GearChoice(), *_fittings(player, 0, fighting_outfit(player), item)]
        is_for_anyone = item.identified and item.fits is not Slot.LIGHT
        for place, member in enumerate(player.view.party):
            if place and is_for_anyone and not member.follower:
                fittings += _fittings(player, place, player.outfit(place), item)
        player.fittings[key] = max(fittings, key=lambda fitting: fitting.gain)
    return player.fittings[key]


def _fittings(player: Player, place: int, worn: Outfit, item: ItemView) -> Iterator[GearChoice]:
    content, member, depth = player.content, player.view.party[place], player.deepest + 2
    kind, stats = content.items[item.kind or ""], member.stats
    enchanted = max(item.to_hit or 0, item.to_damage or 0, item.armour_bonus or 0) > 0
    if kind.cursed or not can_manage(stats, kind, enchanted=enchanted) or not kind.slot:
        return
    slots = FINGERS if kind.slot in FINGERS else (kind.slot,)
    if place:  # a companion chooses the finger
        slots = (min(slots, key=lambda slot: 1 + worn[slot].cursed if slot in worn else 0),)
    present = worth(content, member, worn, worn, depth)
    for slot in slots:
        outfit = _with(player, worn, slot, item)
        if not any(old.cursed and outfit.get(where) is not old for where, old in worn.items()):
            gain = worth(content, member, worn, outfit, depth) - present
            gain -= RISK_OF_A_CURSE * (not item.identified)
            yield GearChoice(gain * (COMPANIONS_SHARE if place else 1), slot, place)


def _with(player: Player, worn: Outfit, slot: Slot, item: ItemView) -> Outfit:
    outfit = {**worn, slot: item}
    weapon = outfit.get(Slot.WEAPON)
    if weapon and weapon.kind and player.content.items[weapon.kind].two_handed:
        outfit.pop(Slot.WEAPON if slot is Slot.SHIELD else Slot.SHIELD, None)
    return outfit


def dress(player: Player) -> bool:
    if "dress" in player.settled:
        return False
    worn = player.worn
    held = worn.get(Slot.WEAPON)
    if Slot.SPARE in worn and worn[Slot.SPARE].category == "weapon":
        return player.do(Verb.EXCHANGE)
    bow = next((item for item in player.pack if is_wanted_bow(player, item)), None)
    if bow and held and not held.cursed:
        return player.do(Verb.EXCHANGE) and player.do(Verb.HOLD, bow)
    choices = [(best_fitting(player, item), item) for item in player.pack if item.fits]
    for (gain, slot, place), item in sorted(choices, key=lambda choice: -choice[0].gain):
        if slot and gain > WORTH_CHANGING and player.trip.donned[item_key(item)] < MOST_CHANGES:
            player.trip.donned[item_key(item)] += 1
            verb = Verb.GIVE if place else Verb.HOLD if slot.is_held else Verb.WEAR
            if player.attempt(Command(verb, item.letter, slot, member=place)):
                return True
    for item in worn.values():
        is_harmful = item.kind and item.identified and player.content.items[item.kind].cursed
        if is_harmful and not item.cursed and player.do(Verb.TAKE_OFF, item):
            return True
    player.settled.add("dress")
    return False


def is_archer(player: Player) -> bool:
    kit = player.content.classes[player.hero.hero_class].kit
    return any(player.content.items[kind].category == "launcher" for kind in kit)


def bow_of(player: Player) -> ItemView | None:
    return next((i for i in player.items if i.equipped and i.category == "launcher"), None)


def shot_of(player: Player) -> float:
    """The mean damage of one."""
    bow, kinds = bow_of(player), player.content.items
    arrows = next((kinds[i.kind] for i in player.pack if i.kind and fits_bow(player, i)), None)
    if not (bow and bow.kind and arrows and arrows.damage):
        return 0.0
    return arrows.damage.mean * kinds[bow.kind].multiplier + (bow.to_damage or 0)


def is_wanted_bow(player: Player, item: ItemView) -> bool:
    """An archer keeps to one sort of missile, and takes any stronger bow for it."""
    if item.category != "launcher" or not item.kind or item.cursed or not item.identified:
        return False
    bow, kinds = bow_of(player), player.content.items
    if not bow or not bow.kind:
        return is_archer(player)
    new, old = kinds[item.kind], kinds[bow.kind]
    return new.missile == old.missile and new.multiplier > old.multiplier and not bow.cursed


def fits_bow(player: Player, item: ItemView) -> bool:
    bow, kinds = bow_of(player), player.content.items
    if item.category != "ammunition" or not item.kind or not bow or not bow.kind:
        return False
    return kinds[item.kind].missile == kinds[bow.kind].missile
