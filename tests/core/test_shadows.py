import pytest

from arion.core.geometry import Cell
from arion.core.rng import Rng
from arion.core.shadows import cells_in_view

WALL = ord("#")


def first_wall_or_target(grid, origin, target, dx, dy):
    """Follows a ray from the origin's centre, cell border by cell border."""
    x, y = origin
    while Cell(x, y) != target and (Cell(x, y) == origin or grid.get(Cell(x, y), WALL) != WALL):
        if (abs(x - origin.x) + 0.5) * abs(dy) < (abs(y - origin.y) + 0.5) * abs(dx):
            x += 1 if dx > 0 else -1
        else:
            y += 1 if dy > 0 else -1
    return Cell(x, y)


def is_reached_by_a_ray(grid, origin, target):
    spots = [(n / 8 - 0.499, side) for n in range(8) for side in (-0.498, 0.498)]
    return any(
        first_wall_or_target(grid, origin, target, target.x - origin.x + a, target.y - origin.y + b)
        == target
        for u, v in spots
        for a, b in ((u, v), (v, -u))
    )


def seen(*rows, radius=9):
    origin = Cell(*reversed(divmod("".join(rows).index("@"), len(rows[0]))))
    cells = cells_in_view("".join(rows).encode(), len(rows[0]), origin, radius, {WALL})
    return [
        "".join(glyph if Cell(x, y) in cells else "?" for x, glyph in enumerate(row))
        for y, row in enumerate(rows)
    ]


@pytest.mark.parametrize("seed", range(25))
def test_shadows_agree_with_rays(seed):
    """A wall that touches a ray's corner may show although the ray passes it by."""
    rng = Rng(seed)
    grid = {Cell(x, y): rng.choice(b"....#") for y in range(9) for x in range(9)}
    origin = rng.choice([cell for cell, code in grid.items() if code != WALL])
    in_view = cells_in_view(bytes(grid.values()), 9, origin, 5, {WALL})
    by_rays = {c for c in grid if origin.is_within(c, 5) and is_reached_by_a_ray(grid, origin, c)}
    assert by_rays <= in_view
    assert all(any(near in by_rays for near in cell.around(1)) for cell in in_view)


def test_the_open_is_seen_as_a_disc():
    origin = Cell(6, 6)
    disc = {cell for cell in origin.around(6) if origin.is_within(cell, 4)}
    assert cells_in_view(b"." * 169, 13, origin, 4, {WALL}) == disc


def test_a_wall_is_seen_and_hides_what_is_behind_it():
    assert seen("@.#..") == ["@.#??"]


def test_nothing_is_seen_through_the_crack_between_two_corners():
    assert seen("@#..", "#...", "....")[2] == "????"
