"""Works out where a party can get to, with every key, teleporter and wire on the way."""

from collections.abc import Iterable

from arion.core.geometry import Cell
from arion.dungeon.gains import LUCK, PICK
from arion.dungeon.wiring_gains import WiringGains
from arion.dungeon.zones import Explorer, Zoning
from arion.world.blueprint import Blueprint


def cells_of(blueprint: Blueprint, glyphs: Iterable[str]) -> list[Cell]:
    wanted = frozenset(glyphs)
    rows = enumerate(blueprint.rows)
    return [Cell(x, y) for y, row in rows for x, glyph in enumerate(row) if glyph in wanted]


def reachable(blueprint: Blueprint, starts: Iterable[Cell], *, on_foot: bool = False) -> set[Cell]:
    """The cells that a party can reach by stepping on to those, even if it is then whisked away.

    On foot, it neither digs nor swims, and has no luck. Whatever wiring can open counts as open for
    good. May raise `TooIntricate`.
    """
    zoning = Zoning(blueprint, swimming=not on_foot)
    WiringGains(zoning).add_goods()
    means = [] if on_foot else [PICK, LUCK]
    reached = Explorer(zoning.inferences).reach(zoning.outside(starts), means).keys()
    cells = (*zoning.at, *zoning.falls)
    return {cell for cell in cells if not reached.isdisjoint(zoning.touching(cell))}
