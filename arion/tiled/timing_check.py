"""Gates that stay open only for a time, or while the party stands on a plate."""

from collections.abc import Iterable
from heapq import heappop, heappush

from arion.core.geometry import Cell
from arion.core.words import counted
from arion.dungeon.wiring_gains import is_worked_by_hand
from arion.formulas.passage import OPENABLE, WAYS, Passages
from arion.tiled.diagram import Diagram
from arion.tiled.vocabulary import class_of
from arion.tiled.wiring_check import follows_the_party
from arion.world import wiring
from arion.world.blueprint import PersonSpot, Prop, Teleporter
from arion.world.placement import Source

_MOST_TIMERS = 50  # to try on one map
_FURTHEST = 300  # turns; a gate that is open for longer is not walked to


def check_timing(diagram: Diagram) -> None:
    sources = [part for part in diagram.parts if isinstance(part, Source) and not part.is_inverted]
    timers = [part for part in sources if isinstance(part, wiring.Timer) and _is_a_race(part)]
    for timer in timers[:_MOST_TIMERS]:
        _check_race(diagram, timer)
    for timer in timers[_MOST_TIMERS:][:1]:
        diagram.note(
            f"only a map's first {_MOST_TIMERS} timed gates are timed; play the rest", timer
        )
    for source in filter(follows_the_party, sources):
        _check_hold(diagram, source)


def _is_a_race(timer: wiring.Timer) -> bool:
    return 0 < timer.turns <= _FURTHEST - timer.wait and not (timer.repeats or timer.running)


def _gates(diagram: Diagram, source: Source) -> list[Cell]:
    """That are open only while it is on: by its own wires, or by way of an `all` or a relay."""
    circuit, gates, queue = diagram.circuit, [], [source]
    for each in queue:
        for wire in each.leads:
            logic = circuit.parts.get(wire.id)
            if not wire.id:
                gates.append(wire.at)
            elif isinstance(logic, wiring.AllOf | wiring.AnyOf) and logic not in queue:
                is_needed = isinstance(logic, wiring.AllOf) or len(circuit.inputs[logic.id]) == 1
                queue += [logic] if is_needed and not (logic.once or logic.inverted) else []
    return [cell for cell in gates if diagram.blueprint.terrain(cell) in OPENABLE]


def _check_hold(diagram: Diagram, source: Source) -> None:
    circuit = diagram.circuit
    beside = {side for cell in circuit.cells(source) for side in (cell, *cell.neighbours())}
    opens = (part for part in diagram.parts if isinstance(part, wiring.Open | wiring.Toggle))
    opened = {cell for part in opens for cell in circuit.cells(part)}
    gates = _gates(diagram, source)
    if beside.isdisjoint(gates):
        for gate in gates:
            if len(circuit.holders[gate]) == 1 and gate not in opened:
                is_plate = isinstance(source, wiring.Plate)
                cure = "let an item hold it" if is_plate else "turn on once"
                diagram.warn(
                    f"the way at {diagram.spot(gate)} shuts as the party leaves this "
                    f"{class_of(source)}, so it cannot get through; {cure}, or wire it by a timer",
                    source,
                )
                return


def _check_race(diagram: Diagram, timer: wiring.Timer) -> None:
    gates, upstream = _gates(diagram, timer), diagram.circuit.upstream(timer)
    starters = [each for each in upstream if not isinstance(each, wiring.Logic)]
    if not (gates and starters):
        return
    is_delayed = any(isinstance(each, wiring.Timer) for each in upstream)
    is_moved = any(isinstance(part, wiring.TeleportHere) for part in diagram.parts)
    if is_delayed or not all(is_worked_by_hand(e) or follows_the_party(e) for e in starters):
        diagram.note(
            "the check cannot tell where the party is when this timer starts; "
            f"play it to see that {diagram.spot(gates[0])} can be reached in time",
            timer,
        )
        return
    allowed = timer.wait + timer.turns
    steps = _steps_from(diagram, _standpoints(diagram, starters), allowed + _FURTHEST)
    gate = min(gates, key=lambda cell: steps.get(cell, allowed + _FURTHEST))
    if gate not in steps:
        return  # there is no way to it at all, which is told of what lies beyond it
    race = f"{diagram.spot(gate)} is {counted(steps[gate], 'step')} from what starts the timer"
    if steps[gate] > allowed and not is_moved:
        diagram.warn(
            f"{race}, and shuts after {counted(allowed, 'turn')}; "
            f"make turns {steps[gate] - timer.wait} or more",
            timer,
        )
    elif steps[gate] > allowed:
        diagram.note(
            f"{race}, too far to walk in time; play it to see that a teleport helps", timer
        )
    elif diagram.has_monsters:
        spare = counted(allowed - steps[gate], "turn")
        diagram.note(f"{race}, which leaves {spare} for any doors and monsters on the way", timer)


def _standpoints(diagram: Diagram, sources: Iterable[Source]) -> set[Cell]:
    """Where the party may be as one of those sends "on"."""
    cells = set()
    for source in sources:
        is_beside = isinstance(source, Prop | PersonSpot)
        is_left = follows_the_party(source) and source.is_inverted
        for cell in diagram.circuit.cells(source):
            cells.update([cell, *cell.neighbours()] if is_beside or is_left else [cell])
    return cells


def _steps_from(diagram: Diagram, starts: set[Cell], most: int) -> dict[Cell, int]:
    """At best: every door has been opened beforehand, and so has all that wiring opens."""
    blueprint = diagram.blueprint
    passages = Passages(blueprint.terrain, blueprint.objects)
    steps: dict[Cell, int] = {}
    queue = sorted((0, cell) for cell in starts)
    while queue and queue[0][0] <= most:
        taken, cell = heappop(queue)
        if cell in steps:
            continue
        steps[cell] = taken
        for side in cell.neighbours():
            if blueprint.terrain(side) in WAYS or (
                side in diagram.openable and diagram.contains(side)
            ):
                portal = passages.on_step(side)
                end = passages.flight(portal)[-1] if isinstance(portal, Teleporter) else side
                heappush(queue, (taken + 1, end))
    return steps
