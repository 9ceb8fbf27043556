"""Turns, levels and saves. Each function gives a median, in floors."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from arion.content.catalogue import Content
from arion.game.commands import Command, Verb
from arion.game.game import Game
from arion.game.levels import level_of, shipped_vaults
from arion.rules.places.areas import main_place
from arion.storage.savefile import write_save
from tools.benchmarks import games
from tools.benchmarks.timing import Floor

_TURNS_A_CROWD = 10  # after which it is roused afresh, before it can thin out or lose interest


def turn(floor: Floor, content: Content, size: tuple[int, int], rounds: int) -> float:
    def waits() -> Iterator[Callable[[], object]]:
        for _ in range(rounds):
            game = games.rouse(games.game_on(content, size))
            for _ in range(_TURNS_A_CROWD):
                for member in game.state.party.members:
                    member.conditions.clear()  # or one command might pass several turns
                yield partial(game.send, Command(Verb.WAIT))

    return floor.median_of(waits())


def generate(floor: Floor, content: Content) -> float:
    """Every depth of one dungeon, with its monsters and items."""
    shipped_vaults()  # read once in a game, and not for each level
    state = games.game_on(content, games.USUAL_SIZE).state
    depths = range(1, games.DEEPEST + 1)
    return floor.median_of(
        partial(level_of, state, content, (), main_place(content, n)) for n in depths
    )


def generate_sized(floor: Floor, content: Content, size: tuple[int, int], rounds: int) -> float:
    return floor.median_of(partial(games.draw_level, content, size, seed) for seed in range(rounds))


def save(floor: Floor, game: Game, folder: Path, rounds: int) -> float:
    """By the wall clock, so that waiting for the disk counts. All but the first replace a save."""
    path = folder / "benchmark.arion"
    saving = partial(write_save, path, game.state, game.content)
    return floor.median_of([saving] * rounds, time.perf_counter)
