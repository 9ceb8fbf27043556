"""The band across the view that tells of a moment."""

import numpy as np
import pygame

from arion.game.views import View
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.theme import Colour, TextStyle
from arion.ui.panels.moments import Moment

WIDEST_TEXT = 620
PADDING = 10
PICTURE_SIDE, PICTURE_GAP = 96, 20
DARKEST = 225  # of 255
FADING_END = 0.16  # of its width
TALL = 0.7  # of a corridor's height


def would_hide_a_face(view: View) -> bool:
    """At the top of the view. At its foot, a banner would hide the whole of a short foe."""
    foe = view.encounter.foe if view.encounter else next(iter(view.foes), None)
    return foe is not None and foe.hostile and foe.size >= TALL


def banner_place(canvas: Canvas, moment: Moment, view: Box) -> Box:
    (large, prose), width = _styles(canvas), _text_width(canvas, moment, view.width)
    height = theme.LABEL.leading + large.leading + 2 * PADDING
    height += canvas.height_of(_prose(moment), prose, width)
    return view.copy().cut_top(min(height, view.height)).move(0, 4 if canvas.cramped else 16)


def paint_banner(canvas: Canvas, moment: Moment) -> None:
    (large, prose), colour = _styles(canvas), theme.ON_STONE.bad if moment.grim else theme.ACCENT
    _draw_band(canvas, canvas.box, theme.BLACK, DARKEST)
    for edge in (canvas.box.cut_top(2), canvas.box.cut_bottom(2)):
        _draw_band(canvas, edge, colour, 255)
    body, width = canvas.box.inset(0, PADDING), _text_width(canvas, moment, canvas.box.width)
    has_picture = bool(moment.picture) and not canvas.cramped
    body = body.centred(width + (PICTURE_SIDE + PICTURE_GAP if has_picture else 0), body.height)
    if has_picture:
        niche = body.cut_left(PICTURE_SIDE, PICTURE_GAP).centred(PICTURE_SIDE, PICTURE_SIDE)
        canvas.portrait(moment.picture, niche)
    canvas.text(
        moment.occasion, body.cut_top(theme.LABEL.leading), theme.LABEL, theme.ASH, "centre"
    )
    canvas.text(moment.title, body.cut_top(large.leading), large, colour, "centre")
    canvas.paragraph(_prose(moment), body.inset(-1), prose, theme.BONE, "centre")


def _styles(canvas: Canvas) -> tuple[TextStyle, TextStyle]:
    return (theme.HEADING, theme.SMALL) if canvas.cramped else (theme.DISPLAY, theme.PROSE)


def _prose(moment: Moment) -> str:
    return "\n".join((moment.words, *moment.also))


def _text_width(canvas: Canvas, moment: Moment, room: int) -> int:
    large, prose = _styles(canvas)
    lines = [(moment.occasion, theme.LABEL), (moment.title, large)]
    lines += [(line, prose) for line in (moment.words, *moment.also)]
    return min(WIDEST_TEXT, room * 4 // 5, max(canvas.width_of(*line) for line in lines) + 2)


def _draw_band(canvas: Canvas, box: Box, colour: Colour, alpha: int) -> None:
    """It fades away at both ends."""
    area = canvas.pixels(box)
    line = pygame.Surface((area.width, 1), pygame.SRCALPHA)
    line.fill(canvas.assets.tint(colour))
    across = np.linspace(0, 1, area.width)
    strength = np.minimum(1, np.minimum(across, 1 - across) / FADING_END)
    pygame.surfarray.pixels_alpha(line)[:, 0] = alpha * strength
    canvas.surface.blit(pygame.transform.scale(line, area.size), area)
