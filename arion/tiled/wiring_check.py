"""The checks of one map's wiring that need no party: does each part have something to do?"""

from collections import Counter
from collections.abc import Iterator

from arion.core.geometry import Cell
from arion.core.words import counted, spaced
from arion.dungeon.wiring_gains import can_be_answered
from arion.formulas.circuit import alternatives
from arion.formulas.passage import OPENABLE, TREADABLE
from arion.tiled.diagram import Diagram
from arion.tiled.loop_check import check_loops
from arion.tiled.problems import quoted
from arion.tiled.vocabulary import class_of
from arion.world import wiring
from arion.world.blueprint import MonsterSpot, PersonSpot, Prop
from arion.world.placement import Source, Wire, Wired, wires_from
from arion.world.terrain import WALKABLE, Terrain

_USEFUL_UNWIRED = (wiring.Alcove, PersonSpot, Prop)
_FOLLOWS_OFF = (wiring.AllOf, wiring.AnyOf, wiring.Trapdoor, wiring.WaterLevel, wiring.WiredLight)
_SHUTTABLE = frozenset({Terrain.FLOOR, Terrain.OPEN_DOOR})
_FLOODABLE = frozenset({Terrain.FLOOR, Terrain.WATER, Terrain.DEEP_WATER})
_MOST_CHOICES = 26  # one for each letter


def check_wiring(diagram: Diagram) -> None:
    monsters = (MonsterSpot, wiring.Spawn)
    dens = {thing.at for thing in diagram.blueprint.objects if isinstance(thing, monsters)}
    for part in diagram.parts:
        for text in (
            *_loose_ends(diagram, part),
            *_idle_wires(diagram, part),
            *_blanks(part),
            *_misplacings(diagram, part, dens),
            *_sums(diagram, part),
        ):
            diagram.warn(text, part)
    check_loops(diagram)
    _note_toggles(diagram)


def _loose_ends(diagram: Diagram, part: Wired) -> Iterator[str]:
    name = class_of(part)
    is_shown = isinstance(part, wiring.Timer) and part.running and not part.hidden
    is_useful = is_shown or isinstance(part, _USEFUL_UNWIRED)
    if isinstance(part, Source) and not (wires_from(part) or is_useful):
        yield f"the {name} leads nowhere; set its target to a gate, a door or an action"
    if isinstance(part, wiring.Receiver) and not diagram.circuit.feeders[part.id]:
        if isinstance(part, wiring.Timer):
            if not part.running:
                yield "nothing starts the timer; make it a source's target, or turn on running"
        elif not (isinstance(part, wiring.Trapdoor) and diagram.is_pit(part.at)):
            yield f"nothing leads to this {name}; make it the target of a lever or another source"


def _idle_wires(diagram: Diagram, part: Wired) -> Iterator[str]:
    if not isinstance(part, Source):
        return
    for wire in dict.fromkeys(wires_from(part)):
        signals = diagram.signals_along(part, wire)
        idle = _idle_receiver if wire.id else _idle_cell
        if fault := idle(diagram, wire, signals):
            yield f"the {class_of(part)}'s wire to {diagram.end_of(wire)} can do nothing: {fault}"


_ONLY_OFF = 'it only ever sends "off"'
_UNINVERT = "turn off inverted"


def _idle_cell(diagram: Diagram, wire: Wire, signals: set[bool]) -> str | None:
    terrain = diagram.blueprint.terrain(wire.at)
    if not diagram.contains(wire.at):
        return "that is outside the map; move the target onto a gate, a door or a wall"
    if terrain not in OPENABLE | _SHUTTABLE:
        name = spaced(terrain.name.lower())
        return f"wiring cannot move {name}; move the target onto a gate, a door or a wall"
    if terrain in _SHUTTABLE and False not in signals and wire.at not in diagram.shuttable:
        return (
            "the way there is open, and nothing shuts it; "
            "paint a gate there, or lead the wire to a close"
        )
    if terrain in OPENABLE and True not in signals and wire.at not in diagram.openable:
        return f"{_ONLY_OFF}, and the way there is never open; {_UNINVERT}"
    return None


def _idle_receiver(diagram: Diagram, wire: Wire, signals: set[bool]) -> str | None:
    receiver = diagram.circuit.parts.get(wire.id)
    stops = isinstance(receiver, wiring.Timer) and receiver.repeats
    if receiver and True not in signals and not (stops or isinstance(receiver, _FOLLOWS_OFF)):
        return f'{_ONLY_OFF}, and that heeds only "on"; {_UNINVERT}'
    return None


def _blanks(part: Wired) -> Iterator[str]:
    match part:
        case wiring.Riddle():
            yield from _riddle_faults(part)
        case wiring.Flag(flag=flag) | wiring.SetFlag(flag=flag) if not flag.strip():
            yield f"the {class_of(part)} names no flag; set its flag"
        case wiring.ShowMessage(text=text) if not text.strip():
            yield "the message says nothing; set its text"
        case wiring.Give(key=key, kind=kind) if key and kind:
            yield "a give hands over a key or an item, and this one gives its key; use two of them"


