"""What the bot remembers: of groups, of gear, of each level, and of a stay on one."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from arion.assist.ground import Cells
from arion.content.vocabulary import Slot
from arion.core.geometry import Cell, Direction
from arion.formulas.stealth import PEERING, is_before
from arion.game.views import ItemView
from arion.world.knowledge import Mark, Threat


def mark_key(mark: Mark) -> Hashable:
    return mark.at, mark.kind, mark.id, mark.count


def item_key(item: ItemView) -> Hashable:
    """The same for any two that nothing known tells apart."""
    bonuses = (item.to_hit or 0, item.to_damage or 0, item.armour_bonus or 0)
    return item.kind or item.look, item.count, item.ego, bonuses, item.charges, item.fuel


class Contact(NamedTuple):
    """A group that the bot has seen, or placed by ear."""

    at: Cell
    turn: int
    kind: str | None
    number: int
    threat: Threat
    facing: Direction | None  # none, if it is asleep
    keeps_still: bool
    is_wary: bool  # it may have heard something
    is_prey: bool = False  # or else it is to be slipped past

    def watched(self, seen_from: int) -> tuple[Cell, ...]:
        """Where it would see the party."""
        reach = max(seen_from, PEERING if self.is_wary else 0)
        return _cells_before(self.at, self.facing, reach) if self.facing else ()


@lru_cache(maxsize=1024)
def _cells_before(at: Cell, facing: Direction, reach: int) -> tuple[Cell, ...]:
    near = (cell for cell in at.around(reach) if at.steps_to(cell) <= reach)
    return tuple(cell for cell in near if is_before(at, facing, cell))


class GearChoice(NamedTuple):
    """What a piece of gear would do for the party."""

    gain: float = 0.0
    slot: Slot | None = None
    place: int = 0  # of the member who would gain most


@dataclass
class Notes:
    """About one level."""

    swept: Cells = 0  # the light has fallen there
    searched: Cells = 0
    tells: Cells = 0  # where it has seen a crack
    blocked: Cells = 0
    inspected: set[Hashable] = field(default_factory=set)  # marks, by `mark_key`
    tries: Counter[tuple[Cell | int, str]] = field(default_factory=Counter)  # at a cell or a group
    chases: Counter[int] = field(default_factory=Counter)  # turns spent on a group, by its id
    dreaded: dict[int, Cell] = field(default_factory=dict)  # where such groups were last seen
    contacts: dict[int, Contact] = field(default_factory=dict)
    treads: Counter[Cell] = field(default_factory=Counter)  # to tell when it is dithering
    braved: set[int] = field(default_factory=set)  # groups that it could find no way round
    is_cornered: bool = False  # keeping clear of everything has led nowhere
    pursuer: Cell | None = None  # where the warden that it is running from last was
    bright: Cells = 0  # where it stood in light not its own
    haunts: Counter[int] = field(default_factory=Counter)  # `Cells`, for each group to keep from
    lost_gold: Cell | None = None
    quarry: Cell | None = None  # where the goal of the game was last seen
    turns: int = 0  # spent exploring
    deaths: int = 0


@dataclass
class Trip:
    """One stay on a level, which matters most where there are shops."""

    after_death: bool = False
    wares: dict[Cell, tuple[ItemView, ...]] = field(default_factory=dict)  # of each shop seen
    refused: set[tuple[Cell, Hashable]] = field(default_factory=set)  # wares, by `item_key`
    bought: Counter[Hashable] = field(default_factory=Counter)
    donned: Counter[Hashable] = field(default_factory=Counter)
    done: set[str] = field(default_factory=set)
