"""Monsters that are drawn to light, and those that are driven from it.

One that has been struck forgets both, or it could be slain at leisure.
"""

from arion.content.monsters import MonsterKind
from arion.core.geometry import Cell
from arion.rules.context import Context
from arion.rules.senses.sight import light_shown, lights_near, stands_in_light, view_from
from arion.world.actors import Group

DRAWN_FROM = 7  # cells
SHUNNED_WITHIN = 2


def lure_of(ctx: Context, group: Group, kind: MonsterKind) -> Cell | None:
    """The nearest light in its view, other than the party's own, if it is one that seeks them."""
    if "seeks_light" not in kind.habits or group.provoked:
        return None
    seen = view_from(ctx.level, group.at, DRAWN_FROM)
    lamps = (light.at for light in lights_near(ctx.level, group.at) if light.at in seen)
    return min(lamps, key=group.at.steps_to, default=None)


def sees_the_flame(ctx: Context, group: Group, kind: MonsterKind) -> bool:
    """Whichever way it faces."""
    is_near = "seeks_light" in kind.habits and group.at.is_within(ctx.party.at, DRAWN_FROM)
    return is_near and light_shown(ctx) > 0


def shrinks_from_party(ctx: Context, group: Group, kind: MonsterKind) -> bool:
    if "shuns_light" not in kind.habits or group.provoked:
        return False
    is_near = group.at in view_from(ctx.level, ctx.party.at, SHUNNED_WITHIN)
    return is_near and (light_shown(ctx) > 0 or stands_in_light(ctx))
