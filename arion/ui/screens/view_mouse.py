"""The mouse in the first-person view: a label follows it, and a click does what the label says."""

import math
from collections.abc import Callable

from arion.assist.approaching import approach
from arion.assist.reaching import Goal, reach
from arion.core.words import capitalised
from arion.game.commands import Command, Verb
from arion.game.views import FoeView
from arion.ui.input.bindings import MOVES
from arion.ui.input.keymap import Device
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas
from arion.ui.screens.controller import PlayController
from arion.ui.screens.touches import Touch, touch_at

_MARGINS = (8, 3)
_BELOW, _ABOVE = 24, 12  # the pointer, so that the label hides neither it nor a small thing
_VEIL, _FAINT_VEIL = 215, 120  # of 255
_ICONS = {
    Verb.TURN_LEFT: "turn_left",
    Verb.TURN_RIGHT: "turn_right",
    Verb.FORWARD: "arrow_north",
    Verb.BACK: "arrow_south",
}
_ICON_WIDTH = 20
_STEADY = 16  # how far a hand may stray while it clicks on one spot

Point = tuple[int, int]


class ViewMouse:
    """`bare_view` gives the box of the view, if that point is on it with nothing lying over it."""

    def __init__(
        self, controller: PlayController, bare_view: Callable[[Point], Box | None]
    ) -> None:
        self._controller, self._bare_view = controller, bare_view
        self._at: Point | None = None
        self._struck_at: Point | None = None  # where a label would only hide the fight

    def point(self, at: Point) -> bool:
        """Returns whether there is anything to repaint."""
        before, self._at = self._at, at if self._bare_view(at) else None
        if self._struck_at and math.dist(at, self._struck_at) > _STEADY:
            self._struck_at = None
        return before != self._at

    def click(self, at: Point) -> bool:
        """Whether it was on the view."""
        controller, touch = self._controller, self._touch_at(at)
        if touch is None:
            return False
        self.point(at)
        # A blow that was meant for a foe who has just fallen must not take, open or walk.
        is_stray = controller.just_fought and not controller.view.encounter
        is_stray &= not isinstance(touch.subject, FoeView)
        is_rote = controller.just_threatened and isinstance(touch.subject, FoeView)
        if is_stray or is_rote or not controller.catch_up():
            return True
        if controller.view.encounter and isinstance(touch.subject, FoeView):
            self._struck_at = at
        match touch.does:
            case Verb() if touch.does in MOVES and controller.viewport.busy:
                controller.queued = touch.does
            case Verb():
                controller.perform(Command(touch.does))
            case Goal():
                controller.set_out(reach(controller.session.game, touch.does))
            case FoeView():
                controller.set_out(approach(controller.session.game, touch.does))
        return True

    def draw(self, canvas: Canvas, is_on_top: bool) -> None:
        """After the view, which is painted afresh under it each time."""
        controller, at = self._controller, self._at
        is_idle = not (controller.errand or controller.viewport.busy)
        is_wanted = is_on_top and is_idle and canvas.keymap.device is Device.MOUSE
        touch = self._touch_at(at) if at and is_wanted else None
        controller.viewport.point_out(touch.subject if touch else None)
        if self._struck_at and controller.view.encounter:
            return
        if at and touch and (touch.name or touch.words) and (view := self._bare_view(at)):
            _draw_label(canvas, touch, at, view)

    def _touch_at(self, at: Point) -> Touch | None:
        if not (box := self._bare_view(at)):
            return None
        controller = self._controller
        shares = (at[0] - box.left) / box.width, (at[1] - box.top) / box.height
        subjects = controller.viewport.subjects_at(*shares)
        return touch_at(subjects, *shares, controller.view, controller.chart)


def _draw_label(canvas: Canvas, touch: Touch, at: Point, view: Box) -> None:
    name, (across, down) = capitalised(touch.name), _MARGINS
    icon = _ICONS.get(touch.does) if isinstance(touch.does, Verb) else None
    widths = (
        canvas.width_of(name, theme.BODY),
        canvas.width_of(touch.words, theme.SMALL) + (_ICON_WIDTH if icon else 0),
    )
    heights = (theme.BODY.leading if name else 0, theme.SMALL.leading if touch.words else 0)
    label = Box(0, 0, min(max(widths) + 2 * across + 3, view.width), sum(heights) + 2 * down)
    label.midtop = at[0], at[1] + _BELOW
    if label.bottom > view.bottom - _BELOW:
        label.bottom = at[1] - _ABOVE
    label.clamp_ip(view)
    canvas.fill(label, theme.BLACK, _VEIL if name else _FAINT_VEIL, radius=5)
    body = label.inset(across, down)
    if name:
        canvas.outline(label, theme.EDGE, radius=5)
        canvas.text(name, body.cut_top(heights[0]), theme.BODY, theme.BONE)
    colour = theme.ACCENT if touch.subject else theme.BONE
    if icon:
        canvas.icon(icon, body.cut_left(_ICON_WIDTH - 5, gap=5), colour)
    if touch.words:
        canvas.text(touch.words, body, theme.SMALL, colour)
