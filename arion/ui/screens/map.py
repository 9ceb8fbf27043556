"""The automap at full size: its legend, other levels, and a cursor to write and travel with."""

import math
from collections.abc import Iterator

import numpy as np
import pygame

from arion.assist.destinations import country_of, destinations
from arion.assist.travel import Destination, travel
from arion.core.geometry import Cell
from arion.core.words import capitalised, spaced
from arion.frontend.marks import is_spent
from arion.game.commands import Command, Verb
from arion.game.views import ChartView
from arion.ui.gui import BACK, Gui, Screen, nav_hint
from arion.ui.input.bindings import MAP_KEYS, STEPS, Action, MapAction, Nav, navigation
from arion.ui.input.keymap import Device
from arion.ui.input.situation import Situation
from arion.ui.kit import theme
from arion.ui.kit.badges import THREATS
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.keycaps import Hint
from arion.ui.panels.automap import MapPositions, MapStyle, Projection, draw_chart
from arion.ui.panels.map_legend import map_legend, surface_name
from arion.ui.panels.place_names import draw_names
from arion.ui.screens.controller import PlayController
from arion.world.knowledge import Mark
from arion.world.terrain import Terrain

SMALLEST_CELL, LARGEST_CELL = 6, 48  # units a side
FITTED_CELL = (12, 30)  # the least and the most, until the player zooms
MARGIN = 4  # cells round the country, for the pictures and names at its edge
ZOOM = 1.3
LEGEND_WIDTH = 146
LEGEND_ROW = 22
_WALKS: dict[Verb | Action | None, Nav] = {
    Verb.FORWARD: Nav.UP,
    Verb.BACK: Nav.DOWN,
    Verb.STEP_LEFT: Nav.LEFT,
    Verb.STEP_RIGHT: Nav.RIGHT,
}


