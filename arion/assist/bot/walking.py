"""Getting about: round traps and dreaded monsters if possible, through them if not."""

from collections.abc import Iterator
from functools import reduce
from operator import or_

from arion.assist.bot.player import STEPS, Player
from arion.assist.ground import Cells, turn_to
from arion.core.geometry import Cell, Direction
from arion.formulas.stealth import SEEN_IN_DARK, SEEN_IN_LIGHT
from arion.game.commands import STEP_VERBS, Command, Verb

BERTH = 4  # steps kept from a dreaded monster
DITHERING = 10  # times on one cell
STRIDE, WARY_STRIDE, CREEPING_STRIDE = 4, 2, 5  # steps between pauses to listen
_STEP_COMMANDS = {  # by the way that it faces, and the way that it would go
    (facing, facing.turned(quarters)): Command(verb)
    for facing in Direction
    for quarters, verb in enumerate(STEP_VERBS)
}
_UNEVENTFUL = STEPS | {"gold_found", "foe_opened_door", "slipped_past"}


def route_to(
    player: Player, goals: Cells, *, bravely: bool = False, unbarred: Cells = 0
) -> list[Cell] | None:
    view, ground, notes = player.view, player.ground, player.notes
    if not goals:
        return None
    barred = (ground.barriers(player.items) & ~unbarred) | notes.blocked | perilous(player)
    is_near_foes = player.style != "brute" and (notes.contacts or view.sounds)
    loud = ground.loud(player.content) if is_near_foes else 0
    for avoided in dict.fromkeys(_berths(player, bravely=bravely)):
        route = ground.route(view.at, view.facing, goals, barred | avoided, loud)
        if route is not None:
            return route
    return None


def perilous(player: Player) -> Cells:
    """Cells that are alight or full of gas, or marked by a wind-up that it means to answer."""
    view = player.view
    marked = () if player.style == "brute" else view.wind_ups
    foul = [cloud.at for cloud in view.clouds if cloud.harmful]
    return player.ground.cells([*foul, *(cell for each in marked for cell in each.cells)])


def dreaded_ground(player: Player) -> Cells:
    ground, notes = player.ground, player.notes
    haunts = reduce(or_, notes.haunts.values(), ground.cells(notes.dreaded.values()))
    return ground.near(haunts, BERTH) if player.style != "brute" else 0


def _berths(player: Player, *, bravely: bool) -> Iterator[Cells]:
    """What to keep clear of, from the most that it would like to the least that it must."""
    ground, notes = player.ground, player.notes
    traps = ground.traps()
    if player.style == "brute":
        yield from (traps, 0)
        return
    dreaded, haunts = ground.cells(notes.dreaded.values()), reduce(or_, notes.haunts.values(), 0)
    dread = dreaded_ground(player)
    heeded = [contact for group, contact in notes.contacts.items() if group not in notes.braved]
    shunned = [contact for contact in heeded if not contact.is_prey]
    held = ground.cells(contact.at for contact in shunned)
    in_the_way = ground.cells(c.at for c in notes.contacts.values() if not c.is_prey)
    close = held | ground.near(ground.cells(c.at for c in shunned if not c.keeps_still), 1)
    for reach, where in ((SEEN_IN_DARK, ground.passable), (SEEN_IN_LIGHT, notes.bright)):
        close |= ground.cells(cell for c in heeded for cell in c.watched(reach)) & where
    here = ground.cell(player.view.at)
    if dread & here:  # It must be able to walk out.
        gap = next(n for n in range(BERTH + 1) if ground.near(dreaded | haunts, n) & here)
        dread = ground.near(dreaded | haunts, gap) if gap else ground.near(held, 1)
    yield from (
        traps | dread | ground.near(close | in_the_way, 1),
        traps | dread | close | in_the_way,
    )
    yield from (traps | dread | close, dread | close)
    if bravely:
        yield from (haunts | ground.near(close, 1), ground.near(dreaded, 1) | close, dreaded, 0)


def go(player: Player, goals: Cells, *, bravely: bool = False, most: int | None = None) -> bool:
    route = route_to(player, goals, bravely=bravely)
    return follow(player, route[:most]) if route else False


def step_along(player: Player, route: list[Cell] | None) -> bool:
    """Only its first step, if it has one."""
    return follow(player, route[:1]) if route else False


def follow(player: Player, route: list[Cell]) -> bool:
    """Walks on, with no second look, until something happens."""
    view, ground, notes = player.view, player.ground, player.notes
    at, traps, trodden = view.at, ground.traps(), 0
    if player.hero.hp < player.hero.max_hp / 2:
        route = route[:2]  # and then think again about resting
    if player.style != "brute" and not view.safe:
        route = route[: 1 if view.stealth.hooded else max(1, stride(player) - player.steps_unheard)]
    _notice_dithering(player)
    if traps & ground.cell(route[0]):
        return _pass_trap(player, route[0])
    for cell in route:
        if traps & ground.cell(cell):
            break
        heading = at.direction_to(cell)
        outcome = player.send(_STEP_COMMANDS[view.facing, heading])
        if player.told("door_stuck"):
            face(player, heading)
            player.do(Verb.BASH)
        elif outcome.refused or outcome.question:
            notes.blocked |= ground.cell(cell)
        told = {event.kind for event in outcome.events}
        if not (told & STEPS and told <= _UNEVENTFUL):
            break
        at, trodden = cell, trodden | ground.cell(cell)
    notes.swept |= ground.near(trodden, view.light + 1)
    return True


def _notice_dithering(player: Player) -> None:
    notes, at = player.notes, player.view.at
    notes.treads[at] += 1
    heeded = notes.contacts.keys() - notes.braved
    if notes.treads[at] % (2 * DITHERING) == 0:
        notes.haunts.clear()
        notes.dreaded.clear()
    if notes.treads[at] % DITHERING == 0 and heeded:
        notes.braved.add(
            min(heeded, key=lambda group: (at.steps_to(notes.contacts[group].at), group))
        )


def stride(player: Player) -> int:
    """Sneaking places near noises by itself. At a walk, one not placed shortens the stride."""
    if player.view.stealth.sneaking:
        return CREEPING_STRIDE
    contacts = player.notes.contacts
    noises = [s for s in player.view.sounds if s.threat != "harmless" and s.id not in contacts]
    if player.told("noise_heard") or any(s.volume > 2 and s.threat != "deadly" for s in noises):
        return 1
    return WARY_STRIDE if noises else STRIDE


def face(player: Player, direction: Direction) -> None:
    for command in turn_to(player.view.facing, direction):
        player.send(command)


def _pass_trap(player: Player, cell: Cell) -> bool:
    face(player, player.view.at.direction_to(cell))
    if not player.view.foes and player.do(Verb.DISARM):
        return True
    return player.do(Verb.FORWARD, choice="yes")
