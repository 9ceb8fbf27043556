"""The words that may stand in braces in a message: only those that its event supplies."""

import re
from collections.abc import Iterator, Mapping
from string import Formatter

from arion.content.catalogue import Content, Message
from arion.core.words import listed

_HERO = ("name", "they", "them", "their")
_STORIES = ("opening", "ending")  # pages, which have no amount
# What an event supplies is what its shipped message uses, and these.
_UNUSED = {"hurt_by_fumble": {"who"}, "set_out": {"place"}, "winds_up": {"noise"}}
_WORD = re.compile(r"\{(\w+)\}")
_TOO_WIDE = re.compile(r"\d{3}|\{")


def supplied(kind: str, shipped: Mapping[str, Message]) -> set[str]:
    used = _WORD.findall(shipped[kind].text) if kind in shipped else []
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
        for field, text in (("text", message.text), ("if_none", message.if_none)):
            if kind in in_use and (cause := _fault(text, supplied(kind, shipped))):
                yield "messages", kind, field, cause
    for region in (region for region in content.regions.values() if region.greeting):
        greeting = content.messages[region.greeting or ""].text
        if cause := _fault(greeting, {*_HERO, "amount"}):
            yield "regions", region.id, "greeting", f"in '{region.greeting}', {cause}"


def _fault(text: str, words: set[str]) -> str | None:
    try:
        return _stray_word(text, words)
    except (ValueError, LookupError, AttributeError, TypeError):
        return "a brace may only hold one word, as in {name}; write {{ or }} to show one"


def _stray_word(text: str, words: set[str]) -> str | None:
    """Raises whatever filling it in would raise, whether a word comes as text or as a number."""
    for _, word, layout, _ in Formatter().parse(text):
        if word is not None and (word not in words or _TOO_WIDE.search(layout or "")):
            choices = listed([f"{{{each}}}" for each in sorted(words)], "or")
            return f"{{{word}{layout and ':'}{layout}}} cannot be filled in here: choose {choices}"
    for sample in ("", 0):
        text.format_map(dict.fromkeys(words, sample) | dict.fromkeys(_HERO, "") | {"amount": 0})
    return None
