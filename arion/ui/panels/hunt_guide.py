"""The page of help that tells how to read the marks, and what to do about them."""

from collections.abc import Iterable

from arion.ui.kit import theme
from arion.ui.kit.badges import STATES, STORIES, THREATS, Badge, draw_badge
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas

TIPS = (
    ("ear", "Wait a turn to listen. Near noises are then placed and counted, even past a door."),
    ("feet", "Sneaking is quiet, but slow. Gravel, bones and water are loud underfoot."),
    ("shut_eye", "A light is seen from afar. Hood it in the dark, and you are all but unseen."),
    ("loud", "A foe goes to look at a noise. Toss a pebble, and keep out of its way."),
    ("bolt", "A blow at the unaware cannot miss, and does double or more."),
    ("crown", "A warden guards the prize. Learn its beat, and slip in behind it."),
    ("alert", "Din and long rests raise the unrest. When it is full, hunters come."),
)


def draw_hunt_guide(canvas: Canvas, body: Box) -> None:
    tips = body.cut_right(body.width * 11 // 20, gap=24)
    left, right = body.columns(2, gap=20)
    threats = (Badge(threat, "", look.name) for threat, look in THREATS.items())
    _draw_marks(canvas, "The threat", threats, left)
    _draw_marks(canvas, "A noise", (Badge("unknown", *each) for each in STORIES.values()), left)
    doings = (*STATES.values(), STORIES["winding_up"])
    _draw_marks(canvas, "A foe", (Badge("fair", *each) for each in doings), right)
    _draw_heading(canvas, "Getting by", tips)
    style, gap = (theme.SMALL, 9) if canvas.cramped else (theme.PROSE, 18)
    for icon, words in TIPS:
        rest = tips.copy()
        canvas.icon(icon, rest.cut_left(22, gap=12).cut_top(style.leading), theme.ACCENT)
        tips.cut_top(canvas.paragraph(words, rest, style, theme.BONE), gap)


def _draw_heading(canvas: Canvas, heading: str, column: Box) -> None:
    canvas.text(heading, column.cut_top(theme.HEADING.leading), theme.HEADING, theme.ACCENT)
    canvas.rule(column.cut_top(6, gap=4), theme.EDGE)


def _draw_marks(canvas: Canvas, heading: str, badges: Iterable[Badge], column: Box) -> None:
    _draw_heading(canvas, heading, column)
    side = 26 if canvas.cramped else 40
    for badge in badges:
        row = column.cut_top(side, gap=side // 8)
        draw_badge(canvas, badge, row.cut_left(side, gap=10))
        canvas.text(badge.word.capitalize(), row, theme.BODY, theme.BONE)
    column.cut_top(10)
