"""Getting about: round traps and dreaded monsters if possible, through them if not."""

from arion.assist.bot.player import Player
from arion.assist.ground import Cells, turn_to
from arion.core.geometry import Cell, Direction
from arion.game.commands import Command, Verb

BERTH = 3  # steps kept from a dreaded monster
_MOVES = (Verb.FORWARD, Verb.STEP_RIGHT, Verb.BACK, Verb.STEP_LEFT)
_STEPS = frozenset({"stepped", "waded", "pushed_past"})
_UNEVENTFUL = _STEPS | {"noise_heard", "gold_found", "foe_opened_door"}


def route_to(
    player: Player, goals: Cells, *, bravely: bool = False, unbarred: Cells = 0
) -> list[Cell] | None:
    view, ground, notes = player.view, player.ground, player.notes
    if not goals:
        return None
    barred = (ground.barriers(player.items) & ~unbarred) | notes.blocked
    dread = ground.near(ground.cells(notes.dreaded.values()), BERTH) if notes.dreaded else 0
    traps = ground.marked("trap")
    for avoided in dict.fromkeys([traps | dread, dread, 0 if bravely else dread]):
        route = ground.route(view.at, view.facing, goals, barred | avoided)
        if route is not None:
            return route
    return None


def go(player: Player, goals: Cells, *, bravely: bool = False, most: int | None = None) -> bool:
    route = route_to(player, goals, bravely=bravely)
    return bool(route) and follow(player, (route or [])[:most])


def follow(player: Player, route: list[Cell]) -> bool:
    """Walks on, with no second look, until something happens."""
    view, ground, notes = player.view, player.ground, player.notes
    at, traps, trodden = view.at, ground.marked("trap"), 0
    steps = {view.facing.turned(quarters): Command(verb) for quarters, verb in enumerate(_MOVES)}
    if player.hero.hp < player.hero.max_hp / 2:
        route = route[:2]  # and then think again about resting
    if traps & ground.cell(route[0]):
        return _pass_trap(player, route[0])
    for cell in route:
        if traps & ground.cell(cell):
            break
        heading = at.direction_to(cell)
        outcome = player.send(steps[heading])
        if player.told("door_stuck"):
            face(player, heading)
            player.do(Verb.BASH)
        elif outcome.refused or outcome.question:
            notes.blocked |= ground.cell(cell)
        told = {event.kind for event in outcome.events}
        if not (told & _STEPS and told <= _UNEVENTFUL):
            break
        at, trodden = cell, trodden | ground.cell(cell)
    notes.swept |= ground.near(trodden, view.light + 1)
    return True


def face(player: Player, direction: Direction) -> None:
    for command in turn_to(player.view.facing, direction):
        player.send(command)


def _pass_trap(player: Player, cell: Cell) -> bool:
    face(player, player.view.at.direction_to(cell))
    if not player.view.foes and player.do(Verb.DISARM):
        return True
    return player.do(Verb.FORWARD, choice="yes")
