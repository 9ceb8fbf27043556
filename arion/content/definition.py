"""What all entries of the data files share."""

from typing import Annotated

import msgspec

from arion.content.vocabulary import Element, Stat, Trait

Percent = Annotated[int, msgspec.Meta(ge=0, le=100)]
Natural = Annotated[int, msgspec.Meta(ge=0)]
Positive = Annotated[int, msgspec.Meta(ge=1)]

COMMON = 10


class Record(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A table in a data file. A misspelt field is an error."""


class Definition(Record, frozen=True, kw_only=True):
    """An entry of a data file. The loader fills in `id`, and `name` if it is left out."""

    id: str
    name: str


class Findable(Definition, frozen=True, kw_only=True):
    """Turns up by chance between two depths. With a `frequency` of 0 it is only ever placed."""

    depth: tuple[Natural, Natural]
    frequency: Natural = COMMON


class Grants(Record, frozen=True, kw_only=True):
    """What a race, a class, a worn item or a condition adds to whoever has it."""

    stats: dict[Stat, int] = {}
    doubles: tuple[Stat, ...] = ()
    armour: int = 0
    to_hit: int = 0  # each point is three per cent
    to_damage: int = 0
    pace: int = 0  # per cent of normal speed
    light: int = 0  # the radius of a light that needs no fuel
    hearing: int = 0  # cells
    listening: int = 0  # cells further that standing still places a noise
    surprise: int = 0  # times more damage that a blow does to the unaware
    stealth: int = 0  # cells less that footsteps carry
    search: int = 0  # per cent
    miscasts: Percent = 0  # of a monster's spells; the worst counts
    resists: tuple[Element, ...] = ()  # a third of the damage
    wards: tuple[str, ...] = ()  # conditions that cannot take hold
    traits: tuple[Trait, ...] = ()


NOTHING = Grants()
