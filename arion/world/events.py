"""What happened, as far as the party could tell."""

import msgspec

from arion.content.vocabulary import Cue, Element, Tone
from arion.core.geometry import Cell


class Event(msgspec.Struct, frozen=True, kw_only=True):
    """Its `kind` is the id of an entry in the messages' data files, such as `door_opened`."""

    kind: str
    text: str  # "" for what needs no words, such as a step
    tone: Tone = "plain"
    cue: Cue | None = None
    at: Cell | None = None  # where, if it was seen somewhere other than underfoot
    by: int | None = None  # the id of the visible group that acted
    foe: int | None = None  # the id of the visible group that it happened to
    hero: int | None = None  # the place in the party of the hero that it happened to
    doer: int | None = None  # the place in the party of the hero that acted
    amount: int = 0  # damage, healing or gold
    element: Element | None = None
    args: dict[str, str | int] = {}  # what its words were made from, by their names in the message

    def __hash__(self) -> int:
        return hash((self.kind, self.text))
