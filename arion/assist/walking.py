"""Walking a route that is planned afresh after each step, as the automap grows."""

from collections.abc import Callable, Generator

from arion.assist.errand import Stopped, Watch
from arion.assist.ground import Cells, Ground
from arion.assist.threats import known_danger
from arion.game.commands import Command

Goals = Callable[[Ground], Cells]


def walk(
    watch: Watch, goals: Goals, shunned: Goals | None = None
) -> Generator[Command, None, bool]:
    """Whether a goal was reached.

    Known danger, traps and `shunned` cells are gone round if that can be done. If not, the walk
    goes as far as the danger or the trap, and leaves the choice to the player.
    """
    while True:
        view, ground = watch.view, Ground(watch.game.chart())
        wanted, traps, danger = goals(ground), ground.marked("trap"), known_danger(view, ground)
        barriers = ground.barriers(watch.game.items())
        awkward, risky = shunned(ground) if shunned else 0, watch.prowled | danger.close
        layers = [awkward | risky | danger.wide, awkward | risky, risky, danger.held, 0]
        routes = (
            ground.route(view.at, view.facing, wanted, barriers | avoided)
            for avoided in dict.fromkeys([*(traps | layer for layer in layers), 0])
        )
        route = next((route for route in routes if route is not None), None)
        if not route:
            return route is not None
        if ground.cell(route[0]) & traps:
            yield from watch.face(route[0])
            raise Stopped("There is a trap in the way.")
        if ground.cell(route[0]) & danger.held:
            yield from watch.face(route[0])
            raise Stopped("A foe is in the way.")
        is_brink = ground.cell(route[0]) & danger.close and not ground.cell(view.at) & danger.close
        if is_brink and watch.has_walked:
            raise Stopped("The only way on lies close by a foe. Ask again to take it.")
        yield from watch.step_to(route[0])
        if watch.view.level != view.level:
            raise Stopped("")
