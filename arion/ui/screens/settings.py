"""The settings. Each takes effect, and is written down, as it is changed."""

from functools import partial

from arion.frontend.settings import change_setting
from arion.storage.settings import KEY_PRESETS, RANGES
from arion.ui.gui import BACK, Gui, Screen, nav_hint
from arion.ui.input.bindings import Nav, navigation
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.keycaps import Hint
from arion.ui.kit.menu import Menu, Row
from arion.ui.screens.rebinding import RebindingScreen

STEP = 10  # per cent
WIDTH = 760
ROW_HEIGHT = 38
FIGURE_WIDTH, SLIDER_WIDTH = 70, 220
OFFERED = {
    "text_size": ("Text size", "Words and panels grow together, and the view makes room."),
    "brightness": (
        "Brightness",
        "Raise it if the way on is hard to make out. Foes see no more of you.",
    ),
    "full_screen": ("Full screen", "Fills the screen, in place of a window."),
    "colour_blind": ("Colour-blind palette", "Blue and orange take the place of green and red."),
    "reduced_motion": ("Reduced motion", "No shaking, flashing or flickering."),
    "instant_steps": ("Instant steps", "Steps and turns take no time."),
    "classic_view": (
        "Classic view",
        "Hides monsters and items from the view, as Arion did in 1994.",
    ),
    "highlight_veins": ("Highlight veins", "Outlines magma and quartz, which may hold treasure."),
    "relative_marks": (
        "Relative sound marks",
        "A mark at the top of the rose means a noise ahead of you, and not one to the north.",
    ),
    "effects_volume": ("Effects", "The volume of steps, doors, blows and spells."),
    "noises_volume": ("Monsters' noises", "The volume of what you hear in the dark."),
    "ambience_volume": ("Ambience", "The volume of each region's wind and water."),
    "music_volume": ("Music", "The volume of the music. It gives way to any noise."),
    "automatic": ("Automatic eating", "Your hero eats, drinks and lights a spare torch unasked."),
    "hints": ("Hints", "Each new thing is explained once. Turn this off and on to see them again."),
    "key_preset": ("Keys", "Keypad has the letters of the original. Laptop moves with WASD."),
}


class SettingsScreen(Screen):
    def __init__(self, gui: Gui) -> None:
        super().__init__(gui)
        self.menu = self._menu = Menu(self._rows(), row_height=ROW_HEIGHT, style=theme.HEADING)
        self._sliders: dict[str, Box] = {}

    def uncovered(self) -> None:
        super().uncovered()
        self._menu.refill(self._rows())  # the preset can be changed with the keys too

    def press(self, key: str) -> None:
        nav, names = navigation(key), list(OFFERED)
        if nav in (Nav.LEFT, Nav.RIGHT) and self._menu.index < len(names):
            self._change(names[self._menu.index], STEP if nav is Nav.RIGHT else -STEP)
            self.gui.audio.click("move")
        else:
            super().press(key)

    def click(self, at: tuple[int, int]) -> None:
        for name, slider in self._sliders.items():
            if slider.collidepoint(at):
                values = RANGES[name][::STEP]
                share = (at[0] - slider.x) / slider.width
                self._set(name, values[round(share * (len(values) - 1))])
                return
        super().click(at)

    def draw(self, canvas: Canvas) -> None:
        hints = [nav_hint(Nav.CONFIRM, "Change"), Hint(("left", "right"), "Less or more"), BACK]
        body = self.draw_frame(canvas, "Settings", hints)
        body = body.centred(WIDTH, body.height)
        detail = body.cut_bottom(2 * theme.PROSE.leading).inset(9, 0)
        canvas.paragraph(self._menu.rows[self._menu.index].detail, detail, theme.PROSE, theme.ASH)
        canvas.rule(body.cut_bottom(20), theme.EDGE)
        self._menu.draw(canvas, body)
        self._sliders = {}
        for index, name in enumerate(OFFERED):
            if row := self._menu.place_of(index):
                row.cut_right(FIGURE_WIDTH)
                self._draw_control(canvas, name, row.cut_right(SLIDER_WIDTH))

    def _draw_control(self, canvas: Canvas, name: str, box: Box) -> None:
        value = self._value(name)
        if isinstance(value, bool):
            square = box.cut_right(24).centred(24, 24)
            canvas.fill(square, theme.BLACK)
            canvas.outline(square, theme.ASH)
            if value:
                canvas.icon("tick", square.inset(4), theme.ACCENT)
        elif isinstance(value, int):
            self._sliders[name] = box
            share = RANGES[name].index(value) / (len(RANGES[name]) - 1)
            canvas.bar(box.centred(box.width, 14), share, theme.ACCENT)

    def _value(self, name: str) -> bool | int | str:
        value: bool | int | str = getattr(self.gui.home.settings, name)
        return value

    def _rows(self) -> list[Row]:
        rows = [
            Row(label, partial(self._change, name), note=_spelt(self._value(name)), detail=detail)
            for name, (label, detail) in OFFERED.items()
        ]
        detail = "Give any command a key or a button of your own choice."
        return [*rows, Row("Change the keys", self._rebind, detail=detail)]

    def _rebind(self) -> None:
        self.gui.push(RebindingScreen(self.gui))

    def _change(self, name: str, step: int | None = None) -> None:
        """Without a step, a number rises and then starts again from its least."""
        value = self._value(name)
        if isinstance(value, bool):
            self._set(name, not value)
        elif isinstance(value, str):
            self._set(name, KEY_PRESETS[KEY_PRESETS.index(value) - 1])
        elif step is None and value == RANGES[name][-1]:
            self._set(name, RANGES[name][0])
        else:
            self._set(name, max(RANGES[name][0], min(value + (step or STEP), RANGES[name][-1])))

    def _set(self, name: str, value: bool | int | str) -> None:
        change_setting(self.gui.home, name, value)
        self.gui.apply_volumes()
        self._menu.refill(self._rows())


def _spelt(value: bool | int | str) -> str:
    if isinstance(value, bool):
        return "On" if value else "Off"
    return value.capitalize() if isinstance(value, str) else f"{value}%"
