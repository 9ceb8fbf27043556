"""Lines of sight by shadow casting. Walls are full squares, as the first-person view draws them."""

from collections.abc import Container
from functools import cache

from arion.core.geometry import Cell, grid

# For each eighth of the circle: one step outwards, and one step across.
_OCTANTS = [
    (outwards, (side * abs(outwards[1]), side * abs(outwards[0])))
    for outwards in ((0, -1), (1, 0), (0, 1), (-1, 0))
    for side in (-1, 1)
]

# A cell of an octant: the slopes of its two edges, its offset, and the square of its distance.
_Square = tuple[float, float, int, int, int]


def cells_in_view(
    cells: bytes | bytearray, width: int, origin: Cell, radius: int, opaque: Container[int]
) -> frozenset[Cell]:
    """Every cell within the radius of which any part can be seen from the origin's centre."""
    height, limit, (left, top) = len(cells) // width, radius * (radius + 1), origin
    seen, by_index = {origin}, grid(width, height)
    for octant in range(len(_OCTANTS)):
        beams = [(1, 0.0, 1.0)]  # each a distance, and the slopes of its two edges
        while beams:
            depth, low, high = beams.pop()
            first = int(low * (depth - 0.5) + 0.5)
            for near, far, dx, dy, span in _rank(octant, depth)[first:]:
                if near >= high or low >= high:
                    break
                x, y = left + dx, top + dy
                if span <= limit and 0 <= x < width and 0 <= y < height:
                    index = y * width + x
                    seen.add(by_index[index])
                    if cells[index] not in opaque:
                        continue
                if near > low and depth < radius:
                    beams.append((depth + 1, low, near))
                if far > low:
                    low = far
            if low < high and depth < radius:
                beams.append((depth + 1, low, high))
    return frozenset(seen)


@cache
def _rank(octant: int, depth: int) -> list[_Square]:
    """The cells at that distance, from the octant's straight edge to its diagonal."""
    (out_x, out_y), (across_x, across_y) = _OCTANTS[octant]
    return [
        (
            (column - 0.5) / (depth + 0.5),
            (column + 0.5) / (depth - 0.5),
            depth * out_x + column * across_x,
            depth * out_y + column * across_y,
            depth * depth + column * column,
        )
        for column in range(depth + 1)
    ]
