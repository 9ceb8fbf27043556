"""The bot's habits in order, and its plan: clear each level, shop now and then, and go on down."""

from collections.abc import Callable

from arion.assist.bot import (
    company,
    exploring,
    fighting,
    gear,
    houses,
    shopping,
    stalking,
    supplies,
    talents,
    upkeep,
)
from arion.assist.bot.player import Player
from arion.assist.bot.usables import Role
from arion.assist.bot.walking import go
from arion.content.vocabulary import Slot
from arion.game.commands import Verb

WALKING_DISTANCE = 2  # levels from town, within which a scroll of recall is not spent
LEVELS_BETWEEN_TRIPS = 3
DEATHS_ENOUGH = 2  # on one level, to leave it to whatever lives there
RAGGED = 60  # per cent worn
SHORTEST_STAY = 400  # turns between visits to town
LAST_OF_THE_LIGHT = 300  # turns


def take_turn(player: Player) -> None:
    if not any(habit(player) for habit in _HABITS):
        upkeep.pause(player, 1)


def _is_destitute(player: Player) -> bool:
    view, lamp, kinds = player.view, player.worn.get(Slot.LIGHT), player.content.items
    is_dimming = not view.light or bool(
        lamp and lamp.kind and kinds[lamp.kind].fuel and lamp.fuel < LAST_OF_THE_LIGHT
    )
    return (
        (view.hunger != "fed" and not player.known(Role.FOOD))
        or (view.thirst != "quenched" and not player.known(Role.WATER))
        or (is_dimming and not any(item.category in ("light", "oil") for item in player.pack))
    )


def _is_unarmed_for_trouble(player: Player) -> bool:
    """With gold in hand, but nothing to heal with, or armour in rags, or companions dead."""
    view = player.view
    remedies = [m for m in player.known(Role.HEAL) if m.healing > player.hero.max_hp / 6]
    is_ragged = any(item.wear > RAGGED for item in player.worn.values())
    is_needy = not remedies or is_ragged or supplies.is_cursed(player) or bool(view.fallen)
    can_mend_it = view.gold + player.banked > 80 * view.depth and bool(player.known(Role.RECALL))
    return is_needy and can_mend_it and view.turn - player.in_town_on > SHORTEST_STAY


def _wants_town(player: Player) -> bool:
    """Asked when a level is done with."""
    levels, view = player.deepest - player.shopped_at, player.view
    wealth = view.gold + sum(supplies.resale(player, item) for item in player.pack) / 2
    is_eve_of_battle = view.depth >= player.quest_depth - 1 and _aim(player) <= player.quest_depth
    is_due = levels >= (1 if is_eve_of_battle else LEVELS_BETWEEN_TRIPS)
    is_in_reach = view.depth <= WALKING_DISTANCE or bool(player.known(Role.RECALL))
    return is_due and is_in_reach and wealth > 60 * view.depth


def _go_home(player: Player) -> bool:
    view = player.view
    if view.safe:
        player.homeward, player.shopped_at, player.in_town_on = False, player.deepest, view.turn
        return False
    if view.recalling:
        return upkeep.pause(player, upkeep.NAP)
    is_pressed = (_is_destitute(player) and view.gold > 10) or _is_unarmed_for_trouble(player)
    if not player.homeward and (not is_pressed or player.in_haven):
        return False
    if view.depth > WALKING_DISTANCE and player.use_any(Role.RECALL):
        return True
    player.homeward = not player.in_haven
    return player.homeward and _climb(player, Verb.UP)


def _aim(player: Player) -> int:
    """The depth to make for. Each death on the quest's level calls for a level's practice below."""
    if player.deepest < player.quest_depth:
        return player.deepest
    defeats = sum(depth == player.quest_depth for depth, _ in player.deaths)
    return (
        player.quest_depth + defeats
        if player.cleared < player.quest_depth + defeats
        else player.quest_depth
    )


def _explore(player: Player) -> bool:
    """Any other level is only passed through, once its ladder is known."""
    depth, aim = player.view.depth, _aim(player)
    is_on_the_way = depth != aim and depth != player.cleared + 1 and not player.in_haven
    is_on_the_way |= depth == player.quest_depth and aim > depth
    is_on_the_way &= depth == player.quest_depth or not player.notes.lost_gold
    way = Verb.DOWN if depth < aim else Verb.UP
    if player.notes.deaths >= DEATHS_ENOUGH and depth < player.quest_depth:
        is_on_the_way, way = True, Verb.DOWN
    return (is_on_the_way and _climb(player, way)) or exploring.explore(player)


def _move_on(player: Player) -> bool:
    view = player.view
    player.cleared = max(player.cleared, view.depth)
    if view.safe:
        if view.recalling:
            return upkeep.pause(player, upkeep.NAP)
        if player.deepest > WALKING_DISTANCE and player.use_any(Role.RECALL):
            return True
    elif player.in_haven:
        player.shopped_at, player.in_town_on = max(player.shopped_at, view.depth - 1), view.turn
    elif _wants_town(player):
        player.homeward = True
        return _go_home(player)
    aim = max(_aim(player), player.quest_depth)
    return view.depth != aim and _climb(player, Verb.DOWN if view.depth < aim else Verb.UP)


def _climb(player: Player, way: Verb) -> bool:
    ground = player.ground
    ladders = ground.ladders(down=way is Verb.DOWN)
    if ladders & ground.cell(player.view.at):
        return player.do(way)
    return go(player, ladders, bravely=True)


ANYWHERE: tuple[Callable[[Player], bool], ...] = (
    talents.learn,
    stalking.take_care,
    fighting.fight,
    upkeep.cure,
    upkeep.refresh,
    company.recruit,
    company.marshal,
    gear.dress,
    supplies.lighten,
    upkeep.rest,
    stalking.hunt,
    supplies.pick_up,
    upkeep.use_finds,
    exploring.handle_what_is_here,
)
_HABITS = (
    *ANYWHERE,
    _go_home,
    _explore,
    houses.before_shopping,
    shopping.look_round,
    houses.before_buying,
    shopping.spend,
    houses.after_shopping,
    shopping.clear_out,
    _move_on,
    exploring.search_for_a_way,
)
