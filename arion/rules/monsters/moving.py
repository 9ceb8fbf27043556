"""How groups get about: towards a goal, away from the party, or nowhere in particular."""

from functools import cache

from arion.content.vocabulary import Habit
from arion.core.flood import Costs, Flood
from arion.core.geometry import DIRECTIONS, Cell
from arion.rules.caching import cached
from arion.rules.context import Context
from arion.rules.creatures.profile import has
from arion.rules.exploring import doors
from arion.rules.ground.clouds import cloud_at
from arion.rules.senses import hearing, noise
from arion.rules.senses.sight import sight, witness
from arion.world.actors import Group
from arion.world.blueprint import Lock
from arion.world.terrain import ROCK, SHUT_DOORS, WALKABLE, WATERS, Terrain

TRACKING_RANGE = 32
CHANGE_OF_HEADING = 25  # per cent
SHUTTING_CHANCE = 60  # of a secret door
DOOR_BREAKING_CHANCE = 50  # with one spike; each further one divides it

_WALKING: dict[int, int] = dict.fromkeys(WALKABLE, 1)
_WAYS: dict[str, dict[int, int]] = {
    "passes_walls": dict.fromkeys(Terrain, 1),
    "tunnels": _WALKING | dict.fromkeys(SHUT_DOORS, 1) | dict.fromkeys(ROCK, 3),
    "aquatic": dict.fromkeys(WATERS, 1),
    "opens_doors": _WALKING | dict.fromkeys(SHUT_DOORS, 2),
    "breaks_doors": _WALKING | dict.fromkeys(SHUT_DOORS, 2),
    "walks": _WALKING,
}
_COSTS = {way: Costs(costs) for way, costs in _WAYS.items()}


@cache
def _way(habits: tuple[Habit, ...]) -> str:
    return next((way for way in _WAYS if way in habits), "walks")


def can_cross(habits: tuple[Habit, ...], terrain: Terrain, *, locked: bool, jammed: bool) -> bool:
    """Whether a monster with those habits gets through such a cell, given time."""
    way = _way(habits)
    is_stuck = locked or (jammed and way != "tunnels" and "breaks_doors" not in habits)
    is_barred = terrain in SHUT_DOORS and is_stuck and way != "passes_walls"
    return terrain in _WAYS[way] and not is_barred


class Crowd:
    """Moves the groups of a level for one turn, keeping track of the cells that are taken."""

    def __init__(self, ctx: Context) -> None:
        self.ctx, self.level = ctx, ctx.level
        self.recount()

    def recount(self) -> None:
        """After anything that may have summoned, slain or teleported."""
        self.taken = {group.at for group in self.level.groups} | {self.ctx.party.at}

    def approach(self, group: Group, goal: Cell) -> bool:
        """Whether there is a way there, even if it is blocked just now."""
        steps = self._paths_to(goal, _way(self.ctx.species(group).habits)).nearer(group.at)
        for cell in steps:
            if self.step(group, cell):
                break
        return bool(steps)

    def has_way(self, group: Group, goal: Cell) -> bool:
        return bool(self._paths_to(goal, _way(self.ctx.species(group).habits)).nearer(group.at))

    def retreat(self, group: Group) -> bool:
        party = self.ctx.party.at
        nearer = self._paths_to(party, "walks").nearer(group.at)
        ways = [cell for cell in group.at.neighbours() if cell not in nearer]
        return any(self.step(group, cell) for cell in self.ctx.rng.shuffled(ways))

    def stagger(self, group: Group) -> None:
        self.step(group, group.at.step(self.ctx.rng.choice(DIRECTIONS)))

    def roam(self, group: Group) -> None:
        """Idlers leave doors and rock alone, unless they are used to doors."""
        cell, rng = group.at.step(group.facing), self.ctx.rng
        terrain = self.level.terrain(cell)
        inviting = terrain in WALKABLE or (
            terrain in SHUT_DOORS and "opens_doors" in self.ctx.species(group).habits
        )
        if not (inviting and self.step(group, cell)) or rng.percent(CHANGE_OF_HEADING):
            group.facing = rng.choice(DIRECTIONS)

    def step(self, group: Group, cell: Cell) -> bool:
        """Whether the group spent its move, in going there or on what is in the way."""
        if cell in self.taken:
            return False
        level, habits = self.level, self.ctx.species(group).habits
        way, terrain = _way(habits), level.terrain(cell)
        if terrain not in _WAYS[way] or "stationary" in habits:
            return False
        if level.clouds and self._shrinks_from(group, cell):
            return False
        if group.members[0].conditions and has(self.ctx.content, group.members[0], "rooted"):
            return True
        if terrain not in WALKABLE and way != "aquatic":
            if not (0 < cell.x < level.width - 1 and 0 < cell.y < level.height - 1):
                return False
            if way != "passes_walls":
                return self._clear(group, cell, way)
            witness(self.ctx, group, way)
        self.taken.discard(group.at)
        self.taken.add(cell)
        behind, group.at, group.moved_on = group.at, cell, self.ctx.state.turn
        group.came_from, group.facing = behind, behind.direction_to(cell)
        if behind in level.unlatched:
            self._shut_behind(behind)
        return True

    def _shrinks_from(self, group: Group, cell: Cell) -> bool:
        """The living keep out of fire, unless they are in it already."""
        kind, cloud = self.ctx.species(group), cloud_at(self.ctx, cell)
        is_heedless = kind.is_lifeless or "fire" in kind.resists or "boss" in kind.habits
        return bool(cloud and cloud.burns and not is_heedless and not cloud_at(self.ctx, group.at))

    def _shut_behind(self, door: Cell) -> None:
        """One that the party has seen open is a secret no more."""
        level = self.level
        level.unlatched.remove(door)
        if level.terrain(door) is Terrain.OPEN_DOOR and self.ctx.rng.percent(SHUTTING_CHANCE):
            is_known = level.chart.terrain[level.index(door)] == Terrain.OPEN_DOOR
            level.set_terrain(door, Terrain.DOOR if is_known else Terrain.SECRET_DOOR)

    def _clear(self, group: Group, cell: Cell, way: str) -> bool:
        ctx, level = self.ctx, self.level
        spikes = doors.spikes_in(level, cell)
        breaks = way == "tunnels" or "breaks_doors" in ctx.species(group).habits
        if level.fitting(cell, Lock) or (spikes and not breaks):
            return False
        if level.terrain(cell) in ROCK:
            level.set_terrain(cell, Terrain.FLOOR)
            event, habit = "foe_tunnelled", "tunnels"
        elif way == "opens_doors" and not spikes:
            if level.terrain(cell) is Terrain.SECRET_DOOR:
                level.unlatched.append(cell)
            level.set_terrain(cell, Terrain.OPEN_DOOR)
            event, habit = "foe_opened_door", "opens_doors"
        elif ctx.rng.percent(DOOR_BREAKING_CHANCE // (1 + spikes)):
            doors.break_door(level, cell)
            event, habit = "foe_broke_door", "breaks_doors"
        else:
            return True
        witness(ctx, group, habit)
        if cell in sight(ctx).outlined or hearing.carries_to_party(ctx, cell, noise.LURE):
            ctx.tell(event, at=cell, bearing=ctx.party.at.bearing_to(cell))
        return True

    def _paths_to(self, goal: Cell, way: str) -> Flood:
        level = self.level
        return cached(
            level,
            (way, goal),
            lambda: Flood(level.cells, level.width, goal, TRACKING_RANGE, _COSTS[way]),
        )
