"""Where each panel of the play screen lies. They leave no gaps, so none is ever painted out."""

from typing import NamedTuple

from arion.ui.kit.box import Box
from arion.ui.kit.theme import is_cramped

SIDE_WIDTH = 240
STRIP_HEIGHT = 32
FIGHT_BAR_HEIGHT = 68
PLACE_HEIGHT = 48
STATS_HEIGHT = 36
EAR_WIDTH = 62
SENSES_SHARE = 0.43  # of the view's width
LEAST_MAP_HEIGHT = 70


class Measures(NamedTuple):
    news_height: int
    footing_height: int
    hero_height: int
    companion_height: int


ROOMY = Measures(news_height=90, footing_height=104, hero_height=276, companion_height=38)
CRAMPED = Measures(news_height=110, footing_height=80, hero_height=200, companion_height=34)


class Layout(NamedTuple):
    messages: Box
    senses: Box
    scene: Box  # the view and the strip together
    view: Box
    strip: Box
    fight_bar: Box  # over the strip, and the foot of the view
    place: Box
    ear: Box
    automap: Box
    footing: Box  # how far the party is heard and seen, and the plan of a fight
    status: Box
    dialogs: Box  # where they may lie


def lay_out(window: Box, companions: int = 0, in_danger: bool = True) -> Layout:
    """Companions take their room from the automap. The view is the same whatever happens."""
    cramped = is_cramped(window.size)
    measures = CRAMPED if cramped else ROOMY
    scene = window.copy()
    automap = scene.cut_right(SIDE_WIDTH)
    place = automap.cut_top(PLACE_HEIGHT)
    ear = place.cut_right(EAR_WIDTH)
    footing_height = measures.footing_height if in_danger else 0
    wanted = measures.hero_height + companions * measures.companion_height
    if companions > 1 and not cramped:
        wanted -= STATS_HEIGHT  # they never change, so they are the first to go
    least_map = LEAST_MAP_HEIGHT if cramped else 2 * LEAST_MAP_HEIGHT
    status = automap.cut_bottom(min(wanted, automap.height - footing_height - least_map))
    footing = automap.cut_bottom(footing_height)
    messages = scene.cut_top(measures.news_height)
    senses = messages.cut_right(round(scene.width * SENSES_SHARE))
    view = scene.copy()
    strip = view.cut_bottom(STRIP_HEIGHT)
    fight_bar = scene.copy().cut_bottom(FIGHT_BAR_HEIGHT)
    dialogs = window if cramped else scene
    return Layout(
        messages,
        senses,
        scene,
        view,
        strip,
        fight_bar,
        place,
        ear,
        automap,
        footing,
        status,
        dialogs,
    )
