"""The places that can be travelled to, and how far off each is."""

from collections.abc import Iterator, Mapping

from arion.assist.ground import UNCHARTED, Ground
from arion.assist.overland import Overland, is_far_above, is_overland
from arion.assist.travel import Destination, climbs_between
from arion.core.geometry import Cell
from arion.core.words import capitalised, counted, spaced, with_the
from arion.game.commands import Command, Verb
from arion.game.country_views import PlaceView
from arion.game.game import Game
from arion.game.views import ChartView, KnownLevel, View

TALK, GO_IN = Command(Verb.INTERACT, choice="talk"), Command(Verb.INTERACT, choice="entrance")


def destinations(game: Game) -> list[Destination]:
    """What can be reached on this level, the places of the country, and the other known levels."""
    view, levels = game.view(), game.charts()
    afield = country_of(levels, view.level)
    others = _other_levels(levels, view.level, is_listed=afield is not None)
    return [*_at_hand(game, view), *(places(game, levels, afield) if afield else ()), *others]


def country_of(levels: Mapping[str, KnownLevel], key: str) -> str | None:
    """The key of the known country that this level is, or that its gate opens on."""
    near = (each for each in (key, *levels[key].gates.values()) if each in levels)
    return next((each for each in near if levels[each].kind == "country"), None)


def _at_hand(game: Game, view: View) -> Iterator[Destination]:
    ground = Ground(game.chart())
    barriers = ground.barriers(game.items())
    for place in _on_the_level(view, ground):
        cells = ground.cells(place.cells)
        cells = cells & ground.passable & ~barriers or ground.beside(cells)
        if (route := ground.route(view.at, view.facing, cells, barriers)) is not None:
            yield place._replace(note=counted(len(route), "step") if route else "here")


def _on_the_level(view: View, ground: Ground) -> Iterator[Destination]:
    level, marks = view.level, sorted(ground.chart.marks, key=lambda mark: mark.label)
    for way in (Verb.DOWN, Verb.UP):
        ladders = ground.ladders(down=way is Verb.DOWN)
        yield Destination(f"Ladder {way}", level, tuple(ground.each(ladders)))
    if not is_overland(view):
        yield from houses(level, ground.chart)
    for mark in (mark for mark in marks if mark.kind == "note"):
        yield Destination(capitalised(mark.label), level, (mark.at,), picture=mark.picture)
    if view.area_kind != "town":
        return
    for mark in (mark for mark in marks if mark.kind == "person"):
        label = capitalised(mark.label)
        yield Destination(label, level, (mark.at,), picture=mark.picture, deed=TALK)
    for mark in (mark for mark in marks if mark.kind == "exit" and mark.id):
        label = f"Gate to {with_the(mark.label)}"
        yield Destination(label, level, (mark.at,), picture=mark.picture)


def houses(level: str, chart: ChartView) -> Iterator[Destination]:
    for mark in sorted(chart.marks, key=lambda mark: mark.label):
        if mark.kind == "shop":
            label = capitalised(mark.label)
            yield Destination(label, level, (mark.at,), picture=mark.picture, enter=True)


def places(game: Game, levels: Mapping[str, KnownLevel], country: str) -> list[Destination]:
    """The nearest first. From a town, they are reckoned from its gate."""
    view, chart = game.view(), levels[country].chart
    gates = [at for at, key in levels[country].gates.items() if key == view.level]
    start = view.at if view.level == country else next(iter(gates), None)
    if start is None:
        return []
    ground, found = Ground(chart), []
    land, barriers = Overland(ground, game.content), ground.barriers(game.items())
    for place in (each for each in chart.places if each.at not in gates):
        foot = land.foot_of(ground.cell(place.at), start, barriers)
        route = land.route(start, view.facing, foot, barriers)
        note = _way_there(ground, start, place.at, route)
        found.append((route is None, len(route or ()), bound_for(place, country, view, note)))
    return [place for *_, place in sorted(found, key=lambda each: each[:2])]


def _way_there(ground: Ground, start: Cell, end: Cell, route: list[Cell] | None) -> str:
    if start == end:
        return "here"
    if route is None:
        return f"{start.bearing_to(end)}, no known way"
    steps = counted(max(len(route), 1), "step")
    is_sure = not ground.cells(route) & ground.made_of(UNCHARTED)
    return f"{start.bearing_to(end)}, {steps if is_sure else f'about {steps}'}"


def bound_for(place: PlaceView, country: str, view: View, note: str = "") -> Destination:
    is_perilous = is_far_above(place.danger, view)
    remarks = [place.zone, f"danger {place.danger}", "far above you" if is_perilous else ""]
    return Destination(
        capitalised(place.name),
        country,
        (place.at,),
        note,
        place.picture,
        enter=place.kind == "house",
        deed=GO_IN if place.kind == "adventure" and not place.done else None,
        lies=", ".join(filter(None, remarks)),
        standing=standing(place),
        alias=spaced(place.id),
        is_perilous=is_perilous,
    )


def standing(place: PlaceView) -> str:
    match place.kind:
        case "town":
            return "visited" if place.done else "a town, not yet visited"
        case "adventure":
            return "an adventure, finished" if place.done else "an adventure"
    return ""


def _other_levels(
    levels: Mapping[str, KnownLevel], here: str, *, is_listed: bool
) -> Iterator[Destination]:
    """From the top down, with what lies out of a gate last, unless that `is_listed` already."""
    overland = []
    for key, level in sorted(levels.items(), key=lambda known: known[1].depth):
        if not (climbs := climbs_between(levels, here, key)):
            continue
        ladders = [climb for climb in climbs if not climb.is_gate]
        if not ladders and is_listed:
            continue
        way, is_known = (ladders or climbs)[0].way, all(climb.is_known for climb in climbs)
        legs = [f"{len(ladders)} {way}" if is_known else f"{way}, way unknown"] if ladders else []
        if len(ladders) < len(climbs):
            legs.insert(0 if climbs[0].is_gate else len(legs), "overland")
        place = Destination(level.place, key, note=", then ".join(legs))
        if climbs[-1].is_gate:
            overland.append(place)
        else:
            yield place
    yield from overland
