"""The line along the top of the view: how far the party is heard and seen, and the unrest."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from arion.content.places import SurfaceKind
from arion.core.geometry import Cell
from arion.core.words import capitalised
from arion.formulas.stealth import ALARMING, BOILING, UNEASY
from arion.game.commands import Verb
from arion.game.views import ChartView, StealthView, View
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.theme import Colour
from arion.ui.panels.map_symbols import cloud_look
from arion.world.terrain import PASSABLE, Terrain

HEIGHT = 28
ICON_SIDE, ICON_GAP, GAP = 17, 5, 16
GAUGE_WIDTH, CRAMPED_GAUGE_WIDTH = 84, 44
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
    kind = surfaces.get(chart.surfaces.get(view.at, ""))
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
        kind = surfaces.get(chart.surfaces.get(cell, ""))
        return (kind.name, kind.din) if kind and chart.terrain(cell) in PASSABLE else ("", 0)

    (name, din), (next_name, next_din) = covering(view.at), covering(view.at.step(view.facing))
    if din > 0:
        yield Reading("loud", f"Loud {name}", capitalised(name), _BAD)
    elif next_din > 0:
        yield Reading("loud", f"Loud {next_name} ahead", "Ahead", theme.ACCENT)
    elif din < 0:
        yield Reading("quiet", f"Quiet {name}", capitalised(name), _GOOD)


def _surroundings(stealth: StealthView) -> Iterator[Reading]:
    if stealth.masker:
        yield Reading("waves", f"Masked by the {stealth.masker}", "Masked", _GOOD)
    if stealth.safe_camp:
        yield Reading("lock", "Safe camp", "Camp", _GOOD)
    if stealth.listening:
        yield Reading("ear", "Listening", "", theme.BONE)


def paint_stealth(
    canvas: Canvas, shown: Sequence[Reading], unrest: int | None
) -> list[tuple[Box, Verb]]:
    """Returns where each toggle was drawn."""
    canvas.stone(canvas.box)
    row = canvas.box.inset(8 if canvas.cramped else theme.PADDING, 0)
    if unrest is not None:
        _draw_unrest(canvas, row, unrest)
    toggles, gap = [], GAP // 2 if canvas.cramped else GAP
    for reading, words in zip(shown, _fitted(canvas, shown, row.width + gap, gap), strict=True):
        place = row.cut_left(_width(canvas, words), gap)
        if reading.toggle:
            toggles.append((place.copy(), reading.toggle))
        canvas.icon(reading.icon, place.cut_left(ICON_SIDE, ICON_GAP), reading.colour)
        canvas.text(words, place, theme.LABEL, reading.colour)
    return toggles


def _width(canvas: Canvas, words: str) -> int:
    return ICON_SIDE + (ICON_GAP + canvas.width_of(words, theme.LABEL) + 1 if words else 0)


def _fitted(canvas: Canvas, shown: Sequence[Reading], room: int, gap: int) -> list[str]:
    """From the last to the first, they are made brief, and then left as icons, until all fit."""
    words = [reading.words for reading in shown]
    cuts = [(n, shown[n].brief) for n in reversed(range(len(shown)))]
    for number, shorter in cuts + [(n, "") for n, _ in cuts]:
        if sum(_width(canvas, each) + gap for each in words) <= room:
            break
        words[number] = shorter
    return words


def _draw_unrest(canvas: Canvas, row: Box, unrest: int) -> None:
    """Cuts the gauge off the right of the row."""
    colour = _BAD if unrest >= ALARMING else theme.ACCENT if unrest >= UNEASY else theme.ASH
    gauge = row.cut_right(CRAMPED_GAUGE_WIDTH if canvas.cramped else GAUGE_WIDTH, gap=6)
    canvas.bar(gauge.centred(gauge.width, 10), unrest / BOILING, colour)
    words = "Unrest!" if unrest >= ALARMING else "Unrest"
    canvas.text(
        words, row.cut_right(canvas.width_of(words, theme.LABEL) + 1, 8), theme.LABEL, colour
    )
