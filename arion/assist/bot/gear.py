"""Wearing and holding the best that is carried."""

from arion.assist.bot.player import Player
from arion.assist.bot.reckoning import Figures, Outfit, figures, worth
from arion.content.vocabulary import Slot
from arion.game.commands import Verb
from arion.game.views import ItemView, MemberView

WORTH_CHANGING = 0.004
RISK_OF_A_CURSE = 0.04
FINGERS = (Slot.LEFT_RING, Slot.RIGHT_RING)


def own_figures(player: Player) -> Figures:
    worn = player.worn
    return figures(player.content, player.hero, worn, worn)._replace(armour=player.hero.armour)


def fighting_outfit(player: Player) -> dict[Slot, ItemView]:
    """What is worn, with the blade in hand and not the bow."""
    worn = player.worn
    spare = worn.pop(Slot.SPARE, None)
    if spare and spare.category == "weapon":
        worn[Slot.WEAPON] = spare
    return worn


def gain_from(player: Player, item: ItemView) -> tuple[float, Slot | None]:
    """How much stronger the hero would be for it, and where it would go."""
    return gain_for(player, player.hero, fighting_outfit(player), item)


def gain_for(
    player: Player, member: MemberView, worn: Outfit, item: ItemView
) -> tuple[float, Slot | None]:
    content, depth = player.content, player.deepest + 2
    if not item.fits or not item.kind or item.cursed or item.category == "launcher":
        return 0.0, None
    kind = content.items[item.kind]
    might = 2 * member.stats["str"] + member.stats["dex"]
    if kind.cursed or kind.needs_strength > member.stats["str"] or kind.needs_might > might:
        return 0.0, None
    best: tuple[float, Slot | None] = (0.0, None)
    present = worth(content, member, worn, worn, depth)
    for slot in FINGERS if item.fits in FINGERS else (item.fits,):
        outfit = {**worn, slot: item}
        weapon = outfit.get(Slot.WEAPON)
        if weapon and weapon.kind and content.items[weapon.kind].two_handed:
            outfit.pop(Slot.WEAPON if slot is Slot.SHIELD else Slot.SHIELD, None)
        elif slot is Slot.WEAPON and Slot.SHIELD not in worn:
            outfit |= {
                Slot.SHIELD: i for i in player.pack if i.category == "shield" and i.identified
            }
        if any(old.cursed and outfit.get(place) is not old for place, old in worn.items()):
            continue
        gain = worth(content, member, worn, outfit, depth) - present
        if not item.identified:
            gain -= RISK_OF_A_CURSE
        if gain > best[0]:
            best = gain, slot
    return best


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
    choices = [(*gain_from(player, item), item) for item in player.pack if item.fits]
    gain, slot, item = max(choices, key=lambda choice: choice[0], default=(0.0, None, None))
    if slot and gain > WORTH_CHANGING:
        return player.do(Verb.HOLD if slot.is_held else Verb.WEAR, item, slot)
    player.settled.add("dress")
    return False


def is_archer(player: Player) -> bool:
    kit = player.content.classes[player.hero.hero_class].kit
    return any(player.content.items[kind].category == "launcher" for kind in kit)


def bow_of(player: Player) -> ItemView | None:
    return next((i for i in player.items if i.equipped and i.category == "launcher"), None)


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
