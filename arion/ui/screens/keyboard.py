"""A keyboard on the screen, for those who play without a real one."""

from functools import partial

from arion.ui.gui import BACK, FOOTER_HEIGHT, Gui, nav_hint
from arion.ui.input.bindings import ERASE_KEYS, NAV_KEYS, SPELL_KEYS, STEPS, Nav, navigation
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.field import FIELD_HEIGHT, Field
from arion.ui.kit.keycaps import Hint, draw_hints
from arion.ui.screens.dialogs import GAP, MOST_PROMPT_LINES, PADDING, ChoiceDialog, Dialog

SHIFT, ACCENTS, SPACE, ERASE, DONE = "Shift", "Accents", "Space", "Erase", "Done"
KEY_HEIGHT, KEY_GAP = 42, 5
LETTERS_WIDTH, DIGITS_WIDTH = 620, 440

_COMMANDS = (SHIFT, ACCENTS, SPACE, ERASE, DONE)
_LETTERS = (*map(tuple, ("abcdefghij", "klmnopqrst", "uvwxyz'-!?", "1234567890")), _COMMANDS)
_ACCENTED = (*map(tuple, ("àáâãäåæçèé", "êëìíîïðñòó", "ôõöøœùúûüý", "þčłřšž.,:+")), _COMMANDS)
_DIGITS = (*map(tuple, ("123", "456", "789", "-0+")), (ERASE, DONE))


class KeyboardDialog(Dialog):
    """Types into the field of the screen below it. Done accepts the line, as Enter would."""

    repeat_interval = 0.11

    def __init__(self, gui: Gui, line: Field) -> None:
        super().__init__(gui)
        self.line = line
        self.rows: tuple[tuple[str, ...], ...] = _DIGITS if line.numeric else _LETTERS
        self.row = self.column = 0
        self.places: dict[tuple[int, int], Box] = {}  # by row and column
        self._below = gui.top
        self._shifted = line.selected or not line.text

    def repeats(self, key: str) -> bool:
        return navigation(key) in STEPS or key in ERASE_KEYS

    def press(self, key: str) -> None:
        nav = navigation(key)
        if nav and nav in STEPS:
            self._step(*STEPS[nav])
        elif key in ERASE_KEYS:
            self._strike(ERASE)
        elif key in SPELL_KEYS:
            self._strike(DONE)
        elif nav is Nav.CONFIRM:
            self._strike(self.rows[self.row][self.column])
        elif len(key) == 1:
            self._type(key)
        else:
            super().press(key)

    def point(self, at: tuple[int, int]) -> None:
        for (row, column), place in self.places.items():
            if place.collidepoint(at) and (row, column) != (self.row, self.column):
                self.row, self.column, self.dirty = row, column, True

    def click(self, at: tuple[int, int]) -> None:
        self.point(at)
        if any(place.collidepoint(at) for place in self.places.values()):
            self._strike(self.rows[self.row][self.column])
        else:
            super().click(at)

    def _step(self, across: int, down: int) -> None:
        share = (self.column + 0.5) / len(self.rows[self.row])
        self.row = (self.row + down) % len(self.rows)
        length = len(self.rows[self.row])
        self.column = (int(share * length) + across) % length
        self.gui.audio.click("move")

    def _strike(self, face: str) -> None:
        self.gui.audio.click("choose")
        if face == DONE:
            self.close_and(partial(self._below.press, NAV_KEYS[Nav.CONFIRM][0]))
        elif face == ERASE:
            self.line.press(ERASE_KEYS[0])
        elif face == SHIFT:
            self._shifted = not self._shifted
        elif face == ACCENTS:
            self.rows = _LETTERS if self.rows is _ACCENTED else _ACCENTED
        else:
            self._type(" " if face == SPACE else self._cased(face))

    def _type(self, character: str) -> None:
        self.line.press(character)  # a number takes keys, and a name takes text
        self.line.type(character)
        self._shifted = False

    def _cased(self, face: str) -> str:
        return face.upper() if self._shifted and len(face) == 1 else face

    def draw(self, canvas: Canvas) -> None:
        room = self.room(canvas)
        width = min(DIGITS_WIDTH if self.line.numeric else LETTERS_WIDTH, room.width - 2 * PADDING)
        prompt = self._below.prompt if isinstance(self._below, ChoiceDialog) else ""
        most = MOST_PROMPT_LINES * theme.BODY.leading
        head = min(canvas.height_of(prompt, theme.BODY, width), most) + GAP if prompt else 0
        keys = len(self.rows) * (KEY_HEIGHT + KEY_GAP)
        height = head + FIELD_HEIGHT + keys + FOOTER_HEIGHT + 2 * GAP
        body = self.draw_panel(canvas, width, height)
        if prompt:
            canvas.paragraph(prompt, body.cut_top(head), theme.BODY, theme.BONE)
        self.line.draw(canvas, body.cut_top(FIELD_HEIGHT, GAP), offers_keyboard=False)
        hints = [
            nav_hint(Nav.CONFIRM, "Type"),
            Hint(ERASE_KEYS[1:], ERASE),
            Hint(SPELL_KEYS, DONE),
            BACK,
        ]
        self.buttons = draw_hints(canvas, hints, body.cut_bottom(FOOTER_HEIGHT, GAP))
        self._draw_keys(canvas, body)

    def _draw_keys(self, canvas: Canvas, box: Box) -> None:
        height = box.height // len(self.rows) - KEY_GAP
        for row, faces in enumerate(self.rows):
            places = box.cut_top(height, KEY_GAP).columns(len(faces), KEY_GAP)
            for column, (face, place) in enumerate(zip(faces, places, strict=True)):
                self.places[row, column] = place
                lit = (row, column) == (self.row, self.column)
                canvas.fill(place, theme.ACCENT if lit else theme.MORTAR, radius=5)
                canvas.outline(place, theme.EDGE, radius=5)
                style = theme.HEADING if len(face) == 1 else theme.STRONG
                colour = theme.BLACK if lit else theme.BONE
                canvas.text(self._cased(face), place, style, colour, "centre")
