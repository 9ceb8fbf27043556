"""Bringing monster groups into a level."""

from arion.content.catalogue import Content
from arion.content.monsters import MonsterKind
from arion.content.vocabulary import Family
from arion.core.geometry import DIRECTIONS, Cell
from arion.core.rng import Rng
from arion.rules.context import Context
from arion.rules.items.loot import at_depth
from arion.rules.monsters.bands import LARGEST_GROUP, can_be_worthy
from arion.rules.senses.sight import view_from
from arion.world.actors import Group, Monster
from arion.world.level import Level
from arion.world.state import GameState
from arion.world.terrain import Terrain

NATIVE_SPAN = 3  # levels by which a region's own monster may be beneath the danger
_ROOTED = frozenset({"stationary", "aquatic", "ambushes"})


def natives(content: Content, region: str | None, depth: int) -> list[tuple[MonsterKind, int]]:
    """What chance may pick there, with its weight."""
    if not (region and (named := content.regions[region].monsters)):
        return at_depth(content.monsters.values(), depth)
    kinds = [content.monsters[kind] for kind in named]
    return [(kind, 1) for kind in kinds if depth - NATIVE_SPAN <= kind.level <= depth + 1]


def roll_kind(
    content: Content,
    rng: Rng,
    depth: int,
    *,
    family: Family | None = None,
    in_water: bool = False,
    uniques: bool = False,
    worthy: bool = False,
    walks: bool = False,
    region: str | None = None,
) -> MonsterKind | None:
    kinds = [
        (kind, weight)
        for kind, weight in natives(content, region, depth)
        if family is None or family in kind.families
        if "boss" not in kind.habits and (uniques or "unique" not in kind.habits)
        if not (walks and (kind.disguise or _ROOTED.intersection(kind.habits)))
    ]
    swimmers = [option for option in kinds if "aquatic" in option[0].habits]
    options = swimmers if in_water and swimmers else [k for k in kinds if k not in swimmers]
    if worthy:
        options = [o for o in options if can_be_worthy(content, o[0], depth)] or options
    return rng.weighted(options) if options else None


def is_accounted_for(state: GameState, kind: MonsterKind, level: Level) -> bool:
    """Whether it is a unique that is dead, in flight, or on some level already."""
    alive = (group.kind for each in (level, *state.levels.values()) for group in each.groups)
    return "unique" in kind.habits and kind.id in (*state.slain, *state.fugitives, *alive)


def new_monster(rng: Rng, kind: MonsterKind) -> Monster:
    hp = max(1, kind.hit_points.roll(rng))
    return Monster(kind=kind.id, hp=hp, max_hp=hp)


def spawn(
    state: GameState,
    level: Level,
    rng: Rng,
    kind: MonsterKind,
    at: Cell,
    count: int = 0,
    *,
    asleep: bool = False,
) -> Group:
    count = max(1, min(count or kind.group.roll(rng), LARGEST_GROUP))
    members = [new_monster(rng, kind) for _ in range(count)]
    group = Group(
        id=state.next_group,
        kind=kind.id,
        at=at,
        members=members,
        full_hp=sum(member.hp for member in members),
        state="disguised" if kind.disguise else "asleep" if asleep else "busy",
        facing=rng.choice(DIRECTIONS),
    )
    state.next_group += 1
    level.groups.append(group)
    return group


def is_clear(ctx: Context, cell: Cell) -> bool:
    """Plain floor, with nobody on it and nothing that stepping there would set off."""
    level = ctx.level
    return (
        level.terrain(cell) is Terrain.FLOOR
        and cell != ctx.party.at
        and not level.group_at(cell)
        and not level.trap_at(cell)
        and not any(fitting.at == cell for fitting in level.fittings)
    )


def clear_cell_near(ctx: Context, centre: Cell, radius: int) -> Cell | None:
    cells = sorted(cell for cell in view_from(ctx.level, centre, radius) if is_clear(ctx, cell))
    return ctx.rng.choice(cells) if cells else None


def cell_out_of_sight(ctx: Context, tries: int = 40) -> Cell | None:
    level = ctx.level
    for _ in range(tries):
        cell = level.cell(ctx.rng.below(len(level.cells)))
        if is_clear(ctx, cell) and cell not in view_from(level, ctx.party.at):
            return cell
    return None
