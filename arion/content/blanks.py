"""The words that may stand in braces in a message: only those that its event supplies."""

import re
from collections.abc import Iterator, Mapping
from string import Formatter

from arion.content.catalogue import Content, Message
from arion.core.words import listed

_HERO = ("name", "they", "them", "their")
_STORIES = ("opening", "ending")  # pages, which have no amount
# What an event supplies is what its shipped message uses, and these.
_UNUSED = {"hurt_by_fumble": {"who"}, "set_out": {"place"}}
_TOO_WIDE = re.compile(r"\d{3}|\{")


def supplied(kind: str, shipped: Mapping[str, Message]) -> set[str]:
    used = {word for word, _ in _blanks(shipped[kind].text)} if kind in shipped else set()
    return {*_HERO, *used, *_UNUSED.get(kind, ()), *([] if kind in _STORIES else ["amount"])}


def told(content: Content, shipped: Mapping[str, Message]) -> set[str]:
    """The ids of the messages that a player can ever be shown."""
    return {*shipped, *(region.greeting or "" for region in content.regions.values())}


def message_faults(
    content: Content, shipped: Mapping[str, Message]
) -> Iterator[tuple[str, str, str, str]]:
    """Each as its section, entry, field and cause."""
    in_use = told(content, shipped)
    for kind, message in content.messages.items():
        try:
            cause = kind in in_use and _fault(message.text, supplied(kind, shipped))
        except (ValueError, LookupError, AttributeError, TypeError):
            cause = "a brace may only hold one word, as in {name}; write {{ or }} to show one"
        if cause:
            yield "messages", kind, "text", cause


def _blanks(text: str) -> list[tuple[str, str]]:
    """Each word, and how it is to be laid out."""
    parts = Formatter().parse(text)
    return [(word, layout or "") for _, word, layout, _ in parts if word is not None]


def _fault(text: str, words: set[str]) -> str | None:
    """Raises whatever filling it in would raise, whether a word comes as text or as a number."""
    for word, layout in _blanks(text):
        if word not in words or _TOO_WIDE.search(layout):
            choices = listed([f"{{{each}}}" for each in sorted(words)], "or")
            return f"{{{word}{layout and ':'}{layout}}} cannot be filled in here: choose {choices}"
    for sample in ("", 0):
        text.format_map(dict.fromkeys(words, sample) | dict.fromkeys(_HERO, "") | {"amount": 0})
    return None
