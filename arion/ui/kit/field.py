"""A line to type."""

import unicodedata

from arion.ui.input.bindings import ERASE_KEYS
from arion.ui.input.keys import KEYPAD
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas

NUMBER_CHARACTERS = frozenset("0123456789+-")
LONGEST_NUMBER = 9
FIELD_HEIGHT = 42


class Field:
    """It starts with its text selected, so that typing replaces a default and Enter takes it."""

    def __init__(self, text: str = "", *, numeric: bool = False, limit: int = 60) -> None:
        self.text = text
        self.numeric = numeric
        self.selected = bool(text)
        self._limit = LONGEST_NUMBER if numeric else limit

    def type(self, typed: str) -> None:
        """Takes text from the keyboard's layout or an input method. Numbers come as keys."""
        if not self.numeric:
            self._append("".join(filter(str.isprintable, typed)))

    def press(self, key: str) -> bool:
        """Returns whether the key belongs to the field."""
        character = key.removeprefix(KEYPAD)
        if key in ERASE_KEYS:
            self.text = "" if self.selected else self.text[:-1]
            self.selected = False
        elif self.numeric and character in NUMBER_CHARACTERS:
            self._append(character)
        else:
            return not self.numeric and (len(key) == 1 or key == "space")  # its text will follow
        return True

    def _append(self, typed: str) -> None:
        if typed:
            kept = "" if self.selected else self.text
            self.text = unicodedata.normalize("NFC", kept + typed)[: self._limit]
            self.selected = False

    def draw(self, canvas: Canvas, box: Box, focused: bool = True) -> None:
        canvas.fill(box, theme.BLACK)
        canvas.outline(box, theme.ACCENT if focused else theme.EDGE)
        line, shown = box.inset(12, 7), self.text
        while canvas.width_of(shown, theme.HEADING) > line.width - 4:
            shown = shown[1:]
        width = canvas.width_of(shown, theme.HEADING)
        if focused and self.selected:
            canvas.fill(Box(line.x - 2, line.y, width + 2, line.height), theme.ACCENT, 70)
        canvas.text(shown, line, theme.HEADING, theme.BONE)
        if focused:
            canvas.fill(Box(line.x + width, line.y, 2, line.height), theme.ACCENT)
