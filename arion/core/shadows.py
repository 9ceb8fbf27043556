"""Lines of sight by shadow casting. Walls are full squares, as the first-person view draws them."""

from collections.abc import Container

from arion.core.geometry import Cell

# For each eighth of the circle: one step outwards, and one step across.
_OCTANTS = [
    (outwards, (side * abs(outwards[1]), side * abs(outwards[0])))
    for outwards in ((0, -1), (1, 0), (0, 1), (-1, 0))
    for side in (-1, 1)
]


def cells_in_view(
    cells: bytes | bytearray, width: int, origin: Cell, radius: int, opaque: Container[int]
) -> frozenset[Cell]:
    """Every cell within the radius of which any part can be seen from the origin's centre."""
    height, limit = len(cells) // width, radius * (radius + 1)
    seen = {origin}
    for (out_x, out_y), (across_x, across_y) in _OCTANTS:
        beams = [(1, 0.0, 1.0)]  # each a distance, and the slopes of its two edges
        while beams:
            depth, low, high = beams.pop()
            for column in range(int(low * (depth - 0.5) + 0.5), depth + 1):
                near, far = (column - 0.5) / (depth + 0.5), (column + 0.5) / (depth - 0.5)
                if near >= high or low >= high:
                    break
                x = origin.x + depth * out_x + column * across_x
                y = origin.y + depth * out_y + column * across_y
                inside = 0 <= x < width and 0 <= y < height
                if inside and depth * depth + column * column <= limit:
                    seen.add(Cell(x, y))
                    if cells[y * width + x] not in opaque:
                        continue
                if near > low:
                    beams.append((depth + 1, low, near))
                low = max(low, far)
            if low < high:
                beams.append((depth + 1, low, high))
    return frozenset(seen)
