"""Breaking a wind-up."""

from typing import get_args

from arion.content.moves import Grip, Move
from arion.rules.context import Context, Foe, Triggered
from arion.rules.senses.naming import the_group
from arion.world.actors import Group

_GRIPS = get_args(Grip)


def planned_move(ctx: Context, group: Group) -> Move | None:
    return ctx.species(group).repertoire.get(group.move) if group.move else None


def is_open_to(ctx: Context, group: Group, force: Grip) -> bool:
    """Whether it is winding up, with no better a grip than that."""
    move = planned_move(ctx, group) if group.wound_up else None
    return bool(move and move.wind_up and _GRIPS.index(move.wind_up.grip) <= _GRIPS.index(force))


def drop_plan(ctx: Context, group: Group) -> None:
    """A move that was begun needs its recovery, however it ended."""
    if group.wound_up and group.move and (move := planned_move(ctx, group)):
        group.recovering[group.move] = ctx.state.turn + move.recovery
    group.plan = group.move = group.wound_up = None


def interrupt(ctx: Context, group: Group, force: Grip = "firm") -> bool:
    """It loses the action that the move would have taken."""
    if not group.members or not is_open_to(ctx, group, force):
        return False
    drop_plan(ctx, group)
    group.plan = "rest"
    ctx.tell("interrupted", at=group.at, who=the_group(ctx, group))
    ctx.triggered.append(Triggered("interrupt", None, Foe(group, group.members[0])))
    return True
