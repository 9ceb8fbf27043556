"""The messages so far, newest last."""

from collections.abc import Sequence

from arion.frontend.phrases import NO_MESSAGES
from arion.game.views import LogLine
from arion.ui.gui import BACK, SCROLL, Gui, Screen
from arion.ui.input.bindings import Action, Nav, navigation
from arion.ui.kit import theme
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.document import Document, Prose
from arion.ui.panels.messages import LogMessage

WIDTH = 900
TURN_GAP = 9


class HistoryScreen(Screen):
    def __init__(self, gui: Gui, log: Sequence[LogLine]) -> None:
        super().__init__(gui)
        next_turns = [line.turn for line in log[1:]] + [None]
        blocks = [
            Prose(
                LogMessage.of(line).shown(gui.keymap),
                theme.BODY,
                theme.TONES[line.tone],
                0 if line.turn == next_turn else TURN_GAP,
            )
            for line, next_turn in zip(log, next_turns, strict=False)
        ]
        nothing = Prose(NO_MESSAGES, theme.ASIDE)
        self.document = self._text = Document(blocks or [nothing], theme.ON_STONE)
        self._text.navigate(Nav.LAST)

    def press(self, key: str) -> None:
        if self.gui.keymap.means(key, Action.HISTORY) or navigation(key) is Nav.CONFIRM:
            self.back()
        else:
            super().press(key)

    def draw(self, canvas: Canvas) -> None:
        body = self.draw_frame(canvas, "Messages", [BACK, SCROLL])
        self._text.draw(canvas, body.centred(WIDTH, body.height))
