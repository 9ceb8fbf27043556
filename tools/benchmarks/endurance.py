"""What a long sitting costs: python -m tools.benchmarks.endurance reloads|resizes|saves.

One at a time, since a process has only one peak of memory.
"""

import argparse
import os
import statistics
import tempfile
import time
from pathlib import Path

import pygame

from arion.game.commands import Command, Verb
from arion.storage.home import Home
from arion.ui.app import App
from arion.ui.screens.play import PlayScreen
from tools.benchmarks import frames, games
from tools.benchmarks.process import peak_megabytes
from tools.benchmarks.timing import WINDOW, percentile, seconds

TIMES = 100


def reloads(app: App, _: PlayScreen) -> str:
    before = peak_megabytes()
    for _time in range(TIMES):
        app.press("ctrl+l")
        app.frame(1)
    return _growth(before)


def resizes(app: App, _: PlayScreen) -> str:
    before = peak_megabytes()
    for shrunk in range(1, TIMES + 1):
        app.use_surface(pygame.display.set_mode((WINDOW[0] - 2 * shrunk, WINDOW[1] - shrunk)))
        app.frame(1)
    return _growth(before)


def saves(_: App, screen: PlayScreen) -> str:
    session, times = screen.session, []
    for _time in range(TIMES):
        session.send(Command(Verb.TURN_LEFT))
        times.append(1000 * seconds(session.save_in_background, time.perf_counter))
        session.finish_saving()
    return f"median {statistics.median(times):.1f} ms, p95 {percentile(times, 0.95):.1f} ms"


def _growth(before: float | None) -> str:
    after = peak_megabytes()
    return f"{before:.0f} MB, then {after:.0f} MB" if before and after else "not measured here"


def main() -> None:
    trials = {trial.__name__: trial for trial in (reloads, resizes, saves)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trial", choices=trials)
    trial = trials[parser.parse_args().trial]
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()
    pygame.font.init()
    with tempfile.TemporaryDirectory() as folder:
        home = Home(Path(folder))
        app, screen = frames.open_game(home, games.finished_game(home.content))
        screen.session.save()
        print(trial(app, screen))
        screen.session.close()


if __name__ == "__main__":
    main()
