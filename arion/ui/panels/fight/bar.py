"""Paints the fight bar, and the list of answers that stands over it."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

from arion.content.vocabulary import Order
from arion.ui.input.bindings import Action
from arion.ui.input.keymap import BUTTON, Keys, button
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.cached_panel import Places
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.keycaps import CAP_GAP, Hint, cap_width, draw_cap, draw_hints, hint_width
from arion.ui.panels.fight.choices import FightChoice
from arion.ui.panels.fight.headline import FINE
from arion.ui.panels.fight.styles import STYLES

STYLES_HEIGHT = 24
ANSWER_HEIGHT = 24
TAPE_HEIGHT, TAPE = 9, (255, 112, 40)
GAP = 4
# Of the width, for each button.
_SHARES, _CRAMPED_SHARES = (15, 12, 8, 16, 16, 16, 16), (12, 12, 9, 18, 18, 18, 18)


class Stance(NamedTuple):
    style: Order
    stamina: tuple[int, int]
    mana: tuple[int, int]
    hints: tuple[Hint, ...]
    style_caps: Keys


def style_key(style: Order) -> str:
    return f"{BUTTON}style {style}"


def paint_bar(canvas: Canvas, stance: Stance, choices: Sequence[FightChoice]) -> Places:
    canvas.stone(canvas.box)
    canvas.fill(canvas.box.cut_top(1), theme.BLOOD)
    body = canvas.box.inset(4, 1)
    places = _draw_stance(canvas, body.cut_top(STYLES_HEIGHT), stance)
    return places + _draw_buttons(canvas, body, choices) if choices else places


def _draw_buttons(canvas: Canvas, row: Box, choices: Sequence[FightChoice]) -> Places:
    shares = _CRAMPED_SHARES if canvas.cramped else _SHARES
    unit, places = (row.width + GAP) / sum(shares), []
    for choice, share in zip(choices, shares, strict=True):
        place = row.cut_left(int(unit * share) - GAP, GAP)
        _draw_button(canvas, place, choice)
        places.append((place, choice.click))
    return places


def _draw_button(canvas: Canvas, place: Box, choice: FightChoice) -> None:
    edge = theme.ON_STONE.good if choice.answers else theme.EDGE
    canvas.fill(place, theme.MORTAR, 255 if choice.ready else 90, radius=4)
    canvas.outline(place, edge if choice.ready else theme.blend(theme.STONE, edge, 0.5), radius=4)
    if not choice.label:
        return
    foot = place.inset(3 if canvas.cramped else 6, 1)
    head = foot.cut_top(18)
    style = theme.LABEL if canvas.cramped else theme.STRONG._replace(size=16)
    width = canvas.text(choice.label, head, style, theme.BONE if choice.ready else theme.ASH)
    head.cut_left(width, gap=6)
    for key in choice.caps:
        if cap_width(canvas, key) <= foot.width + GAP:
            draw_cap(canvas, key, foot, theme.ON_STONE)
    if choice.chance:
        width = canvas.width_of(choice.chance, theme.LABEL) + 1
        if spot := next((box for box in (foot, head) if box.width >= width), None):
            canvas.text(choice.chance, spot.cut_right(width), theme.LABEL, theme.BONE)
    room = max(foot, head, key=lambda box: box.width >= canvas.width_of(choice.note, FINE))
    if room.width >= canvas.width_of(choice.note, FINE) * 19 // 20:  # type shrinks a little to fit
        colour = theme.ASH if choice.ready else theme.TONES["bad"]
        canvas.text(choice.note, room, FINE, colour, "right")


def _draw_stance(canvas: Canvas, row: Box, stance: Stance) -> Places:
    """The styles, the stamina and the mana, and as many hints as there is room for."""
    places: Places = []
    for key in stance.style_caps:
        places.append((row.copy().cut_left(cap_width(canvas, key)), button(Action.STYLE)))
        draw_cap(canvas, key, row, theme.ON_STONE)
    for style in STYLES:
        name, is_present = style.capitalize(), style == stance.style
        width = canvas.width_of(name, theme.LABEL) + (6 if canvas.cramped else 12)
        chip = row.cut_left(width).centred(width, 20)
        if is_present:
            canvas.fill(chip, theme.ACCENT, radius=4)
        type_, colour = (theme.LABEL, theme.BLACK) if is_present else (FINE, theme.ASH)
        canvas.text(name, chip, type_, colour, "centre")
        places.append((chip, style_key(style)))
    row.cut_left(8)
    reserves = (("Stamina", stance.stamina, theme.STAMINA), ("Mana", stance.mana, theme.MANA))
    for name, (left, most), colour in reserves:
        if most:
            words = f"{name} {left}"
            width = canvas.width_of(f"{name} {most}", theme.LABEL) + (6 if canvas.cramped else 18)
            gauge = row.cut_left(width, gap=6).centred(width, 20)
            canvas.bar(gauge, left / most, theme.blend(colour, theme.BLACK, 0.3))
            canvas.text(words, gauge, theme.LABEL, theme.BONE, "centre")
    for hint in stance.hints:
        if (width := hint_width(canvas, hint)) + CAP_GAP <= row.width:
            places += draw_hints(canvas, [hint], row.cut_right(width + CAP_GAP, gap=10))
    return places


def paint_tape(canvas: Canvas) -> None:
    """The bar hides the floor underfoot, so its stripes are laid along the bar's edge."""
    canvas.fill(canvas.box, theme.blend(theme.BLACK, theme.BLOOD, 0.3))
    height, colour = canvas.surface.get_height(), canvas.assets.tint(TAPE)
    for x in range(0, canvas.surface.get_width() + 2 * height, 4 * height):
        corners = [(x, 0), (x + 2 * height, 0), (x + height, height), (x - height, height)]
        pygame.draw.polygon(canvas.surface, colour, corners)


def answers_size(canvas: Canvas, answers: Sequence[FightChoice]) -> tuple[int, int]:
    width = sum(_answer_columns(canvas, answers)) + 2 * theme.MARGIN
    return width, ANSWER_HEIGHT * len(answers) + 2 * GAP


def _answer_columns(canvas: Canvas, answers: Sequence[FightChoice]) -> tuple[int, int, int]:
    return (
        max(sum(cap_width(canvas, key) + CAP_GAP for key in each.caps) for each in answers) + 3,
        max(canvas.width_of(each.label, theme.LABEL) for each in answers) + 10,
        max(canvas.width_of(each.note, FINE) for each in answers) + 2,
    )


def paint_answers(canvas: Canvas, answers: Sequence[FightChoice]) -> Places:
    canvas.smoke(canvas.box, theme.blend(theme.BLACK, theme.ON_STONE.good, 0.6))
    body, places = canvas.box.inset(theme.MARGIN, GAP), []
    caps_width, label_width, _ = _answer_columns(canvas, answers)
    for each in answers:
        row = body.cut_top(ANSWER_HEIGHT)
        places.append((row.inset(-GAP, 0), each.click))
        caps = row.cut_left(caps_width)
        for key in each.caps:
            draw_cap(canvas, key, caps, theme.ON_STONE)
        canvas.text(each.label, row.cut_left(label_width), theme.LABEL, theme.BONE)
        canvas.text(each.note, row, FINE, theme.ON_STONE.good)
    return places
