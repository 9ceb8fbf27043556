"""Which parts of a level's wiring lead to which, and what its logic makes of them."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence

from msgspec.structs import replace

from arion.core.geometry import Cell
from arion.world.placement import P, Placement, Source, Wired, last_id, wires_from
from arion.world.wiring import (
    AllOf,
    AnyOf,
    Close,
    DeathWatch,
    Lever,
    Open,
    Plate,
    Riddle,
    Timer,
    Toggle,
)

_ARTICLES = ("a", "an", "the")


def numbered(things: Iterable[P]) -> list[P]:
    """A plain lever or plate is drawn without an id, and gets one here."""
    things = list(things)
    return [
        replace(thing, id=number) if isinstance(thing, Lever | Plate) and not thing.id else thing
        for number, thing in enumerate(things, last_id(things) + 1)
    ]


def is_plain(thing: Placement) -> bool:
    """A lever or plate that only opens one cell, for good."""
    return isinstance(thing, Lever | Plate) and thing.is_once and not (thing.id or thing.inverted)


def intricate(things: Sequence[P]) -> list[P]:
    """Numbered, and without the plain levers and plates."""
    return [new for old, new in zip(things, numbered(things), strict=True) if not is_plain(old)]


def worked_cells(things: Iterable[Placement]) -> Iterator[Cell]:
    """Where wiring may open or shut a gate, a door, a wall or a pit."""
    for thing in things:
        if isinstance(thing, Source):
            wires = (*thing.leads, *getattr(thing, "otherwise", ()))
            yield from (wire.at for wire in wires if not wire.id)
        elif isinstance(thing, Open | Close | Toggle):
            yield thing.at


class Circuit:
    """Of things that have been `numbered`."""

    def __init__(self, things: Iterable[Placement]) -> None:
        self.parts: dict[int, Wired] = {}  # the first cell of each
        self.pieces: dict[int, list[Wired]] = defaultdict(list)  # and all its cells
        self.inputs: dict[int, list[Source]] = defaultdict(list)
        self.feeders: dict[int, list[Source]] = defaultdict(list)  # by `otherwise` too
        self.holders: dict[Cell, list[Source]] = defaultdict(list)  # wired straight to each cell
        for thing in things:
            if isinstance(thing, Wired) and thing.id:
                self.parts.setdefault(thing.id, thing)
                self.pieces[thing.id].append(thing)
        for part in self.parts.values():
            if isinstance(part, Source):
                for wire in dict.fromkeys(part.leads):
                    (self.inputs[wire.id] if wire.id else self.holders[wire.at]).append(part)
                for receiver in {wire.id for wire in wires_from(part) if wire.id}:
                    self.feeders[receiver].append(part)

    def upstream(self, part: Wired) -> list[Source]:
        """All from which a signal can come to it."""
        found = {feeder.id: feeder for feeder in self.feeders[part.id]}
        queue = list(found.values())
        for each in queue:
            more = {feeder.id: feeder for feeder in self.feeders[each.id] if feeder.id not in found}
            found |= more
            queue += more.values()
        return queue

    def cells(self, part: Wired) -> list[Cell]:
        return [piece.at for piece in self.pieces[part.id]]

    def deaths_over(self, cell: Cell) -> list[DeathWatch]:
        deaths = (part for part in self.parts.values() if isinstance(part, DeathWatch))
        return [death for death in deaths if cell in self.cells(death)]

    def is_met(self, logic: AllOf | AnyOf, on: Container[int]) -> bool:
        inputs = self.inputs[logic.id]
        live = sum(sends_on(source, on) for source in inputs)
        return live >= (logic.count if isinstance(logic, AnyOf) else max(1, len(inputs)))

    def steps(self, sequence: Wired) -> list[int]:
        return sorted(getattr(source, "step", 0) for source in self.inputs[sequence.id])


def sends_on(source: Source, on: Container[int]) -> bool:
    return (source.id in on) != source.is_inverted


def timer_phase(timer: Timer, elapsed: int) -> tuple[bool, int]:
    """Whether it is on, and the turns until that changes; 0 if it never will."""
    elapsed = max(elapsed, 0)
    turns = max(timer.turns, 1) if timer.repeats else timer.turns
    if timer.repeats:
        elapsed %= timer.wait + turns
    if elapsed < timer.wait:
        return False, timer.wait - elapsed
    left = max(0, timer.wait + turns - elapsed)
    return bool(left) or not turns, left


def alternatives(text: str) -> list[str]:
    return [part.strip() for part in re.split(r"[|\n]", text) if part.strip()]


def is_answer(riddle: Riddle, said: str) -> bool:
    return _gist(said) in map(_gist, alternatives(riddle.answer))


def _gist(text: str) -> str:
    """Without case, accents, punctuation, spaces or an article."""
    plain = (
        c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c)
    )
    words = re.findall(r"\w+", "".join(plain))
    return "".join(words[1:] if words[1:] and words[0] in _ARTICLES else words) or text.strip()
