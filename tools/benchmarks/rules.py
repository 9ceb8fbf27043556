"""Turns, levels and saves. Each function gives a median, in floors."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

from arion.application.session import Session
from arion.content.catalogue import Content
from arion.game.commands import Command, Verb
from arion.game.game import Game
from arion.game.levels import level_of, shipped_vaults
from arion.rules.places.areas import main_place
from arion.storage.home import Home
from arion.storage.savefile import SaveFile
from arion.storage.snapshot import new_hero_id
from tools.benchmarks import games
from tools.benchmarks.timing import Floor

_TURNS_A_CROWD = 10  # after which it is roused afresh, before it can thin out or lose interest
_STEPS_A_LEVEL = 30
_COMMANDS_A_SAVE = 100


def turn(floor: Floor, content: Content, rounds: int) -> float:
    """Steps through real levels, from the top of the dungeon to the bottom, with all awake."""

    def steps() -> Iterator[Callable[[], object]]:
        for number in range(rounds):
            game = games.game_at(content, 1 + number * (games.DEEPEST - 1) // (rounds - 1))
            for verb in islice(games.march(games.wake(game)), _STEPS_A_LEVEL):
                yield partial(game.send, Command(verb))

    return floor.median_of(steps())


def turn_in_the_open(floor: Floor, content: Content, rounds: int) -> float:
    def steps() -> Iterator[Callable[[], object]]:
        for seed in range(rounds):
            game = games.open_ground(content, seed)
            for verb in islice(games.march(game), _STEPS_A_LEVEL):
                yield partial(game.send, Command(verb))

    return floor.median_of(steps())


def turn_in_a_crowd(floor: Floor, content: Content, size: tuple[int, int], rounds: int) -> float:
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


def save(floor: Floor, home: Home, game: Game, rounds: int, earlier: int = 0) -> float:
    """As Ctrl+S does it, with the replay of that many `earlier` commands, and of some new ones.

    By the wall clock, so that waiting for the disk counts.
    """
    session = Session(home, game, SaveFile.new(home.saves_folder, "benchmark"), new_hero_id())

    def saves(count: int) -> Iterator[Callable[[], object]]:
        for _ in range(count):
            for _ in range(_COMMANDS_A_SAVE):
                session.send(Command(Verb.TURN_LEFT))
            yield session.save

    for saving in saves(earlier // _COMMANDS_A_SAVE):
        saving()
    return floor.median_of(saves(rounds), time.perf_counter)
