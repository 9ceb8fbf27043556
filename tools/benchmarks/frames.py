"""Whole frames of the real play screen, and the view alone beside a plain raycaster."""

import statistics
from collections.abc import Iterable
from functools import partial
from itertools import chain, islice, product
from typing import NamedTuple

import pygame

from arion.application.session import Session
from arion.game.commands import Command
from arion.game.game import Game
from arion.storage.home import Home
from arion.storage.savefile import SaveFile
from arion.storage.snapshot import new_hero_id
from arion.ui.app import FRAME_SECONDS, App
from arion.ui.audio.player import Audio
from arion.ui.kit.box import Box
from arion.ui.panels.layout import lay_out
from arion.ui.pictures import Pictures
from arion.ui.render.camera import Camera
from arion.ui.render.motion import Walk
from arion.ui.render.viewport import Viewport
from arion.ui.screens.play import PlayScreen
from tools.benchmarks.baseline import ColumnCaster
from tools.benchmarks.games import Tour
from tools.benchmarks.timing import WINDOW, Floor, seconds

LARGE_WINDOW = (3840, 2160)

_WARM_UP = 4  # moves
_STOPS = 8  # one move in this many ends in a halt, for the sharp frame


class Frames(NamedTuple):
    """In floors."""

    moving: list[float]  # the first of each move includes the command, and the panels' changes
    sharp: list[float]  # the one that is painted at full resolution after stopping


def open_game(home: Home, game: Game, size: tuple[int, int] = WINDOW) -> tuple[App, PlayScreen]:
    session = Session(home, game, SaveFile.new(home.saves_folder, "benchmark"), new_hero_id())
    app = App(home, pygame.display.set_mode(size), session, Audio(enabled=False))
    screen = next(screen for screen in app.gui.screens if isinstance(screen, PlayScreen))
    app.gui.unwind(screen)
    app.frame(1)
    return app, screen


def whole_frames(
    floor: Floor, home: Home, game: Game, moves: int, size: tuple[int, int] = WINDOW
) -> Frames:
    tour = Tour(game)
    return walk(floor, *open_game(home, game, size), tour, moves)


def walk(floor: Floor, app: App, screen: PlayScreen, tour: Tour, moves: int) -> Frames:
    frame, frames = partial(app.frame, FRAME_SECONDS), Frames([], [])
    for number, verb in enumerate(islice(tour.moves(), _WARM_UP + moves)):
        if app.gui.top is not screen:  # unwinding repaints the whole window
            app.gui.unwind(screen)
        times = [seconds(partial(screen.perform, Command(verb))) + seconds(frame)]
        while screen.viewport.busy:
            times.append(seconds(frame))
        unit = floor.now()
        if number >= _WARM_UP:
            frames.moving.extend(time / unit for time in times)
        if number % _STOPS == 0:
            frames.sharp.append(seconds(partial(app.frame, 1)) / unit)
    return frames


def open_and_roofed(
    floor: Floor, home: Home, lands: Iterable[Game], dungeon: Game, moves: int
) -> dict[str, float]:
    """Frames in the open, over those in the dungeon. So many moves of each are taken in turn."""
    tour, roofed, by_land = Tour(dungeon), [], []
    for land in lands:
        roofed += walk(floor, *open_game(home, dungeon), tour, moves).moving
        by_land.append(whole_frames(floor, home, land, moves).moving)
    usual = statistics.median(roofed)
    return {
        "open_air_ratio": statistics.median(chain(*by_land)) / usual,
        "dearest_land_ratio": max(map(statistics.median, by_land)) / usual,
    }


def view_and_baselines(floor: Floor, game: Game, moves: int) -> dict[str, float]:
    """The median frame of each, from the same poses into the same rect, in floors."""
    surface, pictures = pygame.display.set_mode(WINDOW), Pictures()
    rect = pygame.Rect(lay_out(Box((0, 0), WINDOW)).view)
    tour, view, viewport = Tour(game), game.view(), Viewport(pictures)
    viewport.surfaces = game.content.surfaces
    baselines = {
        name: ColumnCaster(pictures, view.look.textures, rect.size, tuned=name == "tuned_baseline")
        for name in ("baseline", "tuned_baseline")
    }
    viewport.show(view, game.chart())
    way, now = Walk(Camera.standing(view.at, view.facing)), 0.0
    times: dict[str, list[float]] = {name: [] for name in ("view", *baselines)}
    for verb in islice(tour.moves(), moves):
        game.send(Command(verb))
        view, chart = game.view(), game.chart()
        viewport.show(view, chart)
        way.go(Camera.standing(view.at, view.facing), now, instantly=False)
        unit, cameras = floor.now(), []
        while viewport.busy:
            viewport.advance(FRAME_SECONDS)
            now += FRAME_SECONDS
            cameras.append(way.camera(now))
            times["view"].append(seconds(partial(viewport.draw, surface, rect)) / unit)
        for (name, baseline), camera in product(baselines.items(), cameras):
            drawing = partial(baseline.draw, surface, rect, chart, camera, view.foes)
            times[name].append(seconds(drawing) / unit)
    return {name: statistics.median(values) for name, values in times.items()}
