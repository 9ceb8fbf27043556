"""What the signs and colours on the full map mean."""

import pygame

from arion.content.places import SurfaceKind
from arion.core.geometry import Direction
from arion.core.words import capitalised
from arion.game.views import ChartView
from arion.ui.kit.canvas import Canvas
from arion.ui.panels.automap import MapStyle, is_inked
from arion.ui.panels.land_looks import land_legend
from arion.ui.panels.map_symbols import figure_legend, legend, mark_legend, surface_swatch

SIDE = 18  # units


def map_legend(
    canvas: Canvas, chart: ChartView, facing: Direction, style: MapStyle
) -> dict[str, pygame.Surface]:
    side, tint, pictures = round(SIDE * canvas.scale), canvas.assets.tint, canvas.assets.pictures
    if style.is_country:
        grounds = {(chart.terrain(at), surface) for at, surface in chart.surfaces.items()}
        return {
            **figure_legend(facing, side, tint),
            **mark_legend((mark for mark in chart.marks if is_inked(mark, chart)), side, tint),
            **land_legend(grounds, style.surfaces, side, pictures),
        }
    signs = legend(chart, facing, side, tint)
    for kind in map(style.surfaces.__getitem__, sorted(set(chart.surfaces.values()))):
        signs[capitalised(surface_name(kind))] = surface_swatch(pictures, kind.texture, side)
    return signs


def surface_name(kind: SurfaceKind) -> str:
    return f"{'loud' if kind.din > 0 else 'quiet'} {kind.name}" if kind.din else kind.name
