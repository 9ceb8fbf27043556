"""What the party can see, and by what light."""

from collections.abc import Iterable
from typing import NamedTuple

from arion.core.geometry import Cell, Direction
from arion.core.shadows import cells_in_view
from arion.rules.caching import cached
from arion.rules.context import Context, Fighter, Foe
from arion.rules.creatures.profile import profile
from arion.rules.places import clock
from arion.rules.senses.memory import remember
from arion.world.actors import Group
from arion.world.blueprint import Light
from arion.world.level import Level
from arion.world.terrain import OPAQUE

FURTHEST = 12
GLOOM = 2  # cells beyond the light in which walls still loom
MOONLIGHT = 3
IN_MIST = 4  # cells, however good the light
HOODED = 1  # what a hooded light still shows


class Sight(NamedTuple):
    radius: int
    lines: frozenset[Cell]  # nothing stands between, whatever the light
    outlined: frozenset[Cell]  # walls and furniture show
    lit: frozenset[Cell]  # monsters and items show
    blind: bool
    sees_invisible: bool


def view_from(level: Level, origin: Cell, radius: int = FURTHEST) -> frozenset[Cell]:
    return cached(
        level,
        ("view", origin, radius),
        lambda: cells_in_view(level.cells, level.width, origin, radius, OPAQUE),
    )


def is_bright(ctx: Context) -> bool:
    """Whether the whole level is lit just now."""
    level = ctx.level
    is_night = level.night or clock.is_night(ctx.state.turn)
    return level.light == "lit" or (level.light == "sky" and not is_night)


def sight(ctx: Context) -> Sight:
    level, blind, sees_invisible = ctx.level, True, False
    radius = MOONLIGHT if level.light == "sky" and not level.night else 0
    for member in ctx.party.members:
        eyes = profile(ctx.content, member)
        radius = max(radius, min(eyes.light, HOODED) if ctx.party.hooded else eyes.light)
        blind &= "blind" in eyes.traits
        sees_invisible |= "sees_invisible" in eyes.traits
    bright = level.light != "dark" and is_bright(ctx)
    facts = (ctx.party.at, radius, bright, blind, sees_invisible, level.weather == "mist")
    return cached(level, facts, lambda: _look(level, *facts))


def _look(
    level: Level,
    at: Cell,
    radius: int,
    bright: bool,
    blind: bool,
    sees_invisible: bool,
    misty: bool,
) -> Sight:
    lines = view_from(level, at)
    if blind:
        return Sight(0, lines, frozenset(), frozenset(), blind, sees_invisible)
    if misty:
        clear = _look(level, at, radius, bright, blind, sees_invisible, misty=False)
        looming = frozenset(_within(clear.outlined, at, IN_MIST + GLOOM))
        return clear._replace(outlined=looming, lit=frozenset(_within(clear.lit, at, IN_MIST)))
    if bright:
        return Sight(radius, lines, lines, lines, blind, sees_invisible)
    lit: set[Cell] = set()
    for light in lights_near(level, at):
        lit |= lines & view_from(level, light.at, light.radius)
    outlined = set(lines) if level.light == "sky" else set(lit)
    if radius:
        outlined.update(near := _within(lines, at, radius + GLOOM))
        lit.update(_within(near, at, radius))
    return Sight(radius, lines, frozenset(outlined), frozenset(lit), blind, sees_invisible)


def _within(cells: Iterable[Cell], at: Cell, radius: int) -> list[Cell]:
    """As `Cell.is_within` judges, without a call for each."""
    (x, y), limit = at, radius * (radius + 1)
    return [c for c in cells if (dx := c.x - x) * dx + (dy := c.y - y) * dy <= limit]


def lights_near(level: Level, at: Cell) -> list[Light]:
    """The lights that might shine on something in view from there."""
    lights = cached(level, "lights", lambda: [f for f in level.fittings if isinstance(f, Light)])
    return [light for light in lights if at.is_within(light.at, FURTHEST + light.radius)]


def is_dark(ctx: Context) -> bool:
    """Too dark for fine work."""
    return ctx.party.at not in sight(ctx).lit or (ctx.party.hooded and not stands_in_light(ctx))


def stands_in_light(ctx: Context) -> bool:
    """Other than the party's own."""
    level, at = ctx.level, ctx.party.at

    def is_lit() -> bool:
        return any(at in view_from(level, x.at, x.radius) for x in lights_near(level, at))

    return is_bright(ctx) or cached(level, ("lit", at), is_lit)


def light_shown(ctx: Context) -> int:
    """The radius of the party's own light, as others see it."""
    lights = (profile(ctx.content, member).light for member in ctx.party.members)
    return 0 if ctx.party.hooded else max(lights)


def can_see(ctx: Context, group: Group, eyes: Sight | None = None) -> bool:
    eyes = eyes or sight(ctx)
    if eyes.blind or group.at not in eyes.lines or group.state == "disguised":
        return False
    habits = ctx.species(group).habits
    if "invisible" in habits and not eyes.sees_invisible:
        return False
    return group.at in eyes.lit or "glows" in habits


def groups_in_sight(ctx: Context) -> list[Group]:
    """Nearest first."""
    eyes = sight(ctx)
    seen = [g for g in ctx.level.groups if g.at in eyes.lines and can_see(ctx, g, eyes)]
    return sorted(seen, key=lambda group: ctx.party.at.steps_to(group.at))


def if_seen(ctx: Context, fighter: Fighter) -> Fighter | None:
    return None if isinstance(fighter, Foe) and not can_see(ctx, fighter.group) else fighter


def witness(ctx: Context, group: Group, fact: str) -> None:
    """Remembers something of the group's kind, if the party can see the group."""
    memory = ctx.state.knowledge.monsters.get(group.kind)
    is_news = not (memory and fact in memory.facts)
    if is_news and group.at in view_from(ctx.level, ctx.party.at) and can_see(ctx, group):
        remember(ctx, group, fact)


def line_ahead(ctx: Context, length: int, heading: Direction | None = None) -> list[Cell]:
    """The cells straight ahead that a missile or a bolt can cross."""
    line = []
    for distance in range(1, length + 1):
        cell = ctx.party.at.step(heading or ctx.party.facing, distance)
        if ctx.level.terrain(cell) in OPAQUE:
            break
        line.append(cell)
    return line


def first_group_ahead(ctx: Context, length: int) -> Group | None:
    return next(filter(None, map(ctx.level.group_at, line_ahead(ctx, length))), None)


def place_if_seen(ctx: Context, group: Group) -> Cell | None:
    return group.at if can_see(ctx, group) else None
