"""The functions that `import arion` offers. They write nothing but the file they are given."""

from os import PathLike
from pathlib import Path

from arion.game.game import Game
from arion.storage.heroes import DEFAULT_HERO, chosen_seed, rolled_hero
from arion.storage.home import Home
from arion.storage.savefile import read_save, write_save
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
) -> Game:
    """A new game with a rolled hero, such as "elf:mage": in town, or on a Tiled map."""
    home, seed = Home(), chosen_seed(seed)
    rolled = rolled_hero(home.content, hero, seed, name)
    maps = None if map_file is None else load_maps(Path(map_file), home.content)
    return Game.begin(
        rolled, home.content, seed, maps=maps, vaults=home.vaults, adventures=home.adventures
    )


def load_game(path: FilePath) -> Game:
    home = Home()
    state = read_save(Path(path), home.content).state
    return Game(state, home.content, home.vaults, home.adventures)


def save_game(game: Game, path: FilePath) -> None:
    """Keeps a save that is already there as the backup, and refuses to replace anything else."""
    write_save(Path(path), game.state, game.content)


def read_map(path: FilePath) -> Blueprint:
    """A Tiled map's terrain, as `rows` of glyphs, and its `objects`."""
    return reader.read_map(Path(path))
