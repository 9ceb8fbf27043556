"""Fits a puzzle across a level: its rooms before the digging, and its loose parts after."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from arion.core.geometry import Cell, Direction
from arion.core.rng import Rng
from arion.core.words import listed
from arion.dungeon.ladders import QUIET_RADIUS, main_ways
from arion.dungeon.plots import CLEARANCE, TRIES, claim_ground, relabelled
from arion.dungeon.recipes import Chamber, CutRecipe, cut
from arion.dungeon.site import Rectangle, Site
from arion.world.blueprint import (
    AnyPlacement,
    Blueprint,
    ChestSpot,
    ItemSpot,
    MonsterSpot,
    Sign,
    SurfaceSpot,
)
from arion.world.placement import Wire, last_id, moved, renumbered
from arion.world.terrain import LADDERS, PASSABLE, ROCK, Terrain
from arion.world.wiring import Ear, Flag, Riddle, SetFlag, Sound

ROOMS_WITHIN = 14  # cells between their corners, each way
FURTHEST_ROOM = 36  # steps from the main one
DOOR_STEPS = 4  # what a shut door counts for, being as much as it takes from a sound
LOOSE_SPACING = 2
HUSH = 5  # cells round a puzzle that listens or sounds, where the level makes no din of its own
PAVING = "cobbles"


@dataclass
class Puzzle:
    """A recipe on its way into a level."""

    parts: CutRecipe
    cells: dict[Cell, Cell] = field(default_factory=dict)  # where each of the recipe's has gone
    compass: dict[Cell, dict[Direction, Direction]] = field(default_factory=dict)  # and its turn
    ways: list[list[int]] = field(default_factory=list)  # from each other part to the main room

    def placed(self, thing: AnyPlacement) -> AnyPlacement:
        return moved(thing, self.cells.__getitem__, self.compass[thing.at].__getitem__)


def reserve(site: Site, rng: Rng, recipes: Sequence[Blueprint]) -> list[Puzzle]:
    """Those whose rooms all found a place."""
    puzzles = (Puzzle(cut(recipe)) for recipe in recipes)
    return [puzzle for puzzle in puzzles if _reserve_rooms(site, rng, puzzle)]


def _reserve_rooms(site: Site, rng: Rng, puzzle: Puzzle) -> bool:
    boxes: list[Rectangle] = []
    for room in puzzle.parts.rooms:
        if not (box := _find_ground(site, rng, puzzle, room, boxes)):
            return False
        boxes.append(box)
    for room, box in zip(puzzle.parts.rooms, boxes, strict=True):
        claim_ground(site, box, [puzzle.cells[porch] for porch in room.porches])
    # Its monsters come at once, so that the ladders keep away from them.
    monsters = (thing for thing in puzzle.parts.recipe.objects if isinstance(thing, MonsterSpot))
    site.objects += (puzzle.placed(thing) for thing in monsters if thing.at in puzzle.cells)
    return True


def _find_ground(
    site: Site, rng: Rng, puzzle: Puzzle, room: Chamber, others: list[Rectangle]
) -> Rectangle | None:
    """Any way round, and near the main room."""
    compass = _any_compass(rng)
    across, down = compass[Direction.EAST], compass[Direction.SOUTH]
    origin = Cell(0, 0)
    turned = {c: origin.step(across, c.x).step(down, c.y) for c in room.box.cells()}
    (left, top), (right, bottom) = min(turned.values()), max(turned.values())
    turned |= {c: origin.step(across, c.x).step(down, c.y) for c in room.porches}
    ground = site.interior
    if others:
        ground = Rectangle(others[0].x, others[0].y, 1, 1).grown(ROOMS_WITHIN)
    for _ in range(TRIES):
        x, y = ground.x + rng.below(ground.width), ground.y + rng.below(ground.height)
        box = Rectangle(x, y, right - left + 1, bottom - top + 1)
        clear = box.grown(CLEARANCE)
        if site.is_unclaimed(clear) and not any(map(clear.overlaps, others)):
            puzzle.cells |= {c: Cell(x + to.x - left, y + to.y - top) for c, to in turned.items()}
            puzzle.compass |= dict.fromkeys(turned, compass)
            return box
    return None


def _any_compass(rng: Rng) -> dict[Direction, Direction]:
    north = rng.choice(list(Direction))
    east = rng.choice([north.left, north.right])
    return {
        Direction.NORTH: north,
        Direction.EAST: east,
        Direction.SOUTH: north.opposite,
        Direction.WEST: east.opposite,
    }


def spread_out(site: Site, rng: Rng, puzzle: Puzzle) -> bool:
    """Finds the loose parts their places. False if the level will not do for this puzzle."""
    main, *others = (site.spot(puzzle.cells[room.porches[0]]) for room in puzzle.parts.rooms)
    steps = site.distances([main], PASSABLE, FURTHEST_ROOM)
    if not all(porch in steps for porch in others):
        return False
    puzzle.ways = [site.way_back(steps, porch) for porch in others]
    things = _with_one_riddle(rng, puzzle.parts.recipe.objects)
    for cell, far in puzzle.parts.loose.items():
        if here := [thing for thing in things if thing.at == cell]:
            is_guarded = any(isinstance(thing, MonsterSpot) for thing in here)
            if not (way := _way_to_loose_part(site, rng, puzzle, steps, far, is_guarded)):
                return False
            wall = site.direction(way[0], rng.choice(site.beside(way[0], {Terrain.WALL})))
            puzzle.cells[cell] = site.cell(way[0])
            puzzle.compass[cell] = dict.fromkeys(Direction, wall)
            site.taken.add(way[0])
            if not all(isinstance(thing, MonsterSpot) for thing in here):
                puzzle.ways.append(way)
    for way in puzzle.ways:
        site.taken.update(way)
    _furnish(site, rng, puzzle, things)
    return True


def _way_to_loose_part(
    site: Site, rng: Rng, puzzle: Puzzle, steps: dict[int, int], far: int, is_guarded: bool
) -> list[int]:
    """As long as it was drawn, or a little less, so that a timer or an ear can count on it."""
    barred = site.taken.union(
        *(site.square(way[0], LOOSE_SPACING) for way in puzzle.ways),
        *(site.square(s, QUIET_RADIUS if is_guarded else 1) for s in site.spots(LADDERS)),
    )
    trodden, paved = main_ways(site), {spot for way in puzzle.ways for spot in way}
    options = []
    for spot in rng.shuffled([s for s, away in steps.items() if far < 2 * away <= 2 * far]):
        walls = site.beside(spot, ROCK)
        if site.cells[spot] == Terrain.FLOOR and walls and spot not in barred and spot not in paved:
            way = site.way_back(steps, spot)
            length = sum(DOOR_STEPS if site.cells[s] == Terrain.DOOR else 1 for s in way[:-1])
            is_in_the_way = spot in trodden or sum(walls) == spot * len(walls)
            if length <= far:
                options.append((far - length + 2 * is_in_the_way + len(paved & set(way)) // 2, way))
    return min(options, key=lambda option: option[0], default=(0, []))[1]


def _with_one_riddle(rng: Rng, things: Sequence[AnyPlacement]) -> list[AnyPlacement]:
    """Riddles that are wired alike are a pool. One of them is asked, where the first is drawn."""
    pools: dict[tuple[Wire, ...], list[Riddle]] = defaultdict(list)
    for thing in things:
        if isinstance(thing, Riddle):
            pools[thing.wires].append(thing)
    asked = (
        replace(rng.choice(pool), at=pool[0].at, facing=pool[0].facing) for pool in pools.values()
    )
    return [*(thing for thing in things if not isinstance(thing, Riddle)), *asked]


def _furnish(site: Site, rng: Rng, puzzle: Puzzle, things: list[AnyPlacement]) -> None:
    offset, own = last_id(site.objects), rng.below(10**9)
    placed = [
        renumbered(puzzle.placed(thing), offset)
        for thing in relabelled(site, things)
        if thing.at in puzzle.parts.loose or not isinstance(thing, MonsterSpot)
    ]
    # A flag is seen from every level, where the same recipe may stand again.
    site.objects += (
        replace(thing, flag=f"{thing.flag}_{own}") if isinstance(thing, Flag | SetFlag) else thing
        for thing in _with_directions(site, puzzle, placed)
    )
    site.promised += any(isinstance(thing, ItemSpot | ChestSpot) for thing in things)
    if any(isinstance(thing, Ear | Sound) for thing in things):
        for at in {thing.at for thing in placed}:
            site.hushed.update(site.square(site.spot(at), HUSH))


def _with_directions(
    site: Site, puzzle: Puzzle, things: list[AnyPlacement]
) -> Iterator[AnyPlacement]:
    """The first sign says which way the other parts lie."""
    first = next((thing for thing in things if isinstance(thing, Sign)), None)
    for thing in things:
        if first and thing is first and puzzle.ways:
            bearings = dict.fromkeys(first.at.bearing_to(site.cell(way[0])) for way in puzzle.ways)
            ends = listed([f"the {bearing}" for bearing in bearings])
            yield replace(first, text=f"{first.text} The cobbles lead to {ends}.")
        else:
            yield thing


def build(site: Site, puzzle: Puzzle) -> None:
    """Opens its rooms, and paves the ways between its parts."""
    recipe = puzzle.parts.recipe
    for room in puzzle.parts.rooms:
        for cell in room.box.cells():
            site.cells[site.spot(puzzle.cells[cell])] = recipe.terrain(cell)
    paved = {site.cell(s) for way in puzzle.ways for s in way if site.cells[s] == Terrain.FLOOR}
    site.objects = [o for o in site.objects if not (isinstance(o, SurfaceSpot) and o.at in paved)]
    site.objects += (SurfaceSpot(at=cell, kind=PAVING) for cell in sorted(paved))
