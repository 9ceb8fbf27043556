"""Small helpers for names as people type them, and for English as the game writes it."""

import difflib
import re
from collections.abc import Iterable, Sequence


def as_id(name: str) -> str:
    """The id that a typed name stands for: "Giant Rat" and "giant-rat" give `giant_rat`."""
    return re.sub(r"[\s_-]+", "_", name.strip().casefold())


def as_typed(name: str) -> str:
    """Recovers the letters of an argument or a file's name that the locale could not decode."""
    return name.encode(errors="surrogateescape").decode(errors="replace")


def spaced(identifier: str) -> str:
    return identifier.replace("_", " ")


def nearest(name: str, known: Iterable[str]) -> str | None:
    """The known id that `name` is most likely a misspelling of."""
    return next(iter(difflib.get_close_matches(as_id(name), sorted(known), n=1)), None)


def suggestion(name: str, known: Iterable[str]) -> str:
    """A hint to append to an error about an unknown name, or nothing."""
    match = nearest(name, known)
    return f" (did you mean '{match}'?)" if match else ""


def with_article(noun: str) -> str:
    return f"{'an' if noun[0].lower() in 'aeiou' else 'a'} {noun}"


def with_the(name: str) -> str:
    return f"the {name.removeprefix('The ')}"


def is_uncounted(noun: str) -> bool:
    """Whether it goes without an article, as "chain mail" does."""
    return noun.rpartition(" ")[2] in ("armour", "mail", "rags")


def without_head(noun: str, head: str) -> str:
    """Shortens "potion of healing" to "healing", where it is plain that potions are meant."""
    return noun.removeprefix(f"{head} of ")


def counted(count: int, noun: str) -> str:
    return f"{count} {noun if count == 1 else plural(noun)}"


def plural(noun: str) -> str:
    """The regular plural, on the head of the phrase: "potions of healing"."""
    head, tail = re.split(r"(?= of | titled )|$", noun, maxsplit=1)
    if re.search(r"(s|x|ch|sh)$", head):
        return f"{head}es{tail}"
    if re.search(r"[^aeiou]y$", head):
        return f"{head[:-1]}ies{tail}"
    return f"{head}s{tail}"


def capitalised(text: str) -> str:
    """With a capital first letter, and the rest as it was."""
    return text[:1].upper() + text[1:]


def listed(phrases: Sequence[str], joint: str = "and") -> str:
    if len(phrases) < 2:
        return "".join(phrases)
    return f"{', '.join(phrases[:-1])} {joint} {phrases[-1]}"
