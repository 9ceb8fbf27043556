"""Bringing monster groups into a level."""

from functools import lru_cache

from arion.content.catalogue import Content
from arion.content.monsters import MonsterKind
from arion.content.vocabulary import Family
from arion.core.geometry import DIRECTIONS, Cell
from arion.core.rng import Rng
from arion.rules.context import Context
from arion.rules.items.loot import at_depth
from arion.rules.senses.sight import view_from
from arion.world.actors import Group, Monster
from arion.world.level import Level
from arion.world.state import GameState
from arion.world.terrain import Terrain

LARGEST_GROUP = 6

WORTHY_RANK = 85  # per cent of the way up the groups of its depth, by their experience
WORTHY_TIMES, LESS_PER_DEPTH, LEAST_TIMES = 2.5, 0.07, 1.4  # that; deep monsters need less help
FIRST_LEVEL_TIMES = 1.5
FAIR_SHARE = 0.7  # of a worthy group's experience, which a kind must be able to muster
MORE_PER_COMPANION, LESS_PER_LEVEL, LEAST_MORE = 60, 2, 20  # per cent
_LONERS = frozenset({"unique", "stationary", "warden", "peaceful", "breeds"})


def roll_kind(
    content: Content,
    rng: Rng,
    depth: int,
    *,
    family: Family | None = None,
    in_water: bool = False,
    uniques: bool = False,
    worthy: bool = False,
) -> MonsterKind | None:
    kinds = [
        (kind, weight)
        for kind, weight in at_depth(content.monsters.values(), depth)
        if family is None or family in kind.families
        if "boss" not in kind.habits and (uniques or "unique" not in kind.habits)
    ]
    swimmers = [option for option in kinds if "aquatic" in option[0].habits]
    options = swimmers if in_water and swimmers else [k for k in kinds if k not in swimmers]
    if worthy:
        least = FAIR_SHARE * _worthy_experience(content, depth) / LARGEST_GROUP
        options = [o for o in options if o[0].experience >= least or _stays_apart(o[0])] or options
    return rng.weighted(options) if options else None


def new_monster(rng: Rng, kind: MonsterKind) -> Monster:
    hp = max(1, kind.hit_points.roll(rng))
    return Monster(kind=kind.id, hp=hp, max_hp=hp)


@lru_cache(maxsize=64)
def _worthy_experience(content: Content, depth: int) -> float:
    """What a group has to be worth, to be a fight at that depth."""
    kinds = (kind for kind, _ in at_depth(content.monsters.values(), depth))
    worths = sorted(
        kind.experience * kind.group.mean for kind in kinds if "unique" not in kind.habits
    )
    times = max(WORTHY_TIMES - LESS_PER_DEPTH * depth, LEAST_TIMES)
    usual = worths[len(worths) * WORTHY_RANK // 100] if worths else 0
    return usual * (times if depth > 1 else FIRST_LEVEL_TIMES)


def _gives_no_chance(kind: MonsterKind) -> bool:
    """More of what strikes unheard, or paralyses, would be a death and not a fight."""
    effects = (effect for attack in kind.attacks for effect in attack.effects)
    paralyses = any(getattr(effect, "condition", None) == "paralysis" for effect in effects)
    return paralyses or "ambushes" in kind.habits


def _stays_apart(kind: MonsterKind) -> bool:
    return bool(kind.disguise) or not _LONERS.isdisjoint(kind.habits)


def band_size(
    state: GameState,
    content: Content,
    rng: Rng,
    kind: MonsterKind,
    depth: int,
    *,
    worthy: bool = False,
) -> int:
    """A party is heard coming, and monsters that can walk gather in greater numbers to meet it.

    The weak ones near the top need the most company. The `worthy` come in numbers enough to matter.
    """
    count = kind.group.roll(rng)
    companions = sum(not member.stays for member in state.party.members[1:])
    if _stays_apart(kind):
        return count
    if worthy and kind.experience and not _gives_no_chance(kind):
        enough = round(_worthy_experience(content, depth) / kind.experience)
        count = max(count, min(enough, LARGEST_GROUP))
    if not companions:
        return count
    more = max(MORE_PER_COMPANION - LESS_PER_LEVEL * depth, LEAST_MORE)
    return count + (count * companions * more + rng.below(100)) // 100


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
