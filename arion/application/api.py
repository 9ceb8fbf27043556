"""The functions that `import arion` offers. They write only beside the file they are given."""

import operator
from os import PathLike

from arion.application.heroes import DEFAULT_HERO, chosen_seed, parse_difficulty, rolled_hero
from arion.game.game import Game
from arion.storage.home import Home
from arion.storage.names import typed_path
from arion.storage.savefile import read_newest, write_save
from arion.tiled import reader
from arion.tiled.loading import load_maps
from arion.world.blueprint import Blueprint

FilePath = str | PathLike[str]


def start_game(
    hero: str = DEFAULT_HERO,
    *,
    seed: int | None = None,
    name: str = "",
    map_file: FilePath | None = None,
    difficulty: str = "standard",
) -> Game:
    """A new game with a rolled hero, such as "elf:mage": in town, or on a Tiled map."""
    home = Home()
    seed = operator.index(chosen_seed(seed))  # "7" or 7.0 would give a save that cannot be loaded
    rolled = rolled_hero(home.content, hero, seed, name)
    maps = None if map_file is None else load_maps(typed_path(map_file), home.content)
    return Game.begin(
        rolled,
        home.content,
        seed,
        maps=maps,
        vaults=home.vaults,
        adventures=home.adventures,
        difficulty=parse_difficulty(difficulty),
    )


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
