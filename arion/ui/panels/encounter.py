"""The card that describes a foe and asks: attack, or run?"""

from arion.core.words import capitalised
from arion.game.commands import Verb
from arion.game.views import EncounterView, OddsView
from arion.ui.input.bindings import Situation
from arion.ui.input.keymap import button
from arion.ui.kit import theme
from arion.ui.kit.badges import Badge, draw_badge
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.keycaps import cap_width, draw_cap

CHOICES = {Verb.ATTACK: "Attack", Verb.RUN: "Run"}
UNAWARE = "Your first blow cannot miss. Or step away, and leave it none the wiser."
CHOICES_WIDTH = 190
ODDS_WIDTH = 284
GAP = 24
HEALTH_WIDTH = 130
PART_HEIGHT = 21
PART_ROWS = 2
PART_STYLE = theme.SMALL._replace(size=15)


def choice_places(card: Box) -> list[tuple[Box, str]]:
    """Where each choice is on the card, with its key."""
    column = card.inset(theme.PADDING, 12).cut_right(CHOICES_WIDTH)
    height = (column.height - 8) // len(CHOICES)
    return [(column.cut_top(height, gap=8), button(verb)) for verb in CHOICES]


def paint_encounter(canvas: Canvas, encounter: EncounterView, with_choices: bool) -> None:
    card = canvas.box
    canvas.stone(card)
    canvas.fill(card.copy().cut_top(2), theme.BLOOD)
    body = card.inset(theme.PADDING, 9)
    if with_choices:
        _draw_choices(canvas, card)
        body.cut_right(CHOICES_WIDTH, GAP // 2)
    surprise = encounter.foe.surprise if encounter.foe else 1
    if not canvas.cramped:
        odds = body.cut_right(ODDS_WIDTH)
        if surprise > 1:
            _draw_surprise(canvas, odds.cut_top(28), odds, surprise)
        else:
            _draw_odds(canvas, odds, encounter.odds)
        canvas.rule(body.cut_right(GAP), theme.EDGE)
    head = body.cut_top(30 if canvas.cramped else 24)
    gauges = body.cut_top(22 if canvas.cramped else 8)
    title = capitalised(encounter.title)
    if foe := encounter.foe:
        states = ("deadly", *foe.states) if foe.threat == "deadly" else foe.states
        title += f" ({', '.join(states)})" if states else ""
        draw_badge(canvas, Badge.of_foe(foe), head.cut_left(28, gap=6).inset(0, -2))
        count = len(foe.health)
        if canvas.cramped:
            bars = gauges.cut_right(min(HEALTH_WIDTH, 70 * count), gap=10).inset(0, 6)
        else:
            bars = gauges.move(34, 0).cut_top(7).cut_left(min(gauges.width - 34, 70 * count))
        for health, bar in zip(foe.health, bars.columns(count, gap=2), strict=True):
            canvas.bar(bar, health, theme.BLOOD)
    canvas.text(title, head, theme.HEADING, theme.BONE)
    if canvas.cramped and surprise > 1:
        _draw_surprise(canvas, gauges, body, surprise)
    elif canvas.cramped:  # monster memory has the description
        canvas.text(f"{encounter.odds.percent}% to hit", gauges, theme.STRONG, theme.ACCENT)
        parts = ", ".join(f"{name} {figure}" for name, figure in encounter.odds.parts)
        canvas.paragraph(parts, body, PART_STYLE._replace(leading=17), theme.ASH)
    else:
        canvas.paragraph(encounter.description, body, theme.ASIDE, theme.ASH)


def _draw_choices(canvas: Canvas, card: Box) -> None:
    for (verb, label), (place, _) in zip(CHOICES.items(), choice_places(card), strict=True):
        canvas.fill(place, theme.MORTAR)
        canvas.outline(place, theme.EDGE)
        row = place.inset(10, 0)
        keys = canvas.keymap.shown(verb, Situation.FIGHTING)
        for key in keys[:1]:
            draw_cap(canvas, key, row, theme.ON_STONE)
        canvas.text(label, row.cut_left(80).inset(5, 0), theme.HEADING, theme.BONE)
        for key in keys[1:]:
            if (width := cap_width(canvas, key)) <= row.width:
                draw_cap(canvas, key, row.cut_right(width), theme.ON_STONE)


def _draw_surprise(canvas: Canvas, head: Box, body: Box, times: int) -> None:
    style = theme.STRONG if canvas.cramped else theme.HEADING
    canvas.text(f"Surprise: ×{times} damage", head, style, theme.ON_STONE.good)
    canvas.paragraph(UNAWARE, body, PART_STYLE._replace(leading=17), theme.ASH)


def _draw_odds(canvas: Canvas, box: Box, odds: OddsView) -> None:
    head = box.cut_top(28)
    head.cut_left(canvas.text(f"{odds.percent}%", head, theme.HEADING, theme.ACCENT) + 5)
    canvas.text("to hit", head, theme.SMALL, theme.BONE)
    rows = max(PART_ROWS, -(-len(odds.parts) // 2))
    columns = box.inset(0, 1).columns(2, gap=16)
    for number, (name, figure) in enumerate(odds.parts):
        row = columns[number // rows].cut_top(min(PART_HEIGHT, box.height // rows))
        place = row.cut_right(canvas.width_of(figure, PART_STYLE), gap=2)
        canvas.text(figure, place, PART_STYLE, theme.BONE, "right")
        canvas.text(name, row, PART_STYLE, theme.ASH)
