"""The names on a map of the country, each put where it hides the least."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping

import pygame

from arion.assist.overland import is_far_above
from arion.core.geometry import Cell
from arion.core.words import capitalised
from arion.game.country_views import PlaceKind, PlaceView
from arion.game.views import ChartView, View
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.theme import Colour, TextStyle
from arion.ui.panels.automap import Projection

LEAST_LAND = 24  # charted cells, for a land to be named
PLATE = 190  # of 255
LAND = TextStyle("serif_italic", 15, 18)
# The weightier are named first. The rest are named only if there is room.
_STYLES: dict[PlaceKind, tuple[TextStyle, Colour]] = {
    "town": (TextStyle("serif_bold", 16, 19), theme.WHITE),
    "adventure": (TextStyle("sans_bold", 14, 17), theme.ACCENT),
    "house": (TextStyle("sans", 14, 17), theme.BLUE_INK),
    "landmark": (TextStyle("sans", 14, 17), theme.BONE),
}


def draw_names(
    canvas: Canvas, drawn: Projection, chart: ChartView, view: View, lit: Collection[Cell]
) -> list[tuple[Box, Cell]]:
    """Those that are `lit` stand out. Returns where a click means each place."""
    sheet, kinds = _units(canvas, drawn.area), list(_STYLES)
    frames = {each.at: _units(canvas, drawn.picture_at(each.at)) for each in chart.places}
    places = [each for each in chart.places if sheet.collidepoint(frames[each.at].center)]
    taken = [frames[each.at].inset(5) for each in places]
    if chart.zones and any(view.at in zone.cells for zone in chart.zones):
        taken.append(_units(canvas, drawn.pixels_of(view.at)).inset(-6))
    named: list[tuple[Box, PlaceView]] = []
    for place in sorted(places, key=lambda each: kinds.index(each.kind)):
        style, _ = _STYLES[place.kind]
        size = canvas.width_of(capitalised(place.name), style) + 10, style.leading
        spots = [spot.clamp(sheet) for spot in _spots(frames[place.at], size)]
        box = min(spots, key=lambda spot: _overlap(spot, taken))
        if place.kind in ("town", "adventure") or not (
            (place.kind == "landmark" and drawn.side < 14 * canvas.scale) or _overlap(box, taken)
        ):
            taken.append(box)
        elif place.at not in lit:
            continue
        named.append((box, place))
    _draw_lands(canvas, drawn, chart, view, taken)
    for box, place in sorted(named, key=lambda each: each[1].at in lit):
        (style, colour), is_lit = _STYLES[place.kind], place.at in lit
        canvas.fill(box, theme.ACCENT if is_lit else theme.BLACK, 255 if is_lit else PLATE, 4)
        canvas.text(
            capitalised(place.name), box, style, theme.BLACK if is_lit else colour, "centre"
        )
    pictures = [(frames[each.at].inset(3), each.at) for each in places]
    return [*((box, place.at) for box, place in named), *pictures]


def _draw_lands(
    canvas: Canvas, drawn: Projection, chart: ChartView, view: View, taken: list[Box]
) -> None:
    """Each with its danger, as near to the middle of what is known of it as there is room."""
    sheet = _units(canvas, drawn.area)
    for (name, danger), cells in _lands(chart).items():
        words = f"{name} {danger}"
        x, y = (sum(parts) / len(cells) for parts in zip(*cells, strict=True))
        box = Box(0, 0, canvas.width_of(words, LAND) + 4, LAND.leading)
        for cell in sorted(cells, key=lambda at: (at.x - x) ** 2 + (at.y - y) ** 2)[:80]:
            box.center = canvas.units(drawn.pixels_of(cell).center)
            if sheet.contains(box) and box.collidelist(taken) < 0:
                taken.append(box)
                is_perilous = is_far_above(danger, view)
                _draw_haloed(canvas, words, box, (255, 176, 160) if is_perilous else theme.WHITE)
                break


def _lands(chart: ChartView) -> Mapping[tuple[str, int], list[Cell]]:
    lands: dict[tuple[str, int], list[Cell]] = defaultdict(list)
    for zone in chart.zones:
        lands[zone.name, zone.danger] += zone.cells
    return {land: cells for land, cells in lands.items() if land[0] and len(cells) >= LEAST_LAND}


def _draw_haloed(canvas: Canvas, words: str, box: Box, colour: Colour) -> None:
    fonts, middle = canvas.assets.fonts, canvas.pixels(box).center
    halo, rim = fonts.render(words, LAND, theme.BLACK), max(1, round(canvas.scale))
    place = halo.get_rect(center=middle)
    around = ((x * rim, y * rim) for x in (-1, 0, 1) for y in (-1, 0, 1))
    canvas.surface.blits([(halo, place.move(step)) for step in around], False)
    canvas.letter(words, fonts.render(words, LAND, canvas.assets.tint(colour)), place, place)


def _spots(frame: Box, size: tuple[int, int]) -> Iterator[Box]:
    """Under it, over it, and to each side."""
    width, height = size
    for y in (frame.bottom - 2, frame.top - height + 2):
        for x in (frame.centerx - width // 2, frame.left, frame.right - width):
            yield Box(x, y, width, height)
    for x in (frame.right - 3, frame.left - width + 3):
        yield Box(x, frame.centery - height // 2, width, height)


def _overlap(box: Box, others: list[Box]) -> int:
    return sum((shared := box.clip(other)).width * shared.height for other in others)


def _units(canvas: Canvas, pixels: pygame.Rect) -> Box:
    return Box(canvas.units(pixels.topleft), canvas.units(pixels.size))
