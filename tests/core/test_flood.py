import heapq

import pytest

from arion.core.flood import Costs, Flood
from arion.core.geometry import Cell
from arion.core.rng import Rng

PRICES = {ord("."): 1, ord("+"): 4, ord("%"): 9}


def dijkstra(grid, origin, reach):
    best, queue = {}, [(0, origin)]
    while queue:
        cost, cell = heapq.heappop(queue)
        if cell not in best and cost <= reach:
            best[cell] = cost
            for beside in cell.neighbours():
                if grid.get(beside) in PRICES:
                    heapq.heappush(queue, (cost + PRICES[grid[beside]], beside))
    return best


@pytest.mark.parametrize("seed", range(60))
def test_a_flood_agrees_with_dijkstra_on_any_grid(seed):
    rng = Rng(seed)
    width, height, reach = rng.between(1, 14), rng.between(1, 14), rng.between(0, 25)
    grid = {Cell(x, y): rng.choice(b"......+%##") for y in range(height) for x in range(width)}
    origin = rng.choice(list(grid))
    flood = Flood(bytes(grid.values()), width, origin, reach, Costs(PRICES))
    expected = dijkstra(grid, origin, reach)
    for cell in origin.around(15):
        assert flood.distance(cell) == expected.get(cell)
        closer = [c for c in cell.neighbours() if expected.get(c, 99) < expected.get(cell, 0)]
        assert flood.nearer(cell) == closer
