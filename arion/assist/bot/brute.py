"""The brute's way of fighting: it attacks whatever it sees, and drinks when it is low."""

from arion.assist.bot.player import Player
from arion.assist.bot.usables import Role
from arion.assist.bot.walking import face, go
from arion.game.commands import Verb

THIRSTY = 0.4  # of full hit points
PATIENCE = 30  # turns spent chasing one group


def brawl(player: Player) -> bool:
    view, hero = player.view, player.hero
    foes = [foe for foe in view.foes if foe.hostile]
    if (foes or view.encounter) and hero.hp < THIRSTY * hero.max_hp:
        potions = (m for m in player.ready(Role.HEAL) if m.item and m.item.category == "potion")
        if player.use(max(potions, key=lambda potion: potion.healing, default=None)):
            return True
    if view.encounter or (view.can_lunge and foes):
        return player.do(Verb.ATTACK)
    for foe in (foe for foe in foes if "warden" not in player.content.monsters[foe.kind].habits):
        player.notes.chases[foe.id] += 1
        is_keen = player.notes.chases[foe.id] <= PATIENCE or foe.kind == player.quarry
        beside = player.ground.beside(player.ground.cell(foe.at))
        if beside & player.ground.cell(view.at):
            face(player, view.at.direction_to(foe.at))
            return player.do(Verb.ATTACK)
        if is_keen and not view.safe and go(player, beside, most=1):
            return True
    return False
