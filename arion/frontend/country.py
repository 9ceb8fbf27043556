"""The open country in words that both front ends use."""

from collections.abc import Mapping

from arion.content.places import SurfaceKind
from arion.content.vocabulary import Weather
from arion.core.geometry import Cell
from arion.core.words import spaced, with_article
from arion.frontend.surfaces import surface_at
from arion.game.views import ChartView, View
from arion.world.terrain import Terrain

EFFECTS: dict[Weather, str] = {
    "clear": "sound carries far",
    "rain": "sound carries only a third as far as in clear air",
    "mist": "sound carries far, but you see and are seen only close by",
}
_IN_BRIEF: dict[Weather, str] = {
    "clear": "sound carries far",
    "rain": "sounds are drowned",
    "mist": "sight is short, sound far",
}
OMENS: dict[Weather, str] = {
    "clear": "It will clear soon",
    "rain": "Rain is coming",
    "mist": "Mist is coming",
}
# Those that "a wall of" would not suit.
_WALLS = {
    "hedge": "a hedge",
    "thicket": "a thicket",
    "pines": "a stand of pines",
    "reeds": "a bed of reeds",
    "crag": "a crag",
    "ruin_wall": "a ruined wall",
    "town_wall": "a town wall",
    "open_sea": "the open sea",
}


def weather_in_brief(weather: Weather) -> str:
    return f"{weather.capitalize()}: {_IN_BRIEF[weather]}"


def weather_report(view: View) -> str:
    if not view.weather:
        return ""
    coming = f" {OMENS[view.forecast]}." if view.forecast else ""
    return f"{view.weather.capitalize()}: {EFFECTS[view.weather]}.{coming}"


def barrier_name(chart: ChartView, cell: Cell, surfaces: Mapping[str, SurfaceKind]) -> str:
    """Of a wall or a pillar that is more than plain stone. Of anything else, it is ""."""
    kind, terrain = surface_at(chart, cell, surfaces), chart.terrain(cell)
    if terrain is Terrain.PILLAR:
        standing = (m for m in chart.marks if m.at == cell and m.kind in ("prop", "entrance"))
        name = next((m.label for m in standing), None) or (kind and kind.pillar_at(cell))
        return with_article(spaced(name.rpartition(":")[2])) if name else ""
    if kind and terrain is Terrain.WALL:
        return _WALLS.get(kind.id, f"a wall of {kind.name}")
    return ""
