"""Groups and the party, moved by something other than their own feet."""

from arion.core.geometry import Cell, Direction
from arion.formulas.combat import FRONT_RANK
from arion.formulas.passage import FOOTING, Passages
from arion.rules.combat.interrupting import interrupt, is_unstoppable
from arion.rules.context import Context, Foe, leader_of
from arion.rules.creatures.conditions import inflict
from arion.rules.creatures.harm import after_frailty, wound
from arion.rules.creatures.profile import anyone_has, has, max_hp
from arion.rules.exploring import pits
from arion.rules.exploring.teleporting import set_down
from arion.rules.ground.surfaces import surface_at
from arion.rules.heroes.party import front_rank
from arion.rules.monsters.dispositions import provoke
from arion.rules.senses.naming import the_group
from arion.rules.senses.sight import if_seen, place_if_seen
from arion.world.actors import Group
from arion.world.terrain import WALKABLE, Terrain
from arion.world.wiring import Plate

SLAM = 10  # divides full hit points: what a wall takes
EXPOSED_FOR = 2  # turns
LONGEST_SLIDE = 4  # cells
_MIGHTY = frozenset({"boss", "warden"})
_FIXED = frozenset({"aquatic", "stationary"})
_AT_HOME_IN_WATER = frozenset({"aquatic", "flies", "passes_walls"})


def is_vacant(ctx: Context, cell: Cell) -> bool:
    is_held = cell == ctx.party.at or ctx.level.group_at(cell)
    return ctx.level.terrain(cell) in WALKABLE and not is_held


def has_room_for_party(ctx: Context, cell: Cell) -> bool:
    """A portal takes only those who step on it, so whoever landed there could walk on past it."""
    return not Passages(ctx.level.terrain, ctx.level.fittings).on_step(cell)


def is_fixed(ctx: Context, group: Group) -> bool:
    return not _FIXED.isdisjoint(ctx.species(group).habits)


def can_spring(ctx: Context, group: Group) -> bool:
    """Whether a move of its own can carry it over the floor."""
    return not (is_fixed(ctx, group) or has(ctx.content, group.members[0], "rooted"))


def expose(ctx: Context, group: Group) -> None:
    for monster in group.members[:FRONT_RANK]:
        monster.conditions.pop("exposed", None)
    for number, monster in enumerate(group.members[:FRONT_RANK]):
        if number:  # one line is enough
            monster.conditions["exposed"] = EXPOSED_FOR
        else:
            inflict(ctx, Foe(group, monster), "exposed", EXPOSED_FOR)


def can_be_moved(ctx: Context, group: Group) -> bool:
    """The mighty give way only when they have dropped their guard."""
    habits, leader = ctx.species(group).habits, group.members[0]
    is_planted = not _MIGHTY.isdisjoint(habits) and "exposed" not in leader.conditions
    is_planted |= is_fixed(ctx, group) or is_unstoppable(ctx, group)
    return not (is_planted or has(ctx.content, leader, "steadfast"))


def put_group(ctx: Context, group: Group, cell: Cell) -> None:
    group.came_from, group.at, group.moved_on = group.at, cell, ctx.state.turn
    if group not in ctx.flung:
        ctx.flung.append(group)


def put_party(ctx: Context, cell: Cell) -> None:
    set_down(ctx, cell)
    ctx.happened.flung = True


def catches(ctx: Context, cell: Cell) -> bool:
    """Whether something there keeps a body from flying over it."""
    surface, level = surface_at(ctx, cell), ctx.level
    return bool(level.trap_at(cell) or level.fitting(cell, Plate) or (surface and surface.clings))


def _way(ctx: Context, start: Cell, heading: Direction, cells: int) -> tuple[Cell, Cell | None]:
    """Where a body comes to rest, and the cell that stopped it short, if one did."""
    at, gone = start, 0
    while gone < cells:
        if not is_vacant(ctx, onward := at.step(heading)):
            return at, onward
        if start == ctx.party.at and not has_room_for_party(ctx, onward):
            break
        at, gone = onward, gone + 1
        surface = surface_at(ctx, at)
        if catches(ctx, at):
            break
        if surface and surface.slippery and cells < LONGEST_SLIDE:
            cells = max(cells, gone + 1)
    return at, None


def shove_group(ctx: Context, group: Group, heading: Direction, cells: int) -> None:
    name = the_group(ctx, group)
    provoke(ctx, group)
    if not can_be_moved(ctx, group):
        ctx.tell("foe_unmoved", at=place_if_seen(ctx, group), who=name)
        return
    interrupt(ctx, group)
    at, obstacle = _way(ctx, group.at, heading, cells)
    if at != group.at:
        put_group(ctx, group, at)
        ctx.tell("foe_shoved", at=place_if_seen(ctx, group), who=name)
    if not obstacle or obstacle == ctx.party.at:
        return
    if ctx.level.terrain(obstacle) is Terrain.PIT and pits.would_fall(ctx, group):
        pits.swallow(ctx, group, obstacle)
        return
    habits = ctx.species(group).habits
    sinks = _AT_HOME_IN_WATER.isdisjoint(habits) and {"unique", "warden"}.isdisjoint(habits)
    if sinks and ctx.level.terrain(obstacle) is Terrain.DEEP_WATER:
        ctx.tell("foe_sinks", at=obstacle, who=name)
        for monster in group.members[:FRONT_RANK]:
            wound(ctx, Foe(group, monster), monster.hp, "deep water")
        return
    for struck in filter(None, (group, ctx.level.group_at(obstacle))):
        slam(ctx, struck)


def slam(ctx: Context, group: Group, times: int = 1) -> None:
    foe = leader_of(group)
    share = SLAM if _MIGHTY.isdisjoint(ctx.species(group).habits) else 2 * SLAM
    amount = -(-times * foe.monster.max_hp // share)
    if if_seen(ctx, foe):
        ctx.tell("foe_slammed", to=foe, who=the_group(ctx, group, 1), amount=amount)
    wound(ctx, foe, amount, "a wall")
    expose(ctx, group)


def shove_party(ctx: Context, heading: Direction, cells: int, cause: str) -> None:
    if anyone_has(ctx, "steadfast"):
        ctx.tell("stood_firm")
        return
    at, obstacle = _way(ctx, ctx.party.at, heading, cells)
    if obstacle and ctx.level.terrain(obstacle) is Terrain.PIT:
        at, obstacle = obstacle, None
    if obstacle and not ctx.level.group_at(obstacle) and ctx.level.terrain(obstacle) in FOOTING:
        at, obstacle = obstacle if has_room_for_party(ctx, obstacle) else at, None  # deep water
    if at != ctx.party.at:
        ctx.tell("shoved")
        put_party(ctx, at)
    if obstacle and not ctx.level.group_at(obstacle) and front_rank(ctx):
        member = ctx.rng.choice(front_rank(ctx))
        amount = after_frailty(ctx, member, max(1, max_hp(ctx.content, member) // (2 * SLAM)))
        ctx.tell("slammed", to=member, amount=amount)
        wound(ctx, member, amount, cause)
