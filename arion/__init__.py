"""Arion: a first-person, turn-based dungeon crawler.

The names in `__all__` are the public interface, and every submodule is internal. Each is imported
when it is first used, so that the game starts quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from arion.core.errors import ArionError
    from arion.game.commands import Command, Verb
    from arion.storage.api import load_game, read_map, save_game, start_game

__version__ = "0.1.0"
__all__ = ["ArionError", "Command", "Verb", "load_game", "read_map", "save_game", "start_game"]

_MODULES = {
    "ArionError": "arion.core.errors",
    "Command": "arion.game.commands",
    "Verb": "arion.game.commands",
    "load_game": "arion.storage.api",
    "read_map": "arion.storage.api",
    "save_game": "arion.storage.api",
    "start_game": "arion.storage.api",
}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module 'arion' has no attribute {name!r}")
    return getattr(import_module(_MODULES[name]), name)


def __dir__() -> list[str]:
    return sorted([*globals(), *__all__])
