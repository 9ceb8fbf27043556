"""Where each panel of the play screen lies."""

from typing import NamedTuple

from arion.ui.kit.box import Box
from arion.ui.kit.theme import MARGIN, is_cramped

NEWS_HEIGHT = 156
STRIP_HEIGHT = 40
PLACE_HEIGHT = 40
EAR_WIDTH = 54


class Measures(NamedTuple):
    margin: int
    side_width: int
    senses_width: int
    status_height: int
    card_height: int


ROOMY = Measures(MARGIN, side_width=364, senses_width=330, status_height=356, card_height=152)
CRAMPED = Measures(4, side_width=290, senses_width=230, status_height=330, card_height=142)


class Layout(NamedTuple):
    messages: Box
    senses: Box
    scene: Box  # the view and the strip together
    view: Box
    strip: Box
    card: Box  # the fight bar: over the strip, and the floor at the foe's feet
    place: Box
    automap: Box
    ear: Box
    status: Box
    dialogs: Box  # where they may lie


def lay_out(window: Box) -> Layout:
    cramped = is_cramped(window.size)
    margin, side_width, senses_width, status_height, card_height = CRAMPED if cramped else ROOMY
    scene = window.inset(margin)
    automap = scene.cut_right(side_width, margin)
    status = automap.cut_bottom(status_height, margin)
    place = automap.cut_top(PLACE_HEIGHT)
    ear = automap.cut_right(EAR_WIDTH)
    messages = scene.cut_top(NEWS_HEIGHT, margin)
    senses = messages.cut_right(senses_width, margin)
    view = scene.copy()
    strip = view.cut_bottom(STRIP_HEIGHT)
    card = scene.copy().cut_bottom(card_height)
    dialogs = window if cramped else scene
    return Layout(messages, senses, scene, view, strip, card, place, automap, ear, status, dialogs)
