"""A caster and the escort that stands between it and the party."""

from collections.abc import Iterable

from arion.content.catalogue import Content
from arion.core.geometry import Cell
from arion.core.rng import Rng
from arion.rules.monsters.bands import escorted_sizes
from arion.rules.monsters.spawning import spawn
from arion.world.actors import Group
from arion.world.level import Level
from arion.world.state import GameState
from arion.world.terrain import Terrain


def add_escort(
    state: GameState, content: Content, level: Level, rng: Rng, group: Group, cells: Iterable[Cell]
) -> Group | None:
    """On the first of those cells that is clear. The group is thinned, to make one worthy fight."""
    kind = content.monsters[group.kind]
    at = next((cell for cell in cells if _is_clear(level, cell)), None)
    if not (kind.escort and at):
        return None
    guards = content.monsters[kind.escort]
    sizes = escorted_sizes(state, content, rng, kind, guards, level.danger)
    if not sizes:
        return None
    del group.members[sizes[0] :]
    group.full_hp = sum(member.hp for member in group.members)
    return spawn(state, level, rng, guards, at, sizes[1], asleep=group.state == "asleep")


def _is_clear(level: Level, cell: Cell) -> bool:
    is_fitted = any(fitting.at == cell for fitting in level.fittings)
    is_held = level.group_at(cell) or level.trap_at(cell) or level.chest_at(cell)
    return level.terrain(cell) is Terrain.FLOOR and not (is_fitted or is_held)
