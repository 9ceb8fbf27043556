"""The mark of a noise or a foe. Its shape and colour tell the threat, and its glyph the story."""

from functools import lru_cache
from typing import NamedTuple

import pygame

from arion.game.fight_views import IntentKind
from arion.game.views import FoeView, SoundView
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.icons import ICONS
from arion.ui.kit.pen import Stroke, block, circle, ink, scaled, shape, star
from arion.ui.kit.theme import Colour, Tint
from arion.world.actors import MindState
from arion.world.knowledge import Story, Threat


class ThreatLook(NamedTuple):
    name: str
    outline: Stroke
    colour: Colour
    room: float  # for a glyph, as a share of the side


# From the least pressing to the most. No two have the same shape, so colour is never needed.
THREATS: dict[Threat, ThreatLook] = {
    "harmless": ThreatLook("Harmless", block(13, 13, 87, 87), (128, 186, 232), 0.5),
    "unknown": ThreatLook("Unknown", circle(50, 50, 45), theme.BONE, 0.54),
    "fair": ThreatLook("A fair fight", shape(50, -2, 102, 50, 50, 102, -2, 50), theme.ACCENT, 0.46),
    "deadly": ThreatLook("Deadly", star(8, 51, 35), (226, 44, 36), 0.52),
}
# Each with its icon, and its word.
STORIES: dict[Story, tuple[str, str]] = {
    "still": ("alert", "keeping still"),
    "snoring": ("asleep", "snoring"),
    "pacing": ("loop", "pacing"),
    "closer": ("inwards", "coming closer"),
    "away": ("outwards", "going away"),
    "winding_up": ("bolt", "winding up"),
}
STATES: dict[MindState, tuple[str, str]] = {
    "asleep": ("asleep", "asleep"),
    "busy": ("dots", "unaware"),
    "suspicious": ("query", "suspicious"),
    "searching": ("eye", "searching"),
    "hunting": ("alert", "hunting"),
    "fleeing": ("outwards", "fleeing"),
}
INTENTS: dict[IntentKind, tuple[str, str]] = {
    "attack": ("sword", "about to strike"),
    "approach": ("alert", "hunting"),
    "move": ("star", "a spell or a trick"),
    "wind_up": ("bolt", "winding up"),
    "warning": ("loud", "giving warning"),
    "breed": ("twins", "multiplying"),
    "back_off": ("outwards", "backing away"),
    "flee": ("outwards", "fleeing"),
    "stagger": ("loop", "confused"),
    "pause": ("hourglass", "pausing"),
}


class Badge(NamedTuple):
    threat: Threat
    glyph: str = ""  # an icon
    word: str = ""  # for the glyph

    @classmethod
    def of_sound(cls, sound: SoundView) -> "Badge":
        glyph, word = STORIES[sound.story]
        return cls(sound.threat, glyph, sound.noise if sound.story == "still" else word)

    @classmethod
    def of_foe(cls, foe: FoeView) -> "Badge":
        doing = STORIES["winding_up"] if foe.winding_up else STATES.get(foe.state, STATES["busy"])
        return cls(foe.threat, *(INTENTS[foe.intent.kind] if foe.intent else doing))

    @property
    def colour(self) -> Colour:
        return THREATS[self.threat].colour

    @property
    def text_colour(self) -> Colour:
        return theme.ON_STONE.bad if self.threat == "deadly" else self.colour

    @property
    def urgency(self) -> int:
        return list(THREATS).index(self.threat)


@lru_cache(256)
def badge_picture(badge: Badge, side: int, tint: Tint) -> pygame.Surface:
    """It has a dark rim, and so can lie on anything."""
    look = THREATS[badge.threat]
    picture = ink([look.outline], side, theme.BLACK)
    picture.blit(ink(scaled([look.outline], 0.86), side, tint(look.colour)), (0, 0))
    if badge.glyph:
        glyph = scaled(ICONS[badge.glyph], look.room)
        picture.blit(
            ink(glyph, side, theme.WHITE if badge.threat == "deadly" else theme.BLACK), (0, 0)
        )
    return picture


def draw_badge(canvas: Canvas, badge: Badge, box: Box) -> None:
    area = canvas.pixels(box)
    picture = badge_picture(badge, min(area.size), canvas.assets.tint)
    canvas.surface.blit(picture, picture.get_rect(center=area.center))
