"""The automap as a list of places, and the journeys to them."""

from collections.abc import Iterator

from arion.assist.destinations import country_of, destinations, houses
from arion.assist.ground import Ground
from arion.assist.overland import is_overland
from arion.assist.travel import Destination
from arion.core.geometry import Cell
from arion.core.words import capitalised, counted
from arion.frontend.marks import HELD
from arion.game.game import Game
from arion.textui import country
from arion.textui.foes import GUARD, SLEEPER, THREATS
from arion.textui.ground import clouds, patches
from arion.textui.menu import Choice
from arion.textui.speech import sentence
from arion.textui.surroundings import TERRAIN_NAMES, Surroundings
from arion.textui.things import is_scenery
from arion.world.knowledge import Mark, MarkKind
from arion.world.terrain import RICH_VEINS, Terrain

NEARBY = 12  # steps, beyond which the small things of a country are not listed
_LANDMARKS = RICH_VEINS | {Terrain.GATE}
_WORTH_A_WALK: tuple[MarkKind, ...] = ("item", "chest", "lever", "sign", "exit", "teleporter")


def places(game: Game, around: Surroundings) -> list[str]:
    """Each with where it lies, and how long the known way to it is."""
    view, chart, ground = around.view, around.chart, Ground(around.chart)
    if is_overland(view):
        lines = country.known_places(game) or ["You know of no places here."]
        lines += around.things(mark for mark in chart.marks if mark.kind == "note")
        advice = (
            "Type travel and a name to walk to one, things for what is near, or grid for a drawing."
        )
        return [*lines, *clouds(around), *_dangers(around), advice]
    barriers = ground.barriers(game.items())
    known = [*around.ladders(), *_nearest_of_each(around.pits(), view.at)]
    known += [(around.name_of(m), m.at) for m in chart.marks if not is_scenery(m)]
    known += [("your lure", cell) for cell in chart.noisemakers]
    known += [(TERRAIN_NAMES[chart.terrain(c)], c) for c in ground.each(ground.made_of(_LANDMARKS))]
    if edge := ground.route(view.at, view.facing, ground.edges(), barriers):
        known.append(("the nearest unexplored way", edge[-1]))
    lines = [f"Known places in {view.place}:" if known else "You know of no places here."]
    for name, cell in sorted(known, key=lambda place: view.at.steps_to(place[1])):
        goal = ground.cell(cell) & ground.passable & ~barriers or ground.beside(ground.cell(cell))
        route = ground.route(view.at, view.facing, goal, barriers)
        walk = "no known way" if route is None else counted(len(route), "step")
        is_straight = route is not None and len(route) <= view.at.steps_to(cell)
        line = f"{name}, {around.where(cell)}"
        lines.append(sentence(line if is_straight else f"{line}; {walk}"))
    lines += [*clouds(around), *patches(around), *_dangers(around), *country.known_places(game)]
    return [*lines, "Type travel to walk to one, or grid for a drawing."]


def _nearest_of_each(pits: list[tuple[str, Cell]], at: Cell) -> list[tuple[str, Cell]]:
    """A chasm is many pits, and needs telling of only where it is closest."""
    cells = {cell for _, cell in pits}
    return [
        (name, cell)
        for name, cell in pits
        if all(at.steps_to(each) > at.steps_to(cell) for each in cells & {*cell.neighbours()})
    ]


def _dangers(around: Surroundings) -> Iterator[str]:
    view, chart = around.view, around.chart
    for lurker in sorted(chart.lurkers, key=lambda lurker: view.at.steps_to(lurker.at)):
        name = SLEEPER if lurker.asleep else GUARD
        parts = [name, around.where(lurker.at), THREATS.get(lurker.threat)]
        yield sentence(", ".join(filter(None, parts)))
    if chart.beat:
        yield _beat(around)
    placed = {lurker.at for lurker in chart.lurkers}
    for echo, _ in sorted(chart.echoes, key=lambda pair: -pair[1]):
        age = view.turn - echo.turn
        when = f"{counted(age, 'turn')} ago" if age else "just now"
        where = f"roughly {around.where(echo.near)}" if echo.radius else around.where(echo.near)
        if echo.radius or echo.near not in placed:
            parts = [f"{echo.noise} heard {when}", where, THREATS.get(echo.threat)]
            yield sentence(", ".join(filter(None, parts)))


def _beat(around: Surroundings) -> str:
    """By its two ends, and where it passes nearest."""
    cells = around.chart.beat
    nearest = min(cells, key=around.view.at.steps_to)
    if is_overland(around.view):
        return f"The nearest known beat of a rider passes {around.where(nearest)}."
    if len(cells) == 1:
        return f"The warden's beat passes {around.where(nearest)}."
    far = max(cells, key=nearest.steps_to)
    near = max(cells, key=far.steps_to)
    passing = "" if nearest == near else f" It passes nearest at {around.where(nearest)}."
    return (
        f"The warden's beat, of which you know {len(cells)} cells, runs from "
        f"{around.where(near)} to {around.where(far)}.{passing}"
    )


def journeys(game: Game, around: Surroundings) -> list[Choice[Destination]]:
    """The window's list, and the things that its player would point at on the map."""
    view, listed = around.view, destinations(game)
    choices = [Choice(p, p.label, note=country.about(p), family=p.alias) for p in listed]
    taken = {cell for p in listed if p.level == view.level and not p.enter for cell in p.cells}
    for mark in sorted(around.chart.marks, key=lambda mark: view.at.steps_to(mark.at)):
        is_worth_it = mark.kind in _WORTH_A_WALK or mark.inviting or _can_be_pressed(mark)
        if mark.at in taken and mark.kind in ("person", "exit", "prop"):
            continue
        if is_overland(view) and view.at.steps_to(mark.at) > NEARBY:
            continue
        if is_worth_it and mark.at != view.at:
            label = capitalised(around.name_of(mark))
            place = Destination(label, view.level, (mark.at,))
            choices.append(Choice(place, label, note=around.where(mark.at)))
    return choices


def far_houses(game: Game) -> list[Choice[Destination]]:
    """Those of the other towns, which are too many to list but can be named."""
    levels, here = game.charts(), game.view().level
    towns = levels[afield].gates.values() if (afield := country_of(levels, here)) else ()
    return [
        Choice(house, f"{house.label} in {levels[key].place}")
        for key in towns
        if key in levels and key != here
        for house in houses(key, levels[key].chart)
    ]


def _can_be_pressed(mark: Mark) -> bool:
    return mark.kind == "plate" and (mark.id == HELD or not mark.pulled)
