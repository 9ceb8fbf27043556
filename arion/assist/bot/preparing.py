"""Boons, relics and hindrances: whatever is worth a turn at the start of a hard fight."""

from arion.assist.bot.player import Player
from arion.assist.bot.sizing import (
    HARD,
    Fight,
    kind_of,
)
from arion.assist.bot.usables import Role, Usable, banes_of
from arion.content.vocabulary import Slot
from arion.game.commands import Verb
from arion.game.views import FoeView

LONG_FIGHT = 5  # rounds


def prepare(player: Player, odds: Fight, foe: FoeView | None) -> bool:
    hero = player.hero
    if foe and _use_relic(player, foe):
        return True
    if odds.cost < HARD * hero.hp:
        return False
    for condition in filter(player.suffers, ("confusion", "blindness")):
        if any(player.use(usable) for usable in player.ready(Role.CURE) if usable.cures(condition)):
            return True
    is_long, is_dire = odds.cost > LONG_FIGHT * odds.incoming, odds.cost > hero.hp
    at = player.view.at
    is_pressed = any(f.state == "hunting" and at.steps_to(f.at) <= 2 for f in odds.foes)
    has_time = not is_pressed or odds.incoming < hero.hp / LONG_FIGHT / 2
    for usable in reversed(player.ready(Role.BOON)) if has_time else ():
        if (is_dire or not usable.item) and not _has_boon(player, usable) and player.use(usable):
            return True
    if is_dire and hero.mana < hero.max_mana / 5 and player.use_any(Role.MANA):
        return True
    if not is_long or not foe:
        return False
    return (_once(player, foe, "conjure") and player.use_any(Role.CONJURE)) or _hinder(player, foe)


def _use_relic(player: Player, foe: FoeView) -> bool:
    """Each works on one boss only, and lasts. A ring has to be put on first."""
    content = player.content
    if "boss" not in kind_of(player, foe).habits:
        return False
    for item in player.items:
        for bane in banes_of(content, item):
            is_laid = bane.condition in foe.conditions
            if bane.monster != foe.kind or is_laid or item.empty:
                continue
            verb = Verb.USE_WORN if item.equipped else Verb.WEAR if item.fits else Verb.USE
            if player.do(verb, item, Slot.RIGHT_RING if verb is Verb.WEAR else None):
                return True
    return False


def _has_boon(player: Player, usable: Usable) -> bool:
    active = {condition.id for condition in player.hero.conditions}
    warded = {ward for one in active for ward in player.content.conditions[one].grants.wards}
    return not (active | warded).isdisjoint(usable.conditions)


def _hinder(player: Player, foe: FoeView) -> bool:
    kind = kind_of(player, foe)
    is_hindered = foe.conditions or foe.mood != "awake"
    if is_hindered or "boss" in kind.habits or not player.view.encounter:
        return False
    for usable in player.ready(Role.HINDER):
        holds = {"confusion", "slowness"}.intersection(usable.conditions) - set(kind.wards)
        if holds and _once(player, foe, "hinder"):
            return player.use(usable)
    return False


def _once(player: Player, foe: FoeView, what: str) -> bool:
    player.notes.tries[foe.id, what] += 1
    return player.notes.tries[foe.id, what] == 1
