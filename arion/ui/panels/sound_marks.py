"""The exclamation marks on the view, one at the compass position of each noise."""

from arion.core.geometry import Bearing
from arion.game.views import View
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas

SIDES = (26, 34, 43, 54)  # for each volume
INSET = 36  # from the edge of the view to the middle of a mark


def sound_marks(view: View, relative: bool, area: Box) -> list[Box]:
    loudest: dict[Bearing, int] = {}
    for sound in view.sounds:
        bearing = sound.bearing.relative_to(view.facing) if relative else sound.bearing
        loudest[bearing] = max(sound.volume, loudest.get(bearing, 0))
    middles, marks = area.inset(INSET), []
    for bearing, volume in loudest.items():
        east, south = (round(part) for part in bearing.unit)
        mark = area.centred(SIDES[volume - 1], SIDES[volume - 1])
        marks.append(mark.move(east * middles.width // 2, south * middles.height // 2))
    return marks


def draw_sound_mark(canvas: Canvas, mark: Box) -> None:
    canvas.icon("disc", mark, theme.BLACK)
    canvas.icon("ring", mark, theme.ACCENT)
    canvas.icon("alert", mark.inset(mark.width // 5), theme.ACCENT)
