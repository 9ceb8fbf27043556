"""Kinds of terrain that the view and the automap both draw alike."""

from arion.world.terrain import ROCK, Terrain

SOLID = ROCK | {Terrain.SECRET_DOOR}
DOORWAYS = frozenset({Terrain.DOOR, Terrain.OPEN_DOOR, Terrain.BROKEN_DOOR, Terrain.GATE})
