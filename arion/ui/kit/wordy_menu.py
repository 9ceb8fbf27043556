"""A menu whose rows are as tall as their words, with each one's detail always in sight."""

from collections.abc import Sequence

from arion.ui.input.keymap import Device
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import SCROLLBAR, Canvas
from arion.ui.kit.keycaps import CAP_HEIGHT, draw_cap
from arion.ui.kit.menu import ROW_PADDING, Menu, Row

GUTTER = SCROLLBAR + 6
KEY_WIDTH = CAP_HEIGHT + 10
NOTE_GAP = 12
LEADING = 5  # above and below a row's words


class WordyMenu(Menu):
    def heights(self, canvas: Canvas, width: int) -> list[int]:
        room = self._text_box(canvas, Box(0, 0, width - GUTTER, 0)).width
        return [
            canvas.height_of(row.label, self.style, room - _note_width(canvas, row, room))
            + (canvas.height_of(row.detail, theme.SMALL, room) if row.detail else 0)
            + 2 * LEADING
            for row in self.rows
        ]

    def draw(self, canvas: Canvas, box: Box, focused: bool = True) -> None:
        heights, box = self.heights(canvas, box.width), box.copy()
        track = box.cut_right(SCROLLBAR, GUTTER - SCROLLBAR)
        lowest = len(heights) - _fitting(heights[::-1], box.height)
        highest = self.index + 1 - _fitting(heights[self.index :: -1], box.height)
        self._top = max(highest, min(self._top, self.index, lowest))
        self._lines_shown = _fitting(heights[self._top :], box.height)
        end, self._places = self._top + self._lines_shown, []
        self._track = track if self._lines_shown < len(heights) else None
        if self._track:
            canvas.scrollbar(track, self._top / len(heights), end / len(heights), self.palette)
        for index in range(self._top, end):
            place = box.cut_top(min(heights[index], box.height))
            self._places.append((place, index))
            if focused and index == self.index:
                self._draw_focus(canvas, place)
            self._draw_words(canvas, self.rows[index], place)

    def _text_box(self, canvas: Canvas, place: Box) -> Box:
        """A gamepad is shown no letters, which would be taken for its buttons."""
        rest = place.inset(ROW_PADDING, LEADING)
        rest.cut_left(0 if canvas.keymap.device is Device.GAMEPAD else KEY_WIDTH)
        return rest

    def _draw_words(self, canvas: Canvas, row: Row, place: Box) -> None:
        palette, rest = self.palette, self._text_box(canvas, place)
        if row.key and canvas.keymap.device is not Device.GAMEPAD:
            cap = place.inset(ROW_PADDING, LEADING).cut_top(self.style.leading)
            draw_cap(canvas, row.key, cap, palette)
        label = rest.copy()
        note = label.cut_right(_note_width(canvas, row, rest.width)).cut_top(self.style.leading)
        canvas.text(
            row.note, note, theme.SMALL, palette.dim if row.dim else palette.accent, "right"
        )
        colour = palette.dim if row.dim else palette.text
        rest.cut_top(canvas.paragraph(row.label, label, self.style, colour))
        if row.detail and rest.height >= theme.SMALL.leading:
            canvas.paragraph(row.detail, rest, theme.SMALL, theme.blend(colour, palette.dim, 0.3))


def _note_width(canvas: Canvas, row: Row, room: int) -> int:
    wanted = canvas.width_of(row.note, theme.SMALL) + NOTE_GAP if row.note else 0
    return min(wanted, room * 3 // 5)


def _fitting(heights: Sequence[int], room: int) -> int:
    """How many fit, from the first on. That one is shown in any case."""
    for count, height in enumerate(heights):
        if (room := room - height) < 0:
            return max(count, 1)
    return len(heights)
