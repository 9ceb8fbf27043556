"""Running: along a corridor or a road and round its bends, or straight on, until it matters."""

from arion.assist.errand import Errand, Steps, Watch, offered
from arion.assist.ground import Ground
from arion.assist.overland import is_overland, roads
from arion.core.geometry import Direction
from arion.core.words import capitalised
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
        if gate := next(
            (p for p in ground.chart.places if (p.at, p.kind) == (ahead, "town")), None
        ):
            return f"You come to the gate of {capitalised(gate.name)}."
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
        onward = _road_on(game, view) if is_overland(view) else _way_on(view, chart)
        if isinstance(onward, Direction):
            heading = onward
        else:
            return onward


def _road_on(game: Game, view: View) -> Direction | str:
    """Or the reason to stop. Off the road, a run goes straight on."""
    ground, heading = Ground(game.chart()), view.facing
    made = roads(ground, game.content) & ground.passable | ground.marked("exit")
    if not made & ground.cell(view.at):
        return heading
    if not made & ground.cell(view.at.step(heading.opposite)):
        return "You come to a road."
    sides = (heading, heading.left, heading.right)
    ways = [way for way in sides if made & ground.cell(view.at.step(way))]
    if len(ways) == 1:
        return ways[0]
    return "The road forks." if ways else "The road ends."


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
