"""Going to meet a monster: one step at a time, since each may change the player's mind."""

from arion.assist.errand import Errand, Steps
from arion.assist.ground import Ground, turn_to
from arion.core.geometry import Cell
from arion.game.commands import Command, Verb
from arion.game.game import Game
from arion.game.views import FoeView, View


def foe_to_approach(view: View) -> FoeView | None:
    """The nearest enemy in sight, if there is nobody within reach to strike."""
    ahead = view.at.step(view.facing)
    if view.encounter or view.can_lunge or any(foe.at == ahead for foe in view.foes):
        return None
    return next((foe for foe in view.foes if foe.hostile), None)


def approach(game: Game, foe: FoeView) -> Errand:
    return Errand(_approach(game, foe))


def _approach(game: Game, foe: FoeView) -> Steps:
    view, route = game.view(), _route(game, foe.at)
    if route is None:
        return f"You know of no way to {foe.name}."
    turns = turn_to(view.facing, view.at.direction_to(route[0] if route else foe.at))
    if not route and not turns:
        return f"You are already facing {foe.name}."
    yield from turns
    if route:
        yield Command(Verb.FORWARD)
    return ""


def _route(game: Game, there: Cell) -> list[Cell] | None:
    """To beside it or, if it is seen across the dark, as near as the known ground goes."""
    view, ground = game.view(), Ground(game.chart())
    avoided = ground.barriers(game.items()) | ground.traps()
    avoided |= ground.cells(cloud.at for cloud in view.clouds if cloud.harmful)
    goals = ground.cell(there)
    for _ in range(max(view.at.steps_to(there) - 1, 1)):
        goals |= ground.beside(goals)
        if (route := ground.route(view.at, view.facing, goals, avoided)) is not None:
            return route
    return None
