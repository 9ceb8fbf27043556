"""Playing a drawn map by commands, as someone who knows it would."""

from collections import deque

from arion.core.geometry import Cell
from arion.world.blueprint import Exit, PersonSpot, Prop
from arion.world.terrain import WALKABLE, Terrain
from support.scenes import do, kinds


def face(game, way):
    happened = []
    while game.state.party.facing != way:
        happened += kinds(do(game, "turn_right"))
    return happened


def route(game, goal):
    """The cells to it as the level stands, round people and exits. None if it is shut off."""
    level, start = game.state.level, game.state.party.at
    taken = {each.at for each in level.fittings if isinstance(each, Prop | PersonSpot | Exit)}
    routes, queue = {start: []}, deque([start])
    while queue:
        cell = queue.popleft()
        for side in cell.neighbours():
            is_way = level.terrain(side) in WALKABLE | {Terrain.DOOR, Terrain.PIT}
            if is_way and side not in routes and (side == goal or side not in taken):
                routes[side] = [*routes[cell], side]
                queue.append(side)
    return routes.get(goal)


def can_reach(game, x, y):
    return route(game, Cell(x, y)) is not None


def go(game, x, y, facing=None):
    """Gives the kinds of event. It stops if the party comes to another map."""
    goal, level, happened = Cell(x, y), game.state.level, []
    for _ in range(100):
        if game.state.level is not level or game.state.party.at == goal:
            return happened + (face(game, facing) if facing else [])
        steps = route(game, goal)
        assert steps, f"there is no way to {goal}"
        happened += face(game, game.state.party.at.direction_to(steps[0]))
        happened += kinds(do(game, "forward", choice="yes"))
    raise AssertionError(f"the party never came to {goal}")


def work(game, x, y, facing="north"):
    """Goes there and uses what is there. Gives the outcome."""
    go(game, x, y, facing)
    return do(game, "interact")


def choose(game, outcome, words):
    """The one option of the outcome's question that has those words."""
    (option,) = (each for each in outcome.question.options if words in each.label)
    return game.send(option.command)
