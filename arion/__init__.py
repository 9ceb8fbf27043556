"""Arion: a first-person, turn-based dungeon crawler.

The names in `__all__` are the public interface, and every submodule is internal. Each is imported
when it is first used, so that the game starts quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from arion.application.api import load_game, read_map, save_game, start_game
    from arion.core.errors import ArionError
    from arion.game.commands import Command, Verb

__all__ = ["ArionError", "Command", "Verb", "load_game", "read_map", "save_game", "start_game"]

_MODULES = {
    "ArionError": "arion.core.errors",
    "Command": "arion.game.commands",
    "Verb": "arion.game.commands",
    "load_game": "arion.application.api",
    "read_map": "arion.application.api",
    "save_game": "arion.application.api",
    "start_game": "arion.application.api",
}


def __getattr__(name: str) -> object:
    if name == "__version__":
        return import_module("arion.core.version").VERSION
    if name not in _MODULES:
        raise AttributeError(f"module 'arion' has no attribute {name!r}")
    return getattr(import_module(_MODULES[name]), name)


def __dir__() -> list[str]:
    return sorted([*globals(), *__all__, "__version__"])
