"""Every command, with its keys on the device in use, and then pages on fights and the hunt."""

from arion.ui.gui import BACK, Gui, Screen, nav_hint
from arion.ui.input.bindings import GROUPS, Action, Binding, Nav, navigation
from arion.ui.input.keymap import Device, button
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.keycaps import CAP_GAP, Hint, cap_width, draw_cap
from arion.ui.panels.guides import draw_fight_guide, draw_hunt_guide

ROW_HEIGHT = 24
COLUMNS = (
    ("Moving", "Records"),
    ("Fighting", "Stealth"),
    ("Items", "Company"),
    ("Doors, traps and rock", "In a shop", "The game"),
)
CRAMPED_PAGES = (
    (("Moving",), ("Fighting",), ("Items",)),
    (("Doors, traps and rock", "In a shop"), ("Records", "The game"), ("Stealth", "Company")),
)
GUIDES = (("Fights", draw_fight_guide), ("The hunt", draw_hunt_guide))
TWINS = ("keypad enter", "ctrl+keypad 0")  # of keys that are shown: Enter and Ctrl+Insert
MOUSE_ADVICE = (
    "With the mouse: click the automap to travel, the hero for the sheet, the messages to read "
    "them all, and any hint to do it. The right button goes back."
)


class HelpScreen(Screen):
    def __init__(self, gui: Gui) -> None:
        super().__init__(gui)
        self._page = 0

    def press(self, key: str) -> None:
        nav = navigation(key)
        if self.gui.keymap.means(key, Action.HELP) or nav in (Nav.CONFIRM, Nav.BACK):
            self.back()
        elif nav:
            self.scroll(1)

    def scroll(self, lines: int) -> None:
        self._page += 1

    def draw(self, canvas: Canvas) -> None:
        pages = CRAMPED_PAGES if canvas.cramped else (COLUMNS,)
        self._page %= len(pages) + len(GUIDES)
        onward = [*("More" for _ in pages[1:]), *(title for title, _ in GUIDES), "Keys"]
        more = nav_hint(Nav.PAGE_DOWN, onward[self._page])
        if self._page >= len(pages):
            title, draw_guide = GUIDES[self._page - len(pages)]
            draw_guide(canvas, self.draw_frame(canvas, title, [BACK, more]))
            return
        page = pages[self._page]
        body = self.draw_frame(canvas, "Keys", [BACK, more, *_notes(canvas)])
        columns = body.columns(len(page), gap=30)
        for column, names in zip(columns, page, strict=True):
            for name in names:
                _draw_group(canvas, name, column)
        if page is pages[-1] and canvas.keymap.device is Device.MOUSE:
            place = columns[-1] if canvas.cramped else body.cut_bottom(theme.ASIDE.leading)
            canvas.paragraph(MOUSE_ADVICE, place, theme.ASIDE, theme.BONE)


def _notes(canvas: Canvas) -> list[Hint]:
    """How to read the caps. A click on one of these presses nothing that this screen heeds."""
    keymap, inert = canvas.keymap, button(Action.COMMANDS)
    if keymap.device is Device.GAMEPAD:
        return [Hint((inert, *keymap.shown(Action.COMMANDS)), "In play, lists every other command")]
    solid = Hint((inert, "keypad *"), "A solid key is on the keypad")
    shift = Hint(("E",), "A capital needs Shift")
    return [solid, shift] if keymap.has_keypad else [shift]


def _draw_group(canvas: Canvas, name: str, column: Box) -> None:
    canvas.text(name, column.cut_top(theme.HEADING.leading), theme.HEADING, theme.ACCENT)
    canvas.rule(column.cut_top(6, gap=2), theme.EDGE)
    for number, binding in enumerate(GROUPS[name]):
        row = column.cut_top(ROW_HEIGHT)
        if number % 2:
            canvas.dim(row.inset(-6, 0), 170)
        _draw_binding(canvas, binding, row)
    column.cut_top(12)


def _draw_binding(canvas: Canvas, binding: Binding, row: Box) -> None:
    """With as many of its keys as there is room for."""
    keymap = canvas.keymap
    keys = [key for key in keymap.at_hand(keymap.table[binding]) if key not in TWINS]
    widths = [cap_width(canvas, key) + CAP_GAP for key in keys]
    room = row.width - canvas.width_of(binding.label, theme.SMALL) - CAP_GAP
    while len(keys) > 1 and sum(widths) > room:
        del keys[-1], widths[-1]
    caps = row.cut_right(sum(widths) - CAP_GAP, gap=8)
    canvas.text(binding.label, row, theme.BODY, theme.BONE if keys else theme.ASH)
    for key in keys:
        draw_cap(canvas, key, caps, theme.ON_STONE)
