"""A noise that listening has placed is marked on its own cell, through darkness and rock."""

import pygame

from arion.game.views import SoundView
from arion.ui.kit.badges import Badge, badge_picture
from arion.ui.kit.theme import Tint
from arion.ui.render.effects import EffectTarget
from arion.ui.render.monster_sprites import WorldPoint
from arion.ui.render.sprite_tags import badge_side

_HEIGHT = 0.34
_CORNERS = ((0.1, 0.1), (0.9, 0.1), (0.9, 0.9), (0.1, 0.9))
_NEAREST = 1.0  # cells: anything less is beside the party, and has its mark at the edge


def draw_placed_noise(screen: EffectTarget, sound: SoundView, tint: Tint) -> None:
    if sound.at is None or sound.seen or sound.side != "ahead":
        return
    (x, y), badge, canvas = sound.at, Badge.of_sound(sound), screen.canvas
    depth = screen.camera.relative(x + 0.5, y + 0.5)[1]
    middle = screen.project(WorldPoint(x + 0.5, y + 0.5, _HEIGHT))
    if depth < _NEAREST or not middle:
        return
    colour, side = tint(badge.colour), badge_side(screen.lens, depth)
    floor = [screen.project(WorldPoint(x + dx, y + dy, 0)) for dx, dy in _CORNERS]
    pygame.draw.aalines(canvas, colour, True, [point or middle for point in floor])
    picture = badge_picture(badge, side, tint)
    canvas.blit(picture, picture.get_rect(center=middle))
    above = (middle[0], middle[1] - side * 0.8)
    screen.overlay.write(canvas, f"×{sound.count}", above, round(side * 0.6), colour, 1)
