"""Sound, both ways: what the party hears of monsters, and what monsters hear of the party.

A loudness is the number of open cells that a noise carries.
"""

from functools import lru_cache
from typing import NamedTuple

from arion.core.flood import Costs, Flood
from arion.core.geometry import Cell
from arion.rules.context import Context
from arion.rules.creatures.profile import items_in_use, profile
from arion.rules.monsters.dispositions import is_hostile
from arion.rules.senses.memory import memory_of
from arion.rules.senses.naming import a_monster, monsters_name, the_group
from arion.rules.senses.sight import anyone_has, cached, can_see
from arion.world.actors import Group
from arion.world.knowledge import Echo
from arion.world.level import Level
from arion.world.terrain import OPAQUE, ROCK, SHUT_DOORS, Terrain

FURTHEST = 30
DOOR_DAMPING, ROCK_DAMPING = 4, 9

FOOTSTEPS, SPLASHING, AGGRAVATION = 4, 3, 10
DOOR, FIGHTING, LURE, DIGGING, BASHING, SHOUT = 5, 7, 10, 12, 14, 18

VOLUMES = ("faint", "soft", "loud", "very loud")
CELLS_PER_VOLUME = 3
WAKING_PER_CELL = 8  # per cent, for each cell that a noise could have carried further
FORGOTTEN_AFTER = 25  # turns: then a noise counts as new, and its mark has left the automap
ECHO_BLOCK, ECHO_RADIUS = 4, 3

_OPEN: dict[int, int] = {terrain: 1 for terrain in Terrain if terrain not in OPAQUE}
_UNMUFFLED = Costs(_OPEN)
_SOUND = Costs(_OPEN | dict.fromkeys(SHUT_DOORS, DOOR_DAMPING) | dict.fromkeys(ROCK, ROCK_DAMPING))


class Heard(NamedTuple):
    group: Group
    distance: int
    volume: int  # from 1 to 4


def _spread(level: Level, origin: Cell, costs: Costs = _SOUND) -> Flood:
    return cached(
        level, (costs, origin), lambda: Flood(level.cells, level.width, origin, FURTHEST, costs)
    )


def keenness(ctx: Context) -> int | None:
    """How much further than usual the party's best ears reach; None if all are deaf."""
    ears = (profile(ctx.content, member) for member in ctx.party.members)
    return max((one.hearing for one in ears if "deaf" not in one.traits), default=None)


def listen(ctx: Context) -> list[Heard]:
    """Loudest first."""
    extra = keenness(ctx)
    if extra is None:
        return []
    heard, spread = [], _spread(ctx.level, ctx.party.at)
    for group in ctx.level.groups:
        distance = spread.distance(group.at)
        if distance is not None and (loudness := _loudness(ctx, group)):
            if distance > loudness + extra:
                continue
            volume = min(1 + (loudness + extra - distance) // CELLS_PER_VOLUME, len(VOLUMES))
            heard.append(Heard(group, distance, volume))
    return sorted(heard, key=lambda one: (-one.volume, one.distance))


def _loudness(ctx: Context, group: Group) -> int:
    kind = ctx.species(group)
    if group.mood == "disguised" or ("ambushes" in kind.habits and group.mood != "hunting"):
        return 0
    return kind.loudness // 2 if group.mood == "asleep" else kind.loudness


def carries_to_party(ctx: Context, source: Cell, loudness: int) -> bool:
    extra, distance = keenness(ctx), _spread(ctx.level, ctx.party.at).distance(source)
    return extra is not None and distance is not None and distance <= loudness + extra


def is_muffled(ctx: Context, heard: Heard) -> bool:
    return _spread(ctx.level, ctx.party.at, _UNMUFFLED).distance(heard.group.at) != heard.distance


def source_name(ctx: Context, group: Group) -> str | None:
    """Rangers name every noise; others, those that they have heard a monster make."""
    memory = ctx.state.knowledge.monsters.get(group.kind)
    if not ((memory and memory.noise_known) or anyone_has(ctx, "beast_lore")):
        return None
    kind = ctx.species(group)
    return monsters_name(kind) if len(group.members) > 1 else a_monster(kind)


def caption(ctx: Context, heard: Heard) -> str:
    source, bearing = source_name(ctx, heard.group), ctx.party.at.bearing_to(heard.group.at)
    words = f"{VOLUMES[heard.volume - 1]} {ctx.species(heard.group).noise} to the {bearing}"
    return f"{words} ({source})" if source else words


def note_sounds(ctx: Context, in_sight: list[Group]) -> None:
    """Tells of each new noise, marks the automap, and learns the voices of monsters in sight."""
    turn, chart = ctx.state.turn, ctx.level.chart
    echoes = {(e.near, e.noise): e for e in chart.echoes if turn - e.turn < FORGOTTEN_AFTER}
    for heard in listen(ctx):
        group, kind = heard.group, ctx.species(heard.group)
        is_new = group.noticed_on is None or turn - group.noticed_on >= FORGOTTEN_AFTER
        group.noticed_on = turn
        if group in in_sight:
            memory_of(ctx, group).noise_known = True
        elif "peaceful" not in kind.habits and group.attitude not in ("ignores", "helps"):
            near = _roughly(group.at)
            echoes[near, kind.noise] = Echo(near, ECHO_RADIUS, kind.noise, turn)
            if is_new:
                ctx.tell("noise_heard", noise=caption(ctx, heard))
    chart.echoes = list(echoes.values())


@lru_cache(maxsize=4096)
def _roughly(cell: Cell) -> Cell:
    return Cell(*(n // ECHO_BLOCK * ECHO_BLOCK + ECHO_BLOCK // 2 for n in cell))


def footsteps(ctx: Context, *, known_only: bool = False) -> int:
    """The loudness of the party on the move: its noisiest member, and one for each other."""
    loudest = 0
    for member in ctx.party.members:
        figures = profile(ctx.content, member, known_only=known_only)
        din = sum(ctx.kind(item).din for item in items_in_use(ctx.content, member))
        din += AGGRAVATION * ("aggravates" in figures.traits)
        loudest = max(loudest, FOOTSTEPS + din - figures.stealth)
    wading = ctx.level.terrain(ctx.party.at) is Terrain.WATER
    return loudest + len(ctx.party.members) - 1 + SPLASHING * wading


def make_noise(ctx: Context, loudness: int, at: Cell | None = None) -> None:
    """Wakes sleepers, and draws those awake to where the noise was."""
    at = at or ctx.party.at
    spread, (x, y) = _spread(ctx.level, at), at
    for group in ctx.level.groups:
        kind = ctx.species(group)
        reach = loudness + kind.hearing
        if abs(group.at.x - x) + abs(group.at.y - y) > reach:
            continue
        distance = spread.distance(group.at)
        if distance is None or distance > reach or group.mood in ("disguised", "fleeing"):
            continue
        if group.mood == "asleep":
            if not ctx.rng.percent((reach - distance + 1) * WAKING_PER_CELL):
                continue
            group.mood = "roaming"
            if can_see(ctx, group):
                ctx.tell("monster_wakes", at=group.at, who=the_group(ctx, group))
        if is_hostile(ctx, group) and "ambushes" not in kind.habits:
            group.mood = "hunting"
        if group.mood == "hunting":
            group.goal = at
