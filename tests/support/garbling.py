"""A game in which no word for the player, and no picture's path, is what it was."""

import hashlib

import msgspec

from arion.game.game import Game

# The fields that hold words, in views, outcomes and all that they contain.
WORDS = frozenset(
    """text label name title prompt note detail picture portrait description greeting keeper place
    time states source paragraphs facts parts fate record""".split()  # noqa: SIM905
)
_TELLING = ("send", "view", "chart", "charts", "items", "spells", "sheet", "log", "opening")


def scrambled(text):
    """The same for the same text, with nothing of it left to be recognised."""
    return text and "z" + hashlib.sha1(text.encode()).hexdigest()[:8]


def garbled(value, *, is_words=False):
    if isinstance(value, str):
        return scrambled(value) if is_words else value
    if isinstance(value, dict):
        return {key: garbled(each, is_words=is_words) for key, each in value.items()}
    if type(value) is tuple:
        return tuple(garbled(each, is_words=is_words) for each in value)
    if isinstance(value, msgspec.Struct) and type(value).__name__ != "Command":
        fields = msgspec.structs.asdict(value)
        # The label of a key is an id, and the arguments of an event are words.
        words = WORDS - {"label"} if hasattr(value, "letter") else WORDS | {"args"}
        return type(value)(**{k: garbled(v, is_words=k in words) for k, v in fields.items()})
    return value


def garble(patch):
    """From now on, every game garbles all that it tells. `patch` is pytest's monkeypatch."""
    for name in (*_TELLING, "epitaph"):
        plain = getattr(Game, name)
        patch.setattr(Game, name, lambda *args, plain=plain: garbled(plain(*args)))
