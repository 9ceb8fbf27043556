"""The shapes of rooms. Each draws rows of terrain glyphs, at least as wide as they are tall.

Three more glyphs stand for props: `M` a monument, `T` a tomb, `C` a stack of crates. A `c` is
floor with clutter on it.
"""

from collections.abc import Callable

from arion.core.geometry import Cell
from arion.core.rng import Rng

Drawing = list[str]
Shape = Callable[[Rng, int, int], Drawing]

SPACIOUS = 5  # cells each way that leave room to walk round a centrepiece
CAVE_FILL = 70  # percent of its box


def _drawn(width: int, height: int, glyph: Callable[[int, int], str]) -> Drawing:
    return ["".join(glyph(x, y) for x in range(width)) for y in range(height)]


def _symmetric(width: int, height: int, glyph: Callable[[int, int], str]) -> Drawing:
    """Asks for each glyph by its distances from the nearer side and the nearer end."""
    return _drawn(width, height, lambda x, y: glyph(min(x, width - 1 - x), min(y, height - 1 - y)))


def _bays(length: int) -> range:
    """Every other cell, short of both ends."""
    return range(1, length - 1, 2)


def _with_centrepiece(drawing: Drawing) -> Drawing:
    width, height = len(drawing[0]), len(drawing)
    if height < SPACIOUS:
        return drawing
    centre = (width // 2, height // 2)
    return _drawn(width, height, lambda x, y: "M" if (x, y) == centre else drawing[y][x])


def plain(rng: Rng, width: int, height: int) -> Drawing:
    return _with_centrepiece(["." * width] * height)


def ell(rng: Rng, width: int, height: int) -> Drawing:
    columns = rng.choice([range(width // 2), range(width - width // 2, width)])
    rows = rng.choice([range(height // 2), range(height - height // 2, height)])
    return _drawn(width, height, lambda x, y: "#" if x in columns and y in rows else ".")


def rounded(rng: Rng, width: int, height: int) -> Drawing:
    cut = (height - 1) // 3
    return _with_centrepiece(_symmetric(width, height, lambda x, y: "#" if x + y < cut else "."))


def diamond(rng: Rng, width: int, height: int) -> Drawing:
    cut = (height - 1) // 2
    return _with_centrepiece(_symmetric(width, height, lambda x, y: "#" if x + y < cut else "."))


def cross(rng: Rng, width: int, height: int) -> Drawing:
    arm_x, arm_y = (width - 2) // 2, (height - 2) // 2
    rows = _symmetric(width, height, lambda x, y: "#" if x < arm_x and y < arm_y else ".")
    return _with_centrepiece(rows)


def pillared(rng: Rng, width: int, height: int) -> Drawing:
    """Two rows of columns, which stand against the walls if the room is narrow."""
    rows = (1, height - 2) if height >= SPACIOUS else (0, height - 1)
    return _drawn(width, height, lambda x, y: "O" if y in rows and x in _bays(width) else ".")


def cistern(rng: Rng, width: int, height: int) -> Drawing:
    """A pool with a walk round it."""
    columns = height >= SPACIOUS

    def glyph(x: int, y: int) -> str:
        if columns and x == y == 1:
            return "O"
        return "~" if x and y else "."

    return _symmetric(width, height, glyph)


def flooded(rng: Rng, width: int, height: int) -> Drawing:
    """Columns that stand in water, with a landing at each end."""
    row = "." + "~" * (width - 2) + "."
    return _drawn(
        width, height, lambda x, y: "O" if x in _bays(width) and y in _bays(height) else row[x]
    )


def crypt(rng: Rng, width: int, height: int) -> Drawing:
    """Tombs down both sides."""
    sides = (0, height - 1)
    return _with_centrepiece(
        _drawn(width, height, lambda x, y: "T" if y in sides and x in _bays(width) else ".")
    )


def barracks(rng: Rng, width: int, height: int) -> Drawing:
    """Bays down both sides, each with its kit."""
    if height < 4:
        return plain(rng, width, height)
    bays = _symmetric(width, height, lambda x, y: "." if y else "#" if x % 3 == 2 else "c."[x % 3])
    return _with_centrepiece(bays)


def store(rng: Rng, width: int, height: int) -> Drawing:
    def glyph(x: int, y: int) -> str:
        return "C" if x % 2 == y % 2 == 0 and rng.percent(45) else "."

    return _drawn(width, height, glyph)


def cloister(rng: Rng, width: int, height: int) -> Drawing:
    """A room within a room."""
    if height < SPACIOUS + 1:
        return pillared(rng, width, height)
    return _symmetric(width, height, lambda x, y: "#" if min(x, y) == 1 else ".")


def stope(rng: Rng, width: int, height: int) -> Drawing:
    """A seam worked out, with stumps of rock left to hold the roof."""
    return _symmetric(width, height, lambda x, y: "#" if x % 3 == y % 3 == 1 else ".")


def cave(rng: Rng, width: int, height: int) -> Drawing:
    return _hollow(rng, width, height, pool=0)


def grotto(rng: Rng, width: int, height: int) -> Drawing:
    return _hollow(rng, width, height, pool=width * height // 4)


def _hollow(rng: Rng, width: int, height: int, pool: int) -> Drawing:
    """Grows from the middle, a random cell at a time. The first cells lie under water."""
    glyphs: dict[tuple[int, int], str] = {}
    edge = [Cell(width // 2, height // 2)]
    while len(glyphs) * 100 < width * height * CAVE_FILL:
        cell = edge.pop(rng.below(len(edge)))
        if cell not in glyphs and 0 <= cell.x < width and 0 <= cell.y < height:
            glyphs[cell] = "~" if len(glyphs) < pool else "."
            edge += cell.neighbours()
    return _drawn(width, height, lambda x, y: glyphs.get((x, y), "#"))


SHAPES: dict[str, Shape] = {
    shape.__name__: shape
    for shape in (
        *(plain, ell, rounded, diamond, cross, pillared, cistern, flooded),
        *(crypt, barracks, store, cloister, stope, cave, grotto),
    )
}
