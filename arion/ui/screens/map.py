"""The automap at full size, with its legend."""

import numpy as np
import pygame

from arion.game.views import ChartView, View
from arion.ui.input.bindings import Action, Nav, keys_for, navigation
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.keycaps import Hint
from arion.ui.panels.automap import Whereabouts, draw_chart
from arion.ui.panels.map_signs import (
    MARK_LEGEND,
    TERRAIN_LEGEND,
    bystander_sign,
    echo_sign,
    mark_sign,
    party_sign,
    terrain_sign,
)
from arion.ui.screens.screen import BACK, Screen
from arion.ui.stage import Stage
from arion.world.terrain import Terrain

SMALLEST_CELL, LARGEST_CELL = 12, 30  # units a side
LEGEND_WIDTH = 170
LEGEND_ROW = 22
PAN = 6  # cells
_PANS = {Nav.UP: (0, -PAN), Nav.DOWN: (0, PAN), Nav.LEFT: (-PAN, 0), Nav.RIGHT: (PAN, 0)}


class MapScreen(Screen):
    """It shows all that is known if that fits, and otherwise can be moved about."""

    def __init__(self, stage: Stage, view: View, chart: ChartView) -> None:
        super().__init__(stage)
        self._view = view
        self._chart = chart
        grid = np.frombuffer(chart.cells, np.uint8).reshape(chart.height, chart.width)
        ys, xs = np.nonzero(grid != Terrain.UNKNOWN)
        self._known = pygame.Rect(view.at, (1, 1))
        if len(xs):
            corners = (int(xs.min()), int(ys.min())), (int(xs.max()), int(ys.max()))
            self._known.unionall_ip([pygame.Rect(corner, (1, 1)) for corner in corners])
        self.centre: tuple[float, float] = view.at

    def repeats(self, key: str) -> bool:
        return navigation(key) in _PANS

    def press(self, key: str) -> None:
        nav = navigation(key)
        if key in keys_for(Action.MAP) or nav in (Nav.CONFIRM, Nav.BACK):
            self.back()
        elif nav and nav in _PANS:
            self.centre = self.centre[0] + _PANS[nav][0], self.centre[1] + _PANS[nav][1]

    def draw(self, canvas: Canvas) -> None:
        sheet = self.draw_frame(
            canvas,
            self._view.place,
            [BACK, Hint(("left", "up", "down", "right"), "Move a large map")],
        )
        canvas.parchment(sheet)
        body, known = sheet.inset(16), self._known
        self._draw_legend(canvas, body.cut_right(LEGEND_WIDTH))
        canvas.rule(body.cut_right(28), theme.ON_PARCHMENT.rule)
        cell = min(body.width / known.width, body.height / known.height)
        cell = max(SMALLEST_CELL, min(cell, LARGEST_CELL))
        self.centre = (
            _held(self.centre[0], known.left, known.right, body.width / cell),
            _held(self.centre[1], known.top, known.bottom, body.height / cell),
        )
        draw_chart(canvas, body, self._chart, Whereabouts.of(self._view), self.centre, cell)

    def _draw_legend(self, canvas: Canvas, column: Box) -> None:
        side = round(19 * canvas.scale)
        signs = {
            "You": party_sign(self._view.facing, side),
            "Noise, roughly": echo_sign(side),
            **{name: terrain_sign(terrain, side) for terrain, name in TERRAIN_LEGEND.items()},
            **{name: mark_sign(kind, side) for kind, (name, _) in MARK_LEGEND.items()},
            "Bystander": bystander_sign(side),
        }
        for name, sign in signs.items():
            row = column.cut_top(LEGEND_ROW)
            place = canvas.pixels(row.cut_left(LEGEND_ROW, gap=8))
            canvas.surface.blit(sign, sign.get_rect(center=place.center))
            canvas.text(name, row, theme.SMALL, theme.INK)


def _held(centre: float, first: int, end: int, shown: float) -> float:
    """The nearest centre from which no more blank parchment shows than must."""
    low, high = first - 0.5 + shown / 2, end - 0.5 - shown / 2
    return max(low, min(centre, high)) if low < high else (low + high) / 2
