"""The automap, inked with north up, and the ear beside it."""

import math
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, partial
from itertools import chain
from typing import NamedTuple, get_args

import numpy as np
import pygame

from arion.assist.overland import is_far_above, is_overland
from arion.content.places import SurfaceKind
from arion.content.vocabulary import MaskerKind, Weather
from arion.core.geometry import Cell, Direction
from arion.frontend.country import weather_in_brief
from arion.frontend.marks import RAISED_GATE, is_spent
from arion.game.fight_views import CloudView
from arion.game.views import ChartView, View
from arion.ui.kit import theme
from arion.ui.kit.badges import Badge
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas
from arion.ui.panels.landscape import landscape
from arion.ui.panels.map_symbols import (
    MARK_LEGEND,
    MarkLook,
    bystander_sign,
    cloud_sign,
    echo_sign,
    foe_sign,
    hunt_sign,
    lurker_badge,
    mark_sign,
    marked_sign,
    outlined,
    party_sign,
    surface_swatch,
    terrain_sign,
    threat_sign,
    vein_highlight,
)
from arion.ui.panels.senses import draw_volume
from arion.ui.pictures import Pictures
from arion.ui.terrains import DOORWAYS, SOLID
from arion.world.knowledge import Echo, Mark
from arion.world.terrain import VEINS, Terrain

PANEL_CELL = 17  # units a side
LAND_BLOCK = 4  # cells
LEAST_SIGN, LEAST_PLACE = 16, 30  # units a side, in the country
PLACE_CELLS = 2.2  # the height of a place's picture
_WEATHER_ICONS: dict[Weather, str] = {"clear": "loud", "rain": "drop", "mist": "cloud"}
_AROUND = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
_IS_OPEN = np.array([code not in SOLID and code != Terrain.UNKNOWN for code in range(256)])
_IS_SHAPED = np.array([code in SOLID or code in DOORWAYS for code in range(256)])
_MASKERS = get_args(MaskerKind)
_MARK_ORDER = list(MARK_LEGEND)

Stamp = tuple[pygame.Surface, tuple[int, int]]


class MapPositions(NamedTuple):
    at: Cell
    facing: Direction
    foes: tuple[tuple[Cell, Badge, Direction], ...]
    bystanders: tuple[Cell, ...]
    placed: tuple[tuple[Cell, Badge, int], ...]  # noises, each with the number of its makers
    marked: tuple[Cell, ...] = ()  # by wind-ups
    clouds: tuple[CloudView, ...] = ()

    @classmethod
    def of(cls, view: View) -> "MapPositions":
        foes = tuple((foe.at, Badge.of_foe(foe), foe.facing) for foe in view.foes if foe.hostile)
        bystanders = tuple(group.at for group in view.foes if not group.hostile)
        placed = tuple(
            (sound.at, Badge.of_sound(sound), sound.count or 1)
            for sound in view.sounds
            if sound.at and not sound.seen
        )
        marked = tuple(cell for wind_up in view.wind_ups for cell in wind_up.cells)
        return cls(view.at, view.facing, foes, bystanders, placed, marked, view.clouds)


class Conditions(NamedTuple):
    """Of the open country, just here and now."""

    weather: Weather | None
    danger: int
    is_perilous: bool

    @classmethod
    def of(cls, view: View) -> "Conditions | None":
        here = cls(view.weather, view.depth, is_far_above(view.depth, view))
        return here if is_overland(view) else None


class MapStyle(NamedTuple):
    surfaces: Mapping[str, SurfaceKind]
    highlight_veins: bool
    is_country: bool = False


