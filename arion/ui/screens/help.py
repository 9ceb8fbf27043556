"""Every key, from the real bindings."""

from collections.abc import Sequence

from arion.ui.input.bindings import GROUPS, Action, Binding, Nav, keys_for, navigation
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.keycaps import CAP_GAP, Hint, cap_width, draw_cap
from arion.ui.screens.screen import BACK, Screen

ROW_HEIGHT = 27
COLUMNS = (
    ("Moving", "Company"),
    ("Fighting", "Doors, traps and rock"),
    ("Items", "In a shop"),
    ("Records", "The game"),
)
TWINS = ("keypad enter", "ctrl+keypad 0")  # of keys that are shown: Enter and Ctrl+Insert
ADVICE = (
    "Light reaches a few steps, and hearing much further. A mark on the view shows where a noise "
    "comes from. Listen, decide whether to go on, and remember the way back to the ladder."
)


class HelpScreen(Screen):
    def press(self, key: str) -> None:
        if key in keys_for(Action.HELP) or navigation(key) in (Nav.CONFIRM, Nav.BACK):
            self.back()

    def draw(self, canvas: Canvas) -> None:
        solid = Hint(keys_for(Action.COMMANDS)[::-1][:1], "A solid key is on the keypad")
        body = self.draw_frame(canvas, "Keys", [BACK, solid, Hint(("E",), "A capital needs Shift")])
        columns = body.columns(len(COLUMNS), gap=30)
        for column, names in zip(columns, COLUMNS, strict=True):
            for name in names:
                _draw_group(canvas, name, GROUPS[name], column)
        canvas.paragraph(ADVICE, columns[-1], theme.ASIDE, theme.ASH)


def _draw_group(canvas: Canvas, name: str, bindings: Sequence[Binding], column: Box) -> None:
    canvas.text(name, column.cut_top(theme.HEADING.leading), theme.HEADING, theme.ACCENT)
    canvas.rule(column.cut_top(6, gap=2), theme.EDGE)
    for number, binding in enumerate(bindings):
        row = column.cut_top(ROW_HEIGHT)
        if number % 2:
            canvas.dim(row.inset(-6, 0), 170)
        keys = [key for key in binding.keys if key not in TWINS]
        caps = row.cut_right(sum(cap_width(canvas, key) + CAP_GAP for key in keys) - CAP_GAP, gap=8)
        canvas.text(binding.label, row, theme.BODY, theme.BONE)
        for key in keys:
            draw_cap(canvas, key, caps, theme.ON_STONE)
    column.cut_top(12)
