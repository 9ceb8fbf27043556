"""Running: along a corridor and round its corners, or across a room, until something of note."""

from arion.assist.errand import Errand, Steps, Watch, offered
from arion.assist.ground import Ground
from arion.core.geometry import Direction
from arion.formulas.passage import PORTAL_MARKS
from arion.game.commands import Verb
from arion.game.game import Game
from arion.game.views import ChartView, View
from arion.world.terrain import PASSABLE, Terrain


def run(game: Game) -> Errand:
    return Errand(_run(game))


def _run(game: Game) -> Steps:
    watch = Watch(game)
    heading, start = watch.view.facing, watch.view.at
    while True:
        ground, ahead = Ground(game.chart()), watch.view.at.step(heading)
        if ground.cell(ahead) & ground.traps():
            return "There is a trap ahead."
        if ground.cell(ahead) & ground.plates() and watch.has_walked:
            return "There is a pressure plate ahead."
        if ground.cell(ahead) & ground.marked(*PORTAL_MARKS):
            return "The next step leads elsewhere."
        if ground.chart.terrain(ahead) is Terrain.DEEP_WATER:
            return "There is deep water ahead."
        if ground.chart.terrain(ahead) not in PASSABLE:
            return "There is no way ahead."
        yield from watch.step_to(ahead)
        view, chart = watch.view, game.chart()
        if view.at != ahead:
            continue  # that opened a door
        if view.at == start or offered(view) - {Verb.DISARM}:
            return ""
        onward = _way_on(view, chart)
        if isinstance(onward, Direction):
            heading = onward
        else:
            return onward


def _way_on(view: View, chart: ChartView) -> Direction | str:
    """Or the reason to stop."""
    heading, behind = view.facing, view.at.step(view.facing.opposite)
    ways = {way.direction: way.terrain for way in view.exits if way.direction != heading.opposite}
    # A side that was open a step ago is only more of the same room.
    turnings = [
        side
        for side in ways
        if side is not heading and chart.terrain(behind.step(side)) not in PASSABLE
    ]
    if Terrain.DOOR in ways.values():
        return "You come to a door."
    if len(ways) == 1 and turnings:
        return turnings[0]
    if turnings:
        return "The way opens out."
    if heading in ways:
        return heading
    return "You come to a wall." if ways else "You come to a dead end."
