"""One item, or a stack of like ones."""

from arion.core.geometry import Cell
from arion.core.stored import Stored


class Item(Stored, kw_only=True, omit_defaults=True, eq=False):
    kind: str
    count: int = 1
    letter: str = ""  # kept for as long as the party carries it
    label: str = ""  # of a key, or the id of a page of the diary
    origin: str = ""  # of a key: the package whose locks it fits; "" fits any
    fuel: int = 0
    wear: int = 0  # of armour
    slung: bool = False  # put aside only until the left hand is free again
    labelled: bool = False  # on a shelf: its kind is named, whether or not its look is known

    # Hidden until identified.
    to_hit: int = 0
    to_damage: int = 0
    armour_bonus: int = 0
    ego: str | None = None
    cursed: bool = False
    charges: int = 0

    # What the character has found out.
    identified: bool = False
    curse_known: bool = False
    sensed: bool = False
    known_empty: bool = False
    known_powers: list[int] = []
    inscription: str = ""


class Chest(Stored, kw_only=True, omit_defaults=True, eq=False):
    at: Cell
    items: list[Item]
    level: int  # how hard its lock and trap are
    locked: bool = False
    trap: str | None = None
    known_locked: bool = False
    trap_found: bool = False
