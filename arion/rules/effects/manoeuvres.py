"""Effects on where the two sides stand, what they are about, and the ground between them."""

from arion.content import effects
from arion.content.vocabulary import Family
from arion.core.geometry import Cell
from arion.formulas.combat import ACTION
from arion.rules.combat import interrupting
from arion.rules.context import Context, Foe
from arion.rules.creatures.profile import has, profile
from arion.rules.effects.use import RANGE, Use, allies_of, level_of, origin, targets
from arion.rules.ground import clouds, shoving, surfaces
from arion.rules.monsters.dispositions import provoke, shake_off
from arion.rules.monsters.spawning import clear_cell_near
from arion.rules.monsters.states import stir
from arion.rules.senses.naming import the_group
from arion.rules.senses.sight import can_see, first_group_ahead, line_ahead, view_from
from arion.world.actors import Group
from arion.world.level import Trap
from arion.world.terrain import WALKABLE, Terrain

BAFFLED_FOR = 2  # turns
MOST_SNARES = 3  # on a level; the oldest falls apart
FETCHING_RANGE = 16  # cells
_ALOOF = frozenset({"ambushes", "aquatic", "boss", "peaceful", "stationary", "warden"})


def _groups(
    ctx: Context, use: Use, reach: effects.Reach, only: Family | None = None
) -> list[Group]:
    reached = targets(ctx, use, "group" if reach == "foe" else reach, only)
    return list(dict.fromkeys(one.group for one in reached if isinstance(one, Foe)))


def shove(ctx: Context, effect: effects.Shove, use: Use) -> bool:
    source, quarters = origin(ctx, use), 0 if effect.cells > 0 else 2
    if isinstance(use.user, Foe) and not isinstance(use.victim, Foe):
        if not use.missed and not use.splashed:
            heading = source.direction_to(ctx.party.at).turned(quarters)
            shoving.shove_party(ctx, heading, abs(effect.cells), use.cause)
        return not use.missed
    groups = _groups(ctx, use, effect.on)
    for group in (group for group in reversed(groups) if group.members):
        heading = source.direction_to(group.at).turned(quarters)
        shoving.shove_group(ctx, group, heading, abs(effect.cells))
    return bool(groups)


def dash(ctx: Context, effect: effects.Dash, use: Use) -> bool:
    """Nobody dashes into a trap that they know of."""
    user, start = use.user, origin(ctx, use)
    facing = start.direction_to(ctx.party.at) if isinstance(user, Foe) else ctx.party.facing
    heading, at = facing if effect.cells > 0 else facing.opposite, start
    if has(ctx.content, user.monster if isinstance(user, Foe) else ctx.hero, "rooted"):
        return False
    for _ in range(abs(effect.cells)):
        trap = ctx.level.trap_at(onward := at.step(heading))
        if not shoving.is_vacant(ctx, onward) or (trap and trap.found and not trap.ours):
            break
        at = onward
    if at == start:
        return False
    if isinstance(user, Foe):
        user.group.came_from, user.group.at = start, at
        return can_see(ctx, user.group)
    ctx.tell("dashed" if effect.cells > 0 else "sprang_back", by=user)
    shoving.put_party(ctx, at)
    return True


def swap(ctx: Context, effect: effects.Swap, use: Use) -> bool:
    party = ctx.party
    group = use.user.group if isinstance(use.user, Foe) else ctx.level.group_at(ctx.ahead)
    if not group:
        return False
    if effect.with_ally:
        ally = engaged_ally(ctx, group) if isinstance(use.user, Foe) else None
        if ally:
            ctx.tell(
                "foe_steps_in", at=ally.at, who=the_group(ctx, group, 1), whom=the_group(ctx, ally)
            )
            interrupting.drop_plan(ctx, ally)
            group.at, ally.at = ally.at, group.at
        return ally is not None
    terrains = {ctx.level.terrain(cell) for cell in (group.at, party.at)}
    is_fixed = {"stationary", "aquatic"} & set(ctx.species(group).habits)
    if use.missed or is_fixed or group.at.steps_to(party.at) != 1 or not terrains <= WALKABLE:
        return False
    ctx.tell("traded_places", who=the_group(ctx, group))
    there = group.at
    interrupting.interrupt(ctx, group)
    shoving.put_group(ctx, group, party.at)
    shoving.put_party(ctx, there)
    party.facing = there.direction_to(group.at)
    return True


def engaged_ally(ctx: Context, group: Group) -> Group | None:
    """One of another kind, for which the group could step in."""
    if group.at.steps_to(ctx.party.at) == 1:
        return None
    for ally in allies_of(ctx, group):
        is_between = ally.at.steps_to(group.at) == ally.at.steps_to(ctx.party.at) == 1
        is_free = ctx.level.terrain(ally.at) in WALKABLE and shoving.can_be_moved(ctx, ally)
        if is_between and is_free and ally.kind != group.kind:
            return ally
    return None


