"""From a typed line to one word of the vocabulary, and whatever follows it."""

import re
from typing import NamedTuple

from arion.core.errors import ArionError
from arion.core.geometry import Direction
from arion.core.words import listed, nearest
from arion.textui.menu import echoed
from arion.textui.speech import folded
from arion.textui.vocabulary import (
    ITEM_KEYS,
    LATECOMERS,
    SHOP_KEYS,
    WORDS,
    Meaning,
    TextAction,
    Word,
)

MOST_GUESSES = 6

_WAYS = {*Direction, *"nesw", "forward", "ahead", "back", "left", "right", "up", "down"}
_NAMES = {name: word for word in WORDS.values() for name in word.names}
_KEYS = {key: word for word in WORDS.values() for key in word.keys}


class NotUnderstood(ArionError):
    """Its text is the reply. No turn has passed."""


class UnknownWord(NotUnderstood):
    """Not even the beginning of one, so the line may still be a talent's name."""


class Request(NamedTuple):
    does: Meaning
    words: tuple[str, ...] = ()


def parse(line: str, *, shopping: bool = False) -> Request:
    first, *rest = line.split() or [""]
    if len(first) == 1 and (meaning := _key(first, rest, shopping)):
        return Request(meaning, tuple(rest))
    if rest and (phrase := _NAMES.get(f"{_bare(first)} {_bare(rest[0])}")):
        return Request(phrase.does, tuple(rest[1:]))
    word = _NAMES.get(_bare(first)) or _abbreviated(first)
    # "go north" and "go down" say no more than their second words.
    is_a_way = len(rest) in (1, 2) and _bare(rest[0]) in _WAYS and _bare(first) != "travel"
    if word.does is TextAction.TRAVEL and is_a_way and (len(rest) == 1 or is_count(rest[1])):
        return parse(" ".join(rest))
    return Request(word.does, tuple(rest))


def is_command(line: str) -> bool:
    """Whether it begins with a word spelt out in full, so that it can be no stray answer."""
    words = [_bare(word) for word in line.split()]
    return any(" ".join(words[:count]) in _NAMES for count in (1, 2))


def is_count(word: str) -> bool:
    return re.fullmatch(r"[0-9]{1,4}", word) is not None


def _bare(word: str) -> str:
    """Without the case and the stops that dictation adds."""
    return folded(word).strip(".,!?\"'")


def _key(key: str, rest: list[str], shopping: bool) -> Meaning | None:
    for spelling in (key, key.swapcase()):
        if shopping and spelling in SHOP_KEYS:
            return SHOP_KEYS[spelling]
        if spelling in ITEM_KEYS and rest and not all(map(is_count, rest)):
            return ITEM_KEYS[spelling]
        if spelling in _KEYS:
            return _KEYS[spelling].does
    return None


def _abbreviated(typed: str) -> Word:
    start = _bare(typed)
    names = [name for name in _NAMES if start and name.startswith(start)]
    words = {_NAMES[name]: name for name in reversed(names)}
    for rivals in (list(words), [word for word in words if word.does not in LATECOMERS]):
        if len(rivals) == 1:
            return rivals[0]
    if words:
        guesses = listed(sorted(words.values())[:MOST_GUESSES], "or")
        raise NotUnderstood(f"{echoed(typed)} could be {guesses}.")
    hint = nearest(start, _NAMES)
    advice = f"Did you mean {hint}?" if hint else "Type help for the words."
    raise UnknownWord(f"{echoed(typed)} is not a word that Arion knows. {advice}")
