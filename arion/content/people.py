"""People, what can be said to them, the errands that they set, and the lore that they keep."""

from typing import Annotated

from arion.content.definition import Definition, Record
from arion.content.effects import Power
from arion.content.limits import (
    Capped,
    Count,
    Name,
    Natural,
    OneOrMore,
    Phrase,
    Series,
    Table,
    Text,
)
from arion.content.vocabulary import Stat


class Needs(Record, frozen=True, kw_only=True):
    """All of it must be so."""

    flags: Series[Name] = ()
    not_flags: Series[Name] = ()
    item: Phrase | None = None  # in the party's hands or pack
    count: Count = 1  # of that
    unasked: Phrase | None = None  # these three name an errand
    errand: Phrase | None = None  # begun, and not yet done
    done: Phrase | None = None
    slain: Phrase | None = None  # a unique monster
    alive: Phrase | None = None  # one that is not yet slain
    finished: Phrase | None = None  # an adventure
    race: Phrase | None = None  # these are the hero's
    hero_class: Phrase | None = None
    level: Natural = 0
    stats: Table[Stat, Natural] = {}


class Deeds(Record, frozen=True, kw_only=True):
    """What comes of a choice."""

    price: Natural = 0  # in gold
    takes: bool = False  # the item that the choice needs
    sets: Series[Name] = ()  # flags
    clears: Series[Name] = ()
    begins: Phrase | None = None  # an errand
    finishes: Phrase | None = None
    gives: Series[Name] = ()  # items
    page: Phrase | None = None  # of lore
    key: Phrase | None = None  # the label of one that is given
    reveals: Series[Name] = ()  # towns, adventures and landmarks, on the map of the country
    gold: Natural = 0
    experience: Natural = 0
    effects: Power = ()  # on the hero
    signals: bool = False  # along the wires of the person's object


ALWAYS, NO_DEEDS = Needs(), Deeds()


class TalkChoice(Record, frozen=True, kw_only=True):
    text: Name
    to: Phrase | None = None  # a line; with none, the talk ends
    needs: Needs = ALWAYS
    does: Deeds = NO_DEEDS
    once: bool = False


class Speech(Record, frozen=True, kw_only=True):
    text: Text
    needs: Needs = ALWAYS  # to be opened with, or to be chosen
    choices: Series[TalkChoice] = ()


class Person(Definition, frozen=True, kw_only=True):
    description: Text = ""
    picture: Phrase  # a figure among the people's pictures, or "monsters/ID"
    height: Annotated[float, Capped(0.25, 1.5)] = 1  # of that in the view, against the usual
    needs: Needs = ALWAYS  # to be there at all
    opens: OneOrMore[Name]  # the first of these lines whose needs are met
    lines: Table[Name, Speech]


class LorePage(Definition, frozen=True, kw_only=True):
    text: Text


class ErrandKind(Definition, frozen=True, kw_only=True):
    text: Text
    notes: Table[Name, Text] = {}  # each is added to the journal when that flag is set
    done: Text = ""
