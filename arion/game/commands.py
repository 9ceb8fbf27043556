"""What goes into a game, and what comes out."""

from collections.abc import Iterator
from enum import StrEnum, auto
from itertools import chain, count
from string import ascii_letters
from typing import Literal

import msgspec

from arion.content.vocabulary import Stat
from arion.core.errors import CommandError
from arion.core.words import suggestion
from arion.world.events import Event

QuestionKind = Literal[
    "choice",  # any list that is none of the others
    "confirm",
    "number",
    "text",
    "item",
    "member",
    "spell",
    "talent",  # to use
    "learning",  # a talent to choose
    "order",
    "place",
    "chest",
    "book",  # its options each open a page
    "house",  # a house's own menu
    "service",  # a choice within one of its services
    "trade",  # what to buy, sell, identify or recharge
    "haggle",
    "talk",
    "riddle",  # typed, or chosen
    "scenery",
]
PageKind = Literal[
    "notes",
    "item",
    "monster",
    "lore",
    "member",
    "sign",
    "diary",
    "notebook",
    "raising",
    "story",
    "talents",
    "errand",
]


class Verb(StrEnum):
    FORWARD = auto()
    BACK = auto()
    STEP_LEFT = auto()
    STEP_RIGHT = auto()
    TURN_LEFT = auto()
    TURN_RIGHT = auto()
    WAIT = auto()  # on a shop's doorstep, enters
    UP = auto()
    DOWN = auto()
    INTERACT = auto()  # the first of `View.actions`: get, open a chest, pull, read, ...

    ATTACK = auto()
    RUN = auto()
    PARRY = auto()  # for this turn, whatever the style
    TALENT = auto()  # uses one
    LEARN = auto()  # chooses one that is owed; or else shows the paths
    QUICK = auto()  # whatever has the place `choice` on the fight bar, from "1"
    THROW = auto()  # something held
    FIRE = auto()  # something from the pack: shot if the launcher is held, or else thrown
    CAST = auto()
    SHOUT = auto()
    PEBBLE = auto()  # tosses one down the line ahead, as a lure
    SNEAK = auto()  # on or off
    HOOD = auto()  # the light, on or off

    GET = auto()
    DROP = auto()
    HOLD = auto()
    LET_GO = auto()
    WEAR = auto()
    TAKE_OFF = auto()
    EXCHANGE = auto()
    EAT = auto()
    SWIG = auto()
    USE = auto()
    USE_WORN = auto()
    FILL = auto()
    EXAMINE = auto()
    INSCRIBE = auto()
    APPRAISE = auto()  # answers magic that waits to identify an item

    SEARCH = auto()
    OPEN = auto()
    CLOSE = auto()
    PICK_LOCK = auto()
    BASH = auto()
    DISARM = auto()
    SPIKE = auto()
    DIG = auto()
    REMEMBER = auto()  # monster memory
    DIARY = auto()
    JOURNAL = auto()  # of errands
    NOTEBOOK = auto()  # what each unknown look can still be
    NOTE = auto()  # `text` on the automap, at the cell "x,y" in `choice`, or else here

    SMILE = auto()
    GIVE = auto()  # to a companion, who puts it on or drinks it, or to the monster ahead
    ORDER = auto()  # a member's standing order, rank or gear
    VISIT = auto()  # a service of the house whose doorstep this is

    BUY = auto()
    SELL = auto()
    IDENTIFY = auto()
    RECHARGE = auto()
    LEAVE = auto()
    RETIRE = auto()  # a winner ends the tale


# By the quarter turns clockwise from the way that the party faces.
STEP_VERBS = (Verb.FORWARD, Verb.STEP_RIGHT, Verb.BACK, Verb.STEP_LEFT)


_VERBS = frozenset(Verb)
_FIELD_TYPES = {"item": str, "choice": str, "target": str, "member": int, "text": str}


def selectors() -> Iterator[str]:
    """What a command calls each thing of a list: the letters, and after them numbers."""
    return chain(ascii_letters, map(str, count(len(ascii_letters) + 1)))


def key_for(selector: str) -> str:
    """Past the letters, a thing has no key of its own."""
    return selector if len(selector) == 1 else ""


class Command(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A verb, with the choices made so far. A choice that is missing comes back as a question."""

    verb: Verb
    item: str | None = None  # a letter: of the party's, or of the shop's or the floor's
    choice: str | None = None  # a spell, a power, a monster, "fair", "yes", ...
    target: str | None = None  # an item's letter or a place, for magic; a service's next choice
    member: int | None = None  # a place in the party
    text: str | None = None  # typed: an offer, a count, an inscription
    sure: bool = False  # go on, though it may harm somebody who means no harm

    def __post_init__(self) -> None:
        """A verb may be given as its word. Raises CommandError."""
        if type(self.verb) is not Verb:
            if not (isinstance(self.verb, str) and self.verb in _VERBS):
                raise CommandError(
                    f"there is no verb {self.verb!r}{suggestion(str(self.verb), _VERBS)}"
                )
            msgspec.structs.force_setattr(self, "verb", Verb(self.verb))
        for field, expected in _FIELD_TYPES.items():
            if (value := getattr(self, field)) is not None and not isinstance(value, expected):
                raise CommandError(
                    f"a command's {field} must be of type {expected.__name__}, not {value!r}"
                )


class Option(msgspec.Struct, frozen=True):
    key: str  # one character, case and all; "" if it has none
    label: str
    command: Command | None  # None only closes the question
    note: str = ""  # short, for a column on the right: a price, a weight, a chance
    detail: str = ""  # a sentence or two, for the option in focus
    picture: str = ""
    id: str = ""  # of the content that it stands for: a spell, a monster, a service, a race
    price: int | None = None  # in gold
    chance: int | None = None  # per cent
    stats: tuple[tuple[Stat, int], ...] = ()  # of somebody for hire
    family: str = ""  # spells of one are shown as one line, with a choice of power; a talent's path


class Entry(msgspec.Struct, frozen=True):
    """A line to type. It is sent as the `text` of the command."""

    command: Command
    initial: str = ""
    numeric: bool = False  # digits, + and - only, so that the keypad can type it


class Question(msgspec.Struct, frozen=True):
    """To cancel, send nothing: asking has changed nothing and cost no turn."""

    prompt: str
    options: tuple[Option, ...] = ()
    entry: Entry | None = None
    kind: QuestionKind = "choice"
    house: str | None = None  # the id of the house that asks, if it is about its services
    speaker: str = ""  # who or what asks, of a talk, a riddle or scenery
    picture: str = ""  # of that
    aside: str = ""  # how they look


class Page(msgspec.Struct, frozen=True, kw_only=True):
    """Something to read: an examined item, a monster remembered, the opening, the ending."""

    kind: PageKind = "notes"
    title: str
    paragraphs: tuple[str, ...] = ()
    facts: tuple[tuple[str, str], ...] = ()
    picture: str = ""
    story: bool = False  # a scene of the tale, which deserves the whole screen


class Outcome(msgspec.Struct, frozen=True):
    events: tuple[Event, ...] = ()
    question: Question | None = None
    page: Page | None = None  # to be shown before the question
    alarming: bool = False  # the one rule: a held key, a count, an errand and all queued input stop

    @property
    def refused(self) -> bool:
        return any(event.tone == "refusal" for event in self.events)
