"""Remakes the README's pictures, or photographs every screen and region at four sizes.

python -m tools.screenshots
python -m tools.screenshots --all FOLDER
"""

import argparse
import os
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import chain
from pathlib import Path

import pygame
from PIL import Image

from arion.storage.home import Home
from arion.ui.kit import theme
from tools.isle_scenes import LANDS, Vista, surveyed, towns, vista
from tools.scenes import SIGHTS, duel, sight, stalking, with_talents
from tools.tour import Tour

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
SIZES = ((1024, 640, 100), (1024, 640, 150), (1366, 768, 100), (2560, 1440, 100))  # and of text
TILE = (480, 312)  # one region in the strip
TILES_ACROSS = 3
FILM_SIZE = (640, 400)
FILM_FRAME = 0.08  # seconds
FILM = (("", 8), ("up", 10), ("a", 14))  # keys, and the frames after each
FILM_COLOURS = 128


@contextmanager
def touring(size: tuple[int, int], text_size: int = 100, hints: bool = False) -> Iterator[Tour]:
    with tempfile.TemporaryDirectory() as folder:
        home = Home(Path(folder))
        home.change_settings(text_size=text_size, hints=hints)
        yield Tour(home, pygame.display.set_mode(size))


def as_image(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))


def photograph(tour: Tour, seconds: float = 0) -> Image.Image:
    tour.app.frame(seconds)
    return as_image(tour.app.canvas.surface)


def regions(tour: Tour) -> Iterator[str]:
    for region in SIGHTS:
        tour.enter(sight(tour.home, region))
        tour.press(".")
        yield region


def vistas(tour: Tour, wanted: Mapping[str, Vista]) -> Iterator[str]:
    for name, each in wanted.items():
        tour.enter(vista(tour.home, each))
        tour.app.frame(1)
        yield name


def save_all(folder: Path) -> None:
    for width, height, text_size in SIZES:
        (place := folder / f"{width}x{height}_{text_size}").mkdir(parents=True, exist_ok=True)
        with touring((width, height), text_size, hints=True) as tour:
            for name in tour.screens():
                photograph(tour).save(place / f"{name}.png", compress_level=1)
            for name in chain(regions(tour), vistas(tour, LANDS)):
                photograph(tour).save(place / f"region_{name}.png", compress_level=1)


def save_fight(tour: Tour) -> None:
    tour.enter(with_talents(sight(tour.home, "catacombs")))
    tour.press(".")
    tour.close_in()
    photograph(tour, 1).save(IMAGES / "fight.png", optimize=True)


def save_wind_up(tour: Tour) -> None:
    tour.enter(duel(tour.home, "pit_minotaur", "dwarf:fighter", 14, steps=2))
    photograph(tour, 1).save(IMAGES / "wind-up.png", optimize=True)


def save_hunt(tour: Tour) -> None:
    tour.enter(with_talents(stalking(tour.home)))
    tour.press("Z", ".")
    photograph(tour, 1).save(IMAGES / "hunt.png", optimize=True)


def save_regions(tour: Tour) -> None:
    strip_of(tour, regions(tour), len(SIGHTS)).save(IMAGES / "regions.jpg", quality=88)


def save_isle(tour: Tour) -> None:
    strip_of(tour, vistas(tour, LANDS), len(LANDS)).save(IMAGES / "isle.jpg", quality=85)
    tour.enter(surveyed(vista(tour.home, LANDS["hill"])))
    tour.press("m")
    photograph(tour, 1).save(IMAGES / "isle-map.jpg", quality=88)
    places = towns(tour.home.content)
    strip_of(tour, vistas(tour, places), len(places)).save(IMAGES / "towns.jpg", quality=80)


def strip_of(tour: Tour, places: Iterable[str], count: int) -> Image.Image:
    """The view, as the tour comes to each."""
    strip = Image.new("RGB", (TILE[0] * TILES_ACROSS, TILE[1] * -(-count // TILES_ACROSS)))
    scene = pygame.Surface((2 * TILE[0], 2 * TILE[1]), 0, 32)
    for number, _ in enumerate(places):
        tour.play.viewport.draw(scene, scene.get_rect())
        tile = as_image(scene)
        row, column = divmod(number, TILES_ACROSS)
        strip.paste(tile.resize(TILE, Image.Resampling.LANCZOS), (column * TILE[0], row * TILE[1]))
    return strip


def save_film(tour: Tour) -> None:
    tour.enter(with_talents(sight(tour.home, "sewers")))
    frames = []
    for key, count in FILM:
        if key:
            tour.app.press(key)
        for _ in range(count):
            frames.append(photograph(tour, FILM_FRAME).resize(FILM_SIZE, Image.Resampling.LANCZOS))
    palette = frames[len(frames) // 2].quantize(FILM_COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=2)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    duration = round(FILM_FRAME * 1000)
    first.save(IMAGES / "play.gif", save_all=True, append_images=rest, duration=duration, loop=0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--all", type=Path, metavar="FOLDER", help="every screen, into that folder")
    folder = parser.parse_args().all
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()
    pygame.font.init()
    if folder:
        save_all(folder)
        return
    for save in (save_fight, save_wind_up, save_hunt, save_regions, save_isle, save_film):
        with touring(theme.DESIGN_SIZE) as tour:
            save(tour)


if __name__ == "__main__":
    main()
