"""What every drawn thing has, and the wires that join some of them."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from msgspec.structs import asdict, replace

from arion.core.geometry import Cell, Direction
from arion.core.stored import FrozenStored

P = TypeVar("P", bound="Placement")


class Placement(FrozenStored, frozen=True, kw_only=True, omit_defaults=True, tag_field="class"):
    at: Cell


class Wire(FrozenStored, frozen=True, omit_defaults=True):
    """Leads to the receiver with that `id` or, with none, to the gate, door, wall or pit there."""

    at: Cell
    id: int = 0


class Wired(Placement, frozen=True, kw_only=True):
    """Part of a level's wiring. The cells of one stretched object share an `id`."""

    id: int = 0

    @property
    def is_once(self) -> bool:
        """Whether it does nothing more after its first time."""
        return bool(getattr(self, "once", False))


class Source(Wired, frozen=True, kw_only=True):
    """Sends "on" along its wires and, if it is a kind that can go off again, "off"."""

    wires: tuple[Wire, ...] = ()

    @property
    def leads(self) -> tuple[Wire, ...]:
        return self.wires

    @property
    def is_inverted(self) -> bool:
        """Whether it sends "off" for "on", and "on" for "off"."""
        return bool(getattr(self, "inverted", False))


def wires_from(thing: Placement) -> tuple[Wire, ...]:
    """With the one that a wrong answer or a wrong step takes."""
    if not isinstance(thing, Source):
        return ()
    return (*thing.leads, *getattr(thing, "otherwise", ()))


def moved(thing: P, move: Callable[[Cell], Cell], turn: Callable[[Direction], Direction]) -> P:
    """With every cell and direction that it names."""

    def changed(value: object) -> object:
        match value:
            case Cell():
                return move(value)
            case Direction():
                return turn(value)
            case Wire():
                return replace(value, at=move(value.at))
            case tuple():
                return tuple(map(changed, value))
        return value

    return replace(thing, **{field: changed(value) for field, value in asdict(thing).items()})


def last_id(things: Iterable[Placement]) -> int:
    return max((thing.id for thing in things if isinstance(thing, Wired)), default=0)


def renumbered(thing: P, offset: int) -> P:
    """So that the wiring of two maps can share a level."""
    if not (isinstance(thing, Wired) and thing.id):
        return thing
    wires = {
        field: tuple(replace(wire, id=wire.id and wire.id + offset) for wire in held)
        for field in ("wires", "otherwise")
        if (held := getattr(thing, field, ()))
    }
    return replace(thing, id=thing.id + offset, **wires)
