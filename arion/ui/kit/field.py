"""A line to type."""

import unicodedata

from arion.ui.input.bindings import ERASE_KEYS, SPELL_KEYS
from arion.ui.input.keymap import Device
from arion.ui.input.keys import KEYPAD
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.keycaps import Hint, draw_hints, hint_width

NUMBER_CHARACTERS = frozenset("0123456789+-")
LONGEST_NUMBER, LONGEST_TEXT = 9, 60
FIELD_HEIGHT = 42


class Field:
    """It starts with its text selected, so that typing replaces a default and Enter takes it."""

    def __init__(self, text: str = "", *, numeric: bool = False, limit: int | None = None) -> None:
        self.text = text
        self.numeric = numeric
        self.selected = bool(text)
        self._limit = limit or (LONGEST_NUMBER if numeric else LONGEST_TEXT)
        self.place = Box(0, 0, 0, 0)  # where it was last drawn

    @property
    def spell_keys(self) -> tuple[str, ...]:
        """The keys that bring up the keyboard on the screen. The keypad types numbers itself."""
        return tuple(key for key in SPELL_KEYS if not (self.numeric and key.startswith(KEYPAD)))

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

    def draw(
        self, canvas: Canvas, box: Box, focused: bool = True, offers_keyboard: bool = True
    ) -> None:
        self.place = box.copy()
        canvas.fill(box, theme.BLACK)
        canvas.outline(box, theme.ACCENT if focused else theme.EDGE)
        line, shown = box.inset(12, 7), self.text
        if focused and offers_keyboard:
            self._offer_keyboard(canvas, line)
        while shown and canvas.width_of(shown, theme.HEADING) > line.width - 4:
            shown = shown[1:]
        width = canvas.width_of(shown, theme.HEADING)
        if focused and self.selected:
            canvas.fill(Box(line.x - 2, line.y, width + 2, line.height), theme.ACCENT, 70)
        canvas.text(shown, line, theme.HEADING, theme.BONE)
        if focused:
            canvas.fill(Box(line.x + width, line.y, 2, line.height), theme.ACCENT)

    def _offer_keyboard(self, canvas: Canvas, line: Box) -> None:
        if canvas.keymap.device is Device.MOUSE:
            words = "Click to type"
            place = line.cut_right(canvas.width_of(words, theme.SMALL), gap=8)
            canvas.text(words, place, theme.SMALL, theme.ACCENT)
        elif canvas.keymap.caps(self.spell_keys):
            hint = Hint(self.spell_keys, "Digits" if self.numeric else "Letters")
            draw_hints(canvas, [hint], line.cut_right(hint_width(canvas, hint), gap=8))
