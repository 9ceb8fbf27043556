"""Plays an installed Arion for a few frames, to show that it needs nothing from the checkout."""

import subprocess
import sys
from pathlib import Path

import pygame

from arion.core import bundle
from arion.storage.home import Home
from arion.storage.session import Session, default_hero
from arion.ui.app import App
from arion.ui.audio.player import Audio

ARION = Path(sys.executable).with_name("arion")
FEWEST_COLOURS = 100  # in a frame that shows a textured view


def shipped_files(folder: Path) -> set[Path]:
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


def check_files(checkout: Path) -> None:
    for installed, source in (
        (bundle.DATA, "assets/data"),
        (bundle.PICTURES, "assets/pictures"),
        (bundle.MAPS, "maps"),
    ):
        assert installed.is_relative_to(Path(sys.prefix).resolve()), installed
        missing = shipped_files(checkout / source) - shipped_files(installed)
        assert not missing, f"not installed from {source}: {sorted(missing)}"


def check_commands() -> None:
    for args in ("--version", "content", "map new kit", "map export --seed 1 --depth 9 out/9.tmx"):
        subprocess.run([ARION, *args.split()], check=True, stdout=subprocess.DEVNULL)
    subprocess.run([ARION, "map", "check", "kit", "out"], check=True)


def check_play() -> None:
    pygame.display.init()
    pygame.font.init()
    surface = pygame.display.set_mode((1280, 800))
    home = Home()
    session = Session.begin(home, default_hero(home.content, 1), 1)
    app = App(home, surface, session, Audio(enabled=False))
    for key in ("escape", "escape", "keypad 8", "keypad 8", "keypad 5"):
        app.frame(1)
        app.press(key)
    app.frame(1)
    assert session.game.view().turn > 0
    assert len(set(pygame.surfarray.array2d(surface).flat)) > FEWEST_COLOURS
    session.close()
    assert not home.take_notices()
    subprocess.run([ARION, "save", "show", session.path], check=True)


if __name__ == "__main__":
    check_files(Path(sys.argv[1]))
    check_commands()
    check_play()
