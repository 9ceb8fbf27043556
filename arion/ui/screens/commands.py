"""Every command: the whole list, and for the keypad a second layer of keys in front of it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from arion.game.commands import Verb
from arion.ui.gui import BACK, CHOOSE, Gui, Screen
from arion.ui.input.bindings import Action, Nav, navigation
from arion.ui.input.keymap import Device
from arion.ui.input.keys import KEYPAD
from arion.ui.input.quick_pad import AGAIN_KEY, LIKELIEST_KEY, LIST_KEY, Deed, quick_pad
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.grouped_menu import GroupedMenu
from arion.ui.kit.keycaps import CAP_HEIGHT, cap_width, draw_cap
from arion.ui.kit.menu import Row
from arion.ui.screens.deeds import Repertoire
from arion.ui.screens.dialogs import Dialog

SHORTEST_ROW, TALLEST_ROW = 24, 30
TILE_SIZE, TILE_GAP = (118, 72), 5
# Where each key lies on a keypad: its column, its row, and how many of each it spans.
_KEYS = {
    "/": (1, 0, 1, 1),
    "*": (2, 0, 1, 1),
    "-": (3, 0, 1, 1),
    **{str(n): ((n - 1) % 3, 3 - (n - 1) // 3, 1, 1) for n in range(1, 10)},
    "+": (3, 1, 1, 2),
    "enter": (3, 3, 1, 2),
    "0": (0, 4, 2, 1),
    ".": (2, 4, 1, 1),
}
_COLUMNS, _ROWS = 4, 5
_LISTED_AS: dict[Deed, str] = {Verb.WAIT: "Wait and listen", Verb.HOOD: "Hood or unhood"}
_ON_A_TILE: dict[Deed, str] = _LISTED_AS | {
    Action.REST: "Rest",
    Action.STYLE: "Next style",
    Verb.SNEAK: "Sneak or walk",
    Verb.HOOD: "Hood",
    Verb.PEBBLE: "Pebble",
    Verb.TALENT: "Talent",
    Verb.CAST: "Cast",
    Verb.FIRE: "Fire",
    Verb.EXCHANGE: "Exchange",
    Verb.LEARN: "New talent",
    Verb.JOURNAL: "Journal",
    Action.ODDS: "Odds",
    Action.SHEET: "Sheet",
}


def commands_for(gui: Gui, deeds: Repertoire, key: str) -> Screen:
    """For the key that asked."""
    has_pad = (
        KEYPAD in key and gui.controls.device is Device.KEYBOARD and quick_pad(deeds.situation)
    )
    return PadDialog(gui, deeds) if has_pad else CommandsScreen(gui, deeds)


class CommandsScreen(Screen):
    """Each row has its letter on the left, and on the right the keypad's way to it from play."""

    def __init__(self, gui: Gui, deeds: Repertoire) -> None:
        super().__init__(gui)
        self._deeds = deeds
        groups = {title: list(map(self._row, group)) for title, group in deeds.groups().items()}
        self.menu = self._list = GroupedMenu(groups, theme.SMALL)

    def _row(self, deed: Deed) -> Row:
        row, keymap, situation = self._deeds.row(deed), self.gui.keymap, self._deeds.situation
        does = self._deeds.resolved(deed)
        if keymap.device is not Device.GAMEPAD:
            caps = keymap.by_keypad(does, situation) if keymap.has_keypad else ()
        else:
            caps = keymap.shown(does, situation) if isinstance(does, Verb | Action) else ()
        label, choose = _LISTED_AS.get(does, row.label), partial(self._close_and, row.choose)
        return replace(row, label=label, choose=choose, picture="", caps=caps)

    def _close_and(self, act: Callable[[], object]) -> None:
        self.gui.pop()
        act()

    def press(self, key: str) -> None:
        if len(key) > 1 and not navigation(key) and self.gui.keymap.means(key, Action.COMMANDS):
            self.back()
        else:
            super().press(key)

    def draw(self, canvas: Canvas) -> None:
        menu, body = self._list, self.draw_frame(canvas, "Every command", [CHOOSE, BACK])
        shows_keypad = canvas.keymap.has_keypad and canvas.keymap.device is not Device.GAMEPAD
        legend = "Solid keys are the keypad’s, pressed in turn from play." if shows_keypad else ""
        detail = menu.focus.detail if menu.focus else ""
        footer = Box(body.x, body.bottom + 8, body.width, 34).cut_right(body.width * 3 // 5)
        canvas.text(detail or legend, footer, theme.SMALL, theme.BONE, "right")
        menu.columns = 3 if canvas.cramped else 4
        menu.row_height = max(SHORTEST_ROW, min(TALLEST_ROW, body.height // menu.lines))
        menu.draw(canvas, body)


class PadDialog(Dialog):
    """A picture of the keypad, with a command on each key. Any other key works the whole list."""

    def __init__(self, gui: Gui, deeds: Repertoire) -> None:
        super().__init__(gui)
        self._deeds = deeds
        pad = quick_pad(deeds.situation)
        self.tiles = {key: self._tile(deed) for key, deed in pad.items()}
        others = (deed for deed in deeds.likely() if deed not in pad.values())
        self.tiles[LIKELIEST_KEY] = self._tile(next(others, Action.SHEET))
        self.tiles[LIST_KEY] = Row("All the rest", partial(self._list_all, None))
        again = [self._tile(deed) for deed in deeds.recent()]
        self.tiles[AGAIN_KEY] = (
            again[0] if again else replace(self.tiles[LIST_KEY], label="Again", dim=True)
        )
        self.tiles[f"{KEYPAD}0"] = Row("Back", lambda: None)
        self._notes = {AGAIN_KEY: "again"} if again else {}

    def _tile(self, deed: Deed) -> Row:
        row = self._deeds.row(deed)
        return replace(row, label=_ON_A_TILE.get(self._deeds.resolved(deed), row.label))

    def _list_all(self, key: str | None) -> None:
        self.gui.push(whole := CommandsScreen(self.gui, self._deeds))
        if key:
            whole.press(key)

    def repeats(self, key: str) -> bool:
        return False

    def press(self, key: str) -> None:
        if navigation(key) is Nav.BACK:
            super().press(key)
        elif tile := self.tiles.get(LIKELIEST_KEY if key == "enter" else key):
            self.gui.audio.click("choose")
            self.close_and(tile.choose)
        else:
            self.close_and(partial(self._list_all, key if len(key) == 1 else None))

    def draw(self, canvas: Canvas) -> None:
        body = self.draw_panel(canvas, _COLUMNS * TILE_SIZE[0], _ROWS * TILE_SIZE[1])
        width, height = body.width // _COLUMNS, body.height // _ROWS
        canvas.paragraph(
            "Every command", Box(body.topleft, (width, height)), theme.STRONG, theme.ACCENT
        )
        self.buttons = []
        for name, (column, line, wide, tall) in _KEYS.items():
            place = Box(
                body.x + column * width,
                body.y + line * height,
                wide * width - TILE_GAP,
                tall * height - TILE_GAP,
            )
            self._draw_tile(canvas, KEYPAD + name, place)
            self.buttons.append((place, KEYPAD + name))

    def _draw_tile(self, canvas: Canvas, key: str, place: Box) -> None:
        tile = self.tiles[key]
        canvas.fill(place, theme.BLACK, 150, radius=6)
        canvas.outline(place, theme.EDGE, radius=6)
        rest = place.inset(5, 4)
        lines = min(2, len(canvas.wrap(tile.label, theme.SMALL, rest.width)))
        label = rest.cut_bottom(lines * theme.SMALL.leading)
        canvas.paragraph(tile.label, label, theme.SMALL, theme.ASH if tile.dim else theme.BONE)
        top = rest.copy().cut_top(CAP_HEIGHT)
        draw_cap(canvas, key, top.cut_left(cap_width(canvas, key), 4), theme.ON_STONE)
        if note := self._notes.get(key):
            canvas.text(note, top, theme.SMALL, theme.ASH)
        elif tile.picture:
            side = min(rest.height, 56)
            canvas.picture(tile.picture, rest.cut_bottom(side).cut_right(side))
