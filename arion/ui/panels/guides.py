"""The pages of help that tell how to read the marks, and what to do about them."""

from collections.abc import Iterable

from arion.game.commands import Verb
from arion.ui.input.bindings import Action
from arion.ui.input.situation import Situation
from arion.ui.kit import theme
from arion.ui.kit.badges import INTENTS, STATES, STORIES, THREATS, Badge, draw_badge
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas
from arion.ui.panels.fight.floor_plan import PlanCell, draw_plan_cell

HUNT_TIPS = (
    ("ear", "Wait a turn to listen. Near noises are then placed and counted, even past a door."),
    ("feet", "Sneaking is slow, but quiet, and finds traps. Gravel, bones and water are loud."),
    ("shut_eye", "A light is seen from afar. Hood it in the dark, and you are all but unseen."),
    ("loud", "A foe goes to look at a noise. Toss a pebble: while it looks, you are covered."),
    ("bolt", "Surprise doubles your blow. Walk into a foe that you heard, and your wounds double."),
    ("crown", "A warden guards the prize. Learn its beat, and slip in behind it."),
    ("alert", "Din and long rests raise the unrest. When it is full, hunters come."),
)
FIGHT_TIPS = (
    (
        "sword",
        "A foe shows what it will do next and, once felt, how hard. A skull: it may kill.",
    ),
    ("stripes", "A wind-up falls on the striped cells. Press {dodge} to step off them."),
    ("shield", "With no room to step, press {parry} to parry: only a little gets through."),
    ("bolt", "Or break it. The list above the bar has every answer that is open, with its key."),
    ("broken_shield", "A foe that misses is exposed for a moment. Strike then."),
    ("flame", "Shove foes into walls, traps, fire, pits and deep water. Oil and webs burn."),
    ("star", "At every second level, press {learn} to choose a talent. It can wait."),
)
PLAN_LEGEND = {
    "Open": PlanCell("open"),
    "Blocked": PlanCell("blocked"),
    "Marked": PlanCell("open", marked=True),
    "A way off": PlanCell("open", way_off="arrow_east"),
    "Deep water": PlanCell("deep"),
    "A pit": PlanCell("pit"),
    "Oil": PlanCell("open", hazard=("drop", theme.INK)),
    "Webs": PlanCell("open", hazard=("web", theme.INK)),
    "No magic": PlanCell("open", hazard=("no_magic", theme.BLUE_INK)),
}


def draw_fight_guide(canvas: Canvas, body: Box) -> None:
    tips = body.cut_right(body.width * 11 // 20, gap=24)
    left, right = body.cut_left(body.width * 11 // 20, gap=16), body
    _draw_marks(
        canvas,
        "Its intent",
        (Badge("fair", *each) for each in dict(INTENTS.values()).items()),
        left,
    )
    _draw_heading(canvas, "The plan", right)
    side = _mark_side(canvas)
    for name, cell in PLAN_LEGEND.items():
        row = right.cut_top(side, gap=side // 8)
        draw_plan_cell(canvas, row.cut_left(side, gap=10).inset(2), cell)
        canvas.text(name, row, theme.BODY, theme.BONE)
    canvas.paragraph("You are in its middle, facing up.", right, theme.ASIDE, theme.ASH)
    phrase = canvas.keymap.phrase
    keys = {
        "dodge": phrase(Action.DODGE, Situation.DODGING),
        "parry": phrase(Verb.PARRY, Situation.FIGHTING),
        "learn": phrase(Verb.LEARN),
    }
    _draw_tips(canvas, "Winning", [(icon, tip.format(**keys)) for icon, tip in FIGHT_TIPS], tips)


def draw_hunt_guide(canvas: Canvas, body: Box) -> None:
    tips = body.cut_right(body.width * 11 // 20, gap=24)
    left, right = body.columns(2, gap=20)
    threats = (Badge(threat, "", look.name) for threat, look in THREATS.items())
    _draw_marks(canvas, "The threat", threats, left)
    _draw_marks(canvas, "A noise", (Badge("unknown", *each) for each in STORIES.values()), left)
    doings = (*STATES.values(), STORIES["winding_up"])
    _draw_marks(canvas, "A foe", (Badge("fair", *each) for each in doings), right)
    _draw_tips(canvas, "Getting by", HUNT_TIPS, tips)


def _mark_side(canvas: Canvas) -> int:
    return 26 if canvas.cramped else 40


def _draw_tips(canvas: Canvas, heading: str, each: Iterable[tuple[str, str]], tips: Box) -> None:
    _draw_heading(canvas, heading, tips)
    style, gap = (theme.SMALL, 9) if canvas.cramped else (theme.PROSE, 18)
    for icon, words in each:
        rest = tips.copy()
        canvas.icon(icon, rest.cut_left(22, gap=12).cut_top(style.leading), theme.ACCENT)
        tips.cut_top(canvas.paragraph(words, rest, style, theme.BONE), gap)


def _draw_heading(canvas: Canvas, heading: str, column: Box) -> None:
    canvas.text(heading, column.cut_top(theme.HEADING.leading), theme.HEADING, theme.ACCENT)
    canvas.rule(column.cut_top(6, gap=4), theme.EDGE)


def _draw_marks(canvas: Canvas, heading: str, badges: Iterable[Badge], column: Box) -> None:
    _draw_heading(canvas, heading, column)
    side = _mark_side(canvas)
    for badge in badges:
        row = column.cut_top(side, gap=side // 8)
        draw_badge(canvas, badge, row.cut_left(side, gap=10))
        canvas.text(badge.word.capitalize(), row, theme.BODY, theme.BONE)
    column.cut_top(10)
