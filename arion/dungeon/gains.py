"""What a party can come to have or bring about, and what follows from what.

A gain is never lost. So this tells what may happen in some game, not what holds at one time.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from typing import NamedTuple

from arion.core.words import as_id

PICK = "pick"
LUCK = "luck"  # what maps do not settle: who the hero is, what they bring, where monsters stray
ENDED = "ended"  # by an `end`


def key_for(label: str) -> Hashable:
    return "key", label


def item_of(kind: str) -> Hashable:
    return "item", kind


def slaying_of(kind: str) -> Hashable:
    return "slain", kind


def flag_made(flag: str, *, value: bool = True) -> Hashable:
    return "flag", as_id(flag), value


class _Inference(NamedTuple):
    gain: Hashable
    needs: frozenset[Hashable]
    least: int


class Inferences:
    """Shared by linked maps, as their flags and keys are."""

    def __init__(self) -> None:
        self._by_need: dict[Hashable, list[_Inference]] = defaultdict(list)

    def add(self, gain: Hashable, *needs: Hashable, count: int | None = None) -> None:
        """It follows from all those needs, or from `count` of them."""
        distinct = frozenset(needs)
        inference = _Inference(gain, distinct, len(distinct) if count is None else count)
        for need in distinct:
            self._by_need[need].append(inference)

    def heeds(self, gain: Hashable) -> bool:
        return gain in self._by_need

    def take(self, held: set[Hashable], gains: Iterable[Hashable]) -> list[Hashable]:
        """Adds them to what is held, with all that follows, and returns what is new."""
        new = [gain for gain in gains if gain not in held]
        held.update(new)
        for gain in new:
            for follows, needs, least in self._by_need.get(gain, ()):
                if follows not in held and len(needs & held) >= least:
                    held.add(follows)
                    new.append(follows)
        return new
