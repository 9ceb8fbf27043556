"""The tags in the corner of the view: running timers, a draught, and open errands."""

from collections.abc import Iterator
from typing import NamedTuple

from arion.core.words import capitalised, counted
from arion.frontend.ways import quarter
from arion.game.commands import Verb
from arion.game.views import TimerView, View
from arion.ui.input.keymap import button
from arion.ui.input.situation import Situation
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.keycaps import CAP_GAP, cap_width, draw_cap
from arion.ui.kit.theme import Colour

HEIGHT, GAP = 30, 4
MOST_TIMERS = 3
LAST_TURNS = 3
FRAME = 44  # the icon and the margins
WIDEST = 0.42  # of the view, whose middle has the mark of a noise ahead


class Reminder(NamedTuple):
    icon: str
    words: str
    colour: Colour
    figure: str = ""  # on the right, where it is never cut short
    share: float | None = None  # of a bar along its foot
    opens: Verb | None = None

    def keys(self, canvas: Canvas) -> tuple[str, ...]:
        keymap = canvas.keymap
        return keymap.caps(keymap.shown(self.opens))[:1] if self.opens else ()

    @property
    def button(self) -> str | None:
        return button(self.opens) if self.opens else None


def reminders(view: View, playable: bool) -> Iterator[Reminder]:
    if view.shop or view.dead:
        return
    yield from map(_countdown, view.timers[:MOST_TIMERS])
    if Situation.of(view).is_a_fight:
        return
    if draught := next((din for din in view.dins if din.kind == "draught"), None):
        way = quarter(draught.bearing, view.facing)
        yield Reminder("draught", f"A draught, {way}", theme.BONE)
    if view.errands and playable:
        more = f"+{len(view.errands) - 1}" if view.errands[1:] else ""
        yield Reminder("scroll", capitalised(view.errands[-1]), theme.ASH, more, opens=Verb.JOURNAL)


def _countdown(timer: TimerView) -> Reminder:
    colour = theme.ON_STONE.bad if timer.turns <= LAST_TURNS else theme.ACCENT
    words, share = capitalised(timer.label) or "Ticking", timer.turns / timer.whole
    return Reminder("hourglass", words, colour, counted(timer.turns, "turn"), share)


def reminder_place(canvas: Canvas, reminder: Reminder, view: Box) -> Box:
    """Cuts its room off the top of the box."""
    width = FRAME + canvas.width_of(reminder.words, theme.SMALL) + _figure_width(canvas, reminder)
    width += sum(cap_width(canvas, key) + 2 * CAP_GAP for key in reminder.keys(canvas))
    row = view.cut_top(HEIGHT + GAP)
    return Box(row.x + 6, row.y + 6, min(width, round(row.width * WIDEST)), HEIGHT)


def _figure_width(canvas: Canvas, reminder: Reminder) -> int:
    return canvas.width_of(reminder.figure, theme.STRONG) + 10 if reminder.figure else 0


def paint_reminder(canvas: Canvas, reminder: Reminder) -> None:
    canvas.smoke(canvas.box)
    if reminder.share is not None:
        foot = canvas.box.inset(2).cut_bottom(3)
        canvas.fill(foot.cut_left(round(foot.width * reminder.share)), reminder.colour)
    row = canvas.box.inset(8, 0)
    canvas.icon(reminder.icon, row.cut_left(16, gap=8), reminder.colour)
    for key in reminder.keys(canvas):
        draw_cap(canvas, key, row.cut_right(cap_width(canvas, key), CAP_GAP), theme.ON_STONE)
    figure = row.cut_right(_figure_width(canvas, reminder))
    canvas.text(reminder.figure, figure, theme.STRONG, reminder.colour, "right")
    canvas.text(reminder.words, row, theme.SMALL, theme.BONE)
