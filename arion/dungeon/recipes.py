"""Puzzles drawn in Tiled, and how each is cut into the parts that a level takes in.

A recipe is a vault whose entrance opens on a hall of plain floor, which stands for the rest of the
level. Each room off the hall is built on its own, and what stands in the hall is left loose.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from arion.core.geometry import Cell
from arion.core.rng import Rng
from arion.dungeon.site import Rectangle
from arion.dungeon.vaults import entrances, tidied
from arion.formulas.circuit import worked_cells
from arion.world.blueprint import Beat, Blueprint, Teleporter
from arion.world.terrain import Terrain
from arion.world.wiring import Trapdoor

LARGEST_ROOM = 16  # cells a side, with its walls
HAND_SIZES = ((1, 2), (2, 1))  # puzzles to a level, and their weights
JOINED_WITHIN = 2  # cells, so that chambers which share a wall are one room


class Chamber(NamedTuple):
    box: Rectangle
    porches: tuple[Cell, ...]  # in the hall, before each way in


class CutRecipe(NamedTuple):
    recipe: Blueprint
    hall: frozenset[Cell]
    rooms: tuple[Chamber, ...]  # the main one first, which is the nearest to the hall's entrance
    loose: dict[Cell, int]  # each cell of the hall that holds anything, and its steps from that


@lru_cache(maxsize=256)
def cut(recipe: Blueprint) -> CutRecipe:
    recipe = tidied(recipe)
    floor = {cell for cell in recipe.cells() if recipe.terrain(cell) is Terrain.FLOOR}
    hall = _steps([way for way, _ in entrances(recipe) if way in floor], floor, Cell.neighbours)
    dug = {cell for cell in recipe.cells() if recipe.terrain(cell) is not Terrain.WALL}
    left, rooms = dug.union(worked_cells(recipe.objects)).difference(hall), []
    while left:
        cells = _steps([min(left)], left, lambda cell: cell.around(JOINED_WITHIN))
        left.difference_update(cells)
        porches = (cell for cell in hall if not cells.keys().isdisjoint(cell.neighbours()))
        rooms.append(Chamber(_walled(cells, hall), tuple(porches)))
    rooms.sort(key=lambda room: min(map(hall.__getitem__, room.porches), default=len(hall)))
    steps = _steps(rooms[0].porches[:1] if rooms else (), set(hall), Cell.neighbours)
    held = {thing.at for thing in recipe.objects}.difference(*(room.porches for room in rooms))
    loose = {cell: far for cell, far in steps.items() if cell in held}
    return CutRecipe(recipe, frozenset(hall), tuple(rooms), loose)


def _steps(
    starts: Iterable[Cell], ground: set[Cell], near: Callable[[Cell], Iterable[Cell]]
) -> dict[Cell, int]:
    steps = dict.fromkeys(starts, 0)
    queue = list(steps)
    for cell in queue:
        for other in near(cell):
            if other in ground and other not in steps:
                steps[other] = steps[cell] + 1
                queue.append(other)
    return steps


def _walled(cells: Iterable[Cell], hall: Iterable[Cell]) -> Rectangle:
    """Round those cells, with a wall on each side but where they open on the hall."""
    inside, outside = set(cells), set(hall)
    shell = inside.union(*(c.around(1) for c in inside if outside.isdisjoint(c.neighbours())))
    xs, ys = [cell.x for cell in shell], [cell.y for cell in shell]
    return Rectangle(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)


@lru_cache(maxsize=256)
def cutting_flaw(recipe: Blueprint) -> str | None:
    """Why the generator would never build this recipe, or nothing if it would."""
    recipe, hall, rooms, loose = cut(recipe)
    if not hall:
        return "it has no hall: plain floor that leads in from its border"
    if not rooms:
        return "it has no room: a door, a gate or a pit must part one from the hall"
    for box, porches in rooms:
        where = f"the room at {box.x + 1}, {box.y + 1}"
        if not porches:
            return f"{where} does not open on the hall"
        if not hall.isdisjoint(box.cells()):
            return f"the hall cuts into {where}, which must fill a rectangle of its own"
        if max(box.width, box.height) > LARGEST_ROOM:
            return f"{where} is more than {LARGEST_ROOM} cells across"
    barriers = (thing.at for thing in recipe.objects if isinstance(thing, Trapdoor | Teleporter))
    for cell in sorted(hall.intersection([*worked_cells(recipe.objects), *barriers])):
        return f"it could bar the hall at {cell.x}, {cell.y}, and so the way through a level"
    kept = set(loose).union(*((*room.box.cells(), *room.porches) for room in rooms))
    for thing in recipe.objects:
        if isinstance(thing, Beat) and not hall.isdisjoint([thing.at, *thing.corners]):
            return f"the beat at {thing.at.x}, {thing.at.y} leaves its room"
        for cell in (thing.at, thing.target if isinstance(thing, Teleporter) else thing.at):
            if cell not in kept:
                return f"the cell at {cell.x}, {cell.y} is in no room, and is not a loose part"
    return None


def deal(rng: Rng, depth: int, recipes: Sequence[Blueprint]) -> list[Blueprint]:
    """That depth's puzzles. The hands above it are dealt first, so that few come twice.

    Of those that suit, the ones that have had the least of their share go first.
    """
    turns: Counter[int] = Counter()
    ranks = rng.shuffled(range(len(recipes)))
    # How far each is from its first turn, or the most frequent would open every game.
    waits = {n: (place + 1) / len(ranks) for place, n in enumerate(ranks)}
    hand: list[int] = []
    for floor in range(1, depth + 1):
        fit = [n for n in ranks if recipes[n].depth <= floor <= recipes[n].max_depth]
        drawn = [n for n in fit if recipes[n].frequency and n not in hand]
        drawn.sort(key=lambda n: (turns[n] + waits[n]) / recipes[n].frequency)
        hand = [n for n in fit if not recipes[n].frequency] + drawn[: rng.weighted(HAND_SIZES)]
        turns.update(hand)
    return [recipes[n] for n in hand]
