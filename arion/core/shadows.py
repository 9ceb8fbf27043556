"""Lines of sight by shadow casting. Walls are full squares, as the first-person view draws them."""

from collections.abc import Container
from functools import lru_cache

from arion.core.geometry import Cell, grid

# For each eighth of the circle: one step outwards, and one step across.
_OCTANTS = [
    (outwards, (side * abs(outwards[1]), side * abs(outwards[0])))
    for outwards in ((0, -1), (1, 0), (0, 1), (-1, 0))
    for side in (-1, 1)
]

# A cell of an octant: the slopes of its two edges, and its index less the origin's.
_Square = tuple[float, float, int]


def cells_in_view(
    cells: bytes | bytearray, width: int, origin: Cell, radius: int, opaque: Container[int]
) -> frozenset[Cell]:
    """Every cell within the radius of which any part can be seen from the origin's centre."""
    height, (x, y) = len(cells) // width, origin
    room = {(0, -1): y, (1, 0): width - 1 - x, (0, 1): height - 1 - y, (-1, 0): x}  # to each edge
    seen, by_index, start = {origin}, grid(width, height), y * width + x
    for (outwards, across), ranks in zip(_OCTANTS, _ranks(radius, width), strict=True):
        deepest, columns = min(radius, room[outwards]), room[across] + 1
        beams = [(1, 0.0, 1.0)]  # each a distance, and the slopes of its two edges
        while beams:
            depth, low, high = beams.pop()
            if depth > deepest:
                continue
            for near, far, offset in ranks[depth][int(low * (depth - 0.5) + 0.5) : columns]:
                if near >= high or low >= high:
                    break
                seen.add(by_index[start + offset])
                if cells[start + offset] in opaque:
                    if near > low:
                        beams.append((depth + 1, low, near))
                    if far > low:
                        low = far
            if low < high:
                beams.append((depth + 1, low, high))
    return frozenset(seen)


@lru_cache(maxsize=64)
def _ranks(radius: int, width: int) -> list[list[list[_Square]]]:
    """By octant and distance: the cells within the radius, from the straight edge outwards."""

    def rank(outwards: int, across: int, depth: int) -> list[_Square]:
        return [
            (
                (column - 0.5) / (depth + 0.5),
                (column + 0.5) / (depth - 0.5),
                depth * outwards + column * across,
            )
            for column in range(depth + 1)
            if depth * depth + column * column <= radius * (radius + 1)
        ]

    strides = ([y * width + x for x, y in octant] for octant in _OCTANTS)
    return [[rank(out, across, depth) for depth in range(radius + 1)] for out, across in strides]
