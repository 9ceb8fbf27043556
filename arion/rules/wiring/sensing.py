"""Whether each source that keeps watch is on just now, and how a level's wiring begins."""

from collections.abc import Callable
from typing import Any

from arion.core.geometry import Cell
from arion.core.words import as_id
from arion.formulas.circuit import Circuit, timer_phase
from arion.rules.caching import cached
from arion.rules.context import Context
from arion.rules.places.areas import area_of
from arion.rules.senses.acoustics import masking, spread
from arion.rules.wiring.flags import is_set
from arion.world import wiring
from arion.world.level import Level
from arion.world.placement import Source
from arion.world.wiring import Alcove, AllOf, AnyOf, DeathWatch, Ear, Plate, Spawn, Timer


def circuit_of(level: Level) -> Circuit:
    return cached(level, "circuit", lambda: Circuit(level.fittings))


def _is_weighed(level: Level, plate: Plate, party: Cell | None) -> bool:
    cells = circuit_of(level).cells(plate)
    takes_any = plate.held_by == "anything"
    if (takes_any or plate.held_by in ("party", "none")) and party in cells:
        return True
    if (takes_any or plate.held_by == "item") and any(map(level.pile, cells)):
        return True
    return (takes_any or plate.held_by == "monster") and any(map(level.group_at, cells))


def is_filled(level: Level, alcove: Alcove) -> bool:
    item = level.wiring.alcoves.get(alcove.id)
    return item is not None and alcove.takes in ("", item.kind)


def _are_gone(ctx: Context, death: DeathWatch) -> bool:
    """Not those that have only followed the party up a ladder, or have yet to be spawned."""
    level, circuit = ctx.level, circuit_of(ctx.level)
    watched = level.wiring.watched.get(death.id, [])
    levels = (level, *ctx.state.levels.values()) if watched else ()
    if any(group.id in watched for each in levels for group in each.groups):
        return False
    spawns = (part for part in circuit.parts.values() if isinstance(part, Spawn))
    return all(s.id in level.wiring.on for s in spawns if s.at in circuit.cells(death))


def timer_now(ctx: Context, timer: Timer) -> tuple[bool, int]:
    started = ctx.level.wiring.started.get(timer.id)
    return (False, 0) if started is None else timer_phase(timer, ctx.state.turn - started)


def start_of(ctx: Context, timer: Timer, turn: int) -> int:
    """The turn from which a timer counts if it is started on that one."""
    if not timer.clock:
        return turn
    clock, package = as_id(timer.clock), ctx.area.package
    for level in ctx.state.levels.values():
        began = level.wiring.clocks.get(clock)
        if began is not None and area_of(ctx.state, ctx.content, level.area).package == package:
            return began
    return ctx.level.wiring.clocks.setdefault(clock, turn)


def hears(level: Level, ear: Ear, at: Cell, loudness: int) -> bool:
    if ear.at.steps_to(at) > loudness - ear.loudness:
        return False
    distance = spread(level, ear.at).distance(at)
    return distance is not None and loudness - distance - masking(level, at, ear.at) >= ear.loudness


WATCHES: dict[type[Source], Callable[[Context, Any], bool]] = {
    Plate: lambda ctx, plate: _is_weighed(ctx.level, plate, ctx.party.at),
    Alcove: lambda ctx, alcove: is_filled(ctx.level, alcove),
    wiring.AreaSpot: lambda ctx, area: ctx.party.at in circuit_of(ctx.level).cells(area),
    DeathWatch: _are_gone,
    wiring.Flag: lambda ctx, flag: is_set(ctx, flag.flag),
}


def watchers(level: Level) -> list[Source]:
    def find() -> list[Source]:
        sources = (part for part in circuit_of(level).parts.values() if isinstance(part, Source))
        return [part for part in sources if type(part) in WATCHES or isinstance(part, Ear | Timer)]

    return cached(level, "watchers", find)


def prime(level: Level) -> None:
    """The map as it is drawn is how things stand, so what begins on sends no signal."""
    circuit, state = Circuit(level.fittings), level.wiring
    for part in circuit.parts.values():
        if isinstance(part, Alcove) and (pile := level.pile(part.at)):
            state.alcoves[part.id] = pile.pop(0)
            if not pile:
                del level.piles[level.index(part.at)]
        if isinstance(part, DeathWatch):
            state.watched[part.id] = [g.id for g in level.groups if g.at in circuit.cells(part)]
    for part in circuit.parts.values():
        if (isinstance(part, Alcove) and is_filled(level, part)) or (
            isinstance(part, Plate) and _is_weighed(level, part, None)
        ):
            state.on.append(part.id)
    sensors, logic = state.on, [p for p in circuit.parts.values() if isinstance(p, AllOf | AnyOf)]
    for _ in logic:
        on = set(state.on)
        state.on = sensors + [part.id for part in logic if circuit.is_met(part, on)]
        if set(state.on) == on:
            break
