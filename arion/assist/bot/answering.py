"""Answering wind-ups, and keeping out of fire and gas."""

from arion.assist.bot import gear
from arion.assist.bot.player import Player
from arion.assist.bot.sizing import health_left, kind_of
from arion.assist.bot.usables import Role
from arion.assist.bot.walking import perilous, step_along
from arion.assist.threats import cloud_underfoot
from arion.content.effects import Shove
from arion.game.commands import STEP_VERBS, Option
from arion.game.fight_views import WindUpView

SURE_KILL = 0.5  # of a round's damage: a foe with less left is simply struck
STURDY, FRAIL = 0.6, 0.3  # of full hit points


def answer(player: Player) -> bool:
    for wind_up in player.view.wind_ups:
        if _is_the_end(player, wind_up) and player.use_any(Role.ESCAPE):
            return True
        if _can_be_cut_short(player, wind_up):
            continue
        merits = [(_merit(player, wind_up, each), each.command) for each in wind_up.answers]
        for merit, command in sorted(merits, key=lambda pair: -pair[0]):
            before = player.view.at
            if merit > 0 and command and player.attempt(command):
                player.dodged_to = player.view.at if player.view.at != before else player.dodged_to
                return True
    return _leave_cloud(player)


def _is_the_end(player: Player, wind_up: WindUpView) -> bool:
    is_frail = player.hero.hp < FRAIL * player.hero.max_hp / 2
    return wind_up.threatens and is_frail and not player.ready(Role.HEAL)


def _can_be_cut_short(player: Player, wind_up: WindUpView) -> bool:
    foe = player.view.encounter and player.view.encounter.foe
    if not foe or foe.id != wind_up.id or player.hero.hp < STURDY * player.hero.max_hp:
        return False
    if len(foe.health) != 1:
        return False
    damage = gear.own_figures(player).damage_to(kind_of(player, foe).armour)
    return health_left(player, foe) < SURE_KILL * damage


def _merit(player: Player, wind_up: WindUpView, option: Option) -> float:
    hero, view = player.hero, player.view
    threats = sum(each.threatens for each in view.wind_ups)
    is_all = threats == wind_up.threatens and (wind_up.threatens or wind_up.marks == "none")
    if option.id == "step" and option.command:
        cell = view.at.step(view.facing.turned(STEP_VERBS.index(option.command.verb)))
        nearest = min(
            (cell.steps_to(foe.at) for foe in view.foes if foe.id == wind_up.id), default=0
        )
        crowd = sum(foe.hostile and cell.steps_to(foe.at) == 1 for foe in view.foes)
        is_retreat = not view.encounter and hero.hp < hero.max_hp / 2
        is_dithering = cell == player.dodged_to
        return 3 + (0.01 if is_retreat else -0.01) * nearest - 0.1 * crowd - 0.3 * is_dithering
    if option.id == "parry":
        talents = [player.content.talents[each] for each in hero.talents]
        is_practised = any(t.on == "parry" or "perfect_parry" in t.grants.traits for t in talents)
        return 4 if is_practised and view.encounter and hero.hp > STURDY * hero.max_hp else 1
    if option.id == "pebble":
        if wind_up.marks == "noise":
            return 5 if wind_up.threatens and wind_up.turns > 1 else 0
        return (0.5 if view.encounter and hero.hp < FRAIL * hero.max_hp else 2) if is_all else 0
    if option.chance != 100 or not is_all:
        return 0
    if view.encounter and hero.hp < FRAIL * hero.max_hp:
        return 0.5  # since a plain blow would follow
    drives_off = any(isinstance(e, Shove) for e in player.content.talents[option.id].effects)
    return 5 if drives_off or not view.encounter else 2.5


def _leave_cloud(player: Player) -> bool:
    view = player.view
    if cloud_underfoot(view) is None:
        return False
    ground = player.ground
    held = ground.cells(foe.at for foe in view.foes) | ground.barriers(player.items)
    route = ground.route(view.at, view.facing, ground.passable & ~perilous(player), held)
    return step_along(player, route)
