"""Walking a route that is planned afresh after each step, as the automap grows."""

from collections.abc import Callable, Generator, Sequence

from arion.assist.errand import Stopped, Threatened, Watch
from arion.assist.facing import turns_to_see
from arion.assist.ground import Cells, Ground
from arion.assist.lookout import rider_is_near
from arion.assist.overland import Overland, is_overland, perilous
from arion.assist.threats import Danger, known_danger, perils, warden_coming
from arion.core.geometry import Cell
from arion.game.commands import Command

Goals = Callable[[Ground], Cells]


def walk(
    watch: Watch,
    goals: Goals,
    shunned: Goals | None = None,
    sought: Sequence[Cell] = (),
    barred: Goals | None = None,
) -> Generator[Command, None, bool]:
    """Whether a goal was reached.

    Known danger, traps, `shunned` cells and plates that are not `sought` are gone round if that can
    be done. If not, the walk goes as far as the danger, the trap or the plate, and leaves the
    choice to the player. It never enters a harmful cloud, or a marked or `barred` cell. Loud floors
    and webs are gone round if that is not much further. In open country it takes uncharted
    ground to be open, until it sees otherwise.
    """
    while True:
        view, ground = watch.view, Ground(watch.game.chart())
        wanted, traps, danger = goals(ground), ground.traps(), known_danger(view, ground)
        barriers = ground.barriers(watch.game.items()) | (barred(ground) if barred else 0)
        plates = ground.plates() & ~ground.cells(sought)
        if is_overland(view):
            route = _overland(watch, ground, wanted, barriers, danger, traps | plates)
        else:
            awkward = shunned(ground) if shunned else 0
            route = _indoors(watch, ground, wanted, barriers, danger, plates, awkward)
        if not route:
            return route is not None
        for foe in view.foes:
            if ground.cells(route) & watch.haunts.get(foe.id, 0):
                if watch.has_walked:
                    yield from turns_to_see(view, ground.chart, foe.at)
                raise Threatened(f"Not with {foe.name} in sight.")
        if ground.cell(route[0]) & traps:
            yield from watch.face(route[0])
            raise Stopped("There is a trap in the way.")
        if ground.cell(route[0]) & danger.held:
            yield from watch.face(route[0])
            raise Stopped("A foe is in the way.")
        is_brink = ground.cell(route[0]) & danger.close and not ground.cell(view.at) & danger.close
        if is_brink and watch.has_walked:
            raise Stopped("The only way on lies close by a foe. Ask again to take it.")
        if ground.cell(route[0]) & plates and watch.has_walked:
            raise Stopped("The only way on is over a pressure plate. Ask again to take it.")
        yield from watch.step_to(route[0])
        if watch.view.level != view.level:
            raise Stopped("")


def _indoors(
    watch: Watch,
    ground: Ground,
    goals: Cells,
    barriers: Cells,
    danger: Danger,
    plates: Cells,
    awkward: Cells,
) -> list[Cell] | None:
    """The most cautious route that there is."""
    view, traps, risky = watch.view, ground.traps(), watch.prowled | danger.close
    for haunt in watch.haunts.values():
        risky |= haunt
    layers = [awkward | risky | danger.wide, awkward | risky, risky, danger.held, 0]
    loud, foul = 0 if view.safe else ground.loud(watch.game.content), ground.cells(perils(view))
    cautions = [foul | floor | layer for floor in (traps | plates, traps) for layer in layers]
    routes = (
        ground.route(view.at, view.facing, goals, barriers | avoided, loud)
        for avoided in dict.fromkeys([*cautions, traps | danger.held, traps, plates, 0])
    )
    return next((route for route in routes if route is not None), None)


def _overland(
    watch: Watch, ground: Ground, goals: Cells, barriers: Cells, danger: Danger, snares: Cells
) -> list[Cell] | None:
    """There is always some way round in the open, so danger is weighed against its length."""
    view, land = watch.view, Overland(ground, watch.game.content)
    risk = danger.wide | danger.held | watch.prowled | snares | ground.cells(perils(view))
    if rider_is_near(view):
        watch.lookout.shunned |= land.verges() & warden_coming(view, ground)
    peril = perilous(ground, view, watch.lookout.danger)
    peril = peril & ~land.roads | watch.lookout.shunned
    return land.route(view.at, view.facing, goals, barriers, peril=peril, risk=risk)
