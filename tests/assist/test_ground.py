from collections import deque
from heapq import heappop, heappush
from itertools import pairwise

import pytest

from arion.assist.ground import LOUD_STEP, Ground
from arion.core.geometry import DIRECTIONS, Cell
from arion.core.rng import Rng
from arion.game.views import ChartView
from arion.world.terrain import PASSABLE, Terrain


def chart_of(*rows):
    cells = "".join(rows).encode("ascii")
    return ChartView(width=len(rows[0]), height=len(rows), cells=cells, marks=(), echoes=())


def distance(chart, start, goals):
    queue, seen = deque([(start, 0)]), {start}
    while queue:
        cell, steps = queue.popleft()
        if cell in goals:
            return steps
        for beside in cell.neighbours():
            if beside not in seen and chart.terrain(beside) in PASSABLE:
                seen.add(beside)
                queue.append((beside, steps + 1))
    return None


@pytest.mark.parametrize("seed", range(40))
def test_a_route_is_a_shortest_walk_even_on_a_map_with_no_border(seed):
    rng = Rng(seed)
    width, height = rng.between(1, 12), rng.between(1, 12)
    chart = chart_of(*("".join(rng.choice("....+# ") for _ in range(width)) for _ in range(height)))
    start, *goals = (Cell(rng.below(width), rng.below(height)) for _ in range(3))
    ground = Ground(chart)
    route = ground.route(start, rng.choice(DIRECTIONS), ground.cells(goals))
    assert (None if route is None else len(route)) == distance(chart, start, goals)
    for before, cell in zip([start, *(route or [])], route or [], strict=False):
        assert before.steps_to(cell) == 1
        assert chart.terrain(cell) in PASSABLE


def test_a_route_across_a_room_turns_only_once():
    ground = Ground(chart_of("....", "....", "...."))
    route = ground.route(Cell(0, 0), DIRECTIONS[2], ground.cell(Cell(3, 2)))
    assert route == [Cell(0, 1), Cell(0, 2), Cell(1, 2), Cell(2, 2), Cell(3, 2)]


def test_a_passage_into_the_unknown_is_an_edge():
    ground = Ground(chart_of("######", "#.... ", "######"))
    assert list(ground.each(ground.edges())) == [Cell(4, 1)]


@pytest.mark.parametrize("seed", range(40))
def test_a_route_over_loud_floors_is_the_cheapest(seed):
    rng = Rng(seed)
    chart = chart_of(*("".join(rng.choice("....~~#") for _ in range(9)) for _ in range(9)))
    ground, start, goal = Ground(chart), Cell(0, 0), Cell(rng.below(9), 8)
    wet = ground.made_of(frozenset({Terrain.WATER}))
    price = {at: LOUD_STEP if wet & ground.cell(at) else 1 for at in ground.each(ground.passable)}
    least, queue = {}, [(0, start)]
    while queue:
        cost, at = heappop(queue)
        if least.setdefault(at, cost) == cost:
            for cell in (c for c in at.neighbours() if c in price and c not in least):
                heappush(queue, (cost + price[cell], cell))
    route = ground.route(start, rng.choice(DIRECTIONS), ground.cell(goal), loud=wet)
    assert (route and sum(map(price.get, route))) == least.get(goal)
    assert all(a.steps_to(b) == 1 for a, b in pairwise([start, *(route or [])]))
