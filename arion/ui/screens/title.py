"""The first screen."""

from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import replace
from functools import partial

import pygame

from arion.ui.gui import IDLE_SECONDS, Gui, Screen
from arion.ui.input.bindings import Action
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.menu import Menu, Row
from arion.ui.screens.dialogs import attempt
from arion.ui.screens.entering import load_game
from arion.ui.screens.lists import LoadScreen
from arion.ui.screens.warming import WarmUp

COLUMN_WIDTH = 400
FADE_SECONDS = 0.6
POLL_SECONDS = 0.05  # while the scene is being painted
MENU_STYLE = theme.TextStyle("serif", 25, 34)
CRAMPED_LOGO = theme.LOGO._replace(size=80, leading=88)


class TitleScreen(Screen):
    """The menu is shown at once, and the scene behind it fades in when it has been drawn."""

    def __init__(self, gui: Gui, worker: Executor | None = None) -> None:
        super().__init__(gui)
        self._warm_up = WarmUp(gui.home, worker)
        self.menu = self._menu = Menu((), row_height=44, style=MENU_STYLE)
        self._scene: pygame.Surface | None = None
        self._window_size: tuple[int, int] | None = None
        self._brightness = 0.0

    def uncovered(self) -> None:
        super().uncovered()
        gui = self.gui
        rows = [
            Row("New hero", partial(_create_hero, gui), "n"),
            Row("Load a hero", lambda: gui.push(LoadScreen(gui)), "l"),
            Row("The roster", partial(_open_roster, gui), "o"),
            Row("Adventures and maps", partial(_open_adventures, gui), "a"),
            Row("Replays", partial(_open_replays, gui), "r"),
            Row("High scores", partial(_open_scores, gui), "h"),
            Row("Settings", partial(_open_settings, gui), "s"),
            Row("Help", partial(_open_help, gui), "?"),
            Row("Quit", gui.stop, "q"),
        ]
        for saved in gui.home.saves()[:1]:
            resume = partial(load_game, gui, saved.path) if saved.summary else rows[1].choose
            rows.insert(
                0, Row("Continue", resume, "c", saved.summary.name if saved.summary else "")
            )
        self._menu.refill([replace(row, choose=partial(self._choose, row.choose)) for row in rows])
        self._menu.go_to(0)

    def _choose(self, act: Callable[[], object]) -> None:
        self._warm_up.finish()
        act()

    def back(self) -> None:
        self._menu.go_to(len(self._menu.rows))

    def shortcut(self, key: str) -> bool:
        if self.gui.keymap.means(key, Action.LOAD) and self.gui.top is self:
            self._choose(lambda: self.gui.push(LoadScreen(self.gui)))
        return True

    def tick(self, seconds: float, lively: bool) -> None:
        if self._window_size is None:
            return
        if self._scene is None or self._scene.get_size() != self._window_size:
            self._scene = self._warm_up.scene(self.gui.pictures, self._window_size)
            self._brightness = float(self.gui.home.settings.reduced_motion)
            self.dirty |= self._scene is not None
        elif self._brightness < 1:
            self._brightness += min(seconds, 0.1) / FADE_SECONDS
            self.dirty = True
        self.gui.audio.title()

    def rest(self, lively: bool) -> float:
        if self._window_size and self._scene is None:
            return POLL_SECONDS
        return 0.0 if self._brightness < 1 else IDLE_SECONDS

    def draw(self, canvas: Canvas) -> None:
        self._window_size = canvas.surface.get_size()
        canvas.surface.fill(theme.BLACK)
        if self._scene and self._scene.get_size() == self._window_size:
            self._scene.set_alpha(round(255 * self._brightness) if self._brightness < 1 else None)
            canvas.surface.blit(self._scene, (0, 0))
        column = _draw_name(canvas)
        credit = "After Arion, by Michael Goatly (1994)"
        canvas.text(credit, column.cut_bottom(22), theme.SMALL, theme.ASH, "centre")
        self._menu.row_height = max(34, min(44, column.height // self._menu.lines))
        self._menu.draw(canvas, column.inset(36, 0))


def draw_splash(canvas: Canvas) -> None:
    """What the window shows from the moment that it opens until its first screen is ready."""
    canvas.surface.fill(theme.BLACK)
    line = _draw_name(canvas).cut_top(MENU_STYLE.leading)
    canvas.text("Lighting the torch", line, theme.PROSE, theme.ASH, "centre")


def _draw_name(canvas: Canvas) -> Box:
    """Returns the rest of its column."""
    window = canvas.box.inset(0, 8)
    column = window.centred(COLUMN_WIDTH, 700)
    column.x = window.width // 16
    logo, gap = (CRAMPED_LOGO, 10) if canvas.cramped else (theme.LOGO, 40)
    canvas.text("ARION", column.cut_top(logo.leading), logo, theme.ACCENT, "centre")
    canvas.flourish(column.cut_top(10, gap=10).inset(16, 0), theme.ON_STONE)
    motto = theme.ASIDE._replace(size=23)
    canvas.text("You will hear them first.", column.cut_top(34, gap), motto, theme.BONE, "centre")
    return column


# These import their screens late, so that the title need not wait for the rules and the maps.


def _create_hero(gui: Gui) -> None:
    from arion.ui.screens.creation import CreationScreen

    attempt(gui, "No hero can be made", lambda: gui.push(CreationScreen(gui)))


def _open_roster(gui: Gui) -> None:
    from arion.ui.screens.roster import RosterScreen

    gui.push(RosterScreen(gui))


def _open_adventures(gui: Gui) -> None:
    from arion.ui.screens.adventures import AdventuresScreen

    attempt(gui, "Nothing can be played", lambda: gui.push(AdventuresScreen(gui)))


def _open_replays(gui: Gui) -> None:
    from arion.ui.screens.watch import ReplaysScreen

    gui.push(ReplaysScreen(gui))


def _open_help(gui: Gui) -> None:
    from arion.ui.screens.help import HelpScreen

    gui.push(HelpScreen(gui))


def _open_scores(gui: Gui) -> None:
    from arion.ui.screens.scores import ScoresScreen

    gui.push(ScoresScreen(gui))


def _open_settings(gui: Gui) -> None:
    from arion.ui.screens.settings import SettingsScreen

    gui.push(SettingsScreen(gui))
