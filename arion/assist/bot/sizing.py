"""Sizing up a fight: how long it will take, and what it will cost."""

from typing import NamedTuple

from arion.assist.bot import gear
from arion.assist.bot.estimates import Figures, menace, worst_round
from arion.assist.bot.player import Player
from arion.assist.bot.usables import Role, Usable
from arion.content import effects
from arion.content.monsters import MonsterKind
from arion.formulas.combat import RESISTANCE
from arion.game.views import FoeView

HARD, HOPELESS = 0.5, 1.3  # the cost of a fight, as a share of the hit points at hand


class Fight(NamedTuple):
    foes: list[FoeView]  # nearest first
    own: Figures
    incoming: float  # damage each turn
    worst: float  # in one bad turn
    cost: float  # the damage to be borne before they are all dead


def is_asleep(foe: FoeView) -> bool:
    return foe.mood == "asleep" or "sleep" in foe.conditions


def kind_of(player: Player, foe: FoeView) -> MonsterKind:
    return player.content.monsters[foe.kind]


def health_left(player: Player, foe: FoeView) -> float:
    return sum(foe.health) * player.hit_points(kind_of(player, foe))


def is_coming(player: Player, foe: FoeView) -> bool:
    """Whether it will close with a party that waits for it."""
    stands_off = {"stationary", "aquatic", "keeps_away"} & set(kind_of(player, foe).habits)
    return foe.state == "hunting" and not stands_off


def mean_number(count: int) -> int:
    """Of a group, over a fight in which they fall one by one."""
    return count // 2 + 1


def bolt_damage(player: Player, bolt: effects.Bolt, kind: MonsterKind) -> float:
    each = bolt.damage.mean + bolt.per_level * (player.hero.level - 1)
    return each / (RESISTANCE if bolt.element in kind.resists else 1)


def size_up(player: Player, foes: list[FoeView]) -> Fight:
    own, at, hero = gear.own_figures(player), player.view.at, player.hero
    incoming = worst = cost = rounds = 0.0
    for foe in foes:
        kind, count, distance = kind_of(player, foe), len(foe.health), at.steps_to(foe.at)
        if distance > 1 and is_asleep(foe):
            continue
        incoming += menace(kind, count, own, adjacent=distance <= 2)
        worst += worst_round(kind, count, own) * (distance <= 2 or bool(kind.repertoire))
        rounds += rounds_to_kill(player, own, foe)
        cost += rounds * menace(kind, mean_number(count), own)
    if player.view.encounter and not player.view.encounter.foe:
        incoming, worst = incoming + hero.max_hp / 12, worst + hero.max_hp / 5
    sharers = max(1, sum(member.in_front for member in player.view.party)) ** 0.7
    return Fight(foes, own, incoming / sharers, worst / sharers**0.5, cost / sharers)


def rounds_to_kill(player: Player, own: Figures, foe: FoeView) -> float:
    kind = kind_of(player, foe)
    spells = (damage_of(player, m, foe) for m in player.ready(Role.ATTACK) if not m.item)
    blows = own.damage_to(kind.armour)
    each = max(blows, max(spells, default=0.0)) + blows * 0.7 * (len(player.view.party) - 1)
    return max(1.0, health_left(player, foe) / each)


def damage_of(player: Player, usable: Usable, foe: FoeView) -> float:
    """Not counting any beyond what kills."""
    kind, total = kind_of(player, foe), 0.0
    for bolt in usable.power:
        if isinstance(bolt, effects.Bolt) and bolt.only in (None, *kind.families):
            each = bolt_damage(player, bolt, kind)
            struck = foe.health[:1] if bolt.on == "foe" else foe.health
            total += sum(min(each, health * player.hit_points(kind)) for health in struck)
    return total * usable.chance
