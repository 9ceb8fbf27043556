"""Open pits: where they lead, and what becomes of those who go in."""

from collections.abc import Callable

from arion.core.dice import Dice
from arion.core.flood import Costs, Flood
from arion.core.geometry import Cell
from arion.formulas.passage import FOOTING, Passages
from arion.rules.context import Context, Journey
from arion.rules.creatures.harm import after_frailty, take_away, wound
from arion.rules.creatures.profile import anyone_has, max_hp
from arion.rules.items.pack import lay
from arion.rules.monsters.credit import give_credit
from arion.rules.places.areas import floors_away
from arion.rules.places.exits import journey_through
from arion.rules.senses.naming import the_group
from arion.rules.senses.sight import can_see
from arion.world.actors import Group
from arion.world.level import Level
from arion.world.terrain import WALKABLE, Terrain

FALL = Dice(2, 8)  # per cent of full hit points; a fall never kills
LONGEST_CLIMB = 64  # steps
_CLIMBING = Costs(dict.fromkeys(FOOTING | {Terrain.PIT}, 1))
_STAYS_UP = frozenset({"flies", "passes_walls", "unique", "warden", "boss"})


def way_down(ctx: Context, cell: Cell) -> Journey | None:
    """None if the pit has a bottom on this level."""
    level = ctx.level
    if way := Passages(level.terrain, level.fittings).under_pit(cell):
        return journey_through(ctx, way)
    below = floors_away(ctx.state, ctx.content, level.place, 1)
    return below and Journey(below)


def brink(ctx: Context, cell: Cell) -> Cell:
    """The nearest firm ground, on the side from which the party came if that is as near."""
    level, passages = ctx.level, Passages(ctx.level.terrain, ctx.level.fittings)
    came_from = next((at for at in reversed(level.trail) if at != cell), ctx.party.at)
    firm = (at for at in level.find(*WALKABLE) if not passages.on_step(at))
    climb = _climb_from(level, cell)
    return min(firm, key=lambda at: (climb(at), came_from.steps_to(at)), default=cell)


def _climb_from(level: Level, pit: Cell) -> Callable[[Cell], int]:
    """How far off a cell is. Any that lies beyond a wall or a gate is further than all the rest."""
    steps = Flood(level.cells, level.width, pit, LONGEST_CLIMB, _CLIMBING)
    return lambda at: (
        far if (far := steps.distance(at)) is not None else LONGEST_CLIMB + pit.steps_to(at)
    )


def fall(ctx: Context) -> None:
    journey = way_down(ctx, ctx.party.at)
    ctx.tell("fell" if journey else "fell_and_climbed_out")
    for member in [] if anyone_has(ctx, "feather_fall") else ctx.party.members:
        hurt = -(-max_hp(ctx.content, member) * FALL.roll(ctx.rng) // 100)
        wound(ctx, member, min(after_frailty(ctx, member, hurt), member.hp - 1), "a fall")
    ctx.journey = journey


def would_fall(ctx: Context, group: Group) -> bool:
    return _STAYS_UP.isdisjoint(ctx.species(group).habits)


def swallow(ctx: Context, group: Group, pit: Cell) -> None:
    """The winged and the mighty get to the brink, and so does whatever the rest have stolen."""
    if not would_fall(ctx, group):
        level = ctx.level
        free = (at for at in level.find(*WALKABLE) if at != ctx.party.at and not level.group_at(at))
        group.at = min(free, key=_climb_from(level, pit), default=pit)
        return
    if can_see(ctx, group):
        ctx.tell("foe_falls", at=pit, who=the_group(ctx, group))
    for item in group.loot:
        lay(ctx, item, brink(ctx, pit))
    give_credit(ctx, group, "half")
    take_away(ctx, group)
