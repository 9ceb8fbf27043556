"""A shop's stock and temper, and the party's visit to it."""

from arion.core.geometry import Cell, Direction
from arion.core.stored import Stored
from arion.world.items import Item


class Ware(Stored, omit_defaults=True, eq=False):
    item: Item
    paid: int = 0  # what the keeper gave the party for it, and will never ask less than


class Shop(Stored, kw_only=True, omit_defaults=True, eq=False):
    at: Cell
    kind: str
    facing: Direction | None = None
    wares: list[Ware] = []
    delivery: int | None = None  # the number of the last that it has had
    insults: int = 0
    knocked_on: int | None = None  # the day on whose night it opened to a knock
    barred_until: int = 0  # the turn
    good_bargains: int = 0
    poor_bargains: int = 0


class Haggle(Stored, kw_only=True, omit_defaults=True):
    letter: str
    buying: bool
    price: int  # the keeper's, as it stands
    offer: int | None = None  # the party's last
    step: int = 0  # the party's last + or -, which an empty offer repeats