def interrupt(ctx: Context, effect: effects.Interrupt, use: Use) -> bool:
    broken = [interrupting.interrupt(ctx, group) for group in _groups(ctx, use, effect.on)]
    return any(broken)


def rout(ctx: Context, effect: effects.Rout, use: Use) -> bool:
    """They come back. The lifeless feel no fear, but what is meant for their family alone."""
    groups = _groups(ctx, use, effect.on, effect.only)
    for group in groups:
        name, habits = the_group(ctx, group), ctx.species(group).habits
        is_bold = not effect.only and "fear" in profile(ctx.content, group.members[0]).wards
        if is_bold or {"boss", "warden", "stationary"} & set(habits) or not shake_off(group):
            provoke(ctx, group)
            ctx.tell("unaffected", at=group.at, who=name)
        else:
            provoke(ctx, group)
            interrupting.drop_plan(ctx, group)
            group.is_routed = stir(group, "fright")
            ctx.tell("foe_flees", at=group.at, who=name)
    return bool(groups)


def vanish(ctx: Context, effect: effects.Vanish, use: Use) -> bool:
    if isinstance(use.user, Foe):
        return False
    near = view_from(ctx.level, ctx.party.at, RANGE)
    ctx.tell("vanished", by=use.user)
    for group in [g for g in ctx.level.groups if g.state == "hunting" and g.at in near]:
        if shake_off(group):
            interrupting.drop_plan(ctx, group)
            stir(group, "calm")
            group.facing = group.at.direction_to(ctx.party.at).opposite
            group.energy = -BAFFLED_FOR * ACTION
        elif can_see(ctx, group):
            ctx.tell("not_fooled", at=group.at, who=the_group(ctx, group))
    return True


def help_for(ctx: Context, group: Group) -> Group | None:
    idle = (
        other
        for other in ctx.level.groups
        if other.state in ("asleep", "busy") and other.attitude not in ("ignores", "helps")
        if _ALOOF.isdisjoint(ctx.species(other).habits)
        if other.at.steps_to(group.at) <= FETCHING_RANGE
    )
    return min(idle, key=lambda other: other.at.steps_to(group.at), default=None)


def fetch(ctx: Context, effect: effects.Fetch, use: Use) -> bool:
    if not isinstance(use.user, Foe) or not (others := help_for(ctx, use.user.group)):
        return False
    runner = group = use.user.group
    if len(group.members) > 1:
        if not (at := clear_cell_near(ctx, group.at, 1)):
            return False
        member = group.members.pop()
        group.full_hp -= member.max_hp
        runner = Group(
            id=ctx.state.next_group, kind=group.kind, at=at, members=[member], full_hp=member.max_hp
        )
        runner.generation = group.generation
        runner.credit, runner.attitude = group.credit, group.attitude
        runner.recovering = dict(group.recovering)
        ctx.state.next_group += 1
        ctx.level.groups.append(runner)
    runner.fetching = others.id
    stir(runner, "fright")
    ctx.tell("foe_runs_for_help", at=runner.at, who=the_group(ctx, runner, 1))
    return True


def _enemy_cell(ctx: Context, use: Use) -> Cell:
    if use.victim:
        return surfaces.place_of(ctx, use.victim)
    if isinstance(use.user, Foe):
        return use.user.group.at if use.splashed else ctx.party.at
    group = first_group_ahead(ctx, RANGE)
    return group.at if group else [ctx.party.at, *line_ahead(ctx, 3)][-1]


def spread(ctx: Context, effect: effects.Spread, use: Use) -> bool:
    centre = origin(ctx, use) if effect.at == "self" else _enemy_cell(ctx, use)
    cells = surfaces.patch(ctx.level, centre, effect.radius)
    if effect.at == "foe" and use.cells:
        cells = list(use.cells)
    elif effect.at == "foe" and origin(ctx, use) in cells and origin(ctx, use) != centre:
        cells.remove(origin(ctx, use))
    laid = bool(effect.surface and surfaces.lay(ctx, effect.surface, cells))
    cloud = ctx.content.clouds.get(effect.cloud or "")
    return bool(cloud and clouds.raise_cloud(ctx, cloud, cells, level_of(ctx, use))) or laid


def snare_site(ctx: Context) -> Cell | None:
    level = ctx.level
    sites = (
        c for c in (ctx.ahead, ctx.party.at) if level.terrain(c) in (Terrain.FLOOR, Terrain.WATER)
    )
    return next(
        (cell for cell in sites if not level.group_at(cell) and not level.trap_at(cell)), None
    )


def lay(ctx: Context, effect: effects.Lay, use: Use) -> bool:
    level, at = ctx.level, snare_site(ctx)
    if isinstance(use.user, Foe) or not at:
        return False
    for old in [trap for trap in level.traps if trap.ours][: 1 - MOST_SNARES]:
        level.traps.remove(old)
    level.traps.append(Trap(at, effect.trap, found=True, ours=True))
    ctx.tell("trap_laid", by=use.user, at=at, trap=ctx.content.traps[effect.trap].name)
    return True
