"""What lies on the view for each noise: a mark on the rose, and a ripple at the edge."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame

from arion.core.geometry import Bearing, Direction, Side
from arion.game.views import SoundView, View
from arion.ui.kit import theme
from arion.ui.kit.badges import Badge, draw_badge
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.pen import circle, ink
from arion.ui.kit.theme import Colour
from arion.world.knowledge import Story

ROSE_MARK = 0.29  # of the rose's side
CLASSIC_MARKS = (26, 34, 43, 54)  # for each volume
CLASSIC_INSET = 36  # from the edge of the view to the middle of a mark
LESSER_MARK = 0.66  # of the chief one's side
MOST_AT_AN_EDGE = 3
RIPPLE_REACH = 1.9  # times the side of a mark
RIPPLE_FRAME, RIPPLE_FRAMES = 0.1, 8  # seconds, and how many make the swell of a new noise
TAG_HEIGHT = 20
VEIL = 185  # of 255

_OUTWARDS: dict[Side, tuple[int, int]] = {
    "ahead": (0, -1),
    "right": (1, 0),
    "behind": (0, 1),
    "left": (-1, 0),
}


class MarkSizes(NamedTuple):
    rose: int
    mark: int


ROOMY, CRAMPED = MarkSizes(rose=112, mark=40), MarkSizes(rose=76, mark=28)


class EdgeCue(NamedTuple):
    """Something that is not in the picture, and which way it lies."""

    side: Side
    badge: Badge
    volume: int  # 0 for a foe that is in sight
    words: str


def unseen_sounds(view: View) -> tuple[SoundView, ...]:
    return tuple(sound for sound in view.sounds if not sound.seen)


def edge_cues(view: View) -> list[EdgeCue]:
    """The most pressing first. A foe at one's back is in sight, but it is not in the picture."""
    cues = [
        EdgeCue(side, Badge.of_foe(foe), 0, foe.name)
        for foe in view.foes
        if foe.hostile and (side := view.at.side_of(foe.at, view.facing)) != "ahead"
    ]
    for sound in unseen_sounds(view):
        badge = Badge.of_sound(sound)
        words = badge.word if (sound.count or 1) == 1 else f"{sound.count} {badge.word}"
        cues.append(EdgeCue(sound.side, badge, sound.volume, words))
    return sorted(cues, key=lambda cue: -cue.badge.urgency)


def rose_marks(view: View, relative: bool) -> dict[Bearing, SoundView]:
    """The most pressing noise at each point of the compass."""
    marks: dict[Bearing, SoundView] = {}
    for sound in sorted(unseen_sounds(view), key=lambda each: -Badge.of_sound(each).urgency):
        bearing = sound.bearing.relative_to(view.facing) if relative else sound.bearing
        marks.setdefault(bearing, sound)
    return marks


