"""Walking a route that is planned afresh after each step, as the automap grows."""

from collections.abc import Callable, Generator

from arion.assist.errand import Stopped, Watch
from arion.assist.ground import Cells, Ground
from arion.game.commands import Command

Goals = Callable[[Ground], Cells]


def walk(
    watch: Watch, goals: Goals, shunned: Goals | None = None
) -> Generator[Command, None, bool]:
    """Whether a goal was reached.

    Traps, foes that cannot come nearer and `shunned` cells are gone round if that can be done. If
    not, the walk goes as far as the trap, and leaves the choice to the player.
    """
    while True:
        view, ground = watch.view, Ground(watch.game.chart())
        wanted, traps = goals(ground), ground.marked("trap")
        barriers = ground.barriers(watch.game.items())
        awkward = shunned(ground) if shunned else 0
        routes = (
            ground.route(view.at, view.facing, wanted, barriers | avoided)
            for avoided in dict.fromkeys(
                [traps | awkward | watch.prowled, traps | watch.prowled, traps, 0]
            )
        )
        route = next((route for route in routes if route is not None), None)
        if not route:
            return route is not None
        if ground.cell(route[0]) & traps:
            yield from watch.face(route[0])
            raise Stopped("There is a trap in the way.")
        yield from watch.step_to(route[0])
        if watch.view.level != view.level:
            raise Stopped("")
