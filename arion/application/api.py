"""The functions that `import arion` offers. They write only beside the file they are given."""

import operator
import tempfile
from functools import partial
from os import PathLike
from pathlib import Path

from arion.application.heroes import DEFAULT_HERO, chosen_seed, parse_difficulty, rolled_hero
from arion.application.trial import Subject, begin_trial
from arion.content.catalogue import Content
from arion.core.errors import HeroError, MapError
from arion.game.game import Game
from arion.storage.home import Home
from arion.storage.names import typed_path
from arion.storage.savefile import read_newest, write_save
from arion.tiled import reader
from arion.tiled.loading import load_maps
from arion.tiled.watcher import AdventureWatcher, means_an_adventure
from arion.world.blueprint import Adventure, Blueprint

FilePath = str | PathLike[str]


def start_game(
    hero: str = DEFAULT_HERO,
    *,
    seed: int | None = None,
    name: str = "",
    map_file: FilePath | None = None,
    difficulty: str = "standard",
    level: int | None = None,
) -> Game:
    """A new game with a rolled hero, such as "elf:mage": in town, or on a Tiled map.

    `map_file` may be an adventure's folder or zip too. Its hero may be given a `level`.
    """
    home = Home()
    seed = operator.index(chosen_seed(seed))  # "7" or 7.0 would give a save that cannot be loaded
    rolled, ease = rolled_hero(home.content, hero, seed, name), parse_difficulty(difficulty)
    if map_file is not None:
        subject = _to_try(typed_path(map_file), home.content)
        adventures = partial(home.adventures, subject if isinstance(subject, Adventure) else None)
        return begin_trial(home, subject, rolled, seed, ease, level, adventures)
    if level is not None:
        raise HeroError("Only a hero who tries a map or an adventure can be given a level.")
    return Game.begin(
        rolled, home.content, seed, vaults=home.vaults, adventures=home.adventures, difficulty=ease
    )


def _to_try(path: Path, content: Content) -> Subject:
    if not means_an_adventure(path):
        return load_maps(path, content)
    with tempfile.TemporaryDirectory(prefix="arion-") as copies:
        found = AdventureWatcher(path, content, Path(copies)).poll()
    if isinstance(found, MapError):
        raise found
    assert found is not None
    return found


def load_game(path: FilePath) -> Game:
    home = Home()
    state = read_newest(typed_path(path), home.content).state
    return Game(state, home.content, home.vaults, home.adventures)


def save_game(game: Game, path: FilePath) -> None:
    """Keeps a save that is already there as the backup, and refuses to replace anything else."""
    write_save(typed_path(path), game.state, game.content)


def read_map(path: FilePath) -> Blueprint:
    """A Tiled map's terrain, as `rows` of glyphs, and its `objects`."""
    return reader.read_map(typed_path(path))
