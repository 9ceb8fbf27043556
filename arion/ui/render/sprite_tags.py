"""What hangs over a monster: its badge, and the bar of its health."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import pygame

from arion.ui.kit.badges import Badge, badge_picture
from arion.ui.kit.theme import Tint
from arion.ui.render.camera import Lens
from arion.ui.render.layers import DepthLayer, Span
from arion.ui.render.pixels import clear

_BAR_LENGTH = 0.2
_BAR_COLOURS = ((214, 52, 40), (232, 178, 60), (128, 196, 96))  # from nearly dead to barely hurt
_GROUP_DEPTH = 0.5  # from its front rank to its back


class Tagged(NamedTuple):
    """A monster as it stands on the screen."""

    depth: float
    rect: pygame.Rect
    middle: float  # the column over its feet
    spans: list[Span]
    health: float
    badge: Badge | None


def badge_side(lens: Lens, depth: float) -> int:
    """It shrinks less than its owner does, so that it can be read from afar."""
    return 4 * max(2, round(lens.height * (0.046 + 0.06 / max(depth, 1)) / 4))


def tags(foes: Sequence[Tagged], lens: Lens, tint: Tint, covered: float) -> Iterator[DepthLayer]:
    """`covered` is the share of the view, from its top, that panels lie over."""
    # The rose and the marks of noises have the rim.
    top = lens.height * (covered + 0.01)
    room = pygame.Rect(lens.width * 0.1, top, lens.width * 0.74, lens.height)
    badges: list[pygame.Rect] = []
    for foe in sorted(foes, key=lambda foe: foe.depth):
        if foe.health < 1:
            yield _health_bar(foe, lens, tint)
        if not foe.badge:
            continue
        side = badge_side(lens, foe.depth)
        side = side * 5 // 4 if foe.badge.threat == "deadly" else side
        picture = badge_picture(foe.badge, side, tint)
        rect = picture.get_rect(midbottom=(round(foe.middle), foe.rect.top - lens.height // 40))
        rect.clamp_ip(room)
        if rect.centery > foe.rect.top and foe.rect.width > 2 * rect.width:
            rect.x += rect.width * 3 // 2  # there is no room over its head, so it stands beside it
        nearer = [each.rect for each in foes if each.depth < foe.depth - _GROUP_DEPTH]
        badges.append(rect := _clear_of([*nearer, *badges], rect, room))
        above_all = -1 / foe.depth  # and the nearer of two above the other
        yield DepthLayer(above_all, picture, rect.left, rect.top, [(rect.left, rect.right)])


def _clear_of(taken: list[pygame.Rect], rect: pygame.Rect, room: pygame.Rect) -> pygame.Rect:
    """The nearest place over or beside what is in front, or else the furthest from its middle."""
    if rect.collidelist(taken) < 0:
        return rect
    places = [
        place.clamp(room)
        for other in taken
        for place in (
            rect.move(0, other.top - rect.bottom - 2),
            rect.move(other.left - rect.right - 2, 0),
            rect.move(other.right - rect.left + 2, 0),
        )
    ]
    moves = {pygame.Vector2(place.center).distance_to(rect.center): place for place in places}
    free = [distance for distance, place in moves.items() if place.collidelist(taken) < 0]
    return moves[min(free) if free else max(moves)]


def _health_bar(foe: Tagged, lens: Lens, tint: Tint) -> DepthLayer:
    length = max(round(_BAR_LENGTH * lens.focal / foe.depth), 8)
    rim = max(lens.height // 400, 1)
    bar = clear((length + 2 * rim, max(lens.height // 110, 2) + 2 * rim))
    bar.fill((12, 8, 8, 220))
    bar.fill((84, 74, 70), bar.get_rect().inflate(-2 * rim, -2 * rim))
    colour = tint(_BAR_COLOURS[int(foe.health * len(_BAR_COLOURS))])
    bar.fill(colour, (rim, rim, max(round(length * foe.health), 1), bar.get_height() - 2 * rim))
    rect = bar.get_rect(
        midbottom=(round(foe.middle), max(foe.rect.top - 4 * rim, lens.height // 12))
    )
    spans = [(max(first, rect.left), min(end, rect.right)) for first, end in foe.spans]
    spans = [span for span in spans if span[0] < span[1]]
    return DepthLayer(foe.depth - _GROUP_DEPTH, bar, rect.left, rect.top, spans)
