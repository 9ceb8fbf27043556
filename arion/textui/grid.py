"""The automap as rows of signs."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from arion.assist.ground import Ground
from arion.assist.overland import is_overland
from arion.core.geometry import Cell
from arion.core.words import capitalised, counted
from arion.frontend.marks import CRACK, RAISED_GATE, TRAPDOOR, is_spent
from arion.game.country_views import PlaceView
from arion.textui.foes import GUARD, SLEEPER
from arion.textui.surroundings import TERRAIN_NAMES, Surroundings, Treachery
from arion.textui.things import is_masker
from arion.world.knowledge import Mark, MarkKind
from arion.world.terrain import Terrain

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
_SLEEPER, _GUARD = ("Z", SLEEPER), ("G", GUARD)
_BEAT, _PRIZE = ("B", "the warden's beat"), ("P", "the prize")
_MASKER, _LURE = ("D", "a din that drowns noises"), ("R", "your lure")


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
        signs |= {at: _FLOORS[kind] for at in floors if (kind := around.loudness(at))}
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
