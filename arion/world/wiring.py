"""The parts that wires join: sources, the logic between, and actions.

As with any placement, a tag is a class in Tiled and the fields are its properties. `wires` is
made from the `target` properties.
"""

from typing import Literal

from arion.core.geometry import Cell, Direction
from arion.world.placement import Source, Wire, Wired

Weight = Literal["none", "anything", "party", "monster", "item"]


class Lever(Source, frozen=True, tag="lever"):
    """It stays down for good, unless it `toggles`."""

    target: Cell  # of its first wire, which needs no `wires` if it is the only one, to a cell
    facing: Direction | None = None
    toggles: bool = False
    inverted: bool = False

    @property
    def leads(self) -> tuple[Wire, ...]:
        return self.wires or (Wire(self.target),)

    @property
    def is_once(self) -> bool:
        return not self.toggles


class Plate(Source, frozen=True, tag="plate"):
    """The party presses it for good, unless it is to be `held_by` some weight."""

    target: Cell  # as of a lever
    held_by: Weight = "none"
    inverted: bool = False
    step: int = 0  # its place in a sequence

    @property
    def leads(self) -> tuple[Wire, ...]:
        return self.wires or (Wire(self.target),)

    @property
    def is_once(self) -> bool:
        return self.held_by == "none"


class WallButton(Source, frozen=True, tag="button"):
    facing: Direction | None = None
    once: bool = False
    step: int = 0


class Alcove(Source, frozen=True, tag="alcove"):
    """On while it holds what it `takes`. It begins with the first item on its cell, if any."""

    takes: str = ""  # left out: anything
    keeps: bool = False  # the right thing, for good
    facing: Direction | None = None
    inverted: bool = False

    @property
    def is_once(self) -> bool:
        return self.keeps and not self.inverted


class AreaSpot(Source, frozen=True, tag="area"):
    """On while the party is in it. It cannot be seen."""

    once: bool = True
    inverted: bool = False


class DeathWatch(Source, frozen=True, tag="death"):
    """On when all the monsters that began under it, or were spawned there, are gone."""

    @property
    def is_once(self) -> bool:
        return True


class Ear(Source, frozen=True, tag="ear"):
    """Fires at each noise that could still carry `loudness` cells when it gets there."""

    loudness: int = 2
    facing: Direction | None = None
    once: bool = False


class Riddle(Source, frozen=True, tag="riddle"):
    """Answered by typing, or from its `choices`. Those, and its answers, are parted by |."""

    text: str = ""
    answer: str = ""
    choices: str = ""
    facing: Direction | None = None
    otherwise: tuple[Wire, ...] = ()

    @property
    def is_once(self) -> bool:
        return True


class Flag(Source, frozen=True, tag="flag"):
    """On while that flag is set, whether by wiring on any of the maps, or in talk."""

    flag: str = ""
    inverted: bool = False


class Timer(Source, frozen=True, tag="timer"):
    """From each "on", it is off for `wait` turns and then on for `turns`, or with 0 for good."""

    wait: int = 0
    turns: int = 10
    repeats: bool = False  # until it is sent "off"
    running: bool = False  # from when the party first arrives
    label: str = ""  # beside the turns that are left
    hidden: bool = False
    inverted: bool = False
    clock: str = ""  # all that share one, on any map of the adventure, count from the first start


class Counter(Source, frozen=True, tag="counter"):
    """Fires on having been sent "on" that many times."""

    count: int = 3
    once: bool = True


class AllOf(Source, frozen=True, tag="all"):
    """On while all that lead to it are."""

    once: bool = False
    inverted: bool = False


class AnyOf(Source, frozen=True, tag="any"):
    """On while at least `count` of those that lead to it are."""

    count: int = 1
    once: bool = False
    inverted: bool = False


class InOrder(Source, frozen=True, tag="sequence"):
    """Fires when all that lead to it have fired in the order of their `step`."""

    otherwise: tuple[Wire, ...] = ()

    @property
    def is_once(self) -> bool:
        return True


class Open(Wired, frozen=True, tag="open"):
    """The gate, door or wall on its cell. A pit is bridged."""


class Close(Wired, frozen=True, tag="close"):
    """What was opened there. On plain floor, a gate comes down."""


class Toggle(Wired, frozen=True, tag="toggle"):
    pass


class Trapdoor(Wired, frozen=True, tag="trapdoor"):
    """Its cell is a pit from "on" until "off"."""

    hidden: bool = False


class WaterLevel(Wired, frozen=True, tag="flood"):
    """Each "on" makes floor into water and water into deep water, and each "off" the reverse."""


class WiredLight(Wired, frozen=True, tag="lamp"):
    """A light from "on" until "off"."""

    radius: int = 4
    facing: Direction | None = None
    bare: bool = False


class Spawn(Wired, frozen=True, tag="spawn"):
    kind: str = ""  # as of a monster
    count: int = 0
    boost: int = 0
    alert: bool = True  # it comes looking for the party
    once: bool = True


class TeleportHere(Wired, frozen=True, tag="teleport"):
    """Brings the party to its cell."""

    facing: Direction | None = None


class Sound(Wired, frozen=True, tag="sound"):
    """A noise at its cell, which monsters and ears hear too."""

    sound: str = "clatter"  # one of the game's, or a file of the adventure's
    caption: str = ""  # "a gong"
    loudness: int = 12


class ShowMessage(Wired, frozen=True, tag="message"):
    """One line goes among the messages. Several are a page, and the first is its title."""

    text: str = ""
    once: bool = True


class Give(Wired, frozen=True, tag="give"):
    kind: str = ""  # as of an item
    count: int = 1
    boost: int = 0
    key: str = ""  # the label of one to give instead
    once: bool = True


class Spring(Wired, frozen=True, tag="spring"):
    """Does what that kind of trap does, to a party within its radius."""

    kind: str = ""
    radius: int = 1
    once: bool = False


class SetFlag(Wired, frozen=True, tag="set_flag"):
    flag: str = ""
    value: bool = True


class End(Wired, frozen=True, tag="end"):
    """Ends the adventure, as an exit to the hall does."""

    scene: str = ""


Sensor = Lever | Plate | WallButton | Alcove | AreaSpot | DeathWatch | Ear | Riddle | Flag
Logic = Timer | Counter | AllOf | AnyOf | InOrder
Action = (
    Open
    | Close
    | Toggle
    | Trapdoor
    | WaterLevel
    | WiredLight
    | Spawn
    | TeleportHere
    | Sound
    | ShowMessage
    | Give
    | Spring
    | SetFlag
    | End
)
Receiver = Logic | Action
