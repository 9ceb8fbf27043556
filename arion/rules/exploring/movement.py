"""The party's steps, and what they set off."""

from arion.content.places import Place
from arion.core.geometry import DIRECTIONS, Cell, Direction
from arion.rules.combat.melee import hero_attacks
from arion.rules.context import Context, Journey, Refusal
from arion.rules.exploring import doors, swimming, traps
from arion.rules.heroes import stamina
from arion.rules.items.pack import notice_floor
from arion.rules.monsters.dispositions import is_hostile
from arion.rules.monsters.encounters import adjacent_foes
from arion.rules.monsters.spawning import clear_cell_near
from arion.rules.places.areas import beyond_ladder, home_town
from arion.rules.senses import hearing
from arion.rules.senses.naming import the_group
from arion.rules.senses.sight import can_see
from arion.world.actors import Group
from arion.world.blueprint import HALL, Exit, Plate, Sign, Teleporter
from arion.world.terrain import LADDERS, OPAQUE, WALKABLE, Terrain

STAGGER_CHANCE = 40
HEAD_START = 2  # turns for which a foe that lets the party go stays put
PURSUERS_GAIN = 20  # per cent of a turn: a chase cannot last for ever


def step(ctx: Context, direction: Direction) -> None:
    """Into a foe it is an attack, and into a shut door it opens the door."""
    staggers = "confusion" in ctx.hero.conditions and ctx.rng.percent(STAGGER_CHANCE)
    if staggers:
        direction = ctx.rng.choice(DIRECTIONS)
        ctx.tell("staggered")
    try:
        _step(ctx, direction)
    except Refusal:
        if "confusion" not in ctx.hero.conditions:
            raise
        # The turn is lost, or bumping into walls would be a free way to outwit confusion.
        ctx.tell("blundered")


def _step(ctx: Context, direction: Direction) -> None:
    level, cell = ctx.level, ctx.party.at.step(direction)
    terrain, group = level.terrain(cell), level.group_at(cell)
    if group and (terrain not in OPAQUE or can_see(ctx, group)):
        _step_into(ctx, group, direction)
    elif terrain is Terrain.DOOR:
        doors.open_door(ctx, cell)
    elif terrain in WALKABLE or terrain is Terrain.DEEP_WATER:
        swimming.check_can_enter(ctx, cell)
        enter(ctx, cell)
        stamina.walk(ctx)
    else:
        raise Refusal("barred" if terrain is Terrain.GATE else "bumped")


def _step_into(ctx: Context, group: Group, direction: Direction) -> None:
    if is_hostile(ctx, group) or group.mood == "disguised":
        ctx.party.facing = direction
        hero_attacks(ctx, ctx.hero, group)
    elif ctx.level.terrain(group.at) not in WALKABLE:
        raise Refusal("bumped")
    else:
        ctx.tell("pushed_past", who=the_group(ctx, group))
        cell, group.at = group.at, ctx.party.at
        enter(ctx, cell)


def enter(ctx: Context, cell: Cell) -> None:
    level = ctx.level
    ctx.party.at = cell
    ctx.tell("waded" if level.terrain(cell) in swimming.WATERS else "stepped")
    hearing.make_noise(ctx, hearing.footsteps(ctx))
    notice_floor(ctx)
    if sign := level.fitting(cell, Sign):
        ctx.tell("sign_read", text=sign.text)
    if plates := doors.switches_at(ctx, Plate):
        doors.work(ctx, plates)
    if trap := level.trap_at(cell):
        traps.tread_on(ctx, trap)
    if ctx.party.at == cell:
        traps.search(ctx, in_passing=True)
        _pass_through(ctx, cell)


def _pass_through(ctx: Context, cell: Cell) -> None:
    level = ctx.level
    if teleporter := level.fitting(cell, Teleporter):
        place_party(ctx, teleporter.target)
        ctx.tell("teleported")
        notice_floor(ctx)
    elif (way := level.fitting(cell, Exit)) and level.terrain(cell) not in LADDERS:
        ctx.journey = _through(ctx, way)


def place_party(ctx: Context, cell: Cell) -> None:
    """Whoever stands there makes way."""
    ctx.party.at = cell
    if group := ctx.level.group_at(cell):
        aside = clear_cell_near(ctx, cell, 1) or clear_cell_near(ctx, cell, 6)
        group.at = aside or next(filter(ctx.level.contains, cell.neighbours()), cell)


def climb(ctx: Context, ladder: Terrain) -> None:
    level, at, down = ctx.level, ctx.party.at, ladder is Terrain.LADDER_DOWN
    way, floors = level.fitting(at, Exit), 1 if down else -1
    onward = beyond_ladder(ctx.state, ctx.content, level.place, floors)
    journey = (way and _through(ctx, way)) or (onward and Journey(onward, floors))
    if level.terrain(at) is not ladder or not journey:
        raise Refusal("no_ladder", way="down" if down else "up")
    ctx.tell("climbed", way="down" if down else "up")
    level.last_ladder, ctx.journey = at, journey


def _through(ctx: Context, way: Exit) -> Journey | None:
    """None if it led to an area that the data files no longer have."""
    if way.map == HALL:
        return Journey(home_town(ctx.state, ctx.content), start=HALL, ends_adventure=True)
    if way.map in ctx.state.maps:
        return Journey(Place(way.map), start=way.start)
    return Journey(Place(way.map), climb=1) if way.map in ctx.content.areas else None


def run_away(ctx: Context) -> None:
    """Backs off by the safest way. A foe follows with odds of half its courage."""
    level, party, foes = ctx.level, ctx.party, adjacent_foes(ctx)
    if not foes:
        raise Refusal("nothing_to_run_from")
    sides = [party.facing.turned(quarters) for quarters in (2, 1, 3, 0)]
    ways = [cell for cell in map(party.at.step, sides) if _is_a_way_out(ctx, cell)]
    if not ways:
        raise Refusal("cornered")
    cell = max(ways, key=lambda way: _appeal(ctx, way))
    ctx.tell("ran")
    ctx.happened.ran = True
    stamina.flee(ctx)
    if level.terrain(cell) is Terrain.DOOR:
        doors.open_door(ctx, cell)
    enter(ctx, cell)
    for group in foes:
        if ctx.rng.percent(ctx.species(group).courage // 2):
            group.energy += PURSUERS_GAIN
        elif group.mood == "hunting":
            group.mood, group.goal, group.energy = "roaming", None, -100 * HEAD_START


def _is_a_way_out(ctx: Context, cell: Cell) -> bool:
    level = ctx.level
    if level.terrain(cell) is Terrain.DOOR:
        return not doors.is_fast(level, cell) and not level.group_at(cell)
    return level.terrain(cell) in WALKABLE and not level.group_at(cell)


def _appeal(ctx: Context, cell: Cell) -> tuple[bool, bool]:
    """Anything but a known trap, and then anything but a dead end."""
    trap = ctx.level.trap_at(cell)
    onward = any(_is_a_way_out(ctx, c) for c in cell.neighbours() if c != ctx.party.at)
    return not (trap and trap.found), onward
