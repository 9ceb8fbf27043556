"""How sound crosses a level. A loudness is the number of open cells that a noise carries."""

from arion.content.vocabulary import Weather
from arion.core.flood import Costs, Flood
from arion.core.geometry import Cell
from arion.rules.caching import cached
from arion.world.blueprint import Masker
from arion.world.level import Level
from arion.world.terrain import OPAQUE, ROCK, SHUT_DOORS, Terrain

FURTHEST = 30
DOOR_DAMPING, ROCK_DAMPING = 4, 9
OVER_THE_TOP = 3  # the damping of a wall with only the sky above it
CARRY: dict[Weather, int] = {"clear": 150, "mist": 150, "rain": 50}  # per cent
MASKING_PER_CELL = 2  # for each cell within a masker's radius

_OPEN: dict[int, int] = {terrain: 1 for terrain in Terrain if terrain not in OPAQUE}
_ROCK: dict[int, int] = dict.fromkeys(ROCK, ROCK_DAMPING)
UNMUFFLED = Costs(_OPEN)
USUAL = Costs(_OPEN | _ROCK | dict.fromkeys(SHUT_DOORS, DOOR_DAMPING))
PAST_DOORS = Costs(_OPEN | _ROCK | {Terrain.DOOR: 1, Terrain.SECRET_DOOR: DOOR_DAMPING})
OUT_OF_DOORS = Costs(_OPEN | dict.fromkeys(OPAQUE, OVER_THE_TOP))


def carried(level: Level, loudness: int) -> int:
    """How far that goes in this weather."""
    return loudness * CARRY[level.weather] // 100 if level.weather else loudness


def spread(level: Level, origin: Cell, costs: Costs = USUAL) -> Flood:
    if level.weather and costs is not UNMUFFLED:
        costs = OUT_OF_DOORS
    return cached(
        level, (costs, origin), lambda: Flood(level.cells, level.width, origin, FURTHEST, costs)
    )


def maskers(level: Level) -> list[Masker]:
    return cached(level, "maskers", lambda: [f for f in level.fittings if isinstance(f, Masker)])


def loudest_masker(level: Level, at: Cell) -> tuple[int, Masker | None]:
    """How many cells less any noise carries to or from there, and what drowns it."""
    most: tuple[int, Masker | None] = (0, None)
    for masker in maskers(level):
        if masker.at.steps_to(at) <= masker.radius:
            distance = spread(level, masker.at).distance(at)
            masking = 0 if distance is None else MASKING_PER_CELL * (masker.radius + 1 - distance)
            most = (masking, masker) if masking > most[0] else most
    return most


def masking(level: Level, *ends: Cell) -> int:
    if _near_maskers(level).isdisjoint(ends):
        return 0
    return max(loudest_masker(level, end)[0] for end in ends)


def _near_maskers(level: Level) -> set[Cell]:
    return cached(
        level,
        "near maskers",
        lambda: {cell for masker in maskers(level) for cell in masker.at.around(masker.radius)},
    )
