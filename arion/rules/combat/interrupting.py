"""Breaking a wind-up."""

from typing import get_args

from arion.content.moves import Grip, Move
from arion.formulas.combat import ACTION, FRONT_RANK
from arion.rules.context import Context, Triggered, leader_of
from arion.rules.creatures.conditions import inflict
from arion.rules.senses.hearing import is_noticed
from arion.rules.senses.naming import the_group
from arion.rules.senses.sight import place_if_seen
from arion.world.actors import Group

BREATH, BOSSES_BREATH = 4, 3  # turns from the end of one wind-up to the start of the next
BROKEN_FOR = 3  # turns before even an archer tries a broken move again
_GRIPS = get_args(Grip)


def planned_move(ctx: Context, group: Group) -> Move | None:
    return ctx.species(group).repertoire.get(group.move) if group.move else None


def is_open_to(ctx: Context, group: Group, force: Grip) -> bool:
    """Whether it is winding up, with no better a grip than that."""
    move = planned_move(ctx, group) if group.wound_up else None
    return bool(move and move.wind_up and _GRIPS.index(move.wind_up.grip) <= _GRIPS.index(force))


def is_unstoppable(ctx: Context, group: Group) -> bool:
    return group.wound_up is not None and not is_open_to(ctx, group, "firm")


def drop_plan(ctx: Context, group: Group) -> None:
    """A move that was begun needs its recovery, however it ended."""
    if group.wound_up and group.move and (move := planned_move(ctx, group)):
        group.recovering[group.move] = ctx.state.turn + move.recovery
        is_boss = "boss" in ctx.species(group).habits
        _draw_breath(ctx, group, BOSSES_BREATH if is_boss else BREATH)
    group.plan = group.move = group.wound_up = None


def _draw_breath(ctx: Context, group: Group, turns: int) -> None:
    """Between heavy moves come plain blows, both ways. An archer has little else to do."""
    kind = ctx.species(group)
    for key, move in kind.repertoire.items():
        if move.wind_up and ("keeps_away" not in kind.habits or "boss" in kind.habits):
            group.recovering[key] = max(group.recovering.get(key, 0), ctx.state.turn + turns)


def leave_open(ctx: Context, group: Group, turns: int) -> None:
    """It loses that many turns after this one, and is exposed in them."""
    if turns:
        group.energy -= turns * ACTION
        _draw_breath(ctx, group, turns + BOSSES_BREATH - 1)
        inflict(ctx, leader_of(group), "exposed", turns)
        for monster in group.members[:FRONT_RANK]:
            monster.conditions["exposed"] = turns + 1


def interrupt(ctx: Context, group: Group, force: Grip = "firm") -> bool:
    """It makes do with a plain blow, if it can."""
    if not group.members or not is_open_to(ctx, group, force):
        return False
    key, move = group.move or "", planned_move(ctx, group)
    drop_plan(ctx, group)
    group.recovering[key] = max(group.recovering[key], ctx.state.turn + BROKEN_FOR)
    group.plan = "attack"
    if is_noticed(ctx, group):
        ctx.tell("interrupted", at=place_if_seen(ctx, group), who=the_group(ctx, group))
        ctx.triggered.append(Triggered("interrupt", None, leader_of(group)))
    if move and move.wind_up and move.wind_up.opening:
        group.energy -= ACTION  # it has not even the plain blow
        leave_open(ctx, group, move.wind_up.opening)
    return True
