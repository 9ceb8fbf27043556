"""Plays an installed Arion for a short while, to show that it needs nothing from the checkout."""

import random
import subprocess
import sys
from pathlib import Path

import pygame

from arion.application.session import Session, default_hero
from arion.core import bundle
from arion.storage.home import Home
from arion.ui.app import App
from arion.ui.audio.player import Audio

ARION = Path(sys.executable).with_name("arion")
FEWEST_COLOURS = 100  # in a frame that shows a textured view
DOWN_THE_LADDER = ("escape", "escape", "keypad 8", "keypad 1")
SCREENS = ("m", "i", "l", "C", "H", "?", "tab")
WANDERING = ("keypad 8",) * 4 + ("keypad 4", "keypad 6", "keypad 5", "a")
WANDERING_KEYS = 120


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
    audio = Audio()
    app = App(home, surface, session, audio)

    def press(*keys: str) -> None:
        for key in keys:
            app.press(key)
            app.frame(0.05)  # in mid-step
            app.frame(1)

    app.frame(1)
    press(*DOWN_THE_LADDER)
    assert session.game.view().depth == 1
    assert len(set(pygame.surfarray.array2d(surface).flat)) > FEWEST_COLOURS
    for key in SCREENS:
        press(key, "escape")
    press(*random.Random(1).choices(WANDERING, k=WANDERING_KEYS))
    assert session.game.view().turn > WANDERING_KEYS // 10
    audio.close()
    session.close()
    assert not home.take_notices()
    subprocess.run([ARION, "save", "show", session.path], check=True)
    subprocess.run([ARION, "replay", "--check", session.path], check=True)


if __name__ == "__main__":
    check_files(Path(sys.argv[1]))
    check_commands()
    check_play()
