"""Leading a party: its ranks, its orders, its wounded, and monsters who would join it."""

from arion.assist.bot.player import Player
from arion.assist.bot.usables import Role
from arion.content.vocabulary import Order
from arion.formulas.combat import FRONT_PLACES
from arion.formulas.stats import NORMAL_PACE
from arion.game.commands import Command, Verb
from arion.game.views import MemberView

IN_PERIL = 0.3  # of full hit points


def marshal(player: Player) -> bool:
    """The sturdiest stand in front. A hero with spells needs no place there."""
    party = player.view.party
    if len(party) == 1:
        return False
    lasting = [place for place, member in enumerate(party) if not member.follower]
    fighters = [place for place in lasting if not party[place].max_mana]
    front = fighters[:FRONT_PLACES] or lasting
    for place in sorted(lasting, key=lambda place: place in front):
        member = party[place]
        if member.in_front != (place in front) and _order(player, place, "rank"):
            return True
        wanted = _order_for(player, member) if place else "attack"
        if member.order != wanted and _order(player, place, wanted):
            return True
    return False


def _order_for(player: Player, member: MemberView) -> Order:
    usual = player.content.classes[member.hero_class].order
    return "attack" if usual == "shoot" else usual


def _order(player: Player, place: int, choice: str) -> bool:
    return player.attempt(Command(Verb.ORDER, choice=choice, member=place))


def tend(player: Player) -> bool:
    """In a fight, a potion for a companion who is about to fall."""
    for place, member in enumerate(player.view.party):
        if place and not member.follower and member.hp < IN_PERIL * member.max_hp:
            remedies = [m for m in player.ready(Role.HEAL) if m.healing > member.max_hp / 4]
            for usable in sorted(remedies, key=lambda usable: usable.healing):
                if not usable.item:
                    return player.use(usable)
                if usable.item.category == "potion" and usable.item.count > 2:
                    return player.attempt(Command(Verb.GIVE, usable.item.letter, member=place))
    return False


def recruit(player: Player) -> bool:
    view = player.view
    if not player.wants_company:
        return False
    kinds = [player.content.monsters[foe.kind] for foe in view.foes if not foe.hostile]
    offers = [a.command for a in view.actions if a.command and a.command.choice == "recruit"]
    keeps_up = all(kind.pace >= NORMAL_PACE and kind.level >= view.depth - 1 for kind in kinds)
    return bool(offers) and not view.safe and keeps_up and player.attempt(offers[0])
