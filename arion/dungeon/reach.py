"""Works out where a party can get to, with every key, lever, plate and teleporter on the way."""

from collections.abc import Iterable

from arion.core.geometry import Cell
from arion.dungeon.zones import PICK, Explorer, Zoning
from arion.world.blueprint import Blueprint


def cells_of(blueprint: Blueprint, glyphs: Iterable[str]) -> list[Cell]:
    wanted = frozenset(glyphs)
    rows = enumerate(blueprint.rows)
    return [Cell(x, y) for y, row in rows for x, glyph in enumerate(row) if glyph in wanted]


def reachable(blueprint: Blueprint, starts: Iterable[Cell], *, on_foot: bool = False) -> set[Cell]:
    """The cells that a party can reach by stepping on to those, even if it is then whisked away.

    On foot, it neither digs nor swims. May raise `TooIntricate`.
    """
    zoning = Zoning(blueprint, swimming=not on_foot)
    reached = Explorer().reach(zoning.outside(starts), [] if on_foot else [PICK]).keys()
    return {cell for cell in zoning.at if not reached.isdisjoint(zoning.touching(cell))}
