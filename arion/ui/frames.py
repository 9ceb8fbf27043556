"""The form of a baked picture, and the fitting of an author's plain picture to it."""

from collections.abc import Sequence

import pygame

GROUND_LINE = 0.92  # how far down its frame a figure stands
SIDE = 256

_WIND_UP_SIDE = 320  # room for raised arms
_ICON_SHARE = 0.88  # of its frame
_FAINTEST = 8  # alpha that counts as part of a figure
_BACKDROP_TOLERANCE = (14, 14, 14, 255)
_PIXEL_ART_SCALE = 2  # what is enlarged this much keeps its hard edges


def with_alpha(surface: pygame.Surface) -> pygame.Surface:
    """A copy in 32-bit ARGB. Unlike `convert_alpha`, this needs no display."""
    pixels = pygame.image.tobytes(surface, "RGBA")
    straight = pygame.image.frombuffer(pixels, surface.get_size(), "RGBA")
    copy = _clear(*surface.get_size())
    copy.blit(straight, (0, 0), special_flags=pygame.BLEND_RGBA_MAX)
    return copy


def figure(poses: Sequence[pygame.Surface], *, winding_up: bool = False) -> pygame.Surface:
    """A strip of frames. Margins are kept, so that poses on one canvas stay in proportion."""
    side = _WIND_UP_SIDE if winding_up else SIDE
    strip = _clear(side * len(poses), side)
    for number, pose in enumerate(poses):
        fitted = _fitted(_cut_out(pose), SIDE * GROUND_LINE)
        feet = fitted.get_bounding_rect(_FAINTEST).bottom
        at = number * side + (side - fitted.get_width()) // 2, round(side * GROUND_LINE) - feet
        strip.blit(fitted, at, special_flags=pygame.BLEND_RGBA_MAX)
    return strip


def poses_in(picture: pygame.Surface) -> list[pygame.Surface]:
    """Two squares with a clear gap between them are two poses, as in a shipped monster's file."""
    width, height = picture.get_size()
    if width == 2 * height:
        halves = [picture.subsurface(left, 0, height, height) for left in (0, height)]
        first, second = (half.get_bounding_rect(_FAINTEST) for half in halves)
        if first.width and second.width and (first.right < height or second.left > 0):
            return halves
    return [picture]


def icon(picture: pygame.Surface) -> pygame.Surface:
    """Without its margins, in the middle of a frame."""
    whole = _cut_out(picture)
    bounds = whole.get_bounding_rect(_FAINTEST)
    fitted = _fitted(whole.subsurface(bounds) if bounds.width else whole, SIDE * _ICON_SHARE)
    frame = _clear(SIDE, SIDE)
    place = fitted.get_rect(center=frame.get_rect().center)
    frame.blit(fitted, place, special_flags=pygame.BLEND_RGBA_MAX)
    return frame


def texture(picture: pygame.Surface, *, has_holes: bool) -> pygame.Surface:
    square = _scaled(picture, SIDE, SIDE)
    if has_holes:
        return square
    solid = _clear(SIDE, SIDE)
    solid.fill("black")
    solid.blit(square, (0, 0))
    solid.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MAX)
    return solid


def _cut_out(picture: pygame.Surface) -> pygame.Surface:
    """One with no transparency loses the plain backdrop that its upper corners share."""
    width, height = picture.get_size()
    if max(width, height) > 2 * SIDE:
        picture = _fitted(picture, 2 * SIDE)
        width, height = picture.get_size()
    if pygame.mask.from_surface(picture, 240).count() < width * height:
        return picture
    alike = pygame.mask.from_threshold(picture, picture.get_at((0, 0)), _BACKDROP_TOLERANCE)
    if not alike.get_at((width - 1, 0)) or alike.count() == width * height:
        return picture
    backdrop = pygame.Mask((width, height))
    for corner in ((0, 0), (width - 1, 0), (0, height - 1), (width - 1, height - 1)):
        if alike.get_at(corner):
            backdrop.draw(alike.connected_component(corner), (0, 0))
    return backdrop.to_surface(picture.copy(), setcolor=(0, 0, 0, 0), unsetcolor=None)


def _fitted(picture: pygame.Surface, longest: float) -> pygame.Surface:
    scale = longest / max(picture.get_size())
    width, height = (max(round(side * scale), 1) for side in picture.get_size())
    return _scaled(picture, width, height)


def _scaled(picture: pygame.Surface, width: int, height: int) -> pygame.Surface:
    if width >= _PIXEL_ART_SCALE * picture.get_width():
        return pygame.transform.scale(picture, (width, height))
    return pygame.transform.smoothscale(picture, (width, height))


def _clear(width: int, height: int) -> pygame.Surface:
    return pygame.Surface((width, height), pygame.SRCALPHA, 32)
