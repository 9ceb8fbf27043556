"""Finds wiring that sets itself off again within the turn, and so never comes to rest."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from graphlib import CycleError, TopologicalSorter

from arion.core.words import as_id, listed
from arion.dungeon.wiring_gains import can_go_off
from arion.rules.wiring.signals import MOST_SIGNALS
from arion.tiled.diagram import Diagram
from arion.world import wiring
from arion.world.placement import Source, Wired

_MOST_LOOPS = 50  # to look into
_MOST_NAMED = 4
_MOST_PAIRS = 50_000  # of an action and a source that it may set off without a wire

Firing = tuple[int, bool]  # a source that sends "on" or "off", or an action that is sent "on"
Graph = Mapping[Firing, set[Firing]]


def check_loops(diagram: Diagram) -> None:
    graph, parts = _consequences(diagram), diagram.circuit.parts
    told: set[int] = set()
    for _ in range(_MOST_LOOPS):
        if not (loop := _a_loop(graph)):
            return
        knot = _onward(graph, loop[0]) & _onward(_reversed(graph), loop[0])
        set_off = {later for firing in knot for later in graph[firing]}
        # A source with two states sends only as it changes, so it must be turned back as well.
        resting = {
            (part, on)
            for part, on in knot
            if isinstance(source := parts[part], Source) and can_go_off(source)
            if (part, not on) not in set_off
        }
        if not resting and told.isdisjoint(part for part, _ in loop):
            _warn(diagram, [parts[part] for part in sorted({part for part, _ in loop})])
            told.update(part for part, _ in knot)
        gone = resting or knot
        graph = {firing: later - gone for firing, later in graph.items() if firing not in gone}


def _warn(diagram: Diagram, loop: list[Wired]) -> None:
    first, *others = loop
    way = f" by way of {listed([diagram.named(o) for o in others[:_MOST_NAMED]])}" if others else ""
    diagram.warn(
        f"this sets itself off again{way}, in a loop that never ends, and that the game cuts "
        f"short after {MOST_SIGNALS} rounds; remove a wire, or put a timer with a wait in the loop",
        first,
    )


def _consequences(diagram: Diagram) -> dict[Firing, set[Firing]]:
    parts = [part for part in diagram.parts if not part.is_once]
    graph: dict[Firing, set[Firing]] = {(p.id, on): set() for p in parts for on in (True, False)}
    actions = [
        p for p in parts if isinstance(p, wiring.SetFlag | wiring.Sound | wiring.TeleportHere)
    ]
    sensors = [p for p in parts if isinstance(p, wiring.Sensor)]
    for source in (part for part in parts if isinstance(part, Source)):
        for wire in source.leads:
            if (wire.id, True) in graph:
                for on in diagram.signals_along(source, wire):
                    graph[source.id, on].update(_answers(diagram.circuit.parts[wire.id], on=on))
    if len(actions) * len(sensors) > _MOST_PAIRS:
        diagram.note(
            "the map has too many parts to seek loops by flag, ear or teleport", actions[0]
        )
        return graph
    for action in actions:
        for sensor in sensors:
            if (state := _left_by(diagram, action, sensor)) is not None:
                graph[action.id, True].add((sensor.id, state != sensor.is_inverted))
    return graph


def _answers(receiver: Wired, *, on: bool) -> Iterator[Firing]:
    match receiver:
        case wiring.AllOf() | wiring.AnyOf():
            yield receiver.id, on != receiver.inverted
        case wiring.Timer() if on:
            yield receiver.id, (not receiver.wait) != receiver.inverted
        case wiring.Counter(count=count) if count > 1:
            pass
        case _ if on:
            yield receiver.id, True


def _left_by(diagram: Diagram, action: Wired, sensor: Source) -> bool | None:
    """Whether the action turns that source on or off, if it does either."""
    match action, sensor:
        case wiring.SetFlag(flag=made, value=value), wiring.Flag(flag=watched):
            return value if as_id(made) == as_id(watched) else None
        case wiring.Sound(loudness=loudness), wiring.Ear(loudness=least):
            return True if action.at.steps_to(sensor.at) <= loudness - least else None
        case wiring.TeleportHere(), wiring.AreaSpot() | wiring.Plate(held_by="party" | "anything"):
            return action.at in diagram.circuit.cells(sensor)
    return None


def _a_loop(graph: Graph) -> list[Firing]:
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        return list(error.args[1])
    return []


def _reversed(graph: Graph) -> Graph:
    earlier: dict[Firing, set[Firing]] = defaultdict(set)
    for firing, later in graph.items():
        for each in later:
            earlier[each].add(firing)
    return earlier


def _onward(graph: Graph, first: Firing) -> set[Firing]:
    found, queue = {first}, [first]
    for firing in queue:
        queue += (new := graph[firing] - found)
        found |= new
    return found
