"""The latest messages. Those of this turn are all shown, even if they spill over the view."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from arion.content.vocabulary import Tone
from arion.frontend.signs import SIGN_READ
from arion.game.views import LogLine
from arion.ui.input.bindings import Action
from arion.ui.input.keymap import Device, Keymap
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.theme import Colour, TextStyle
from arion.world.events import Event

KEPT = 6  # messages from before this turn
MARGINS = (12, 5)
PLAIN = theme.BODY._replace(size=17, leading=20)
URGENT = PLAIN._replace(face="sans_bold")
MOST_SPILT_LINES = 12
FADES = (0.3, 0.36, 0.42, 0.46, 0.5, 0.5)  # of each older message in turn
LONGEST_SPILLING = 360  # letters: a longer message is cut to the panel, to keep the view clear
_MOST_READ = 2000  # letters: more than the panel holds
RUN_GAP = 8


class LogMessage(NamedTuple):
    text: str
    tone: Tone
    is_sign: bool = False
    times: int = 1

    @classmethod
    def of(cls, told: Event | LogLine) -> "LogMessage":
        return cls(told.text, told.tone, told.kind == SIGN_READ)

    @property
    def words(self) -> str:
        return self.text if self.times == 1 else f"{self.text} (×{self.times})"

    def shown(self, keymap: Keymap) -> str:
        return keymap.filled(self.words) if self.is_sign else self.words

    @property
    def style(self) -> TextStyle:
        return theme.STRONG if self.tone == "danger" else theme.BODY


class TextRun(NamedTuple):
    text: str
    style: TextStyle
    colour: Colour


Line = tuple[TextRun, ...]


def merged(messages: Iterable[LogMessage]) -> list[LogMessage]:
    """With each message that repeats the one before it counted instead."""
    result: list[LogMessage] = []
    for message in messages:
        if result and result[-1].text == message.text:
            message = message._replace(times=result.pop().times + message.times)
        result.append(message)
    return result


class MessageLog:
    def __init__(self, log: Sequence[LogLine], turn: int) -> None:
        self._older = [LogMessage.of(line) for line in log if line.turn != turn]
        self._fresh = [LogMessage.of(line) for line in log if line.turn == turn][-KEPT:]

    @property
    def latest(self) -> list[LogMessage]:
        return self._fresh

    def add(self, events: Sequence[Event]) -> None:
        """Takes in a turn's events, and lets those before them fade."""
        older = merged([*self._older, *self._fresh])
        fresh = [LogMessage.of(event) for event in events if event.text]
        if older and len(fresh) == 1 and older[-1].text == fresh[0].text:
            fresh.insert(0, older.pop())
        self._older, self._fresh = older[-KEPT:], merged(fresh)

    def append(self, text: str) -> None:
        """A word of the window's own, which lets nothing fade."""
        self._fresh = merged([*self._fresh, LogMessage(text, "refusal")])

    def lines(self, canvas: Canvas, panel: Box) -> tuple[tuple[Line, ...], tuple[Line, ...]]:
        """The lines of the panel, and any that spill out of it."""
        width, room = panel.width - 2 * MARGINS[0], lines_in(panel)

        def wrapped(message: LogMessage, fade: float = 0) -> list[Line]:
            return _wrapped(canvas, message, (width, room), fade)

        lines = [line for message in self._fresh for line in wrapped(message)]
        if len(lines) > room:
            lines = _run_together(canvas, lines, width)
        for message, fade in zip(reversed(self._older), FADES, strict=False):
            if len(lines) < room:
                lines[:0] = wrapped(message, fade)[len(lines) - room :]
        if len(lines) > room + MOST_SPILT_LINES:
            lines[room + MOST_SPILT_LINES - 1 :] = [_pointer_to_history(canvas)]
        return tuple(lines[:room]), tuple(lines[room:])


def lines_in(panel: Box) -> int:
    return (panel.height - 2 * MARGINS[1]) // PLAIN.leading


def _wrapped(canvas: Canvas, message: LogMessage, room: tuple[int, int], fade: float) -> list[Line]:
    width, most_lines = room
    colour = theme.blend(theme.TONES[message.tone], theme.STONE, fade)
    style = PLAIN._replace(face=message.style.face)
    wrapped = canvas.wrap(message.shown(canvas.keymap)[:_MOST_READ], style, width)
    lines: list[Line] = [(TextRun(line, style, colour),) for line in wrapped]
    if len(lines) > most_lines and len(message.text) > LONGEST_SPILLING:
        lines[most_lines - 1 :] = [_pointer_to_history(canvas)]
    return lines


def _pointer_to_history(canvas: Canvas) -> Line:
    pointer = f"… Press {canvas.keymap.phrase(Action.HISTORY)} to read the rest."
    if canvas.keymap.device is Device.MOUSE:
        pointer = "… Click here to read the rest."
    return (TextRun(pointer, URGENT, theme.ACCENT),)


def _run_together(canvas: Canvas, apart: Sequence[Line], width: int) -> list[Line]:
    """Each message goes on from the last, on the same line, if the whole of it fits there."""
    lines: list[Line] = []
    room = 0
    for line in apart:
        needed = canvas.width_of(line[0].text, line[0].style)
        if needed <= room:
            lines[-1] += line
        else:
            lines.append(line)
            room = width
        room -= needed + RUN_GAP
    return lines


def height_for(lines: Sequence[Line]) -> int:
    return len(lines) * PLAIN.leading + 2 * MARGINS[1]


def paint_messages(canvas: Canvas, lines: Sequence[Line]) -> None:
    canvas.stone(canvas.box)
    _draw_lines(canvas, lines)


def paint_spill(canvas: Canvas, lines: Sequence[Line]) -> None:
    canvas.smoke(canvas.box)
    _draw_lines(canvas, lines)


def _draw_lines(canvas: Canvas, lines: Sequence[Line]) -> None:
    body = canvas.box.inset(*MARGINS)
    for line in lines:
        row = body.cut_top(PLAIN.leading)
        for run in line:
            row.cut_left(canvas.text(run.text, row, run.style, run.colour) + RUN_GAP)
