"""Recorded games: the list of them, and the viewer."""

from collections.abc import Callable, Sequence
from functools import partial

from arion.content.places import SurfaceKind
from arion.content.scenery import SceneryKind
from arion.core.errors import SaveError
from arion.storage.replay import Film, list_replays
from arion.ui.gui import IDLE_SECONDS, Gui, Screen
from arion.ui.input.bindings import NAV_KEYS, Nav, navigation
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.document import Block, Heading, Prose
from arion.ui.kit.keycaps import Hint, draw_hints
from arion.ui.kit.menu import Menu
from arion.ui.panels.hud import Hud, view_options
from arion.ui.panels.layout import lay_out
from arion.ui.panels.messages import MessageLog
from arion.ui.panels.shop import ware_rows
from arion.ui.render.item_sizes import item_faces
from arion.ui.render.viewport import Viewport
from arion.ui.screens.dialogs import attempt
from arion.ui.screens.lists import ListScreen, describe_save, save_row
from arion.world.events import Event

SPEEDS = (0.5, 1, 2, 4, 16, 64)
MOVES_A_SECOND = 3  # at a speed of one
LONGEST_FRAME = 0.1  # seconds: a slow machine falls behind, and does not freeze to catch up
STATE_WIDTH = 170


class ReplaysScreen(ListScreen):
    def __init__(self, gui: Gui) -> None:
        self._replays = list_replays(gui.home)

        def watch(index: int) -> None:
            replay = Film(gui.home, self._replays[index].path)
            gui.push(WatchScreen(gui, replay, leave=gui.pop))

        rows = [
            save_row(each, partial(attempt, gui, "This cannot be shown", partial(watch, index)))
            for index, each in enumerate(self._replays)
        ]
        super().__init__(gui, "Replays", rows)

    def describe(self, index: int) -> list[Block]:
        if self._replays:
            return describe_save(self._replays[index], "This replay cannot be shown")
        return [
            Heading("Nothing has been recorded"),
            Prose("Every game is recorded as you play, and can be watched again here."),
        ]


class WatchScreen(Screen):
    shows_a_game = True

    def __init__(self, gui: Gui, replay: Film, leave: Callable[[], object]) -> None:
        super().__init__(gui)
        self.replay = replay
        self.paused = False
        self.speed: float = SPEEDS[1]
        self._leave = leave
        self._wares = Menu(())
        self._surfaces: dict[str, SurfaceKind] = {}  # an adventure may bring more
        self._scenery: dict[str, SceneryKind] = {}
        self._owed = 0.0  # moves that are due
        self._start()
        for note in replay.notes:
            gui.tell(note)

    def back(self) -> None:
        self.gui.audio.hush()
        self.replay.close()
        self._leave()

    def repeats(self, key: str) -> bool:
        return navigation(key) is Nav.RIGHT

    def press(self, key: str) -> None:
        match nav := navigation(key):
            case Nav.CONFIRM if not self._over:
                self.paused = not self.paused
            case Nav.RIGHT:
                self.paused = True
                self._viewport.finish()
                self._play(1)
            case Nav.UP | Nav.DOWN:
                place = SPEEDS.index(self.speed) + (1 if nav is Nav.UP else -1)
                self.speed = SPEEDS[max(0, min(place, len(SPEEDS) - 1))]
            case Nav.LEFT | Nav.FIRST | Nav.CONFIRM:
                self.replay.rewind()
                self._start()
                self.gui.has_garbage = True
            case _:
                super().press(key)

    def tick(self, seconds: float, lively: bool) -> None:
        if self._running and self.gui.top is self:
            self._owed += min(seconds, LONGEST_FRAME) * self.speed * MOVES_A_SECOND
            due, self._owed = divmod(self._owed, 1)
            if due:
                self._play(int(due))
        if lively or not self._viewport.rest:
            self._viewport.advance(seconds * max(1, self.speed))
        if self._view.shop:
            self._viewport.finish()
        else:
            self.dirty |= self._viewport.dirty

    def rest(self, lively: bool) -> float:
        if self._running:
            return 0.0
        return IDLE_SECONDS if self._view.shop else min(self._viewport.rest, IDLE_SECONDS)

    def dialog_area(self, window: Box) -> Box:
        return lay_out(window).scene

    def draw(self, canvas: Canvas) -> None:
        relative = self.gui.home.settings.relative_marks
        self._hud.watch(canvas, self._view, self._chart, self._messages, relative)
        self._hud.draw_panels(canvas, whole=True, hurried=False)
        self._hud.draw_scene(canvas, "")
        self._draw_controls(canvas, lay_out(canvas.box).strip)

    @property
    def _over(self) -> bool:
        return self.replay.finished or self._is_broken

    @property
    def _running(self) -> bool:
        return not (self.paused or self._over)

    def _start(self) -> None:
        settings, now = self.gui.home.settings, self.replay.now
        self._viewport = Viewport(self.gui.pictures, view_options(settings), self._surfaces)
        self._viewport.scenery = self._scenery
        self._viewport.people = self.gui.home.content.people
        self._viewport.item_faces = item_faces(self.gui.home.content)
        self._hud = Hud(self._viewport, self._wares, playable=False)
        self._messages = MessageLog(now.log, now.view.turn)
        self._is_broken = False
        self._look(())

    def _play(self, moves: int) -> None:
        """Commands that only raised a question, or opened a page, take no time."""
        events: Sequence[Event] = ()
        try:
            while moves and not self._is_broken and (played := self.replay.step()):
                if played.takes_time:
                    events, moves = played.events, moves - 1
                    self._messages.add(events)
            self._look(events)
        except SaveError as error:
            self._is_broken = True
            self.gui.tell(str(error))

    def _look(self, events: Sequence[Event]) -> None:
        now = self.replay.now
        view, self._chart = now.view, now.chart
        self._view = view
        self._surfaces |= now.surfaces
        self._scenery |= now.scenery
        self._viewport.show(view, self._chart, events)
        self._wares.refill(ware_rows(view.shop, view.gold, lambda _: None) if view.shop else [])
        self.gui.audio.hear(view, self._chart, events if self.speed <= SPEEDS[2] else ())
        self.dirty = True

    def _draw_controls(self, canvas: Canvas, strip: Box) -> None:
        canvas.stone(strip)
        done = self.replay.position / max(1, self.replay.length)
        canvas.bar(strip.copy().cut_top(5), done, theme.ACCENT)
        row = strip.inset(theme.PADDING, 0).move(0, 2)
        state = "The end" if self._over else "Paused" if self.paused else f"×{self.speed:g}"
        words = state if canvas.cramped else f"{state} · turn {self._view.turn:,}"
        place = row.cut_right(min(STATE_WIDTH, canvas.width_of(words, theme.STRONG)), gap=8)
        canvas.text(words, place, theme.STRONG, theme.ACCENT, "right")
        labels = {
            Nav.CONFIRM: "Again" if self._over else "Play" if self.paused else "Pause",
            Nav.RIGHT: "Step",
            Nav.UP: "Faster",
            Nav.DOWN: "Slower",
            Nav.BACK: "Leave",
            Nav.LEFT: "Restart",
        }
        hints = [Hint(NAV_KEYS[nav][:1], label) for nav, label in labels.items()]
        self.buttons = draw_hints(canvas, hints, row)
