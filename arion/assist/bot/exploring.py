"""Exploring a level: its edges, its finds, its chests, its veins and its secrets."""

from arion.assist.bot import mechanisms
from arion.assist.bot.notes import mark_key
from arion.assist.bot.player import Player
from arion.assist.bot.usables import Role
from arion.assist.bot.walking import dreaded_ground, face, follow, go, route_to
from arion.assist.errand import offered
from arion.assist.ground import Cells
from arion.game.commands import Command, Verb
from arion.world.terrain import RICH_VEINS, Terrain

WALLS = frozenset({Terrain.WALL})
FINDS = ("item", "chest", "lever", "plate")
LONGEST_EXPLORATION = 900  # steps on one level
SEARCHES = 2
MOST_TRIES = 25  # at one chest or vein


def handle_what_is_here(player: Player) -> bool:
    view = player.view
    for action in view.actions:
        if action.command and action.command.choice == "chest" and _open_chest(player):
            return True
    return mechanisms.work_what_is_here(player)


def _open_chest(player: Player) -> bool:
    tries, key = player.notes.tries, (player.view.at, "chest")
    tries[key] += 1
    if tries[key] > MOST_TRIES:
        return False
    question = player.send(Command(Verb.INTERACT, choice="chest")).question
    ways = {o.command.verb: o.command for o in question.options if o.command} if question else {}
    if Verb.DISARM in ways or (tries[key] <= SEARCHES and Verb.SEARCH in ways):
        return player.attempt(ways.get(Verb.DISARM) or ways[Verb.SEARCH])
    content = player.content
    tools = [item for item in player.items if item.kind and content.items[item.kind].picking]
    if tools:
        return player.do(Verb.PICK_LOCK, tools[0])
    if "nimble_fingers" in content.classes[player.hero.hero_class].grants.traits:
        return player.do(Verb.PICK_LOCK, choice="hands")
    return player.do(Verb.OPEN) if Verb.OPEN in ways else player.do(Verb.BASH, choice="chest")


def explore(player: Player) -> bool:
    view, ground, notes = player.view, player.ground, player.notes
    if notes.turns > LONGEST_EXPLORATION:
        return False
    if not view.safe and not notes.turns:
        notes.turns += 1
        if player.use_any(Role.MAP):
            return True
    here, marks = ground.cell(view.at), [m for m in ground.chart.marks if m.kind in FINDS]
    notes.swept |= ground.near(here, view.light + 1)
    notes.inspected |= {mark_key(mark) for mark in marks if mark.at == view.at}
    if notes.lost_gold == view.at:
        notes.lost_gold = None
    if notes.quarry == view.at:
        notes.quarry = None
    finds = ground.cells(mark.at for mark in marks if mark_key(mark) not in notes.inspected)
    finds |= ground.cells(filter(None, (notes.lost_gold, notes.quarry)))
    unseen = ground.edges()
    if not player.in_haven:
        notes.tells |= mechanisms.tells(player)
        ends = notes.tells & ground.passable & ~notes.searched
        if here & ends:
            return _search(player)
        finds |= ground.within_reach(mechanisms.untried(player))
        veins = _veins(player)
        if here & ground.beside(veins):
            return _dig(player, ground.beside(here) & veins)
        finds |= ends | ground.beside(veins)
        unseen |= ground.passable & ~notes.swept
    route = route_to(player, (finds | unseen) & ~here & ~dreaded_ground(player))
    if not route:
        return False
    if not finds & ground.cell(route[-1]):
        # The light gets there first.
        route = route[: max(2, len(route) - view.light)]
    notes.turns += 1 if view.stealth.hooded else min(len(route), 2)
    return follow(player, route)


def _veins(player: Player) -> Cells:
    veins, kinds = player.ground.made_of(RICH_VEINS) & ~player.notes.blocked, player.content.items
    if any(sound.threat != "harmless" for sound in player.view.sounds):
        return 0  # A pick carries further than any noise that it can hear.
    return veins if veins and any(i.kind and kinds[i.kind].digging for i in player.items) else 0


def _dig(player: Player, veins: Cells) -> bool:
    vein, notes = next(player.ground.each(veins)), player.notes
    notes.tries[vein, "dig"] += 1
    face(player, player.view.at.direction_to(vein))
    if notes.tries[vein, "dig"] > MOST_TRIES or not player.do(Verb.DIG):
        notes.blocked |= player.ground.cell(vein)
    return True


def _search(player: Player) -> bool:
    notes, ground, at = player.notes, player.ground, player.view.at
    notes.searched |= ground.cell(at)
    return player.do(Verb.SEARCH)


def search_for_a_way(player: Player) -> bool:
    """When all that is known leads nowhere: brave what was shunned, and then tap every wall."""
    ground, notes = player.ground, player.notes
    if notes.dreaded or notes.haunts or notes.blocked or notes.turns > LONGEST_EXPLORATION:
        if not notes.is_cornered or notes.turns > LONGEST_EXPLORATION:
            notes.haunts.clear()
            notes.contacts.clear()
        notes.is_cornered = True
        notes.dreaded.clear()
        notes.blocked, notes.turns = 0, 1
        if explore(player):
            return True
    if go(player, ground.edges() & ~ground.cell(player.view.at), bravely=True):
        return True
    if Verb.BASH in offered(player.view) and player.do(Verb.BASH):
        return True
    if mechanisms.try_everything(player):
        return True
    walls = ground.passable & ground.beside(ground.made_of(WALLS)) & ~notes.searched
    if walls & ground.cell(player.view.at):
        return _search(player)
    if go(player, walls):
        return True
    notes.searched = notes.swept = 0
    teleporters = ground.marked("teleporter")
    route = route_to(player, teleporters, unbarred=teleporters)
    return follow(player, route) if route else player.use_any(Role.ESCAPE)
