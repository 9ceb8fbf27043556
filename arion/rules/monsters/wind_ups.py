"""Heavy moves: marked a turn ahead, and then dodged, parried, broken or borne."""

from dataclasses import replace

import msgspec

from arion.content import effects
from arion.content.moves import Move, WindUp
from arion.content.vocabulary import Slot
from arion.core.geometry import Cell
from arion.formulas.combat import ACTION, FRONT_RANK, PARRIED, SHIELDED
from arion.formulas.marks import marked_cells
from arion.rules.combat.interrupting import drop_plan, interrupt, leave_open, planned_move
from arion.rules.combat.monster_attacks import spare_the_healthy
from arion.rules.context import Context, Triggered, leader_of
from arion.rules.creatures.profile import has, is_helpless
from arion.rules.effects.applying import apply
from arion.rules.effects.use import Use
from arion.rules.ground import shoving
from arion.rules.heroes.death import is_forgiving
from arion.rules.monsters import moves
from arion.rules.monsters.dispositions import is_hostile
from arion.rules.monsters.states import is_roused
from arion.rules.senses.hearing import is_noticed
from arion.rules.senses.naming import the_group
from arion.rules.senses.sight import FURTHEST, can_see, place_if_seen, view_from, witness
from arion.world.actors import Group, WoundUp
from arion.world.terrain import OPAQUE, WALKABLE, Terrain

DAZED_FOR = 2  # turns, by running into a wall
_CLOSE = ("ahead", "line", "sweep", "noise")
_WOUNDING = effects.Harm | effects.Bolt


def aim(ctx: Context, group: Group, wind_up: WindUp) -> tuple[Cell, ...] | None:
    """The cells that it would mark; None if there would be no point."""
    target = ctx.level.last_noise if wind_up.marks == "noise" else ctx.party.at
    if not target or target == group.at:
        return None
    cells = _cells_towards(ctx, group, wind_up, target)
    return cells if target in cells or wind_up.marks == "none" else None


def turned_by(ctx: Context, group: Group, wind_up: WindUp, noise: Cell) -> tuple[Cell, ...]:
    """The cells that it would mark instead, on hearing that; none if it would hold its course."""
    cells = _cells_towards(ctx, group, wind_up, noise) if noise != group.at else ()
    return cells if noise in cells or noise != ctx.party.at else ()


def _cells_towards(ctx: Context, group: Group, wind_up: WindUp, target: Cell) -> tuple[Cell, ...]:
    """With nobody at the noise to be felt or heard going by, a blind rush never pulls up."""
    level = ctx.level
    if wind_up.rushes and target != ctx.party.at:
        wind_up = msgspec.structs.replace(wind_up, cells=max(wind_up.cells, FURTHEST))

    def is_pillar(cell: Cell) -> bool:
        return level.terrain(cell) is Terrain.PILLAR

    def is_open(cell: Cell) -> bool:
        if wind_up.rushes:
            return level.terrain(cell) in WALKABLE
        return level.terrain(cell) not in OPAQUE and not is_pillar(cell)

    in_view = view_from(level, group.at, FURTHEST)
    return marked_cells(wind_up, group.at, target, in_view, is_open, is_pillar)


def begin(ctx: Context, group: Group, key: str, wind_up: WindUp, cells: tuple[Cell, ...]) -> None:
    group.plan, group.move, group.wound_up = "move", key, WoundUp(cells, wind_up.turns)
    _face(group, wind_up)
    noise = wind_up.noise or ctx.species(group).noise
    if can_see(ctx, group):
        leader, name = leader_of(group), the_group(ctx, group, 1)
        ctx.tell("winds_up", by=leader, at=group.at, who=name, verb=wind_up.warning, noise=noise)
    elif is_noticed(ctx, group):
        ctx.tell("wind_up_heard", noise=noise, bearing=ctx.party.at.bearing_to(group.at))


def _face(group: Group, wind_up: WindUp) -> None:
    if wind_up.marks == "noise" and group.wound_up and group.wound_up.cells:
        group.facing = group.at.direction_to(group.wound_up.cells[0])


def carry_on(ctx: Context, group: Group) -> bool:
    """Whether a wind-up has taken the group's turn. It keeps time with the party, at any pace."""
    move, wound_up = planned_move(ctx, group), group.wound_up
    if not wound_up:
        return False
    if is_helpless(ctx.content, group.members[0]) and interrupt(ctx, group):
        return False
    if not (move and move.wind_up and group.move and is_roused(group)):
        drop_plan(ctx, group)
        return False
    cells = wound_up.cells
    noise = ctx.level.last_noise if move.wind_up.marks == "noise" else None
    if noise and (anew := turned_by(ctx, group, move.wind_up, noise)):
        if anew[:1] != cells[:1] and is_noticed(ctx, group):
            ctx.tell("turns_to_noise", at=place_if_seen(ctx, group), who=the_group(ctx, group))
        cells = anew
    group.wound_up = WoundUp(cells, wound_up.turns - 1)
    _face(group, move.wind_up)
    if wound_up.turns <= 1:
        key = group.move
        drop_plan(ctx, group)
        _release(ctx, group, key, move, move.wind_up, cells)
    group.energy = min(group.energy - ACTION, ACTION - 1)
    return True


