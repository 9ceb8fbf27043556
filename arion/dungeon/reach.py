"""Works out where a party can get to, with every key, lever, plate and teleporter on the way."""

from collections import defaultdict
from collections.abc import Iterable

from arion.core.geometry import Cell
from arion.dungeon.site import ANY_WAY
from arion.world.blueprint import Blueprint, Key, Lever, Lock, Plate, Teleporter
from arion.world.terrain import VEINS, Terrain

_HARD_WAYS = VEINS | {Terrain.DEEP_WATER}  # which need a pick, or a light load


def cells_of(blueprint: Blueprint, glyphs: Iterable[str]) -> list[Cell]:
    wanted = frozenset(glyphs)
    rows = enumerate(blueprint.rows)
    return [Cell(x, y) for y, row in rows for x, glyph in enumerate(row) if glyph in wanted]


def reachable(blueprint: Blueprint, starts: Iterable[Cell], *, on_foot: bool = False) -> set[Cell]:
    """The cells that a party can reach, even if a teleporter then whisks it away.

    On foot, it neither digs nor swims.
    """
    passable = set(cells_of(blueprint, map(chr, ANY_WAY if on_foot else ANY_WAY | _HARD_WAYS)))
    passable -= {lock.at for lock in blueprint.objects if isinstance(lock, Lock)}
    jumps = {pad.at: pad.target for pad in blueprint.objects if isinstance(pad, Teleporter)}
    opens = _openers(blueprint)
    reached: set[Cell] = set()
    barred: set[Cell] = set()
    queue = list(starts)
    for cell in queue:
        if cell in reached:
            continue
        if cell not in passable:
            barred.add(cell)
            continue
        reached.add(cell)
        queue += [jumps[cell]] if cell in jumps else cell.neighbours()
        for target in opens.get(cell, ()):
            passable.add(target)
            if target in barred:
                queue.append(target)
    return reached


def _openers(blueprint: Blueprint) -> dict[Cell, list[Cell]]:
    """For each cell with a key, lever or plate, the cells that a visit to it opens."""
    opens = defaultdict(list)
    locks = [lock for lock in blueprint.objects if isinstance(lock, Lock)]
    for thing in blueprint.objects:
        if isinstance(thing, Lever | Plate):
            opens[thing.at].append(thing.target)
        elif isinstance(thing, Key):
            opens[thing.at] += [lock.at for lock in locks if lock.label == thing.label]
    return opens
