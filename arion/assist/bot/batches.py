"""Many games, across processes."""

import itertools
import multiprocessing
import signal
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool

from msgspec.structs import replace

from arion.assist.bot.playing import BotGame, Result, chosen_hero, play
from arion.content.catalogue import Content
from arion.core.errors import ArionError
from arion.storage.home import Home


def pairs(content: Content) -> list[str]:
    """Every allowed race and class, dealt so that a short run still has each class."""
    by_class = (
        [f"{race.id}:{hero_class}" for race in content.races.values() if hero_class in race.classes]
        for hero_class in content.classes
    )
    return [pair for deal in itertools.zip_longest(*by_class) for pair in deal if pair]


def plan_games(content: Content, first: BotGame, games: int) -> list[BotGame]:
    """On consecutive seeds, and with each pair in turn if it names no hero. Raises HeroError."""
    heroes = pairs(content)
    if first.hero:
        rolled = chosen_hero(content, first.hero, first.seed)
        heroes = [f"{rolled.race}:{rolled.hero_class}"]
    return [replace(first, seed=first.seed + n, hero=heroes[n % len(heroes)]) for n in range(games)]


def play_all(content: Content, trials: Sequence[BotGame], jobs: int) -> Iterator[Result]:
    """In the order in which they finish."""
    if min(jobs, len(trials)) == 1:
        yield from (play(content, trial) for trial in trials)
        return
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(min(jobs, len(trials)), initializer=_leave_interrupts_to_parent)
    try:
        for game in as_completed([pool.submit(_play_at_home, trial) for trial in trials]):
            yield game.result()
    except BrokenProcessPool:
        raise ArionError("a process that was playing a game was killed") from None
    finally:
        # Or an interrupt would have to wait for the games in progress.
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        pool.shutdown(cancel_futures=True)


def _leave_interrupts_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _play_at_home(trial: BotGame) -> Result:
    return play(Home().content, trial)
