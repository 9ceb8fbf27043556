"""Words that lie on the view: a hint for a newcomer, and the name of what is ahead."""

from typing import NamedTuple

from arion.core.words import capitalised
from arion.frontend.marks import CRACK, TRAPDOOR, is_spent
from arion.game.views import View
from arion.ui.input.situation import Situation
from arion.ui.kit import theme
from arion.ui.kit.badges import Badge, draw_badge
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas
from arion.ui.panels.map_symbols import MarkLook
from arion.world.knowledge import Mark

HINT_MARGINS = (12, 4)
HINT_LABEL_WIDTH = 44
PLATE_HEIGHT = 30
PLATE_RISE = 86  # clear of the buttons and of a noise's mark at the foot of the view
PLATE_FRAME = 50
PLATE_REACH = 3  # steps


def _hint_style(canvas: Canvas) -> theme.TextStyle:
    return theme.SMALL if canvas.cramped else theme.BODY


def _hint_height(canvas: Canvas, hint: str, width: int) -> int:
    across, down = HINT_MARGINS
    room = width - 2 * across - HINT_LABEL_WIDTH - 2  # a layer's edges are rounded to pixels
    return canvas.height_of(hint, _hint_style(canvas), room) + 2 * down + 2


def hint_place(canvas: Canvas, hint: str, view: Box) -> Box:
    """Cuts its room off the top of the box."""
    frame = 2 * HINT_MARGINS[0] + HINT_LABEL_WIDTH + 4
    width = min(view.width - 12, canvas.width_of(hint, _hint_style(canvas)) + frame)
    height = _hint_height(canvas, hint, width)
    return Box(view.x + 6, view.cut_top(height + 6).y + 6, width, height)


def paint_hint(canvas: Canvas, hint: str) -> None:
    canvas.smoke(canvas.box, theme.blend(theme.BLACK, theme.ACCENT, 0.6))
    body, style = canvas.box.inset(*HINT_MARGINS), _hint_style(canvas)
    label = body.cut_left(HINT_LABEL_WIDTH).cut_top(style.leading)
    canvas.text("Hint", label, theme.STRONG, theme.ACCENT)
    canvas.paragraph(hint, body, style, theme.BONE)


class NamePlate(NamedTuple):
    words: str
    friendly: bool
    badge: Badge | None = None  # of a foe
    icon: str = ""  # of a thing

    @classmethod
    def of(cls, view: View) -> "NamePlate | None":
        """For the nearest creature straight ahead."""
        ahead = [view.at.step(view.facing, steps) for steps in range(1, PLATE_REACH + 1)]
        foe = next((foe for foe in view.foes if foe.at in ahead), None)
        if not foe or Situation.of(view) is not Situation.EXPLORING:
            return None
        if foe.hostile:
            badge = Badge.of_foe(foe)
            states = dict.fromkeys([*(["deadly"] if foe.threat == "deadly" else []), badge.word])
            return cls(f"{capitalised(foe.name)}: {', '.join(states)}", False, badge)
        return cls(
            f"{capitalised(foe.name)}: {', '.join(foe.states) or 'peaceable'}",
            foe.attitude == "friendly",
        )

    @classmethod
    def of_thing(cls, view: View) -> "NamePlate | None":
        """For a person, scenery or a mechanism that the party is up against."""
        faced = [mark for mark in view.things if _is_faced(mark, view)]
        if len(faced) != 1 or Situation.of(view) is not Situation.EXPLORING:
            return None  # several on one wall are named by the line of hints
        if is_spent(mark := faced[0]):
            return cls(f"{capitalised(mark.label)}: used", False, icon="tick")
        return cls(capitalised(mark.label), False, icon=MarkLook.of(mark).icon)

    def place(self, canvas: Canvas, view: Box) -> Box:
        width = canvas.width_of(self.words, theme.BODY) + PLATE_FRAME + 2
        return (
            view.copy().cut_bottom(PLATE_HEIGHT).centred(width, PLATE_HEIGHT).move(0, -PLATE_RISE)
        )


def _is_faced(mark: Mark, view: View) -> bool:
    if mark.wall:
        is_control = mark.kind in ("fixture", "lever") and mark.id != CRACK
        return is_control and (mark.at, mark.wall) == (view.at, view.facing)
    has_a_use = mark.kind in ("prop", "person") and (mark.inviting or mark.pulled)
    return (has_a_use or mark.id == TRAPDOOR) and mark.at == view.at.step(view.facing)


def paint_plate(canvas: Canvas, plate: NamePlate) -> None:
    icon, colour = ("heart", theme.ON_STONE.good) if plate.friendly else ("ring", theme.BONE)
    canvas.smoke(canvas.box)
    row = canvas.box.inset(12, 0)
    mark = row.cut_left(18, gap=8)
    if plate.badge:
        colour = plate.badge.text_colour
        draw_badge(canvas, plate.badge, mark.inset(-3, 0))
    else:
        canvas.icon(plate.icon or icon, mark, colour)
    canvas.text(plate.words, row, theme.BODY, colour)
