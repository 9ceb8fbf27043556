"""Between fights: curing, resting, identifying, and trying unknown things."""

from arion.assist.bot.player import Player
from arion.assist.bot.supplies import is_cursed, resale
from arion.assist.bot.usables import Role
from arion.assist.errand import PAUSE
from arion.content.vocabulary import Slot
from arion.game.commands import Command, Verb
from arion.game.views import ItemView, MemberView

FIT, MANA_ENOUGH = 0.8, 0.7  # shares of the most
NAP = 8  # turns between looks round
DISABLING = ("confusion", "blindness", "fear", "slowness", "poison")
TRIED_BY_TASTE = ("potion", "mushroom", "scroll")


def cure(player: Player) -> bool:
    hero = player.hero
    if player.suffers("poison"):
        for usable in player.ready(Role.CURE):
            is_due = not usable.item or hero.hp < hero.max_hp / 2
            if is_due and usable.cures("poison") and player.use(usable):
                return True
    if hero.drained and player.use_any(Role.RESTORE):
        return True
    if player.view.fallen and player.use_any(Role.RESURRECT):
        return True
    return is_cursed(player) and player.use_any(Role.UNCURSE)


def refresh(player: Player) -> bool:
    """The game serves plain fare unasked; this is for when there is none."""
    view = player.view
    if view.hunger in ("hungry", "starving") and player.use_any(Role.FOOD):
        return True
    return view.thirst in ("thirsty", "parched") and player.use_any(Role.WATER)


def needs_rest(member: MemberView) -> bool:
    is_low = member.hp < FIT * member.max_hp or member.mana < MANA_ENOUGH * member.max_mana
    return is_low or member.stamina < FIT * member.max_stamina


def rest(player: Player) -> bool:
    view, hero = player.view, player.hero
    is_disabled = player.suffers(*DISABLING)
    if not is_disabled and not any(map(needs_rest, view.party)):
        return False
    is_wasting = view.hunger == "starving" or view.thirst == "parched"
    if is_wasting or view.shop or (player.unhurt_for < 2 and not player.suffers("confusion")):
        return False
    lack = hero.max_hp - hero.hp
    spells = [m for m in player.ready(Role.HEAL) if not m.item and m.healing <= lack]
    if player.use(max(spells, key=lambda usable: usable.healing, default=None)):
        return True
    return pause(player, 2 if is_disabled else NAP)


def pause(player: Player, turns: int) -> bool:
    for _ in range(turns):
        if player.send(PAUSE).events:
            break
    return True


def use_finds(player: Player) -> bool:
    if "finds" in player.settled or player.view.stealth.sneaking:
        return False
    if Slot.WEAPON in player.worn and player.use_any(Role.GAIN):
        return True
    unknown = [item for item in player.items if not item.identified]
    unknown.sort(key=lambda item: -promise(player, item))
    if unknown and _identify(player, unknown[0]):
        return True
    if player.hero.hp >= FIT * player.hero.max_hp and not player.view.sounds:
        for item in unknown:
            is_new = item.category in TRIED_BY_TASTE and not item.tried and not player.view.blind
            if is_new and not player.view.safe and player.do(Verb.USE, item):
                return True
        player.settled.add("finds")
    return False


def promise(player: Player, item: ItemView) -> float:
    """How much there may be to gain by knowing what it is."""
    if item.category == "ammunition" or (item.category in TRIED_BY_TASTE and not item.tried):
        return 0.0
    if item.category in TRIED_BY_TASTE:
        return 1.0
    return resale(player, item) + 200 * (not item.kind or bool(item.equipped))


def _identify(player: Player, item: ItemView) -> bool:
    appraise = Command(Verb.APPRAISE)
    if any(action.command == appraise for action in player.view.actions):
        return player.do(Verb.APPRAISE, item)
    for usable in player.ready(Role.IDENTIFY):
        if not usable.item or promise(player, item) > 100:
            return player.use(usable, target=item.letter)
    return False
