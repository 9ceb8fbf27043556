"""The automap: as a list of places, and as rows of signs."""

from collections.abc import Iterator

from arion.assist.ground import Ground
from arion.assist.travel import Destination, destinations
from arion.core.geometry import Cell
from arion.core.words import capitalised
from arion.game.game import Game
from arion.textui.menu import Choice
from arion.textui.speech import counted, sentence
from arion.textui.surroundings import SCENERY, TERRAIN_NAMES, Surroundings, thing_name
from arion.world.knowledge import MarkKind
from arion.world.terrain import Terrain

PARTY, FOE, NOISE = "@", "M", "!"
_SIGNS: dict[MarkKind, tuple[str, str]] = {
    "sign": ("?", "a sign"),
    "plate": ("_", "a pressure plate"),
    "lever": ("L", "a lever"),
    "lock": ("K", "a lock"),
    "teleporter": ("T", "a teleporter"),
    "exit": ("X", "a way out"),
    "shop": ("H", "a doorstep"),
    "note": ("N", "your note"),
    "item": ("i", "an item"),
    "chest": ("C", "a chest"),
    "trap": ("^", "a trap"),
    "monster": (FOE, "a monster"),
}
_LANDMARKS = frozenset({Terrain.GATE, Terrain.RICH_MAGMA, Terrain.RICH_QUARTZ})
_WORTH_A_WALK: tuple[MarkKind, ...] = ("item", "chest", "lever", "sign", "exit", "teleporter")


def places(game: Game, around: Surroundings) -> list[str]:
    """Each with where it lies, and how long the known way to it is."""
    view, chart, ground = around.view, around.chart, Ground(around.chart)
    barriers = ground.barriers(game.items())
    known = around.ladders()
    known += [(thing_name(m), m.at) for m in chart.marks if m.kind not in SCENERY]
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
    for echo, _ in sorted(chart.echoes, key=lambda pair: -pair[1]):
        age = view.turn - echo.turn
        when = f"{counted(age, 'turn')} ago" if age else "just now"
        lines.append(sentence(f"{echo.noise} heard {when}, roughly {around.where(echo.near)}"))
    return [*lines, "Type travel to walk to one, or grid for a drawing."]


def journeys(game: Game, around: Surroundings) -> list[Choice[Destination]]:
    """The window's list, and the things that its player would point at on the map."""
    view = around.view
    choices = [Choice(place, place.label, note=place.note) for place in destinations(game)]
    for mark in sorted(around.chart.marks, key=lambda mark: view.at.steps_to(mark.at)):
        if mark.kind in _WORTH_A_WALK and mark.at != view.at:
            label = capitalised(thing_name(mark))
            place = Destination(label, view.level, (mark.at,))
            choices.append(Choice(place, label, note=around.where(mark.at)))
    return choices


def grid(around: Surroundings, radius: int | None = None) -> Iterator[str]:
    """North is up. The legend holds only the signs that were used."""
    view, chart = around.view, around.chart
    ground = Ground(chart)
    known = ground.each(ground.made_of(frozenset(Terrain) - {Terrain.UNKNOWN}))
    signs = {at: (chart.terrain(at).glyph, TERRAIN_NAMES[chart.terrain(at)]) for at in known}
    signs |= {echo.near: (NOISE, "a noise, roughly") for echo, _ in chart.echoes}
    for kind, sign in _SIGNS.items():
        signs |= {mark.at: sign for mark in chart.marks if mark.kind == kind}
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
    for y in rows:
        yield "".join(signs.get(Cell(x, y), " ")[0] for x in columns)
    yield "Legend: " + ", ".join(f"{sign} is {name}" for sign, name in sorted(set(signs.values())))