class MapScreen(Screen):
    """It shows all that is known if that fits, and otherwise follows the cursor."""

    def __init__(self, gui: Gui, controller: PlayController) -> None:
        super().__init__(gui)
        self._controller = controller
        self._levels = controller.session.game.charts()
        self._surfaces = controller.session.game.content.surfaces
        self.level = controller.view.level
        self.cursor = controller.view.at
        self._centre: tuple[float, float] = self.cursor
        self._cell = 0.0  # until it has been fitted
        self._drawn: Projection | None = None
        self._pointed: Cell | None = None  # by the mouse, which does not pan as the cursor does
        self._is_picking_for_a_note = False  # so that the next click writes, and does not travel
        self._names: list[tuple[Box, Cell]] = []  # on a map of the country
        self._destinations = destinations(controller.session.game)

    @property
    def _is_here(self) -> bool:
        return self.level == self._controller.view.level

    @property
    def _is_country(self) -> bool:
        return self._levels[self.level].kind == "country"

    @property
    def _places(self) -> dict[Cell, Destination]:
        shown = (place for place in self._destinations if place.level == self.level)
        return {cell: place for place in shown for cell in place.cells}

    @property
    def _pages(self) -> dict[Nav, tuple[str, str]]:
        """The known levels to turn to, with what to call each. A town lies under its country."""
        level, here = self._levels[self.level], self._controller.view.level
        pages = {Nav.PAGE_UP: (level.above, "Above"), Nav.PAGE_DOWN: (level.below, "Below")}
        if not self._is_country and (country := country_of(self._levels, self.level)):
            pages[Nav.PAGE_UP] = country, "The country"
        elif self._is_country and not self._is_here:
            pages[Nav.PAGE_DOWN] = here, "Where you are"
        return {
            nav: (key, name) for nav, (key, name) in pages.items() if key and key in self._levels
        }

    @property
    def _chart(self) -> ChartView:
        return self._controller.chart if self._is_here else self._levels[self.level].chart

    def repeats(self, key: str) -> bool:
        return self._navigation(key) in STEPS

    def _navigation(self, key: str) -> Nav | None:
        """The keys that walk also move the cursor."""
        return navigation(key) or _WALKS.get(self.gui.keymap.meaning(key, Situation.EXPLORING))

    def press(self, key: str) -> None:
        nav, self._pointed = self._navigation(key), None
        if nav is Nav.BACK or (nav is None and self.gui.keymap.means(key, Action.MAP)):
            self.back()
        elif key in MAP_KEYS[MapAction.ZOOM_IN] + MAP_KEYS[MapAction.ZOOM_OUT]:
            self.scroll(-1 if key in MAP_KEYS[MapAction.ZOOM_IN] else 1)
        elif key in MAP_KEYS[MapAction.NEXT_PLACE]:
            self._point_at_next_place()
        elif key in MAP_KEYS[MapAction.NOTE] and self.gui.controls.device is Device.MOUSE:
            self._is_picking_for_a_note = self._is_here and not self._is_picking_for_a_note
        elif key in MAP_KEYS[MapAction.NOTE]:
            self._write()
        elif nav is Nav.CONFIRM:
            self._set_out()
        elif nav and nav in self._pages:
            self._turn_to(self._pages[nav][0])
        elif nav and nav in STEPS:
            self._move_to(Cell(self.cursor.x + STEPS[nav][0], self.cursor.y + STEPS[nav][1]))

    def scroll(self, lines: int) -> None:
        if lines and self._cell:
            cell = self._cell / ZOOM if lines > 0 else self._cell * ZOOM
            self._cell = max(SMALLEST_CELL, min(cell, LARGEST_CELL))

    def point(self, at: tuple[int, int]) -> None:
        named = (cell for box, cell in self._names if box.collidepoint(at))
        cell = next(named, self._drawn.cell_at(at) if self._drawn else None)
        known = cell if cell and _known_bounds(self._chart).collidepoint(cell) else None
        self.dirty |= known != self._pointed
        self._pointed = known

    def click(self, at: tuple[int, int]) -> None:
        self.point(at)
        if self._pointed:
            self.cursor = self._pointed
            (self._write if self._is_picking_for_a_note else self._set_out)()

    def _move_to(self, cell: Cell) -> None:
        if _known_bounds(self._chart).collidepoint(cell):
            self.cursor = cell

    def _turn_to(self, level: str) -> None:
        self.level, self._cell, self._is_picking_for_a_note = level, 0.0, False
        middle = Cell(*_known_bounds(self._chart).center)
        self._centre = self.cursor = self._controller.view.at if self._is_here else middle

    def _point_at_next_place(self) -> None:
        if not (self._is_here or self._places):
            self._turn_to(self._controller.view.level)
        cells = list(self._places)
        after = cells.index(self.cursor) + 1 if self.cursor in cells else 0
        self.cursor = cells[after % len(cells)] if cells else self.cursor

    def _set_out(self) -> None:
        place = self._places.get(self.cursor)
        destination = Destination("", self.level, (self.cursor,), enter=bool(place and place.enter))
        destination = place if place and self._is_country else destination
        self.back()
        self._controller.set_out(travel(self._controller.session.game, destination))

    def _write(self) -> None:
        self._is_picking_for_a_note = False
        if self._is_here:
            self._controller.perform(Command(Verb.NOTE, choice=f"{self.cursor.x},{self.cursor.y}"))

    def caption(self) -> str:
        chart, cell = self._chart, self._pointed or self.cursor
        if self._is_country and (place := self._places.get(cell)):
            facts = place.label, place.standing, place.lies, place.note
            return " · ".join(capitalised(fact) for fact in facts if fact)
        labels = [self._label(mark) for mark in chart.marks if mark.at == cell and mark.label]
        labels += _hunt_labels(chart, cell)
        if self._is_here:
            view = self._controller.view
            labels += [foe.name for foe in view.foes if foe.at == cell]
            labels += [cloud.name for cloud in view.clouds if cloud.at == cell]
            labels += [f"marked: {each.name}" for each in view.wind_ups if cell in each.cells]
            if view.at == cell:
                labels.append("you are here")
        terrain = chart.terrain(cell)
        if surface := chart.surfaces.get(cell):
            labels.append(surface_name(self._surfaces[surface]))
        if terrain is not Terrain.FLOOR or not labels:
            labels.append(spaced(terrain.name.lower()))
        return " · ".join(map(capitalised, labels))

    def _label(self, mark: Mark) -> str:
        if mark.kind == "sign":
            return self.gui.keymap.filled(mark.label)
        if mark.ours:
            return f"your {mark.label}"
        return f"{mark.label}, used" if is_spent(mark) else mark.label

    def _hints(self, canvas: Canvas) -> Iterator[Hint]:
        """Those that matter most come first, since the last may not fit."""
        keyed = {does: Hint((keys[0], *keys[-2:]), does.value) for does, keys in MAP_KEYS.items()}
        yield BACK
        if canvas.keymap.device is not Device.MOUSE:
            yield nav_hint(Nav.CONFIRM, "Go there")
            yield from [keyed[MapAction.NEXT_PLACE]] if self._places else []
        yield from (nav_hint(nav, name) for nav, (_, name) in self._pages.items())
        if self._is_here:
            yield keyed[MapAction.NOTE]
        yield from (keyed[MapAction.ZOOM_IN], keyed[MapAction.ZOOM_OUT])

    def draw(self, canvas: Canvas) -> None:
        sheet = self.draw_frame(canvas, self._levels[self.level].place, list(self._hints(canvas)))
        canvas.parchment(sheet)
        body, known = sheet.inset(16), _known_bounds(self._chart)
        known = known.inflate(2 * MARGIN, 2 * MARGIN) if self._is_country else known
        style = MapStyle(self._surfaces, self.gui.home.settings.highlight_veins, self._is_country)
        self._draw_legend(canvas, body, style)
        canvas.rule(body.cut_right(28), theme.ON_PARCHMENT.rule)
        caption = self.caption()
        if canvas.keymap.device is Device.MOUSE:
            deed = "write a note" if self._is_picking_for_a_note else "go"
            caption = (
                f"{caption}: click to {deed} there" if self._pointed else f"Click where to {deed}"
            )
        lines = 2 if self._is_country else 1  # a place has much to be said of it
        foot = body.cut_bottom(lines * theme.PROSE.leading + 2)
        canvas.paragraph(caption, foot, theme.PROSE, theme.INK, "centre")
        if not self._cell:
            fitting = min(body.width / known.width, body.height / known.height)
            least = SMALLEST_CELL if self._is_country else FITTED_CELL[0]
            self._cell = max(least, min(fitting, FITTED_CELL[1]))
        (x, y), cell = self._centre, self._cell
        self._centre = (
            _following(x, self.cursor.x, known.left, known.right, body.width / cell),
            _following(y, self.cursor.y, known.top, known.bottom, body.height / cell),
        )
        party = MapPositions.of(self._controller.view) if self._is_here else None
        self._drawn = draw_chart(canvas, body, self._chart, party, self._centre, cell, style)
        chosen, view = self._pointed or self.cursor, self._controller.view
        is_named = self._is_country
        self._names = (
            draw_names(canvas, self._drawn, self._chart, view, {chosen}) if is_named else []
        )
        ring = self._drawn.pixels_of(chosen).inflate(4, 4)
        colour = canvas.assets.tint(theme.RED_INK)
        pygame.draw.rect(canvas.surface, colour, ring, math.ceil(2 * canvas.scale))

    def _draw_legend(self, canvas: Canvas, body: Box, style: MapStyle) -> None:
        """Cut off the right of the sheet, in as many columns as it needs."""
        signs = map_legend(canvas, self._chart, self._controller.view.facing, style)
        count = math.ceil(len(signs) / (body.height // theme.SMALL.leading))
        lines = math.ceil(len(signs) / count)
        height = min(LEGEND_ROW, body.height // lines)
        columns = body.cut_right(count * LEGEND_WIDTH).columns(count)
        for number, (name, sign) in enumerate(signs.items()):
            row = columns[number // lines].cut_top(height)
            place = canvas.pixels(row.cut_left(LEGEND_ROW, gap=8))
            canvas.surface.blit(sign, sign.get_rect(center=place.center))
            canvas.text(name, row, theme.SMALL, theme.INK)


def _hunt_labels(chart: ChartView, cell: Cell) -> Iterator[str]:
    if cell == chart.prize:
        yield "the prize"
    for lurker in chart.lurkers:
        if lurker.at == cell:
            yield "a sleeper" if lurker.asleep else "a guard"
            yield THREATS[lurker.threat].name
    for echo, _ in chart.echoes:
        if echo.near == cell:
            yield f"{echo.noise}, heard {'near here' if echo.radius else 'here'}"
    if cell in chart.noisemakers:
        yield "your lure"
    if cell in chart.beat:
        yield "the warden's beat"


def _known_bounds(chart: ChartView) -> pygame.Rect:
    grid = np.frombuffer(chart.cells, np.uint8).reshape(chart.height, chart.width)
    ys, xs = np.nonzero(grid != Terrain.UNKNOWN)
    if not len(xs):
        return pygame.Rect(0, 0, chart.width, chart.height)
    left, top = int(xs.min()), int(ys.min())
    return pygame.Rect(left, top, int(xs.max()) - left + 1, int(ys.max()) - top + 1)


def _following(centre: float, cursor: int, first: int, end: int, shown: float) -> float:
    """The nearest centre that keeps the cursor well in sight, with no needless blank parchment."""
    centre = max(cursor - shown / 3, min(centre, cursor + shown / 3))
    low, high = first - 0.5 + shown / 2, end - 0.5 - shown / 2
    return max(low, min(centre, high)) if low < high else (low + high) / 2
