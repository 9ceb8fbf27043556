"""The latest messages. Those of this turn are all shown, even if they spill over the view."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from arion.content.vocabulary import Tone
from arion.frontend.signs import SIGN_READ
from arion.game.views import LogLine
from arion.ui.input.bindings import Action
from arion.ui.input.keymap import Keymap
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.theme import Colour, TextStyle
from arion.world.events import Event

LINES = 6
MOST_SPILT_LINES = 12
FADES = (0.36, 0.42, 0.48, 0.52, 0.56, 0.6)  # of each older message in turn
LONGEST_SPILLING = 360  # letters: a longer message is cut to the panel, to keep the view clear
_MOST_READ = 2000  # letters: more than the panel holds
RUN_GAP = 8


class LogMessage(NamedTuple):
    text: str
    tone: Tone
    is_sign: bool = False
    times: int = 1

    @classmethod
    def of(cls, event: Event) -> "LogMessage":
        return cls(event.text, event.tone, event.kind == SIGN_READ)

    @classmethod
    def recalled(cls, line: LogLine) -> "LogMessage":
        return cls(line.text, line.tone, line.kind == SIGN_READ)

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
        self._older = [LogMessage.recalled(line) for line in log if line.turn != turn]
        self._fresh = [LogMessage.recalled(line) for line in log if line.turn == turn][-LINES:]

    @property
    def latest(self) -> list[LogMessage]:
        return self._fresh

    def add(self, events: Sequence[Event]) -> None:
        """Takes in a turn's events, and lets those before them fade."""
        older = merged([*self._older, *self._fresh])
        fresh = [LogMessage.of(event) for event in events if event.text]
        if older and len(fresh) == 1 and older[-1].text == fresh[0].text:
            fresh.insert(0, older.pop())
        self._older, self._fresh = older[-LINES:], merged(fresh)

    def append(self, text: str) -> None:
        """A word of the window's own, which lets nothing fade."""
        self._fresh = merged([*self._fresh, LogMessage(text, "refusal")])

    def lines(self, canvas: Canvas, panel: Box) -> tuple[tuple[Line, ...], tuple[Line, ...]]:
        """The lines of the panel, and any that spill out of it."""
        width = panel.width - 2 * theme.PADDING
        lines = [line for message in self._fresh for line in _wrapped(canvas, message, width, 0)]
        if len(lines) > LINES:
            lines = _run_together(canvas, self._fresh, width)
        for message, fade in zip(reversed(self._older), FADES, strict=False):
            if len(lines) < LINES:
                lines[:0] = _wrapped(canvas, message, width, fade)[len(lines) - LINES :]
        if len(lines) > LINES + MOST_SPILT_LINES:
            lines[LINES + MOST_SPILT_LINES - 1 :] = [_pointer_to_history(canvas)]
        return tuple(lines[:LINES]), tuple(lines[LINES:])


def _wrapped(canvas: Canvas, message: LogMessage, width: int, fade: float) -> list[Line]:
    colour = theme.blend(theme.TONES[message.tone], theme.STONE, fade)
    style = message.style
    wrapped = canvas.wrap(message.shown(canvas.keymap)[:_MOST_READ], style, width)
    lines: list[Line] = [(TextRun(line, style, colour),) for line in wrapped]
    if len(lines) > LINES and len(message.text) > LONGEST_SPILLING:
        lines[LINES - 1 :] = [_pointer_to_history(canvas)]
    return lines


def _pointer_to_history(canvas: Canvas) -> Line:
    pointer = f"… Press {canvas.keymap.phrase(Action.HISTORY)} to read the rest."
    return (TextRun(pointer, theme.STRONG, theme.ACCENT),)


def _run_together(canvas: Canvas, messages: Sequence[LogMessage], width: int) -> list[Line]:
    """Each message goes on from the last, on the same line, if the whole of it fits there."""
    lines: list[Line] = []
    room = 0
    for message in messages:
        for line in _wrapped(canvas, message, width, 0):
            needed = canvas.width_of(line[0].text, line[0].style)
            if needed <= room:
                lines[-1] += line
            else:
                lines.append(line)
                room = width
            room -= needed + RUN_GAP
    return lines


def height_for(lines: Sequence[Line]) -> int:
    return len(lines) * theme.BODY.leading + 18


def paint_messages(canvas: Canvas, lines: Sequence[Line]) -> None:
    canvas.stone(canvas.box)
    body = canvas.box.inset(theme.PADDING, 9)
    for line in lines:
        row = body.cut_top(theme.BODY.leading)
        for run in line:
            row.cut_left(canvas.text(run.text, row, run.style, run.colour) + RUN_GAP)
