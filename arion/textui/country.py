"""Out of doors: the weather, the road, far landmarks, and the places of the country."""

from collections.abc import Iterator

from arion.assist.destinations import country_of, places
from arion.assist.overland import is_far_above, is_overland
from arion.assist.travel import Destination
from arion.core.geometry import DIRECTIONS, Cell
from arion.core.words import capitalised, listed, with_the
from arion.frontend.country import weather_report
from arion.frontend.ways import quarter
from arion.game.country_views import LandmarkView
from arion.game.game import Game
from arion.game.views import View
from arion.textui.speech import sentence
from arion.textui.surroundings import Surroundings
from arion.textui.things import is_town_gate

MOST_LANDMARKS = 5
_AT_ITS_FOOT = 3  # cells


def setting(around: Surroundings) -> Iterator[str]:
    """For a look."""
    view = around.view
    if is_overland(view):
        warning = ", far above you" if is_far_above(view.depth, view) else ""
        yield f"Open country, danger {view.depth}{warning}."
    yield weather_report(view)
    yield road(around)
    yield landmarks(around, MOST_LANDMARKS)
    if view.area_kind == "town":  # it is as much looked for as a ladder
        yield from around.things(m for m in around.chart.marks if is_town_gate(m))


def road(around: Surroundings) -> str:
    """Which ways it runs from here, or else where it is nearest."""
    at = around.view.at
    if not is_overland(around.view):
        return ""
    if around.is_road(at):
        ways = [around.way(way) for way in DIRECTIONS if around.is_road(at.step(way))]
        return f"The road runs {listed(ways)}." if ways else ""
    nearest = min(filter(around.is_road, around.chart.surfaces), key=at.steps_to, default=None)
    return f"The nearest road is {around.where(nearest)}." if nearest else "You know of no road."


def road_news(was: View, around: Surroundings) -> str:
    """On coming to it, and at each bend, fork and end."""
    view = around.view
    if (was.level, was.at) == (view.level, view.at) or not around.is_road(view.at):
        return ""
    ways = {way for way in DIRECTIONS if around.is_road(view.at.step(way))}
    is_along = was.level == view.level and was.at.steps_to(view.at) == 1 and around.is_road(was.at)
    return "" if is_along and ways == {view.facing, view.facing.opposite} else road(around)


def landmarks(around: Surroundings, most: int | None = None) -> str:
    view = around.view
    if not is_overland(view):
        return ""
    nearest = sorted(view.landmarks, key=lambda each: view.at.steps_to(each.at))[:most]
    sights = (f"{_name(around, each)}, {_way_to(around, each.at)}" for each in nearest)
    return f"Landmarks: {'; '.join(sights)}." if nearest else ""


def _name(around: Surroundings, landmark: LandmarkView) -> str:
    towns = (place for place in around.chart.places if place.kind == "town")
    town = next((each for each in towns if each.at.is_within(landmark.at, _AT_ITS_FOOT)), None)
    name = with_the(landmark.name)
    return f"{name} of {capitalised(town.name)}" if town else name


def _way_to(around: Surroundings, cell: Cell) -> str:
    view = around.view
    bearing = view.at.bearing_to(cell)
    way = quarter(bearing, view.facing) if around.relative else bearing
    return f"{view.at.steps_to(cell)} {way}"


def about(place: Destination) -> str:
    """All that there is to say after its name."""
    return "; ".join(filter(None, [place.note, place.standing, place.lies]))


def known_places(game: Game) -> list[str]:
    levels, here = game.charts(), game.view().level
    if not (country := country_of(levels, here)):
        return []
    lines = [sentence(f"{each.label}, {about(each)}") for each in places(game, levels, country)]
    whence = "" if here == country else ", from the gate"
    return [f"Known places on {with_the(levels[country].place)}{whence}:", *lines] if lines else []
