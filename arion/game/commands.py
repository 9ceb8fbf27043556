"""What goes into a game, and what comes out."""

from enum import StrEnum, auto
from typing import Literal

import msgspec

from arion.content.vocabulary import Stat, Tone
from arion.world.events import Event

QuestionKind = Literal[
    "choice",  # any list that is none of the others
    "confirm",
    "number",
    "text",
    "item",
    "member",
    "spell",
    "order",
    "place",
    "chest",
    "book",  # its options each open a page
    "house",  # a house's own menu
    "service",  # a choice within one of its services
    "trade",  # what to buy, sell, identify or recharge
    "haggle",
]
PageKind = Literal[
    "notes", "item", "monster", "member", "sign", "diary", "notebook", "raising", "story"
]

ALARMING: tuple[Tone, ...] = ("danger", "bad", "sound")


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
    THROW = auto()  # something held
    FIRE = auto()  # something from the pack: shot if the launcher is held, or else thrown
    CAST = auto()
    SHOUT = auto()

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


class Command(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A verb, with the choices made so far. A choice that is missing comes back as a question."""

    verb: Verb
    item: str | None = None  # a letter: of the party's, or of the shop's or the floor's
    choice: str | None = None  # a spell, a power, a monster, "fair", "yes", ...
    target: str | None = None  # an item's letter or a place, for magic; a service's next choice
    member: int | None = None  # a place in the party
    text: str | None = None  # typed: an offer, a count, an inscription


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

    @property
    def refused(self) -> bool:
        return any(event.tone == "refusal" for event in self.events)

    @property
    def alarming(self) -> bool:
        """Whether a held key, a rest or anything queued should stop."""
        return any(event.tone in ALARMING for event in self.events)
