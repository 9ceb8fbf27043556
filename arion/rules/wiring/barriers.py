"""Gates, doors, walls, pits and water, as wiring moves them."""

from arion.core.geometry import Cell
from arion.formulas.circuit import worked_cells
from arion.formulas.passage import OPENABLE
from arion.rules.caching import cached
from arion.rules.context import Context
from arion.rules.exploring import doors, pits
from arion.rules.items.pack import lay, lift
from arion.rules.senses import hearing, noise
from arion.rules.senses.sight import sight
from arion.world.blueprint import Lock
from arion.world.level import Barrier, Level
from arion.world.terrain import SHUT_DOORS, WALKABLE, Terrain
from arion.world.wiring import Toggle, Trapdoor

_SHUT_FORMS = {Terrain.FLOOR: Terrain.GATE, Terrain.OPEN_DOOR: Terrain.DOOR}
_RISEN = {Terrain.FLOOR: Terrain.WATER, Terrain.WATER: Terrain.DEEP_WATER}
_FALLEN = {high: low for low, high in _RISEN.items()}


def is_open(ctx: Context, cell: Cell) -> bool:
    return ctx.level.terrain(cell) not in OPENABLE and cell not in ctx.level.wiring.closing


def open_way(ctx: Context, cell: Cell, *, is_news: bool) -> None:
    """What is `news` is told wherever the party is, so that it knows what it has done."""
    level, terrain = ctx.level, ctx.level.terrain(cell)
    if _open(level, cell):
        _sound(ctx, "pit_closed" if terrain is Terrain.PIT else "way_opened", cell, is_news=is_news)


def _open(level: Level, cell: Cell) -> bool:
    terrain = level.terrain(cell)
    if cell in level.wiring.closing:
        level.wiring.closing.remove(cell)
    if terrain not in OPENABLE or not level.contains(cell):
        return False
    lock, spikes = level.fitting(cell, Lock), level.spikes.pop(level.index(cell), 0)
    level.wiring.opened[level.index(cell)] = Barrier(terrain, lock.label if lock else None, spikes)
    doors.unlock(level, cell)
    level.set_terrain(cell, Terrain.OPEN_DOOR if terrain in SHUT_DOORS else Terrain.FLOOR)
    return True


def note_crossing(ctx: Context) -> None:
    level, at = ctx.level, ctx.party.at
    if ctx.state.adventure and at in _shuttable(level) and at not in level.wiring.crossed:
        level.wiring.crossed.append(at)


def _shuttable(level: Level) -> set[Cell]:
    """Not by a toggle, whose puzzle a change would spoil, nor what may be the way down."""

    def find() -> set[Cell]:
        spared = {part.at for part in level.fittings if isinstance(part, Toggle | Trapdoor)}
        return set(worked_cells(level.fittings)) - spared

    return cached(level, "shuttable", find)


def reopen_crossings(level: Level) -> None:
    """For a party that begins again from the start, and would be shut out of where it had got."""
    for cell in level.wiring.crossed:
        _open(level, cell)


def shut_way(ctx: Context, cell: Cell, *, is_news: bool) -> None:
    """It waits for whoever is in the way, and pushes aside what lies there."""
    level, index = ctx.level, ctx.level.index(cell)
    terrain, was = level.terrain(cell), level.wiring.opened.get(index)
    if cell in level.wiring.closing:
        level.wiring.closing.remove(cell)
    if terrain not in _SHUT_FORMS and not (was and terrain is Terrain.DOOR):
        return
    barrier = was or Barrier(_SHUT_FORMS[terrain])
    if barrier.terrain is Terrain.PIT:
        open_pit(ctx, cell, is_news=is_news)
        return
    if cell == ctx.party.at or level.group_at(cell) or level.chest_at(cell):
        level.wiring.closing.append(cell)
        return
    level.wiring.opened.pop(index, None)
    level.set_terrain(cell, barrier.terrain)
    if barrier.lock is not None:
        level.set_fittings([*level.fittings, Lock(at=cell, label=barrier.lock)])
    if barrier.spikes:
        level.spikes[index] = barrier.spikes
    _clear_floor(ctx, cell)
    _sound(ctx, "way_shut", cell, is_news=is_news)


def finish_closing(ctx: Context) -> None:
    for cell in list(ctx.level.wiring.closing):
        shut_way(ctx, cell, is_news=False)


def open_pit(ctx: Context, cell: Cell, *, is_news: bool) -> None:
    level = ctx.level
    if level.terrain(cell) is not Terrain.FLOOR:
        return
    level.wiring.opened.pop(level.index(cell), None)
    level.set_terrain(cell, Terrain.PIT)
    _sound(ctx, "pit_opened", cell, is_news=is_news)
    if group := level.group_at(cell):
        pits.swallow(ctx, group, cell)
    if chest := level.chest_at(cell):
        chest.at = pits.brink(ctx, cell)
    _clear_floor(ctx, cell)
    ctx.happened.flung |= cell == ctx.party.at


def move_water(ctx: Context, cell: Cell, *, rises: bool) -> None:
    if terrain := (_RISEN if rises else _FALLEN).get(ctx.level.terrain(cell)):
        ctx.level.set_terrain(cell, terrain)
        ctx.tell_once("water_rose" if rises else "water_fell")


def _clear_floor(ctx: Context, cell: Cell) -> None:
    """To the party's side, so that no key is ever shut away."""
    level = ctx.level
    sides = [side for side in cell.neighbours() if level.terrain(side) in WALKABLE]
    aside = min(sides, key=ctx.party.at.steps_to, default=None)
    for item in list(level.pile(cell)):
        lay(ctx, lift(ctx, item, cell), aside or pits.brink(ctx, cell))


def _sound(ctx: Context, kind: str, cell: Cell, *, is_news: bool) -> None:
    if is_news or cell in sight(ctx).lit or hearing.carries_to_party(ctx, cell, noise.DOOR):
        ctx.tell(kind, at=cell, bearing=ctx.party.at.bearing_to(cell))
    noise.grind(ctx, cell)
