"""In open country a group keeps to lands that are as dangerous as it is."""

from arion.content.monsters import MonsterKind
from arion.core.geometry import Cell
from arion.rules.context import Context
from arion.rules.monsters.dispositions import is_set_on_party
from arion.rules.monsters.moving import Crowd
from arion.rules.monsters.spawning import is_clear
from arion.rules.monsters.states import stir
from arion.rules.places.country import district_at, districts, nearest_district
from arion.rules.senses.naming import the_group
from arion.rules.senses.sight import can_see
from arion.world.actors import Group
from arion.world.level import Level
from arion.world.terrain import WALKABLE

SLACK = 2  # by which a land's danger may be below its level
DOORSTEP, DRIFTED = 6, range(12, 17)  # steps from a gate


def turns_back(ctx: Context, crowd: Crowd, group: Group, kind: MonsterKind) -> bool:
    """Whether it spends this action in going home. Riders and guards have their own rounds."""
    if not ctx.area.is_country or "warden" in kind.habits or group.attitude == "helps":
        return False
    is_on_duty = group.state == "busy" and (group.post or group.beat)
    if is_on_duty or _is_a_match(ctx.level, group.at, kind):
        return False
    if is_set_on_party(ctx, group):
        return False
    lands = [land for land in districts(ctx.level) if land.depth >= kind.level - SLACK]
    home = nearest_district(lands, group.at)
    if not home or group.state == "fleeing":
        return False
    was_hunting = group.state == "hunting"
    if stir(group, "calm") and was_hunting and can_see(ctx, group):
        ctx.tell("foe_gives_up", at=group.at, who=the_group(ctx, group))
    if group.post:
        crowd.approach(group, group.post[0])
    else:  # the middle of a land may be a tree or a wall
        ground = (cell for cell in home.at.around(3) if ctx.level.terrain(cell) in WALKABLE)
        crowd.approach(group, min(ground, key=home.at.steps_to, default=home.at))
    return True


def clear_the_doorstep(ctx: Context) -> None:
    """Nothing waits at a gate for the party to come out, or there might be no way past it."""
    at, level = ctx.party.at, ctx.level
    for group in level.groups:
        kind = ctx.species(group)
        is_placed = group.post and group.post[0] == group.at
        if is_placed or "warden" in kind.habits or at.steps_to(group.at) > DOORSTEP:
            continue
        stir(group, "calm")
        homes = [group.post[0]] if group.post else ctx.rng.shuffled(at.around(DRIFTED[-1]))
        fit = (c for c in homes if (group.post or at.steps_to(c) in DRIFTED) and is_clear(ctx, c))
        group.at = next((c for c in fit if _is_a_match(level, c, kind)), group.at)


def _is_a_match(level: Level, at: Cell, kind: MonsterKind) -> bool:
    land = district_at(level, at)
    return not land or land.depth >= kind.level - SLACK
