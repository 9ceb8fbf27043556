"""Rooms drawn in Tiled: making them fit to build, and turning them about."""

from collections.abc import Callable

from msgspec.structs import replace

from arion.core.geometry import Cell, Direction
from arion.dungeon.reach import cells_of, reachable
from arion.dungeon.site import ANY_WAY, Rectangle
from arion.dungeon.zones import TooIntricate
from arion.formulas.circuit import worked_cells
from arion.world.blueprint import AnyPlacement, Beat, Blueprint, Exit, Start, Teleporter
from arion.world.placement import Source, moved, wires_from
from arion.world.terrain import Terrain
from arion.world.wiring import InOrder, Lever, Plate, Riddle

LARGEST_SIDE = 32

_TIDIED = str.maketrans(" <>", "#..")  # the glyphs of unknown cells and of ladders


def tidied(vault: Blueprint) -> Blueprint:
    """Without what only a whole level may have, or what points beyond the vault's edge."""
    inside = set(Rectangle(0, 0, vault.width, vault.height).cells())
    objects = tuple(
        kept
        for thing in vault.objects
        if not isinstance(thing, Start | Exit)
        and thing.at in inside
        and (not isinstance(thing, Teleporter) or thing.target in inside)
        and (not isinstance(thing, Beat) or inside.issuperset(thing.corners))
        and (kept := _wired_within(thing, inside))
    )
    return replace(vault, rows=tuple(row.translate(_TIDIED) for row in vault.rows), objects=objects)


def _wired_within(thing: AnyPlacement, inside: set[Cell]) -> AnyPlacement | None:
    """A lever or a plate that is left with no wire goes too."""
    if not isinstance(thing, Source) or all(wire.at in inside for wire in wires_from(thing)):
        return thing
    wires = tuple(wire for wire in thing.leads if wire.at in inside)
    if isinstance(thing, Lever | Plate):
        return replace(thing, wires=wires, target=wires[0].at) if wires else None
    if isinstance(thing, Riddle | InOrder):
        otherwise = tuple(wire for wire in thing.otherwise if wire.at in inside)
        return replace(thing, wires=wires, otherwise=otherwise)
    return replace(thing, wires=wires)


def entrances(vault: Blueprint) -> list[tuple[Cell, Cell]]:
    """Each way in on the border, with its porch: the cell just outside it."""
    opened = set(worked_cells(vault.objects))
    ways = {*cells_of(vault, map(chr, ANY_WAY | {Terrain.GATE})), *opened}
    return [
        (way, porch)
        for way in sorted(ways)
        for porch in way.neighbours()
        if not (0 <= porch.x < vault.width and 0 <= porch.y < vault.height)
    ]


def flaw(vault: Blueprint) -> str | None:
    """Why the generator would never build this vault, or nothing if it would."""
    if not vault.rows or not vault.width or any(len(row) != vault.width for row in vault.rows):
        return "it is not a rectangle of cells"
    if max(vault.width, vault.height) > LARGEST_SIDE:
        return f"it is more than {LARGEST_SIDE} cells across"
    vault = tidied(vault)
    doors = [way for way, _ in entrances(vault)]
    if not doors:
        return "it has no door, secret door or floor on its border"
    try:
        return _flaw_within(vault, doors)
    except TooIntricate:
        return "it has too many ways through to try them all"


def _flaw_within(vault: Blueprint, doors: list[Cell]) -> str | None:
    reached = reachable(vault, doors)
    for cell in cells_of(vault, map(chr, ANY_WAY)):
        if cell not in reached:
            return f"there is no way to the cell at {cell.x}, {cell.y}"
    pads = [thing for thing in vault.objects if isinstance(thing, Teleporter)]
    exits = set(doors) - {pad.at for pad in pads}
    for pad in pads:
        # A party cannot count on digging or swimming its way out.
        if exits.isdisjoint(reachable(vault, [pad.at], on_foot=True)):
            return f"the teleporter at {pad.at.x}, {pad.at.y} would strand the party"
    return None


def mirrored(vault: Blueprint) -> Blueprint:
    """With east and west exchanged."""
    return _moved(
        vault,
        tuple(row[::-1] for row in vault.rows),
        lambda cell: Cell(vault.width - 1 - cell.x, cell.y),
        lambda facing: facing.opposite if facing.offset[0] else facing,
    )


def turned(vault: Blueprint) -> Blueprint:
    """After a quarter turn clockwise."""
    return _moved(
        vault,
        tuple("".join(column) for column in zip(*reversed(vault.rows), strict=True)),
        lambda cell: Cell(vault.height - 1 - cell.y, cell.x),
        lambda facing: facing.right,
    )


def shifted(vault: Blueprint, corner: Cell) -> tuple[AnyPlacement, ...]:
    """The vault's objects, when its top left cell is at `corner`."""

    def shift(cell: Cell) -> Cell:
        return Cell(corner.x + cell.x, corner.y + cell.y)

    return _moved(vault, vault.rows, shift, lambda facing: facing).objects


def _moved(
    vault: Blueprint,
    rows: tuple[str, ...],
    move: Callable[[Cell], Cell],
    turn: Callable[[Direction], Direction],
) -> Blueprint:
    objects = tuple(moved(thing, move, turn) for thing in vault.objects)
    return replace(vault, rows=rows, objects=objects)
