"""The settings. Each takes effect, and is written down, as it is changed."""

from functools import partial

from arion.storage.settings import FULL_VOLUME
from arion.ui.input.bindings import Nav, navigation
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.keycaps import Hint
from arion.ui.kit.menu import Menu, Row
from arion.ui.screens.screen import BACK, Screen, nav_hint
from arion.ui.stage import Stage

VOLUME_STEP = 10
ROW_HEIGHT = 52
OFFERED = {
    "classic_view": (
        "Classic view",
        "Hides monsters and items from the view, as Arion did in 1994.",
    ),
    "relative_marks": (
        "Relative sound marks",
        "A mark at the top of the view means a noise ahead of you, and not one to the north.",
    ),
    "reduced_motion": ("Reduced motion", "No shaking, flashing or flickering."),
    "instant_steps": ("Instant steps", "Steps and turns take no time."),
    "automatic": ("Automatic eating", "Your hero eats, drinks and lights a spare torch unasked."),
    "effects_volume": ("Effects", "The volume of steps, doors, blows and spells."),
    "noises_volume": ("Monsters' noises", "The volume of what you hear in the dark."),
    "ambience_volume": ("Ambience", "The volume of the music, and of each region's background."),
}


class SettingsScreen(Screen):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.menu = self._menu = Menu(self._rows(), row_height=ROW_HEIGHT, style=theme.HEADING)

    def press(self, key: str) -> None:
        nav = navigation(key)
        if nav in (Nav.LEFT, Nav.RIGHT):
            step = VOLUME_STEP if nav is Nav.RIGHT else -VOLUME_STEP
            self._change(list(OFFERED)[self._menu.index], step)
        else:
            super().press(key)

    def draw(self, canvas: Canvas) -> None:
        hints = [nav_hint(Nav.CONFIRM, "Change"), Hint(("left", "right"), "Less or more"), BACK]
        body = self.draw_frame(canvas, "Settings", hints).centred(720, 560)
        rows = body.cut_top(self._menu.height, gap=16)
        self._menu.draw(canvas, rows)
        for name in OFFERED:
            control = rows.cut_top(ROW_HEIGHT).cut_right(290).cut_left(220)
            _draw_control(canvas, self._value(name), control)
        canvas.rule(body.cut_top(2, gap=16), theme.EDGE)
        detail = self._menu.rows[self._menu.index].detail
        canvas.paragraph(detail, body.inset(9, 0), theme.PROSE, theme.ASH)

    def _value(self, name: str) -> bool | int:
        value: bool | int = getattr(self.stage.home.settings, name)
        return value

    def _rows(self) -> list[Row]:
        return [
            Row(label, partial(self._change, name), note=_spelt(self._value(name)), detail=detail)
            for name, (label, detail) in OFFERED.items()
        ]

    def _change(self, name: str, step: int | None = None) -> None:
        """Without a step, a volume rises and then starts again from nothing."""
        value = self._value(name)
        if isinstance(value, bool):
            value = not value
        elif step is None and value == FULL_VOLUME:
            value = 0
        else:
            value = max(0, min(value + (step or VOLUME_STEP), FULL_VOLUME))
        self.stage.home.change_settings(**{name: value})
        self.stage.apply_volumes()
        if step:
            self.stage.audio.click("move")
        self._menu.refill(self._rows())


def _spelt(value: bool | int) -> str:
    if isinstance(value, bool):
        return "On" if value else "Off"
    return f"{value}%"


def _draw_control(canvas: Canvas, value: bool | int, box: Box) -> None:
    if not isinstance(value, bool):
        canvas.bar(box.centred(box.width, 14), value / FULL_VOLUME, theme.ACCENT)
        return
    square = box.cut_right(26).centred(26, 26)
    canvas.fill(square, theme.BLACK)
    canvas.outline(square, theme.ASH)
    if value:
        canvas.icon("tick", square.inset(4), theme.ACCENT)