def share_past_parry(ctx: Context) -> int:
    """In per cent."""
    if has(ctx.content, ctx.hero, "perfect_parry"):
        return 0
    return SHIELDED if Slot.SHIELD in ctx.hero.equipment else PARRIED


def strikers(ctx: Context, group: Group, move: Move) -> int:
    """All of a front rank make a bodily move together."""
    able = sum(not is_helpless(ctx.content, one) for one in group.members[:FRONT_RANK])
    return 1 if move.magic else max(1, able)


def _release(
    ctx: Context, group: Group, key: str, move: Move, wind_up: WindUp, cells: tuple[Cell, ...]
) -> None:
    if not (use := moves.announce(ctx, group, key, move)):
        return
    if is_forgiving(ctx) or "warden" in ctx.species(group).habits:
        spare_the_healthy(ctx)
    crashes, is_lured = False, ctx.level.last_noise != ctx.party.at
    if wind_up.rushes:
        cells, crashes = _rush(ctx, group, cells)
    if wind_up.marks == "noise":
        ctx.level.last_noise = None  # or it would charge to and fro over the same spot
    use, is_hit = replace(use, cells=cells), ctx.party.at in cells
    leader = leader_of(group)
    name = moves.name_of(key, move) if can_see(ctx, group) else "blow"
    # A chant knows its own, and bystanders have the sense to duck.
    for other in [g for g in ctx.level.groups if g.at in cells and g is not group]:
        if wind_up.marks != "sight" and other.members and is_hostile(ctx, other):
            wounding = tuple(e for e in move.effects if isinstance(e, _WOUNDING))
            apply(ctx, wounding, replace(use, victim=leader_of(other)))
    is_parried = is_hit and ctx.happened.parrying and not is_helpless(ctx.content, ctx.hero)
    if is_parried:
        ctx.tell("move_parried", to=ctx.hero, move=name)
        ctx.triggered.append(Triggered("parry", ctx.hero, leader))
        use = replace(use, percent=share_past_parry(ctx))
    elif not is_hit and wind_up.marks != "none" and is_noticed(ctx, group):
        ctx.tell("move_dodged", at=place_if_seen(ctx, group), move=name)
        ctx.triggered.append(Triggered("dodge", None, leader))
    _take_effect(ctx, group, move, use, is_hit=is_hit or wind_up.marks == "none")
    if group.members and crashes:
        _crash(ctx, group, is_headlong=wind_up.marks == "noise" and is_lured)
    elif group.members and not is_hit and not move.magic and wind_up.marks in _CLOSE:
        _overreach(ctx, group, cells)
    is_miss = not is_hit and wind_up.marks != "none"
    if group.members and is_miss and not crashes:
        leave_open(ctx, group, wind_up.opening)


def _take_effect(ctx: Context, group: Group, move: Move, use: Use, *, is_hit: bool) -> None:
    """A parry lets nothing through but some of the damage."""
    for effect in move.effects:
        if not isinstance(effect, _WOUNDING):
            apply(ctx, (effect,), replace(use, missed=not is_hit or use.percent < 100))
        elif is_hit and use.percent:
            apply(ctx, (effect,) * strikers(ctx, group, move), use)


def _rush(ctx: Context, group: Group, cells: tuple[Cell, ...]) -> tuple[tuple[Cell, ...], bool]:
    """The cells that it reached, the one that stopped it among them; and whether it met a wall."""
    if not cells or group.at.steps_to(cells[0]) > 1 or not shoving.can_spring(ctx, group):
        return cells[:1], False
    heading = group.at.direction_to(cells[0])
    for count, cell in enumerate(cells, 1):
        if not shoving.is_vacant(ctx, cell):
            return cells[:count], False
        shoving.put_group(ctx, group, cell)
        if ctx.level.trap_at(cell):
            return cells[:count], False
    return cells, ctx.level.terrain(group.at.step(heading)) not in WALKABLE


def _crash(ctx: Context, group: Group, *, is_headlong: bool) -> None:
    if is_noticed(ctx, group):
        ctx.tell("foe_crashes", at=place_if_seen(ctx, group), who=the_group(ctx, group))
    if "headlong" in ctx.species(group).habits:
        witness(ctx, group, "headlong")
    else:
        shoving.slam(ctx, group, times=2 if is_headlong else 1)
    group.energy -= DAZED_FOR * ACTION
    for monster in group.members[:FRONT_RANK]:
        monster.conditions["exposed"] = shoving.EXPOSED_FOR + DAZED_FOR


def _overreach(ctx: Context, group: Group, cells: tuple[Cell, ...]) -> None:
    """A blow at empty air carries it a step on, to within reach of whoever dodged."""
    is_caught = group in ctx.flung and ctx.level.trap_at(group.at)
    is_free = shoving.can_spring(ctx, group) and not is_caught
    ahead = group.at.step(group.facing)
    closes = group.at.steps_to(ctx.party.at) > 1 and ahead.steps_to(ctx.party.at) == 1
    if closes and is_free and ahead in cells and shoving.is_vacant(ctx, ahead):
        shoving.put_group(ctx, group, ahead)
    if group.at.steps_to(ctx.party.at) <= 2:
        shoving.expose(ctx, group)
