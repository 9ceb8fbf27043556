"""The cells round the party, facing up: those beside and behind it cannot be seen in the view."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from arion.content.places import SurfaceKind
from arion.core.geometry import DIRECTIONS, Cell
from arion.frontend.fights import all_marked, steps_off
from arion.frontend.surfaces import surface_at
from arion.game.commands import Verb
from arion.game.fight_views import CloudView
from arion.game.views import ChartView, View
from arion.ui.input.keymap import button
from arion.ui.kit import theme
from arion.ui.kit.badges import Badge, draw_badge
from arion.ui.kit.box import Box
from arion.ui.kit.cached_panel import Places
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.theme import Colour
from arion.ui.panels.map_symbols import (
    DEEP_WASH,
    FLOOR_WASH,
    MARKED_WASH,
    PIT_WASH,
    cloud_look,
    trap_look,
)
from arion.world.terrain import WALKABLE, Terrain

REACH = 2
SIDE = 2 * REACH + 1
Footing = Literal["open", "blocked", "deep", "pit", "unknown"]
SAFE: Colour = (52, 122, 52)
_STEPS = {
    (0, -1): Verb.FORWARD,
    (1, 0): Verb.STEP_RIGHT,
    (0, 1): Verb.BACK,
    (-1, 0): Verb.STEP_LEFT,
}
_WASHES: dict[Footing, Colour] = {
    "open": theme.blend(FLOOR_WASH, theme.INK, 0.1),
    "blocked": theme.STONE,
    "deep": DEEP_WASH,
    "pit": PIT_WASH,
    "unknown": theme.BLACK,
}


class PlanCell(NamedTuple):
    footing: Footing
    marked: bool = False
    way_off: str = ""  # the arrow of a step that answers a wind-up
    foe: Badge | None = None
    hazard: tuple[str, Colour] | None = None


FloorPlan = tuple[PlanCell, ...]  # row by row, from far ahead on the left


def floor_plan(view: View, chart: ChartView, surfaces: Mapping[str, SurfaceKind]) -> FloorPlan:
    marked, ways_off = all_marked(view), steps_off(view)
    foes = {foe.at: Badge.of_foe(foe) for foe in view.foes}
    hazards = _hazards(chart, view.clouds)
    felt = {view.at.step(way.direction): way.terrain for way in view.exits}

    def planned(cell: Cell) -> PlanCell:
        pointing = view.at.direction_to(cell).turned(-DIRECTIONS.index(view.facing))
        return PlanCell(
            _footing(felt.get(cell, chart.terrain(cell))),
            cell in marked,
            f"arrow_{pointing}" if cell in ways_off else "",
            foes.get(cell),
            hazards.get(cell) or _covering(surface_at(chart, cell, surfaces)),
        )

    span = range(-REACH, REACH + 1)
    rows = (view.at.step(view.facing, -back) for back in span)
    return tuple(planned(row.step(view.facing.right, right)) for row in rows for right in span)


def _hazards(chart: ChartView, clouds: tuple[CloudView, ...]) -> dict[Cell, tuple[str, Colour]]:
    traps = {mark.at: trap_look(mark) for mark in chart.marks if mark.kind == "trap"}
    return traps | {cloud.at: cloud_look(cloud) for cloud in clouds}


def _covering(surface: SurfaceKind | None) -> tuple[str, Colour] | None:
    """Only those that bear on a fight."""
    if surface is None:
        return None
    if surface.dead_magic:
        return "no_magic", theme.BLUE_INK
    if surface.clings:
        return "web", theme.INK
    return ("drop", theme.INK) if surface.flammable or surface.slippery else None


def _footing(terrain: Terrain) -> Footing:
    if terrain is Terrain.UNKNOWN:
        return "unknown"
    if terrain is Terrain.DEEP_WATER:
        return "deep"
    if terrain is Terrain.PIT:
        return "pit"
    return "open" if terrain in WALKABLE else "blocked"


def draw_floor_plan(canvas: Canvas, box: Box, plan: FloorPlan) -> Places:
    """Returns each cell that has an arrow, with the key of that step."""
    steps = []
    side = min(box.size) // SIDE
    box = box.centred(side * SIDE, side * SIDE)
    canvas.fill(box.inset(-1), theme.BLACK)
    for number, cell in enumerate(plan):
        row, column = divmod(number, SIDE)
        place = Box(box.x + column * side, box.y + row * side, side - 1, side - 1)
        draw_plan_cell(canvas, place, cell)
        if (verb := _STEPS.get((column - REACH, row - REACH))) and cell.way_off:
            steps.append((place, button(verb)))
        if row == column == REACH:
            canvas.icon("facing_north", place.inset(-1), theme.BLACK)
            canvas.icon("facing_north", place.inset(1), theme.WHITE)
    canvas.outline(box.inset(-2), theme.EDGE)
    return steps


def draw_plan_cell(canvas: Canvas, place: Box, cell: PlanCell) -> None:
    if cell.footing == "pit":  # which must never pass for a floor
        canvas.fill(place, _WASHES["pit"])
        canvas.icon("pit", place.inset(1), theme.BLACK)
    elif cell.marked:
        canvas.fill(place, MARKED_WASH)
        canvas.icon("stripes", place, theme.RED_INK)
    else:
        canvas.fill(place, SAFE if cell.way_off else _WASHES[cell.footing])
    if cell.footing == "blocked":
        canvas.outline(place, theme.EDGE)
    if cell.foe:
        draw_badge(canvas, cell.foe, place.inset(-1))
    elif cell.way_off:
        canvas.icon("disc", place.inset(1), SAFE)
        canvas.icon(cell.way_off, place.inset(3 if cell.marked else 2), theme.WHITE)
    elif cell.hazard:
        canvas.icon(cell.hazard[0], place.inset(1), cell.hazard[1])
    elif cell.footing == "deep":
        canvas.icon("waves", place.inset(2), theme.INK)
