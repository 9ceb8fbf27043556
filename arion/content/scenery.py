"""Scenery, and the gambles that it offers."""

from typing import Annotated, Literal

from arion.content.definition import Definition, Record
from arion.content.effects import Power
from arion.content.limits import (
    Capped,
    Cells,
    Name,
    Natural,
    OneOrMore,
    Phrase,
    Positive,
    Range,
    Table,
    Text,
)
from arion.content.vocabulary import Cue


class Luck(Record, frozen=True, kw_only=True):
    """One way in which a use may turn out."""

    weight: Positive = 1
    foretold: Phrase  # beside its odds, before the choice: "grave goods"
    omen: Phrase = ""  # what a party that stands listening hears, if this is what it will be
    text: Phrase
    tone: Literal["plain", "good", "bad"] = "plain"
    effects: Power = ()


class Usage(Record, frozen=True, kw_only=True):
    label: Name  # "Heave off the lid"
    price: Natural = 0  # in gold, for each level of danger
    loudness: Cells = 0
    cue: Cue | None = None
    spends: bool = True  # the scenery, so that none of its uses is left
    outcomes: OneOrMore[Luck]


class SceneryKind(Definition, frozen=True, kw_only=True):
    description: Text = ""
    picture: Phrase | None = None  # the id, if left out
    spent_name: Phrase | None = None  # these two are as before, if left out
    spent_picture: Phrase | None = None
    uses: Table[Name, Usage] = {}  # with none, it is only to be looked at
    height: Annotated[float, Capped(0.25, 12)] = 1  # of its picture, against the usual
    seen_from: Annotated[int, Range(0, 64)] = 0  # cells: under the sky it shows over any wall
    beacon: bool = False  # it does so by night too
    serves: Phrase | None = None  # a unique monster, whose death leaves it spent

    @property
    def picture_path(self) -> str:
        """A picture may give its own folder."""
        name = self.picture or self.id
        return name if "/" in name else f"things/{name}"
