"""What only a process of its own can show: launching, memory, and standing still.

Run as a module, this is that process: it plays, and prints what it used as JSON.
"""

import json
import statistics
import subprocess
import sys
import time
from functools import partial
from unittest.mock import patch

import pygame

from arion.storage.home import Home
from arion.ui.app import _loop
from arion.ui.window import open_window
from tools.benchmarks import frames, games
from tools.benchmarks.timing import Floor, seconds

_BARE = "import pygame, numpy"
# The real command, ended by its first frame.
_TO_TITLE = """
import os, pygame
pygame.display.update = lambda *_: os._exit(0)
from arion.cli.main import main
main([])
"""
_DEPTHS = (0, 3, 8, 13, 18, 23)  # one in each region
_MOVES_A_REGION = 40


def launch(rounds: int) -> float:
    """The time to the title screen, over the time to import pygame and numpy."""

    def wall_time(code: str) -> float:
        return seconds(partial(_python, "-c", code), time.perf_counter)

    bare = f"{_BARE}, os; os._exit(0)"
    return statistics.median(wall_time(_TO_TITLE) / wall_time(bare) for _ in range(rounds))


def usage(idle_seconds: float) -> dict[str, float | None]:
    report = _python("-m", __name__, str(idle_seconds)).splitlines()[-1]
    return dict(json.loads(report))


def _python(*arguments: str) -> str:
    command = [sys.executable, *arguments]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def _play(idle_seconds: float) -> dict[str, float | None]:
    """Walks through every region of a finished game, and then stands before four monsters."""
    window, home = open_window(), Home()
    game = games.finished_game(home.content)
    app, screen = frames.open_game(home, game)
    for depth in _DEPTHS:
        games.go_to(game, depth)
        frames.walk(Floor(), app, screen, games.Tour(game), _MOVES_A_REGION)

    def standing(focused: bool) -> float:
        app.focused, app.gui.running = focused, True
        app.frame(1)
        deadline, handle = time.perf_counter() + idle_seconds, app.frame

        def frame(passed: float) -> list[pygame.Rect]:
            app.gui.running = time.perf_counter() < deadline
            return handle(passed)

        began, used = time.perf_counter(), time.process_time()
        with patch.object(app, "frame", frame):
            _loop(app, window)
        return 100 * (time.process_time() - used) / (time.perf_counter() - began)

    return {
        "idle_percent": standing(focused=True),
        "unfocused_percent": standing(focused=False),
        "peak_memory_mb": peak_megabytes(),
    }


def peak_megabytes() -> float | None:
    if sys.platform == "win32":
        return None
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 2**20


if __name__ == "__main__":
    print(json.dumps(_play(float(sys.argv[1]))))
