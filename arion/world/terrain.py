"""What a cell is made of. Walls are whole cells."""

from enum import IntEnum


class Terrain(IntEnum):
    """Each value is the code of its glyph, so that a level's bytes read as a drawing.

    The name in lower case is the tile's class in Tiled.
    """

    UNKNOWN = ord(" ")  # only on the automap
    FLOOR = ord(".")
    WALL = ord("#")
    DOOR = ord("+")
    OPEN_DOOR = ord("'")
    BROKEN_DOOR = ord("/")
    SECRET_DOOR = ord("S")
    GATE = ord("=")  # bars that only wiring raises; light and sound pass
    LADDER_UP = ord("<")
    LADDER_DOWN = ord(">")
    WATER = ord("~")
    DEEP_WATER = ord("W")  # for swimmers, and only while their breath lasts
    PILLAR = ord("O")  # in the way of feet, but not of light or sound
    MAGMA = ord("%")
    QUARTZ = ord("*")
    RICH_MAGMA = ord("&")
    RICH_QUARTZ = ord("$")
    PIT = ord(":")  # whoever steps in falls to the level below

    @property
    def glyph(self) -> str:
        return chr(self)


WALKABLE = frozenset(
    {
        Terrain.FLOOR,
        Terrain.OPEN_DOOR,
        Terrain.BROKEN_DOOR,
        Terrain.LADDER_UP,
        Terrain.LADDER_DOWN,
        Terrain.WATER,
    }
)
PASSABLE = WALKABLE | {Terrain.DOOR}  # to somebody who can open doors
WATERS = frozenset({Terrain.WATER, Terrain.DEEP_WATER})
RICH_VEINS = frozenset({Terrain.RICH_MAGMA, Terrain.RICH_QUARTZ})
VEINS = RICH_VEINS | {Terrain.MAGMA, Terrain.QUARTZ}
ROCK = VEINS | {Terrain.WALL}
SHUT_DOORS = frozenset({Terrain.DOOR, Terrain.SECRET_DOOR})
OPAQUE = ROCK | SHUT_DOORS
LADDERS = frozenset({Terrain.LADDER_UP, Terrain.LADDER_DOWN})
