"""The whole game in a real window, on an X server of the test's own."""

import os
import shutil
import subprocess
import sys
import time

import pytest

from arion.application.session import Session
from arion.game.commands import Command, Verb
from arion.rules.monsters.dispositions import is_hostile
from arion.world.blueprint import Blueprint
from arion.world.terrain import Terrain
from support.scenes import truth
from tools.scenes import routes, walk

MISSING = [tool for tool in ("Xvfb", "xdotool") if not shutil.which(tool)]
pytestmark = pytest.mark.skipif(
    bool(MISSING) and os.environ.get("CI") != "true", reason=f"needs {' and '.join(MISSING)}"
)

PATIENCE = 30  # seconds
# X's codes for the keypad. Given a key's name instead, xdotool would set Num Lock to suit it.
BACK, CHOOSE, ENTER, RIGHT_CTRL = "90", "84", "104", "105"
KEYS = {Verb.FORWARD: "80", Verb.TURN_LEFT: "83", Verb.TURN_RIGHT: "85", Verb.DOWN: "87"}
SEEDED_GAME = (
    "import secrets, sys; secrets.randbelow = lambda limit: 7\n"
    "from arion.cli.main import main; sys.exit(main())"
)


class Desktop:
    def __init__(self, display, home):
        inherited = {name: value for name, value in os.environ.items() if name != "WAYLAND_DISPLAY"}
        self.environment = inherited | {
            "DISPLAY": display,
            "ARION_HOME": str(home.root),
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "none",  # there is no such driver, so the game must play silently
        }
        self.home = home
        self.process = None

    def xdotool(self, *words):
        subprocess.run(["xdotool", *words], env=self.environment, check=True, timeout=PATIENCE)

    def launch(self):
        self.process = subprocess.Popen([sys.executable, "-c", SEEDED_GAME], env=self.environment)
        self.xdotool(
            "search", "--sync", "--onlyvisible", "--pid", str(self.process.pid), "windowfocus"
        )

    def press_until_saved(self, *keys):
        """Presses keys, the last of which saves. Returns a copy of the saved game."""
        before = self._saved_at()
        self.xdotool("key", *keys)
        deadline = time.monotonic() + PATIENCE
        while self._saved_at() in (before, None):
            assert time.monotonic() < deadline, "the game did not save"
            time.sleep(0.02)
        return Session.load(self.home, self.home.saves()[0].path).game

    def _saved_at(self):
        return next((saved.summary.saved_at for saved in self.home.saves() if saved.summary), None)

    def go(self, game, find_goals, arrived):
        """Walks to the nearest goal, planning each stretch on a copy of the game."""
        for _ in range(30):
            if arrived(game):
                return game
            level = Blueprint(rows=rows_of(game.state.level))
            goals = set(find_goals(game.state.level))
            goal = next(cell for cell in routes(level, game.view().at) if cell in goals)
            keys = []
            for command in walk(game, level, goal, game.view().facing):
                keys.append(KEYS[command.verb])
                if game.send(command).alarming or arrived(game):
                    break
            planned = game.view()
            self.press_until_saved(*keys, "ctrl+s")
            game = self.press_until_saved("ctrl+s")  # by now any alarm is on show, and keys count
            assert (game.view().at, game.view().turn) == (planned.at, planned.turn)
        pytest.fail("the hero never arrived")


def rows_of(level):
    cells = level.cells.decode()
    return tuple(cells[start : start + level.width] for start in range(0, len(cells), level.width))


@pytest.fixture
def desktop(home):
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1366x768x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        number = server.stdout.readline().decode().strip()
        desktop = Desktop(f":{number}", home)
        try:
            assert number, "Xvfb did not start"
            yield desktop
        finally:
            if desktop.process:
                desktop.process.kill()
                desktop.process.wait()
            server.terminate()


@pytest.mark.parametrize("num_lock", [False, True])
def test_from_the_title_to_a_fight_and_back_again(desktop, num_lock):
    if num_lock:
        desktop.xdotool("key", "Num_Lock")
    desktop.launch()
    game = desktop.press_until_saved(*[CHOOSE] * 6)  # new, race, sex, class, name, set out
    assert game.view().party[0].name.isalpha()
    desktop.xdotool("key", BACK)  # the opening

    def on_the_ladder(game):
        return game.chart().terrain(game.view().at) is Terrain.LADDER_DOWN

    desktop.go(game, lambda level: level.find(Terrain.LADDER_DOWN), on_the_ladder)
    desktop.press_until_saved(KEYS[Verb.DOWN])
    game = desktop.press_until_saved("ctrl+s")
    assert game.view().depth == 1
    for wanted in (True, False):
        game = desktop.press_until_saved(f"{RIGHT_CTRL}+{CHOOSE}", "ctrl+s")
        assert game.view().stealth.sneaking is wanted

    def enemies(level):
        return [group.at for group in level.groups if is_hostile(truth(game), group)]

    game = desktop.go(game, enemies, lambda game: game.view().encounter)
    game.send(Command(Verb.ATTACK))
    after_the_blow = game.view()
    assert desktop.press_until_saved(ENTER, "ctrl+Insert").view() == after_the_blow
    assert desktop.process.wait(PATIENCE) == 0

    desktop.launch()
    game.send(Command(Verb.ATTACK))
    assert desktop.press_until_saved(CHOOSE, "a", "ctrl+q").view() == game.view()
    assert desktop.process.wait(PATIENCE) == 0
