"""The automap: as a list of places, and as rows of signs."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from arion.assist.destinations import country_of, destinations, houses
from arion.assist.ground import Ground
from arion.assist.overland import is_overland
from arion.assist.travel import Destination
from arion.core.geometry import Cell
from arion.core.words import capitalised, counted
from arion.frontend.marks import CRACK, HELD, RAISED_GATE, TRAPDOOR, is_spent
from arion.game.country_views import PlaceView
from arion.game.game import Game
from arion.textui import country
from arion.textui.ground import clouds, patches
from arion.textui.menu import Choice
from arion.textui.speech import sentence
from arion.textui.surroundings import (
    TERRAIN_NAMES,
    THREATS,
    Surroundings,
    Treachery,
    is_masker,
    is_scenery,
)
from arion.world.knowledge import Mark, MarkKind
from arion.world.terrain import Terrain

NEARBY = 12  # steps, beyond which the small things of a country are not listed
PARTY, FOE, NOISE = "@", "M", "!"
_SIGNS: dict[MarkKind, tuple[str, str]] = {
    "sign": ("?", "a sign"),
    "plate": ("_", "a pressure plate"),
    "lever": ("L", "a lever"),
    "lock": ("K", "a lock"),
    "teleporter": ("T", "a teleporter"),
    "exit": ("X", "a way out"),
    "entrance": ("A", "the way in to an adventure"),
    "shop": ("H", "a doorstep"),
    "note": ("N", "your note"),
    "item": ("i", "an item"),
    "chest": ("C", "a chest"),
    "trap": ("^", "a trap"),
    "person": ("p", "a person"),
    "monster": (FOE, "a monster"),
}
_FIXTURES = {
    "button": ("b", "a button"),
    "alcove": ("a", "an alcove"),
    "riddle": ("r", "a stone face"),
    "keen_ear": ("e", "a stone ear"),
    "dull_ear": ("e", "a stone ear"),
    TRAPDOOR: ("v", "a trapdoor"),
    RAISED_GATE: ("-", "a raised gate"),
    CRACK: ("k", "beside a cracked wall"),
}
_MECHANISM, _INVITING, _SPENT = ("y", "a mechanism"), ("u", "worth a try"), ("s", "used up")
_FLOORS = {"loud": ("x", "loud floor"), "quiet": ("q", "quiet floor")}
_ROAD, _SEA, _WOOD = (";", "road"), ("W", "deep water"), ("&", "trees, hedges or reeds")
_COUNTRY_WALLS = {"open_sea": _SEA} | dict.fromkeys(("hedge", "thicket", "pines", "reeds"), _WOOD)
_TREACHEROUS: dict[Treachery, tuple[str, str]] = {
    "dead": ("d", "dead ground"),
    "clinging": ("w", "clinging floor"),
    "slippery": ("o", "slippery floor"),
    "flammable": ("f", "flammable floor"),
}
_OUR_TRAP, _MARKED = ("t", "your trap"), ("m", "marked by a wind-up")
_FIRE, _FUMES, _MIST = ("F", "fire"), ("g", "a harmful cloud"), ("c", "a harmless cloud")
_SLEEPER, _GUARD = ("Z", "a sleeper"), ("G", "a foe that keeps its place")
_BEAT, _PRIZE = ("B", "the warden's beat"), ("P", "the prize")
_MASKER, _LURE = ("D", "a din that drowns noises"), ("R", "your lure")
_LANDMARKS = frozenset({Terrain.GATE, Terrain.RICH_MAGMA, Terrain.RICH_QUARTZ})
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
        _, name = _SLEEPER if lurker.asleep else _GUARD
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


def _sign_of_use(mark: Mark) -> tuple[str, str] | None:
    if mark.kind not in ("fixture", "prop"):
        return None
    if is_spent(mark):
        return _SPENT
    if mark.kind == "fixture":
        return _FIXTURES.get(mark.id, _MECHANISM)
    return _INVITING if mark.inviting else None


def _lie_of_the_land(around: Surroundings, cells: Iterable[Cell]) -> dict[Cell, tuple[str, str]]:
    """Nearly all of its ground is loud or quiet, and signs for that would hide the roads."""
    chart, signs = around.chart, {}
    for at in cells:
        terrain = chart.terrain(at)
        if around.is_road(at):
            signs[at] = _ROAD
        elif terrain is Terrain.FLOOR:
            signs[at] = (terrain.glyph, "open ground")
        elif terrain is Terrain.PILLAR:
            signs[at] = (terrain.glyph, "a tree, a stone or a landmark")
        elif terrain is Terrain.WALL:
            crag = (terrain.glyph, "a crag or a wall")
            signs[at] = _COUNTRY_WALLS.get(chart.surfaces.get(at, ""), crag)
    return signs


def _numbered(around: Surroundings) -> Iterator[tuple[str, PlaceView]]:
    """The towns, from the nearest. Any that are left over keep the sign of a way out."""
    towns = (place for place in around.chart.places if place.kind == "town")
    nearest = sorted(towns, key=lambda place: around.view.at.steps_to(place.at))
    return zip("1234567890Y", nearest, strict=False)


def grid(around: Surroundings, radius: int | None = None) -> Iterator[str]:
    """North is up. The legend holds only the signs that were used."""
    view, chart = around.view, around.chart
    ground = Ground(chart)
    known = ground.each(ground.made_of(frozenset(Terrain) - {Terrain.UNKNOWN}))
    signs = {at: (chart.terrain(at).glyph, TERRAIN_NAMES[chart.terrain(at)]) for at in known}
    if is_overland(view):
        signs |= _lie_of_the_land(around, signs)
    else:
        floors = (at for at in chart.surfaces if chart.terrain(at) is Terrain.FLOOR)
        signs |= {at: _FLOORS[din] for at in floors if (din := around.din(at))}
    signs |= {at: _TREACHEROUS[peril] for at in chart.surfaces if (peril := around.treachery(at))}
    signs |= {echo.near: (NOISE, "a noise, roughly") for echo, _ in chart.echoes}
    signs |= dict.fromkeys(chart.beat, _BEAT)
    signs |= {mark.at: _MASKER for mark in chart.marks if is_masker(mark)}
    for mark in (*chart.marks, *around.cracks()):
        if sign := _sign_of_use(mark):
            signs[mark.at] = sign
    for kind, sign in _SIGNS.items():
        signs |= {mark.at: sign for mark in chart.marks if mark.kind == kind}
    signs |= {place.at: (key, capitalised(place.name)) for key, place in _numbered(around)}
    signs |= {mark.at: _OUR_TRAP for mark in chart.marks if mark.ours}
    signs |= dict.fromkeys(chart.noisemakers, _LURE) | (
        {chart.prize: _PRIZE} if chart.prize else {}
    )
    signs |= {c.at: _FIRE if c.burns else _FUMES if c.harmful else _MIST for c in view.clouds}
    signs |= {at: _MARKED for wind_up in view.wind_ups for at in wind_up.cells if at in signs}
    signs |= {lurker.at: _SLEEPER if lurker.asleep else _GUARD for lurker in chart.lurkers}
    signs |= {foe.at: _SIGNS["monster"] for foe in view.foes}
    signs[view.at] = (PARTY, "you")
    if radius is not None:
        signs = {
            at: sign
            for at, sign in signs.items()
            if max(abs(at.x - view.at.x), abs(at.y - view.at.y)) <= radius
        }
    columns = range(min(at.x for at in signs), max(at.x for at in signs) + 1)
    rows = range(min(at.y for at in signs), max(at.y for at in signs) + 1)
    yield (
        f"{counted(len(rows), 'row')} of {len(columns)}, north at the top. You are in row "
        f"{rows.index(view.at.y) + 1}, column {columns.index(view.at.x) + 1}, facing {view.facing}."
    )
    lines = ("".join(signs.get(Cell(x, y), " ")[0] for x in columns) for y in rows)
    for is_blank, run in groupby(lines, str.isspace):
        alike = list(run)
        is_gap = is_blank and len(alike) > 1 and is_overland(view)
        yield from [f"({len(alike)} rows unknown)"] if is_gap else alike
    yield "Legend: " + ", ".join(f"{sign} is {name}" for sign, name in sorted(set(signs.values())))
