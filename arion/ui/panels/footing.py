"""Under the automap: how far the party is heard and seen, the unrest, and the plan of a fight."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from arion.content.places import SurfaceKind
from arion.core.geometry import Cell
from arion.core.words import capitalised
from arion.formulas.stealth import ALARMING, BOILING, UNEASY
from arion.frontend.surfaces import surface_at
from arion.game.commands import Verb
from arion.game.views import ChartView, StealthView, View
from arion.ui.input.keymap import button
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.cached_panel import Places
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.theme import Colour
from arion.ui.panels.fight.floor_plan import FloorPlan, draw_floor_plan
from arion.ui.panels.map_symbols import cloud_look
from arion.world.terrain import PASSABLE, Terrain

ROW_HEIGHT = 23
ICON_SIDE, ICON_GAP, GAP = 17, 5, 10
QUIET_STEP, LOUD_STEP = 2, 7  # cells

_GOOD, _BAD = theme.ON_STONE.good, theme.ON_STONE.bad


class Reading(NamedTuple):
    icon: str
    words: str
    brief: str  # for when there is no room for the words
    colour: Colour
    toggle: Verb | None = None  # what a click on it does


def readings(
    view: View, chart: ChartView, surfaces: Mapping[str, SurfaceKind]
) -> tuple[Reading, ...]:
    stealth = view.stealth
    return (
        *_perils(view, chart, surfaces),
        _steps(stealth),
        _exposure(stealth),
        *_floor(view, chart, surfaces),
        *_surroundings(stealth),
    )


def _perils(view: View, chart: ChartView, surfaces: Mapping[str, SurfaceKind]) -> Iterator[Reading]:
    for cloud in (cloud for cloud in view.clouds if cloud.at == view.at):
        words = f"In {cloud.name}!" if cloud.harmful else f"In {cloud.name}"
        yield Reading(cloud_look(cloud)[0], words, words, _BAD if cloud.harmful else theme.BONE)
    if view.dead_ground:
        yield Reading("no_magic", "No magic here", "No magic", theme.ACCENT)
    kind = surface_at(chart, view.at, surfaces)
    if kind and kind.flammable:
        yield Reading("flame", f"On {kind.name}, which may burn", f"On {kind.name}", theme.ACCENT)


def _steps(stealth: StealthView) -> Reading:
    cells, gait = stealth.heard_from, "Sneaking" if stealth.sneaking else "Walking"
    colour = _GOOD if cells <= QUIET_STEP else _BAD if cells >= LOUD_STEP else theme.BONE
    words = f"{gait}: heard at {cells}" if cells else f"{gait}: unheard"
    return Reading("feet", words, f"{gait} {cells}", colour, Verb.SNEAK)


def _exposure(stealth: StealthView) -> Reading:
    body, light = stealth.seen_from, stealth.light_seen_from
    if stealth.hidden:
        words = "Hooded: hidden" if stealth.hooded else "Hidden"
        return Reading("shut_eye", words, "Hidden", _GOOD, Verb.HOOD)
    words, brief = f"Seen at {body}", f"Seen {body}"
    if stealth.hooded:
        words = f"Hooded, but seen at {body}"
    elif light:
        words, brief = f"{words}, light at {light}", f"{brief}/{light}"
    return Reading("eye", words, brief, theme.ACCENT, Verb.HOOD)


def _floor(view: View, chart: ChartView, surfaces: Mapping[str, SurfaceKind]) -> Iterator[Reading]:
    """Underfoot, unless the next step would be on to something loud."""

    def covering(cell: Cell) -> tuple[str, int]:
        if chart.terrain(cell) is Terrain.WATER:
            return "water", 1
        kind = surface_at(chart, cell, surfaces)
        return (kind.name, kind.din) if kind and chart.terrain(cell) in PASSABLE else ("", 0)

    (name, din), (next_name, next_din) = covering(view.at), covering(view.at.step(view.facing))
    if din > 0:
        yield Reading("loud", f"Loud {name}", capitalised(name), _BAD)
    elif next_din > 0:
        yield Reading("loud", f"Loud {next_name} ahead", "Ahead", theme.ACCENT)
    elif din < 0:
        yield Reading("quiet", f"Quiet {name}", capitalised(name), _GOOD)


def _surroundings(stealth: StealthView) -> Iterator[Reading]:
    if stealth.diversion:
        yield Reading("waves", "The lure covers you", "Covered", _GOOD)
    if stealth.masker:
        yield Reading("waves", f"Masked by the {stealth.masker}", "Masked", _GOOD)
    if stealth.safe_camp:
        yield Reading("lock", "Safe camp", "Camp", _GOOD)
    if stealth.listening:
        yield Reading("ear", "Listening", "", theme.BONE)


def paint_footing(
    canvas: Canvas, shown: Sequence[Reading], unrest: int | None, plan: FloorPlan | None
) -> Places:
    """Returns where a click stands for each key."""
    canvas.stone(canvas.box)
    body = canvas.box.inset(9, 5)
    places = draw_floor_plan(canvas, body.cut_left(body.height, gap=8), plan) if plan else []
    if unrest is not None:
        _draw_unrest(canvas, body.cut_bottom(ROW_HEIGHT), unrest)
    words = _fitted(canvas, shown, body)
    for reading, each, place in zip(shown, words, _flowed(canvas, words, body), strict=True):
        if place.bottom > body.bottom:
            break
        if reading.toggle:
            places.append((place.copy(), button(reading.toggle)))
        canvas.icon(reading.icon, place.cut_left(ICON_SIDE, ICON_GAP), reading.colour)
        canvas.text(each, place, theme.LABEL, reading.colour)
    return places


def _flowed(canvas: Canvas, words: Sequence[str], box: Box) -> list[Box]:
    """The place of each, in rows, which may run out of the box."""
    places: list[Box] = []
    rest = box.copy()
    row = rest.cut_top(ROW_HEIGHT)
    for each in words:
        width = ICON_SIDE + (ICON_GAP + canvas.width_of(each, theme.LABEL) + 1 if each else 0)
        if width > row.width and places:
            row = rest.cut_top(ROW_HEIGHT)
        places.append(row.cut_left(width, GAP))
    return places


def _fitted(canvas: Canvas, shown: Sequence[Reading], box: Box) -> list[str]:
    """From the last to the first, they are made brief, and then left as icons, until all fit."""
    words = [reading.words for reading in shown]
    cuts = [(n, shown[n].brief) for n in reversed(range(len(shown)))]
    for number, shorter in cuts + [(n, "") for n, _ in cuts]:
        if all(map(box.contains, _flowed(canvas, words, box))):
            break
        words[number] = shorter
    return words


def _draw_unrest(canvas: Canvas, row: Box, unrest: int) -> None:
    colour = _BAD if unrest >= ALARMING else theme.ACCENT if unrest >= UNEASY else theme.ASH
    words = "Unrest!" if unrest >= ALARMING else "Unrest"
    row.cut_left(canvas.text(words, row, theme.LABEL, colour) + 6)
    canvas.bar(row.centred(row.width, 10), unrest / BOILING, colour)
