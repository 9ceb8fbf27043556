"""The party's steps: where each leads, and which are risky."""

from arion.core.geometry import DIRECTIONS, Cell, Direction
from arion.formulas.combat import ACTION
from arion.formulas.passage import FOOTING, Passages
from arion.rules.combat.melee import hero_attacks
from arion.rules.context import Context, Journey, Refusal
from arion.rules.creatures.profile import anyone_has
from arion.rules.exploring import doors, swimming
from arion.rules.exploring.arriving import arrive
from arion.rules.exploring.traps import known_trap
from arion.rules.heroes import stamina
from arion.rules.monsters.dispositions import is_hostile, shake_off
from arion.rules.monsters.encounters import adjacent_foes
from arion.rules.monsters.states import stir
from arion.rules.places.areas import beyond_ladder
from arion.rules.places.exits import journey_out, journey_through
from arion.rules.senses.naming import the_group
from arion.rules.senses.sight import can_see
from arion.world.actors import Group
from arion.world.blueprint import Exit
from arion.world.terrain import OPAQUE, WALKABLE, Terrain

STAGGER_CHANCE = 40
HEAD_START = 2  # turns for which a foe that lets the party go stays put
PURSUERS_GAIN = 20  # per cent of a turn: a chase cannot last for ever
_ENTERED = FOOTING | {Terrain.PIT}
_BUMPS = {Terrain.GATE: "barred", Terrain.SECRET_DOOR: "rings_hollow"}


def is_hazard(ctx: Context, cell: Cell) -> bool:
    """Whether the party would go there only on purpose: a trap, a portal, a pit or a dive."""
    level = ctx.level
    dives = level.terrain(cell) is Terrain.DEEP_WATER and not swimming.is_under_water(ctx)
    portal = Passages(level.terrain, level.fittings).on_step(cell)
    return bool(dives or portal or known_trap(ctx, cell)) or level.terrain(cell) is Terrain.PIT


def would_enter(ctx: Context, cell: Cell) -> bool:
    """Whether a step would end there, as far as the party knows, and not in a blow or a bump."""
    is_held = any(foe.at == cell for foe in adjacent_foes(ctx))
    return ctx.level.terrain(cell) in _ENTERED and not is_held


def step(ctx: Context, direction: Direction) -> None:
    """Into a foe it is an attack, and into a shut door it opens the door."""
    if "confusion" not in ctx.hero.conditions:
        _step(ctx, direction)
        return
    way = direction
    if ctx.rng.percent(STAGGER_CHANCE):
        way = ctx.rng.choice(DIRECTIONS)
        ctx.tell("staggered")
    if way is not direction and is_hazard(ctx, ctx.party.at.step(way)):
        ctx.tell("teetered")
        return
    try:
        _step(ctx, way)
    except Refusal:
        # The turn is lost, or bumping into walls would be a free way to outwit confusion.
        ctx.tell("blundered")


def _step(ctx: Context, direction: Direction) -> None:
    level, cell = ctx.level, ctx.party.at.step(direction)
    terrain, group = level.terrain(cell), level.group_at(cell)
    if group and (terrain not in OPAQUE or can_see(ctx, group)):
        _step_into(ctx, group, direction)
    elif terrain is Terrain.DOOR:
        doors.open_door(ctx, cell)
    elif terrain in _ENTERED:
        swimming.check_can_enter(ctx, cell)
        if _is_held(ctx):
            return
        for foe in adjacent_foes(ctx):
            if foe.state == "hunting" and not foe.wound_up:
                foe.energy += PURSUERS_GAIN
        arrive(ctx, cell, on_foot=True)
        stamina.walk(ctx)
    else:
        raise Refusal(_BUMPS.get(terrain, "bumped"))


def _is_held(ctx: Context) -> bool:
    if is_held := anyone_has(ctx, "rooted"):
        ctx.tell("struggled")
    return is_held


def _step_into(ctx: Context, group: Group, direction: Direction) -> None:
    if is_hostile(ctx, group) or group.state == "disguised":
        ctx.party.facing = direction
        hero_attacks(ctx, ctx.hero, group)
    elif ctx.level.terrain(group.at) not in WALKABLE:
        raise Refusal("bumped")
    else:
        ctx.tell("pushed_past", who=the_group(ctx, group))
        cell, group.at = group.at, ctx.party.at
        arrive(ctx, cell, on_foot=True)


def ladder_journey(ctx: Context, ladder: Terrain) -> Journey | None:
    """Where such a ladder would lead from the party's cell."""
    way, floors = ctx.level.fitting(ctx.party.at, Exit), 1 if ladder is Terrain.LADDER_DOWN else -1
    onward = beyond_ladder(ctx.state, ctx.content, ctx.level.place, floors)
    through = journey_through(ctx, way) if way else journey_out(ctx)
    return through or (onward and Journey(onward, floors))


def climb(ctx: Context, ladder: Terrain) -> None:
    level, at, way = ctx.level, ctx.party.at, "down" if ladder is Terrain.LADDER_DOWN else "up"
    if level.terrain(at) is not ladder or not (journey := ladder_journey(ctx, ladder)):
        raise Refusal("no_ladder", way=way)
    ctx.tell("climbed", way=way)
    level.last_ladder, ctx.journey = at, journey._replace(by_ladder=True)


def way_to_run(ctx: Context) -> Cell:
    """The safest cell to back off to."""
    party = ctx.party
    if not adjacent_foes(ctx):
        raise Refusal("nothing_to_run_from")
    sides = [party.facing.turned(quarters) for quarters in (2, 1, 3, 0)]
    ways = [cell for cell in map(party.at.step, sides) if _is_a_way_out(ctx, cell)]
    if not ways:
        raise Refusal("cornered")
    return max(ways, key=lambda way: _appeal(ctx, way))


def run_away(ctx: Context, cell: Cell) -> None:
    """A foe follows with odds of half its courage, and always if it has been shaken off before."""
    level, foes = ctx.level, adjacent_foes(ctx)
    if _is_held(ctx):
        return
    ctx.tell("ran")
    ctx.happened.ran = True
    ctx.party.sneaking = False
    stamina.flee(ctx)
    if level.group_at(cell):
        ctx.tell("blundered")
        return
    if level.terrain(cell) is Terrain.DOOR:
        doors.open_door(ctx, cell)
    arrive(ctx, cell, on_foot=True)
    for group in (group for group in foes if not group.wound_up):
        if ctx.rng.percent(ctx.species(group).courage // 2) or not shake_off(group):
            group.energy += PURSUERS_GAIN
        elif stir(group, "loss"):
            group.energy = -HEAD_START * ACTION


def _is_a_way_out(ctx: Context, cell: Cell) -> bool:
    """As far as the party knows, so that being cornered tells nothing."""
    level, group = ctx.level, ctx.level.group_at(cell)
    if group and (can_see(ctx, group) or group in adjacent_foes(ctx)):
        return False
    if level.terrain(cell) is Terrain.DOOR:
        return not doors.is_fast(level, cell)
    return level.terrain(cell) in WALKABLE


def _appeal(ctx: Context, cell: Cell) -> tuple[bool, bool, bool]:
    """Anything but a known trap, then anything but a portal, then anything but a dead end."""
    onward = any(_is_a_way_out(ctx, c) for c in cell.neighbours() if c != ctx.party.at)
    return not known_trap(ctx, cell), not is_hazard(ctx, cell), onward
