"""What all entries of the data files share."""

import msgspec

from arion.content.limits import (
    Bonus,
    Cells,
    Depth,
    Few,
    Name,
    Natural,
    Percent,
    Several,
    Shift,
    Table,
)
from arion.content.vocabulary import Element, Stat, Trait

COMMON = 10


class Record(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A table in a data file. A misspelt field is an error."""


class Definition(Record, frozen=True, kw_only=True):
    """An entry of a data file. The loader fills in `id`, and `name` if it is left out."""

    id: Name
    name: Name


class Findable(Definition, frozen=True, kw_only=True):
    """Turns up by chance between two depths. With a `frequency` of 0 it is only ever placed."""

    depth: tuple[Depth, Depth]
    frequency: Natural = COMMON


class Grants(Record, frozen=True, kw_only=True):
    """What a race, a class, a worn item or a condition adds to whoever has it."""

    stats: Table[Stat, Bonus] = {}
    doubles: Several[Stat] = ()
    armour: Bonus = 0
    to_hit: Bonus = 0  # each point is three per cent
    to_damage: Bonus = 0
    pace: Shift = 0  # per cent of normal speed
    light: Cells = 0  # the radius of a light that needs no fuel
    hearing: Shift = 0  # cells
    listening: Shift = 0  # cells further that standing still places a noise
    surprise: Few = 0  # times more damage that a blow does to the unaware
    stealth: Shift = 0  # cells less that footsteps carry
    search: Bonus = 0  # per cent
    frailty: Shift = 0  # per cent more damage taken
    miscasts: Percent = 0  # of a monster's spells; the worst counts
    resists: Several[Element] = ()  # a third of the damage
    wards: Several[Name] = ()  # conditions that cannot take hold
    traits: Several[Trait] = ()


NOTHING = Grants()
