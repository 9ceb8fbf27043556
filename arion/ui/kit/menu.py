"""The list that every choice is made from, by keys or by mouse."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from arion.ui.input.bindings import Nav, navigation
from arion.ui.input.keymap import Device
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import SCROLLBAR, Canvas
from arion.ui.kit.keycaps import CAP_GAP, cap_width, draw_cap
from arion.ui.kit.theme import Palette, TextStyle

COLUMN_GAP = 14
ROW_PADDING = 9
TRACK_REACH = 6  # how far from the scrollbar a click still counts

Line = int | str  # the index of a row, or a heading


@dataclass(frozen=True)
class Row:
    label: str
    choose: Callable[[], object]
    key: str = ""
    note: str = ""  # on the right
    detail: str = ""  # for the screen to show while the row is in focus
    picture: str = ""
    dim: bool = False
    caps: tuple[str, ...] = ()  # keys to show on the right


class Menu:
    """Rows run down each column in turn. More rows than fit will scroll."""

    def __init__(
        self,
        rows: Sequence[Row],
        *,
        row_height: int = 34,
        columns: int = 1,
        style: TextStyle = theme.BODY,
        palette: Palette = theme.ON_STONE,
    ) -> None:
        self.rows = rows
        self.index = 0
        self.row_height = row_height
        self.columns = columns
        self.style = style
        self.palette = palette
        self._top = 0  # the first line in sight
        self._lines_shown = 1
        self._places: list[tuple[Box, int]] = []
        self._track: Box | None = None  # of the scrollbar

    @property
    def focus(self) -> Row | None:
        return self.rows[self.index] if self.rows else None

    @property
    def lines(self) -> int:
        return max(1, -(-len(self.rows) // self.columns))

    @property
    def height(self) -> int:
        """The height at which nothing scrolls."""
        return self.lines * self.row_height

    def go_to(self, index: int) -> None:
        self.index = max(0, min(index, len(self.rows) - 1))

    def refill(self, rows: Sequence[Row]) -> None:
        self.rows = rows
        self._places = []
        self.go_to(self.index)

    def press(self, key: str) -> bool:
        """Chooses by a row's own key, or navigates. Returns whether the key meant anything."""
        for index, row in enumerate(self.rows):
            if row.key == key:
                self.index = index
                row.choose()
                return True
        return self.navigate(navigation(key))

    def navigate(self, nav: Nav | None) -> bool:
        if not self.rows:
            return False
        match nav:
            case Nav.UP | Nav.DOWN:
                self.index = (self.index + (1 if nav is Nav.DOWN else -1)) % len(self.rows)
            case Nav.LEFT | Nav.RIGHT if self.columns > 1:
                column, line = divmod(self.index, self.lines)
                column = (column + (1 if nav is Nav.RIGHT else -1)) % self.columns
                self.go_to(column * self.lines + line)
            case Nav.PAGE_UP | Nav.PAGE_DOWN:
                self.scroll(self._lines_shown * (1 if nav is Nav.PAGE_DOWN else -1))
            case Nav.FIRST | Nav.LAST:
                self.go_to(0 if nav is Nav.FIRST else len(self.rows))
            case Nav.CONFIRM:
                self.rows[self.index].choose()
            case _:
                return False
        return True

    def scroll(self, lines: int) -> None:
        self.go_to(self.index + lines)

    def point(self, at: tuple[int, int]) -> bool:
        """Moves the focus to the row under the mouse. Returns whether there is one."""
        for place, index in self._places:
            if place.collidepoint(at):
                self.index = index
                return True
        return False

    def hide(self) -> None:
        """So that the mouse no longer finds it where it was last drawn."""
        self._places, self._track = [], None

    def place_of(self, index: int) -> Box | None:
        """Where that row was last drawn, if it was in sight."""
        return next((place.copy() for place, shown in self._places if shown == index), None)

    def click(self, at: tuple[int, int]) -> bool:
        if (track := self._track) and track.inset(-TRACK_REACH, 0).collidepoint(at):
            line = (at[1] - track.y) * self.lines // track.height
            self._top = max(0, line - self._lines_shown // 2)
            self._go_to_line(line)
            return True
        return self.point(at) and self.navigate(Nav.CONFIRM)

    def draw(self, canvas: Canvas, box: Box, focused: bool = True) -> None:
        box = box.copy()
        shown = self._lines_shown = max(1, min(self.lines, box.height // self.row_height))
        arranged = self._arranged()
        own = next((column for column in arranged if self.index in column), [self.index])
        line = own.index(self.index)
        first = line - (line > 0 and shown > 1 and isinstance(own[line - 1], str))  # its heading
        self._top = min(max(self._top, line - shown + 1), first, self.lines - shown)
        self._track = None
        if shown < self.lines:
            track = self._track = box.cut_right(SCROLLBAR, gap=6)
            canvas.scrollbar(
                track, self._top / self.lines, (self._top + shown) / self.lines, self.palette
            )
        key_width = max((cap_width(canvas, row.key) for row in self.rows if row.key), default=0)
        if canvas.keymap.device is Device.GAMEPAD:
            key_width = 0  # its letters would be taken for buttons
        pictured = any(row.picture for row in self.rows)
        self._places = []
        for lines, column in zip(arranged, box.columns(self.columns, COLUMN_GAP), strict=True):
            for index in lines[self._top : self._top + shown]:
                place = column.cut_top(self.row_height)
                if isinstance(index, str):
                    self._draw_heading(canvas, index, place)
                    continue
                self._places.append((place, index))
                if focused and index == self.index:
                    self._draw_focus(canvas, place)
                self._draw_row(canvas, self.rows[index], place, key_width, pictured)

    def _arranged(self) -> list[list[Line]]:
        """What each column holds."""
        indices, lines = range(len(self.rows)), self.lines
        return [list(indices[n * lines : (n + 1) * lines]) for n in range(self.columns)]

    def _go_to_line(self, line: int) -> None:
        self.go_to(line)

    def _draw_heading(self, canvas: Canvas, title: str, place: Box) -> None:
        rest = place.inset(ROW_PADDING, 0).cut_bottom(theme.LABEL.leading + 2)
        rest.cut_left(canvas.text(title, rest, theme.LABEL, self.palette.accent), gap=8)
        if rest.width > rest.height:
            canvas.rule(rest, self.palette.rule)

    def _draw_focus(self, canvas: Canvas, place: Box) -> None:
        canvas.fill(place, self.palette.accent, 44)
        canvas.fill(place.copy().cut_left(3), self.palette.accent)

    def _draw_row(
        self, canvas: Canvas, row: Row, place: Box, key_width: int, pictured: bool
    ) -> None:
        palette, rest = self.palette, place.inset(ROW_PADDING, 0)
        if key_width:
            cap = rest.cut_left(key_width + CAP_GAP, gap=5)
            if row.key:
                draw_cap(canvas, row.key, cap, palette)
        if pictured:
            canvas.picture(row.picture, rest.cut_left(self.row_height, gap=8).inset(1))
        for key in reversed(row.caps):
            draw_cap(canvas, key, rest.cut_right(cap_width(canvas, key), CAP_GAP), palette)
        if row.note:
            width = min(canvas.width_of(row.note, theme.SMALL), rest.width // 2)
            canvas.text(row.note, rest.cut_right(width, gap=10), theme.SMALL, palette.dim, "right")
        canvas.text(row.label, rest, self.style, palette.dim if row.dim else palette.text)
