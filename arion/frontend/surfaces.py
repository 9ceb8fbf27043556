"""What covers a cell, as far as the chart knows."""

from collections.abc import Mapping

from arion.content.places import SurfaceKind
from arion.core.geometry import Cell
from arion.game.views import ChartView


def surface_at(
    chart: ChartView, cell: Cell, surfaces: Mapping[str, SurfaceKind]
) -> SurfaceKind | None:
    return surfaces.get(chart.surfaces.get(cell, ""))