def _riddle_faults(riddle: wiring.Riddle) -> Iterator[str]:
    if not riddle.text.strip():
        yield "the riddle asks nothing; set its text"
    if not (answers := alternatives(riddle.answer)):
        yield "the riddle has no answer, so it is never solved; set its answer"
    elif not can_be_answered(riddle):
        yield (
            f"none of the riddle's choices is its answer, {quoted(answers[0])}; "
            "add it to them, parted by |"
        )
    if len(alternatives(riddle.choices)) > _MOST_CHOICES:
        yield f"only the riddle's first {_MOST_CHOICES} choices are offered; remove the rest"


def _misplacings(diagram: Diagram, part: Wired, dens: set[Cell]) -> Iterator[str]:
    cells = diagram.circuit.cells(part)
    grounds = {diagram.blueprint.terrain(cell) for cell in cells if diagram.contains(cell)}
    opens, shuts = bool(grounds & OPENABLE), bool(grounds & _SHUTTABLE)
    may_open = not diagram.openable.isdisjoint(cells)
    match part:
        case wiring.DeathWatch() if dens.isdisjoint(cells):
            yield (
                "no monster or spawn is under the death, so it fires at once; "
                "stretch it over the monsters that it waits for"
            )
        case wiring.Open() if not opens and not (shuts and diagram.shuttable & set(cells)):
            yield "there is nothing here to open; move the open onto a gate, a door or a wall"
        case wiring.Close() if not (shuts or Terrain.DOOR in grounds or (opens and may_open)):
            yield (
                "there is nothing here to close; "
                "move the close onto floor, a door, or what wiring opens"
            )
        case wiring.Toggle() if not (opens or shuts):
            yield "there is nothing here to toggle; move it onto a gate, a door, a wall or floor"
        case wiring.Trapdoor() if not (grounds & {Terrain.FLOOR, Terrain.PIT} or may_open):
            yield "a trapdoor opens only in floor; move it, or paint floor under it"
        case wiring.WaterLevel() if not (grounds & _FLOODABLE or may_open):
            yield "a flood moves only over floor and water; stretch it over some"
        case wiring.TeleportHere() if not (grounds & (WALKABLE | {Terrain.PIT}) or may_open):
            yield "the party cannot be set down here, so this does nothing; move it onto the floor"
        case wiring.AreaSpot() if not (grounds & TREADABLE or may_open):
            yield "the party can never stand in this area; stretch it over some floor"
        case wiring.End() if diagram.draft.is_vault:
            yield "a vault has no adventure to end; delete the end"


def _sums(diagram: Diagram, part: Wired) -> Iterator[str]:
    """Of logic that cannot be satisfied by what leads to it."""
    inputs, feeders = diagram.circuit.inputs[part.id], diagram.circuit.feeders[part.id]
    match part:
        case wiring.InOrder() if inputs:
            steps = Counter(diagram.circuit.steps(part))
            for step in (step for step, times in steps.items() if times > 1):
                twins = [each for each in inputs if getattr(each, "step", 0) == step]
                yield (
                    f"{diagram.named(twins[0])} and {diagram.named(twins[1])} both have step "
                    f"{step} of the sequence, so either will do for both; give each its own step"
                )
            if spent := next((each for each in inputs if each.is_once and inputs[1:]), None):
                yield (
                    f"{diagram.named(spent)} works only once, so one wrong step spoils the "
                    "sequence for good; use a button, or a plate that is held by the party"
                )
        case wiring.AnyOf(count=count) if 0 < len(inputs) < count:
            yield (
                f"the any waits for {count}, and has only {counted(len(inputs), 'wire')} to it; "
                "lower its count"
            )
        case wiring.Counter(count=count) if 0 < len(feeders) < count and all(
            each.is_once and each in inputs for each in feeders
        ):
            yield (
                f"the counter waits for {count}, and can be sent only {len(feeders)}; "
                "lower its count, or wire to it something that works more than once"
            )
        case wiring.AllOf():
            yield from _two_places_at_once(diagram, inputs)


def _two_places_at_once(diagram: Diagram, inputs: list[Source]) -> Iterator[str]:
    stood_on = [each for each in inputs if follows_the_party(each) and not each.is_inverted]
    grounds = [set(diagram.circuit.cells(each)) for each in stood_on]
    if grounds and not set.intersection(*grounds):
        yield (
            f"the party cannot be on {diagram.named(stood_on[0])} and "
            f"{diagram.named(stood_on[-1])} at once, so the all is never on; "
            "let an item hold one of them"
        )


def follows_the_party(source: Source) -> bool:
    is_plate = isinstance(source, wiring.Plate) and source.held_by == "party"
    return is_plate or (isinstance(source, wiring.AreaSpot) and not source.once)


def _note_toggles(diagram: Diagram) -> None:
    toggles = [part for part in diagram.parts if isinstance(part, wiring.Toggle)]
    if len({cell for part in toggles for cell in diagram.circuit.cells(part)}) > 1:
        diagram.note(
            "the check takes all that toggles open to be open together, and has not tried the "
            "order of pulls; play it to see that it can be solved",
            toggles[0],
        )
