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
    for cell in rng.shuffled(origin.around(15)):
        most = rng.between(0, 30)
        assert flood.distance(cell, most) == (
            expected[cell] if expected.get(cell, 99) <= most else None
        )
        assert flood.distance(cell) == expected.get(cell)
        closer = [c for c in cell.neighbours() if expected.get(c, 99) < expected.get(cell, 0)]
        assert flood.nearer(cell) == closer


@pytest.mark.parametrize("seed", range(20))
def test_a_flood_lists_and_counts_the_cells_as_they_were_when_it_was_made(seed):
    rng = Rng(seed)
    grid = {Cell(x, y): rng.choice(b"......+%##") for y in range(12) for x in range(12)}
    origin, reach, cells = rng.choice(list(grid)), rng.between(0, 12), bytearray(grid.values())
    listing, counting = (Flood(cells, 12, origin, reach, Costs(PRICES)) for _ in range(2))
    cells[:] = b"#" * len(cells)
    for most in (reach // 2, reach, 0):
        assert set(listing.cells(most)) == set(dijkstra(grid, origin, most))
    count = len(dijkstra(grid, origin, reach))
    assert counting.covers_more_than(count - 1)
    assert not counting.covers_more_than(count)
