"""The automap: what has been seen, felt or divined of a level."""

from collections.abc import Container, Iterable, Iterator
from typing import NamedTuple

from arion.core.geometry import Cell
from arion.core.words import spaced
from arion.rules.caching import cached
from arion.rules.context import Context
from arion.rules.senses import fixtures
from arion.rules.senses.fixtures import wall_of
from arion.rules.senses.naming import an_item, apparent_id, item_picture
from arion.rules.senses.sight import Sight, lights_near, sight, view_from
from arion.world import blueprint as drawn
from arion.world.items import Item
from arion.world.knowledge import Mark, MarkKind
from arion.world.level import Level
from arion.world.placement import Wired
from arion.world.terrain import Terrain
from arion.world.wiring import Trapdoor

LOOSE: tuple[MarkKind, ...] = ("item", "chest", "trap", "monster")


def chart_terrain(level: Level, cells: Iterable[Cell]) -> None:
    truth, known, width = level.cells, level.chart.terrain, level.width
    secret, wall = int(Terrain.SECRET_DOOR), int(Terrain.WALL)
    for x, y in cells:
        code = truth[y * width + x]
        known[y * width + x] = wall if code == secret else code


def add_marks(level: Level, marks: Iterable[Mark]) -> None:
    for mark in marks:
        on_cell = level.chart.marks.setdefault(level.index(mark.at), [])
        if mark not in on_cell:
            on_cell.append(mark)


def erase_marks(level: Level, indices: Iterable[int], kinds: Container[MarkKind]) -> None:
    marks = level.chart.marks
    for index in indices:
        marks[index] = [mark for mark in marks[index] if mark.kind not in kinds]
        if not marks[index]:
            del marks[index]


def survey(ctx: Context) -> None:
    """Brings the automap up to date with what is in sight, and with what can be felt."""
    level, at, eyes = ctx.level, ctx.party.at, sight(ctx)
    marks = level.chart.marks
    scene = cached(level, ("scene", at, eyes), lambda: _chart_scene(level, at, eyes))
    for index in marks.keys() & scene.indices:
        kept = ("note",) if level.cell(index) in scene.lit else ("note", *LOOSE)
        marks[index] = [mark for mark in marks[index] if mark.kind in kept]
        if not marks[index]:
            del marks[index]
    add_marks(
        level, [*fixed_marks(ctx, scene.outlined), *loose_marks(ctx, scene.lit), *scene.lights]
    )
    if level.chart.sensed_until and ctx.state.turn >= level.chart.sensed_until:
        level.chart.sensed_until = 0
        erase_marks(level, list(marks), ["monster"])


class _Scene(NamedTuple):
    outlined: frozenset[Cell]
    indices: set[int]  # of those
    lit: frozenset[Cell]
    lights: list[Mark]


def _chart_scene(level: Level, at: Cell, eyes: Sight) -> _Scene:
    """The part of a survey that need not be done again until the terrain changes."""
    outlined = eyes.outlined | {at}
    chart_terrain(level, [*outlined, *filter(level.contains, at.neighbours())])
    # A light round the corner is known by what it shines on.
    lights = [
        _light_mark(level, light)
        for light in lights_near(level, at)
        if not outlined.isdisjoint(view_from(level, light.at, light.radius))
    ]
    return _Scene(outlined, {y * level.width + x for x, y in outlined}, eyes.lit | {at}, lights)


def loose_marks(ctx: Context, cells: Container[Cell]) -> Iterator[Mark]:
    """What lies about, and shows only in the light."""
    level = ctx.level
    for index, pile in level.piles.items():
        if (at := level.cell(index)) in cells:
            yield from (_item_mark(ctx, at, item) for item in pile)
    for chest in level.chests:
        if chest.at in cells:
            yield _furniture(chest.at, "chest")
    for trap in level.traps:
        if trap.found and trap.at in cells:
            name = ctx.content.traps[trap.kind].name
            picture = f"traps/{ctx.content.traps[trap.kind].picture or trap.kind}"
            yield Mark(trap.at, "trap", name, picture, id=trap.kind, ours=trap.ours)
    for group in level.groups:
        if group.state == "disguised" and group.at in cells:
            guise = ctx.species(group).disguise or "bones"
            prop = drawn.Prop(at=group.at, kind=guise)
            yield _furniture(group.at, guise) if guise == "chest" else fixtures.prop_mark(ctx, prop)


def _item_mark(ctx: Context, at: Cell, item: Item) -> Mark:
    name, picture = an_item(ctx, item), item_picture(ctx, item)
    return Mark(at, "item", name, picture, id=apparent_id(ctx, item), count=item.count)


def fixed_marks(ctx: Context, cells: Container[Cell]) -> Iterator[Mark]:
    """What is built in, and shows wherever the walls do."""
    level = ctx.level
    for shop in level.shops:
        if shop.at in cells:
            kind, wall = ctx.content.shops[shop.kind], wall_of(level, shop.at, shop.facing)
            yield Mark(shop.at, "shop", kind.name, kind.emblem, wall, id=shop.kind)
    for fitting in level.fittings:
        if fitting.at in cells and (mark := _fitting_mark(ctx, fitting)):
            yield mark
    yield from (mark for mark in fixtures.raised_gates(level) if mark.at in cells)


def _fitting_mark(ctx: Context, fitting: drawn.Fitting) -> Mark | None:
    level, at = ctx.level, fitting.at
    match fitting:
        case drawn.Sign(text=text, facing=facing):
            return Mark(at, "sign", text, "things/signpost", wall_of(level, at, facing))
        case drawn.Light():
            return _light_mark(level, fitting)
        case drawn.Lock(label=label) if level.terrain(at) is not Terrain.SECRET_DOOR:
            return Mark(at, "lock", f"{label} lock", "things/padlock", id=label)
        case Wired():
            return fixtures.mark_of(ctx, fitting)
        case drawn.Teleporter():
            return Mark(at, "teleporter", "teleporter", "things/teleporter")
        case drawn.Exit(area=area) if area in ctx.content.areas:
            return Mark(at, "exit", ctx.content.areas[area].name, "things/archway", id=area)
        case drawn.Entrance(adventure=adventure, kind=kind):
            look = fixtures.prop_mark(ctx, drawn.Prop(at=at, kind=kind))
            return Mark(at, "entrance", look.label, look.picture, id=adventure)
        case drawn.Exit() if level.terrain(at) is Terrain.FLOOR and not level.fitting(at, Trapdoor):
            return Mark(at, "exit", "way out", "things/archway")
        case drawn.Masker(kind=kind):
            return _furniture(at, kind)
    return None


def _furniture(at: Cell, kind: str) -> Mark:
    return Mark(at, "chest" if kind == "chest" else "prop", spaced(kind), f"things/{kind}", id=kind)


def _light_mark(level: Level, light: drawn.Light) -> Mark:
    return cached(level, light, lambda: _new_light_mark(level, light))


def _new_light_mark(level: Level, light: drawn.Light) -> Mark:
    if light.bare:
        return Mark(light.at, "light", "glow", "", radius=light.radius, id="glow")
    wall = wall_of(level, light.at, light.facing)
    name = "wall_torch" if wall else "brazier"
    return Mark(light.at, "light", spaced(name), f"things/{name}", wall, light.radius, id=name)
