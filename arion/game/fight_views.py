"""What the player may know of a fight: intents, wind-ups, talents and clouds."""

from typing import Literal

from arion.content.moves import Grip, Marks
from arion.content.vocabulary import (
    Noise,
)
from arion.core.geometry import Bearing, Cell, Side
from arion.game.commands import Command, Option
from arion.game.view_part import ViewPart

IntentKind = Literal[
    "attack",
    "approach",
    "move",  # a light one, such as a spell
    "wind_up",
    "warning",  # a warden's bellow
    "breed",
    "back_off",
    "flee",
    "stagger",  # it is confused, and may do anything
    "pause",  # it will do nothing: it is slow, winded, startled or helpless
]


class IntentView(ViewPart, frozen=True, kw_only=True):
    """What a foe will do in the coming turn."""

    kind: IntentKind
    text: str  # "Bites twice", "Overhead smash", "Catches its breath"
    harm: tuple[int, int] | None = None  # about how hard, if all of it lands, once that is known
    detail: str = ""  # what else it does, once that is known


class WindUpView(ViewPart, frozen=True, kw_only=True):
    """A heavy move that the party has seen or heard being wound up."""

    id: int  # as in a `FoeView` and a `SoundView`
    seen: bool
    name: str  # "Overhead smash"; "Something" if it is only heard
    text: str  # "The ogre heaves its club overhead"
    noise: Noise
    bearing: Bearing
    side: Side
    marks: Marks
    grip: Grip
    cells: tuple[Cell, ...]
    turns: int  # of the party's, in which to answer
    threatens: bool  # the party stands on a marked cell
    harm: tuple[int, int] | None = None
    detail: str = ""
    answers: tuple[Option, ...] = ()  # by id: "step", "parry", "pebble", "bash", or a talent


class FeatView(ViewPart, frozen=True, kw_only=True):
    """A talent that is an action, or a spell, as the fight bar has it."""

    id: str
    kind: Literal["talent", "spell"]
    name: str
    description: str
    cost: str  # "2 stamina", "3 mana"
    command: Command
    ready: bool
    recovering: int = 0  # turns
    hindrance: str = ""  # why it is not ready
    want: str = ""  # the same, as an id: "recovery", "stamina", "adjacent", ...
    swift: bool = False  # it takes no turn


class TalentView(ViewPart, frozen=True, kw_only=True):
    """One of the talents of a member's class, whether or not it has been learnt."""

    id: str
    name: str
    path: str  # "" for one that is inborn
    description: str
    workings: str  # its rules, in figures
    kind: Literal["action", "reaction", "rule"]
    cost: str  # "2 stamina"
    known: bool


class CloudView(ViewPart, frozen=True, kw_only=True):
    at: Cell
    kind: str
    name: str
    picture: str
    harmful: bool  # to the party
    burns: bool
