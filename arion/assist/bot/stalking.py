"""Moving among monsters that have not seen it: listening, sneaking, luring and stealing up."""

from arion.assist.bot import scouting
from arion.assist.bot.notes import Contact
from arion.assist.bot.player import Player
from arion.assist.bot.upkeep import needs_rest
from arion.assist.bot.walking import face, follow, route_to, step_along, stride
from arion.assist.errand import PAUSE
from arion.core.geometry import DIRECTIONS, Cell, Direction
from arion.formulas.stealth import PEBBLE, THROWING_RANGE
from arion.game.commands import Verb
from arion.world.terrain import WALKABLE

CREEP_WITHIN, WALK_BEYOND = 9, 10  # steps from a contact
STALKING_RANGE, PATIENCE = 9, 25  # steps; and steps spent on one group
LURING_RANGE, CLEAR_OF_LURE = 5, 4
STAYS_WARY, STAYS_FOUND = 10, 4  # turns
TOO_CLOSE = 4  # to something on the move that it means to avoid


def take_care(player: Player) -> bool:
    """Before all else, so that it makes no step louder or brighter than it means to."""
    view = player.view
    if player.style == "brute":
        return False
    scouting.observe(player)
    is_found = player.unhurt_for < 2 or any(f.hostile and f.state == "hunting" for f in view.foes)
    if view.wind_ups:
        player.wound_up_on = view.turn
        player.marksmen |= {wind_up.id for wind_up in view.wind_ups}
        return False
    is_found |= view.turn - player.wound_up_on < STAYS_FOUND
    is_found |= player.notes.pursuer is not None
    reach = WALK_BEYOND if view.stealth.hooded else CREEP_WITHIN
    is_quiet = not (is_found or view.safe) and bool(_within(player, reach))
    creeps = is_quiet or (not (is_found or view.safe) and _is_within_earshot(player))
    if creeps != view.stealth.sneaking and player.do(Verb.SNEAK):
        return player.view.stealth.sneaking == creeps
    is_resting = not (is_found or view.safe) and any(map(needs_rest, view.party))
    hides = is_quiet or is_resting
    if hides != view.stealth.hooded and (hides or not view.encounter) and player.do(Verb.HOOD):
        return True
    if is_found or view.safe or view.encounter or view.breath is not None:
        return False
    is_due = player.steps_unheard >= stride(player)
    moving = {g: c for g, c in _within(player, TOO_CLOSE + 2).items() if not c.keeps_still}
    if is_due or (player.steps_unheard and any(c.turn < view.turn for c in moving.values())):
        return player.attempt(PAUSE)
    heeded = [c for group, c in moving.items() if group not in player.notes.braved]
    return _step_aside(player, [c for c in heeded if c.is_wary or not c.is_prey])


def _is_within_earshot(player: Player) -> bool:
    """Of something that it hears and cannot place. A warden is loud from much further."""
    view = player.view
    if any(s.threat != "harmless" and s.volume > 3 * s.huge for s in view.sounds):
        player.wary_until = view.turn + STAYS_WARY
    return view.turn < player.wary_until


def _within(player: Player, steps: int) -> dict[int, Contact]:
    at, contacts = player.view.at, player.notes.contacts.items()
    near = {group: contact for group, contact in contacts if at.steps_to(contact.at) <= steps}
    return dict(sorted(near.items(), key=lambda pair: at.steps_to(pair[1].at)))


def _step_aside(player: Player, movers: list[Contact]) -> bool:
    if not movers:
        return False
    ground, view = player.ground, player.view
    cells = ground.cells(contact.at for contact in movers)
    if not ground.near(
        cells, TOO_CLOSE + 2 * any(contact.is_wary for contact in movers)
    ) & ground.cell(view.at):
        return False
    held = ground.cells(contact.at for contact in player.notes.contacts.values())
    avoided = ground.near(held, 1) | ground.traps() | ground.barriers(player.items)
    here = ground.cell(view.at)
    clear = ground.passable & ~ground.near(cells, TOO_CLOSE + 4) & ~ground.near(here, 3)
    route = ground.route(view.at, view.facing, clear, avoided)
    return step_along(player, route)


def hunt(player: Player) -> bool:
    """When it is rested: steals up on its prey, or draws a guard out of its way."""
    if player.view.safe:
        return False
    for group, contact in _within(player, STALKING_RANGE).items():
        if (contact.is_prey and _steal_up(player, group, contact)) or _lure(player, group, contact):
            return True
    return False


def _steal_up(player: Player, group: int, contact: Contact) -> bool:
    ground, chases = player.ground, player.notes.chases
    if chases[group] > PATIENCE:
        return False
    if contact.is_wary:
        chases[group] += 1
        return player.attempt(PAUSE)
    route = route_to(player, ground.beside(ground.cell(contact.at)))
    if not route or len(route) > STALKING_RANGE:
        return False
    chases[group] += 1
    return follow(player, route[:1])


def _lure(player: Player, group: int, contact: Contact) -> bool:
    """Only a lone guard is worth the risk, that stands over something or in a passage."""
    ground, at, tries = player.ground, player.view.at, player.notes.tries
    post = ground.cell(contact.at)
    is_guard = contact.keeps_still and contact.facing and contact.threat != "deadly"
    if not is_guard or tries[group, "lure"] or at.steps_to(contact.at) > LURING_RANGE:
        return False
    is_in_a_passage = (ground.beside(post) & ground.passable).bit_count() == 2
    stands_over = ground.near(post, 1) & ground.marked("item", "chest")
    is_alone = len(_within(player, 2 * PEBBLE)) == 1 and len(player.view.sounds) <= 1
    if contact.is_prey or not is_alone or not (is_in_a_passage or stands_over):
        return False
    for heading in DIRECTIONS:
        landing, wary = _landing(player, heading), ground.near(ground.cell(at), CLEAR_OF_LURE - 1)
        way = ground.route(contact.at, heading, ground.cell(landing), wary)
        if way and CLEAR_OF_LURE <= len(way) < PEBBLE - 1:
            tries[group, "lure"] += 1
            face(player, heading)
            return player.do(Verb.PEBBLE) and player.attempt(PAUSE)
    return False


def _landing(player: Player, heading: Direction) -> Cell:
    at, chart = player.view.at, player.ground.chart
    for _ in range(THROWING_RANGE):
        if chart.terrain(at.step(heading)) not in WALKABLE:
            break
        at = at.step(heading)
    return at