class Projection(NamedTuple):
    """Where a chart was drawn, in pixels."""

    area: pygame.Rect
    origin: tuple[int, int]  # of the cell (0, 0)
    side: int
    scale: float

    def pixels_of(self, cell: Cell) -> pygame.Rect:
        return pygame.Rect(self.origin, (self.side,) * 2).move(
            cell.x * self.side, cell.y * self.side
        )

    def picture_at(self, cell: Cell) -> pygame.Rect:
        """Of a place in the country, which stands on its cell."""
        side = round(max(PLACE_CELLS * self.side, LEAST_PLACE * self.scale))
        picture = pygame.Rect(0, 0, side, side)
        picture.midbottom = self.pixels_of(cell).move(0, side // 10).midbottom
        return picture

    def cell_at(self, units: tuple[int, int]) -> Cell | None:
        x, y = (round(each * self.scale) for each in units)
        if not self.area.collidepoint(x, y):
            return None
        return Cell((x - self.origin[0]) // self.side, (y - self.origin[1]) // self.side)


def draw_chart(
    canvas: Canvas,
    box: Box,
    chart: ChartView,
    party: MapPositions | None,
    centre: tuple[float, float],
    cell: float,
    style: MapStyle,
) -> Projection:
    """With the cell `centre` in the middle of the box, and cells of that many units a side."""
    area = canvas.pixels(box)
    surface = canvas.surface.subsurface(area)
    side, tint = _side(cell, canvas.scale), canvas.assets.tint
    left = round(area.width / 2 - (centre[0] + 0.5) * side)
    top = round(area.height / 2 - (centre[1] + 0.5) * side)
    cells = pygame.Rect(
        -left // side, -top // side, area.width // side + 2, area.height // side + 2
    )
    cells = cells.clip(0, 0, chart.width, chart.height)

    def stamp(sign: pygame.Surface, x: int, y: int) -> Stamp:
        inset = (side - sign.get_width()) // 2
        return sign, (left + x * side + inset, top + y * side + inset)

    drawn = Projection(area, (area.x + left, area.y + top), side, canvas.scale)
    pictures = canvas.assets.pictures
    tiles = _ground(chart, cells, side, canvas, style)
    surface.blits([(sign, (left + x * side, top + y * side)) for sign, x, y in tiles], False)
    for place in sorted(chart.places, key=lambda place: place.at.y):
        if (frame := drawn.picture_at(place.at)).colliderect(area):
            picture = outlined(pictures.get(place.picture, frame.width))
            surface.blit(picture, frame.move(-area.x, -area.y))
    for echo, freshness in chart.echoes:
        is_shown = cells.inflate(2 * echo.radius, 2 * echo.radius).collidepoint(echo.near)
        if is_shown and echo.radius and not _is_accounted_for(echo, chart):
            blot = echo_sign(echo.threat, (2 * echo.radius + 1) * side, tint)
            surface.blit(*stamp(_faded(blot, freshness), *echo.near))
    size = max(side, round(LEAST_SIGN * canvas.scale)) if style.is_country else side
    signs = _signs(chart, cells, side, tint)
    if party:
        hazards = [(cloud_sign(cloud, side, tint), cloud.at) for cloud in party.clouds]
        hazards += [(marked_sign(side, tint), at) for at in party.marked]
        surface.blits([stamp(sign, *at) for sign, at in hazards], False)
        signs |= dict.fromkeys(party.bystanders, bystander_sign(size))
        signs |= {at: threat_sign(badge, size, tint) for at, badge, _ in party.placed}
        signs |= {at: foe_sign(badge, facing, size, tint) for at, badge, facing in party.foes}
        signs.pop(party.at, None)  # so that the party comes last, and lies on top
        signs[party.at] = party_sign(party.facing, size, tint)
    surface.blits([stamp(sign, *at) for at, sign in signs.items()], False)
    for at, _, count in party.placed if party else ():
        if count > 1:
            figure = canvas.assets.fonts.render(f"×{count}", theme.LABEL, theme.INK)
            beside = (left + (at.x + 1.15) * side, top + (at.y + 0.5) * side)
            surface.blit(figure, figure.get_rect(midleft=beside))
    return drawn


def _ground(
    chart: ChartView, cells: pygame.Rect, side: int, canvas: Canvas, style: MapStyle
) -> Iterable[tuple[pygame.Surface, int, int]]:
    """What to lay down, each with the cell of its top left corner."""
    pictures, tint = canvas.assets.pictures, canvas.assets.tint
    if style.is_country:
        # Whole blocks, so that one painting serves for several steps.
        left, top = (edge // LAND_BLOCK * LAND_BLOCK for edge in cells.topleft)
        width, height = ((math.ceil(length / LAND_BLOCK) + 1) * LAND_BLOCK for length in cells.size)
        cells = pygame.Rect(left, top, width, height).clip(0, 0, chart.width, chart.height)
        land = landscape(chart, cells, side, style.surfaces, pictures) if cells else None
        return [(land, *cells.topleft)] if land else []
    # A floor's wash would hide its surface, and a wall's surface its ink.
    return chain(
        _surfaces(chart, cells, side, pictures, style, Terrain.WALL),
        _vein_highlights(chart, cells, side, tint) if style.highlight_veins else (),
        _tiles(chart, cells, side, tint),
        _surfaces(chart, cells, side, pictures, style, Terrain.FLOOR),
    )


def _is_accounted_for(echo: Echo, chart: ChartView) -> bool:
    """A guess adds nothing where a foe of the same threat is known to lurk."""
    near = echo.near.around(echo.radius)
    return any(lurker.threat == echo.threat and lurker.at in near for lurker in chart.lurkers)


def _signs(
    chart: ChartView, cells: pygame.Rect, side: int, tint: theme.Tint
) -> dict[Cell, pygame.Surface]:
    """One for each cell. Whatever matters more takes the place of what matters less."""
    signs = dict.fromkeys(chart.beat, hunt_sign("beat", side, tint))
    marks = [mark for mark in chart.marks if cells.collidepoint(mark.at) and is_inked(mark, chart)]
    pictured = {place.at for place in chart.places}
    for mark in sorted(marks, key=_weight):
        if mark.at in pictured and mark.kind != "note":
            continue
        if mark.kind == "prop" and mark.id in _MASKERS:
            signs[mark.at] = hunt_sign("masker", side, tint)
        elif mark.ours:
            signs[mark.at] = hunt_sign("snare", side, tint)
        else:
            on_a_pillar = chart.terrain(mark.at) is Terrain.PILLAR
            signs[mark.at] = mark_sign(
                MarkLook.of(mark), side, tint, spent=is_spent(mark), on_a_pillar=on_a_pillar
            )
    if chart.prize:
        signs[chart.prize] = hunt_sign("prize", side * 5 // 4, tint)
    signs |= dict.fromkeys(chart.noisemakers, hunt_sign("noisemaker", side, tint))
    for echo, freshness in chart.echoes:
        if not echo.radius:
            signs[echo.near] = _faded(threat_sign(Badge(echo.threat, "ear"), side, tint), freshness)
    return signs | {each.at: threat_sign(lurker_badge(each), side, tint) for each in chart.lurkers}


def _weight(mark: Mark) -> tuple[bool, int]:
    """What is spent, or out of the way, hides nothing else."""
    return not (is_spent(mark) or mark.id == RAISED_GATE), _MARK_ORDER.index(mark.kind)


def _faded(sign: pygame.Surface, freshness: float) -> pygame.Surface:
    faded = sign.copy()
    faded.set_alpha(round(255 * freshness))
    return faded


def is_inked(mark: Mark, chart: ChartView) -> bool:
    """A light is known by its glow before its place is, and a landmark is inked as its pillar."""
    scenery = mark.kind in ("light", "prop") and not (mark.inviting or mark.pulled)
    return not scenery or chart.terrain(mark.at) not in (Terrain.UNKNOWN, Terrain.PILLAR)


def _surfaces(
    chart: ChartView,
    cells: pygame.Rect,
    side: int,
    pictures: Pictures,
    style: MapStyle,
    on: Terrain,
) -> Iterator[tuple[pygame.Surface, int, int]]:
    swatch = cache(partial(surface_swatch, pictures, side=side))
    for at, surface in chart.surfaces.items():
        if cells.collidepoint(at) and chart.terrain(at) is on:
            yield swatch(style.surfaces[surface].texture), *at


def _vein_highlights(
    chart: ChartView, cells: pygame.Rect, side: int, tint: theme.Tint
) -> Iterator[tuple[pygame.Surface, int, int]]:
    for vein in VEINS:
        for index in np.flatnonzero(np.frombuffer(chart.cells, np.uint8) == vein).tolist():
            y, x = divmod(index, chart.width)
            if cells.collidepoint(x, y):
                yield vein_highlight(vein, side, tint), x, y


def _tiles(
    chart: ChartView, cells: pygame.Rect, side: int, tint: theme.Tint
) -> Iterator[tuple[pygame.Surface, int, int]]:
    """The sign of each known cell within those bounds."""
    grid = np.frombuffer(chart.cells, np.uint8).reshape(chart.height, chart.width)
    wider = cells.inflate(2, 2).clip(0, 0, chart.width, chart.height)
    codes = grid[wider.top : wider.bottom, wider.left : wider.right]
    is_open = np.zeros((wider.height + 2, wider.width + 2), np.int32)
    is_open[1:-1, 1:-1] = _IS_OPEN[codes]
    openings = np.zeros(codes.shape, np.int32)
    for bit, (dx, dy) in enumerate(_AROUND):
        openings |= is_open[1 + dy : 1 + dy + wider.height, 1 + dx : 1 + dx + wider.width] << bit
    ys, xs = np.nonzero(codes != Terrain.UNKNOWN)
    looks = (openings * _IS_SHAPED[codes] << 8 | codes)[ys, xs].tolist()
    signs = {look: terrain_sign(Terrain(look & 255), side, tint, look >> 8) for look in set(looks)}
    return zip(
        map(signs.__getitem__, looks),
        (xs + wider.left).tolist(),
        (ys + wider.top).tolist(),
        strict=True,
    )


def cell_on_automap(box: Box, scale: float, party_at: Cell, at: tuple[int, int]) -> Cell:
    """The cell at that point of the panel, which has the party in its middle."""
    side = _side(PANEL_CELL, scale) / scale
    return Cell(
        party_at.x + round((at[0] - box.centerx) / side),
        party_at.y + round((at[1] - box.centery) / side),
    )


def _side(cell: float, scale: float) -> int:
    return max(4, int(cell * scale))


def paint_automap(
    canvas: Canvas,
    chart: ChartView,
    party: MapPositions,
    style: MapStyle,
    conditions: Conditions | None,
) -> None:
    canvas.stone(canvas.box)
    draw_chart(canvas, canvas.box.inset(2), chart, party, party.at, PANEL_CELL, style)
    words = party.facing.capitalize()
    tag = canvas.box.inset(3).cut_bottom(20).cut_right(canvas.width_of(words, theme.LABEL) + 28)
    canvas.fill(tag, theme.BLACK, radius=4)
    canvas.icon(f"facing_{party.facing}", tag.cut_left(22).inset(4), theme.ACCENT)
    canvas.text(words, tag, theme.LABEL, theme.BONE)
    if conditions:
        _draw_conditions(canvas, conditions)


def _draw_conditions(canvas: Canvas, conditions: Conditions) -> None:
    words, body = f"Danger {conditions.danger}", canvas.box.inset(3)
    tag = body.cut_bottom(20).cut_left(canvas.width_of(words, theme.LABEL) + 28)
    colour = theme.ON_STONE.bad if conditions.is_perilous else theme.BONE
    canvas.fill(tag, theme.BLACK, radius=4)
    canvas.icon("skull" if conditions.is_perilous else "sword", tag.cut_left(22).inset(3), colour)
    canvas.text(words, tag, theme.LABEL, colour)
    if weather := conditions.weather:
        tag = body.cut_top(20)
        canvas.fill(tag, theme.BLACK, radius=4)
        canvas.icon(_WEATHER_ICONS[weather], tag.cut_left(22).inset(3), theme.ACCENT)
        canvas.text(weather_in_brief(weather), tag, theme.SMALL._replace(size=15), theme.BONE)


def paint_place(canvas: Canvas, place: str, time: str) -> None:
    canvas.stone(canvas.box)
    body = canvas.box.inset(9, 3)
    canvas.text(place, body.cut_top(23), theme.HEADING._replace(size=17), theme.BONE)
    canvas.text(time, body, theme.SMALL._replace(size=15), theme.ASH)


def paint_ear(canvas: Canvas, volume: int, deaf: bool) -> None:
    """The ear lights up, with an exclamation mark, at the loudest noise."""
    canvas.stone(canvas.box)
    body = canvas.box.inset(5, 6)
    beside = body.cut_right(20)
    if volume:
        canvas.icon("ear", body, theme.ACCENT)
        canvas.icon("alert", beside.copy().cut_top(19), theme.ACCENT)
    else:
        canvas.icon("deaf" if deaf else "ear", body, theme.ON_STONE.bad if deaf else theme.EDGE)
    draw_volume(canvas, beside.cut_bottom(15), volume)
