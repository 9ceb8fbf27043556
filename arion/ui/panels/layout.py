"""Where each panel of the play screen lies."""

from typing import NamedTuple

from arion.ui.kit.box import Box
from arion.ui.kit.theme import MARGIN

SIDE_WIDTH = 364
NEWS_HEIGHT = 156
SENSES_WIDTH = 330
STRIP_HEIGHT = 40
STATUS_HEIGHT = 356
CARD_HEIGHT = 116
PLACE_HEIGHT = 40
EAR_WIDTH = 54


class Layout(NamedTuple):
    messages: Box
    senses: Box
    scene: Box  # the view and the strip together
    view: Box
    strip: Box
    card: Box  # of an encounter: over the strip, and the floor at the foe's feet
    place: Box
    automap: Box
    ear: Box
    status: Box


def lay_out(window: Box) -> Layout:
    scene = window.inset(MARGIN)
    automap = scene.cut_right(SIDE_WIDTH, MARGIN)
    status = automap.cut_bottom(STATUS_HEIGHT, MARGIN)
    place = automap.cut_top(PLACE_HEIGHT)
    ear = automap.cut_right(EAR_WIDTH)
    messages = scene.cut_top(NEWS_HEIGHT, MARGIN)
    senses = messages.cut_right(SENSES_WIDTH, MARGIN)
    view = scene.copy()
    strip = view.cut_bottom(STRIP_HEIGHT)
    card = scene.copy().cut_bottom(CARD_HEIGHT)
    return Layout(messages, senses, scene, view, strip, card, place, automap, ear, status)
