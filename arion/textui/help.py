"""Help, made from the vocabulary."""

from collections.abc import Sequence

from arion.core.words import capitalised, listed
from arion.textui.parser import parse
from arion.textui.speech import folded, letter_name
from arion.textui.vocabulary import ITEM_KEYS, SHOP_KEYS, TOPICS, WORDS, Word

_FIRST_STEPS = (
    "To play: explore, travel, down, attack, get, rest and look will take you a long way.",
    "Type n, e, s or w to step. Name an item on the same line, as in: drink potion.",
)
_LAST_WORD = (
    "A word may be cut short. For what the words do, type help and a topic or a word, "
    "as in: help moving."
)


def help_on(words: Sequence[str]) -> list[str]:
    """May raise NotUnderstood."""
    subject = folded(" ".join(words))
    if not subject:
        lists = (
            f"{capitalised(topic)}: {', '.join(word.names[0] for word in group)}."
            for topic, group in TOPICS.items()
        )
        return [*_FIRST_STEPS, *lists, _LAST_WORD]
    if subject == "all":
        return [_entry(word) for word in WORDS.values()]
    if subject in TOPICS:
        return [_entry(word) for word in TOPICS[subject]]
    word = WORDS[parse(" ".join(words)).does]
    synonyms = f"Also: {listed(word.names[1:], 'or')}." if word.names[1:] else ""
    return [_entry(word), synonyms]


def _entry(word: Word) -> str:
    keys = [letter_name(key) for key in word.keys if key.isalnum()]
    for table, when in ((SHOP_KEYS, "in a shop"), (ITEM_KEYS, "before an item")):
        keys += [
            f"{letter_name(key)} {when}"
            for key, verb in table.items()
            if verb is word.does and key.isalpha()
        ]
    takes = f" You may add {word.takes}." if word.takes else ""
    short = f" Key: {listed(keys, 'or')}." if keys else ""
    return f"{capitalised(word.names[0])}: {word.purpose}.{takes}{short}"