class SoundMarks:
    """A ripple swells for a moment when there is news, and then lies still."""

    def __init__(self) -> None:
        self._area = Box(0, 0, 0, 0)
        self._cues: list[EdgeCue] = []
        self._buttons: Sequence[Box] = ()
        self._rose: dict[Bearing, SoundView] = {}
        self._facing, self._relative, self._classic = Direction.NORTH, False, False
        self._told: set[tuple[int, Story]] = set()
        self._left = 0.0  # seconds of swelling

    @property
    def swelling(self) -> bool:
        return self._left > 0

    def hear(self, view: View, *, calm: bool) -> None:
        told = {(sound.id, sound.story) for sound in unseen_sounds(view)}
        if told - self._told and not calm:
            self._left = RIPPLE_FRAME * RIPPLE_FRAMES
        self._told = told

    def advance(self, seconds: float) -> bool:
        """Returns whether they now look different."""
        before, self._left = self._frame, max(0.0, self._left - seconds)
        return self._frame != before

    def arrange(self, view: View, area: Box, *, relative: bool, classic: bool) -> None:
        self._area, self._facing = area, view.facing
        self._relative, self._classic = relative, classic
        self._rose = {} if view.shop else rose_marks(view, relative)
        self._cues = [] if view.shop or classic else edge_cues(view)

    def keep_clear_of(self, buttons: Sequence[Box]) -> None:
        self._buttons = buttons

    def draw(self, canvas: Canvas) -> None:
        if self._classic:
            for place, sound in _spread(self._rose, self._area):
                draw_badge(canvas, Badge.of_sound(sound), place)
            return
        area, sizes = self._area, CRAMPED if canvas.cramped else ROOMY
        rose = area.inset(6).cut_top(sizes.rose).cut_right(sizes.rose)
        for side, (east, south) in _OUTWARDS.items():
            if cues := [cue for cue in self._cues if cue.side == side]:
                spare, mark = area.inset(sizes.mark // 2 + 3), area.centred(sizes.mark, sizes.mark)
                mark.move_ip(east * spare.width // 2, south * spare.height // 2)
                if east:
                    mark.top = max(mark.top, rose.bottom + 4)
                elif side == "behind":
                    _lift_clear(mark, self._buttons)
                _draw_edge(canvas, area, mark, cues[:MOST_AT_AN_EDGE], self._frame)
                _draw_tag(canvas, area, mark, cues[0], self._buttons)
        if self._rose:
            self._draw_rose(canvas, rose)

    @property
    def _frame(self) -> int:
        """It counts down to 0, which is rest."""
        return int(-(-self._left // RIPPLE_FRAME))

    def _draw_rose(self, canvas: Canvas, rose: Box) -> None:
        side = rose.width
        mark, middle = round(side * ROSE_MARK), rose.centred(side // 5, side // 5)
        reach = (side - mark) / 2
        canvas.fill(rose.inset(3), theme.BLACK, VEIL, radius=side // 2)
        canvas.outline(rose.inset(3), theme.EDGE, radius=side // 2)
        facing = Direction.NORTH if self._relative else self._facing
        canvas.icon(f"facing_{facing}", middle, theme.ASH)
        for bearing in Bearing:
            point = bearing.relative_to(self._facing) if self._relative else bearing
            place = rose.centred(mark, mark).move(*(round(part * reach) for part in point.unit))
            if sound := self._rose.get(point):
                draw_badge(canvas, Badge.of_sound(sound), place)
            elif bearing is Bearing.NORTH:
                canvas.text("N", place, theme.LABEL, theme.ASH, "centre")
            else:
                canvas.icon("disc", place.centred(4, 4), theme.EDGE)


def _spread(marks: dict[Bearing, SoundView], area: Box) -> Iterator[tuple[Box, SoundView]]:
    """The classic rose, which is as large as the view."""
    middles = area.inset(CLASSIC_INSET)
    for bearing, sound in marks.items():
        east, south = (round(part) for part in bearing.unit)
        place = area.centred(*[CLASSIC_MARKS[sound.volume - 1]] * 2)
        yield place.move(east * middles.width // 2, south * middles.height // 2), sound


def _draw_edge(canvas: Canvas, area: Box, mark: Box, cues: Sequence[EdgeCue], frame: int) -> None:
    chief, *others = cues
    (east, south), side = _OUTWARDS[chief.side], mark.width
    if volume := max(cue.volume for cue in cues):
        source = mark.move(east * side // 2, south * side // 2)
        reach = round(RIPPLE_REACH * side * canvas.scale)
        ripple = _ripple(reach, canvas.assets.tint(chief.badge.colour), volume, frame % 4)
        place = ripple.get_rect(center=canvas.pixels(source).center)
        shown = place.clip(canvas.pixels(area))
        canvas.surface.blit(ripple, shown, shown.move(-place.x, -place.y))
    draw_badge(canvas, chief.badge, mark)
    small = round(side * LESSER_MARK)
    for number, cue in enumerate(others):
        step = (side + small) // 2 + number * small
        draw_badge(canvas, cue.badge, mark.centred(small, small).move(step * (-east or -1), 0))


def _lift_clear(box: Box, buttons: Sequence[Box]) -> None:
    for place in sorted(buttons, key=lambda each: -each.bottom):
        if box.colliderect(place):
            box.bottom = place.top - 2


def _draw_tag(canvas: Canvas, area: Box, mark: Box, chief: EdgeCue, buttons: Sequence[Box]) -> None:
    east, _ = _OUTWARDS[chief.side]
    words = chief.words if east else f"{chief.side.capitalize()}: {chief.words}"
    if canvas.cramped and not east:
        words = chief.side.capitalize()
    tag = Box(0, 0, canvas.width_of(words, theme.LABEL) + 12, TAG_HEIGHT)
    if east:
        tag.midtop = mark.move(0, 2).midbottom
    else:
        tag.midleft = mark.move(2, 0).midright
    tag.clamp_ip(area.inset(3))
    if chief.side == "behind":
        _lift_clear(tag, buttons)
    canvas.fill(tag, theme.BLACK, VEIL, radius=4)
    canvas.text(words, tag, theme.LABEL, chief.badge.text_colour, "centre")


@lru_cache(24)
def _ripple(reach: int, colour: Colour, volume: int, frame: int) -> pygame.Surface:
    """A ring for each step of volume, fading outwards. Each frame moves them in a little."""
    side = 2 * reach
    ripple = pygame.Surface((side, side), pygame.SRCALPHA)
    for number in range(volume):
        radius = 30 + 6 * number - 1.5 * frame
        ripple.blit(ink([circle(50, 50, radius, 3.2)], side, theme.BLACK, 90), (0, 0))
        ripple.blit(ink([circle(50, 50, radius, 1.8)], side, colour, 235 - 42 * number), (0, 0))
    return ripple
