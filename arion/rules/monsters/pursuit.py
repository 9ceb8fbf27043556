"""Leaving a level is no way out of a fight: foes follow, and those who stay are healed."""

from arion.rules.combat.interrupting import drop_plan
from arion.rules.context import Context
from arion.rules.creatures.profile import has, is_helpless
from arion.rules.monsters.dispositions import engage
from arion.rules.monsters.spawning import clear_cell_near
from arion.rules.monsters.states import stir
from arion.rules.senses.naming import the_group
from arion.rules.senses.sight import view_from
from arion.world.actors import Group
from arion.world.level import Level

AT_HEEL = 2  # steps, within which a hunter follows
RECOVERY = 20  # turns away, after which monsters have healed
FORGETTING = 60  # and lost the scent
_HOMEBOUND = frozenset({"aquatic", "boss", "stationary", "warden"})


def pursuers(ctx: Context) -> list[Group]:
    """Those who would follow the party up or down a ladder."""
    at = ctx.party.at
    return [
        group
        for group in ctx.level.groups
        if group.state == "hunting" and group.at.steps_to(at) <= AT_HEEL
        if group.at in view_from(ctx.level, at)
        if _HOMEBOUND.isdisjoint(ctx.species(group).habits)
        if not is_helpless(ctx.content, group.members[0])
        if not has(ctx.content, group.members[0], "rooted")
    ]


def follow(ctx: Context, groups: list[Group], came_from: Level) -> None:
    for group in groups:
        at = clear_cell_near(ctx, ctx.party.at, 1) or clear_cell_near(ctx, ctx.party.at, 3)
        if at:
            came_from.groups.remove(group)
            ctx.level.groups.append(group)
            drop_plan(ctx, group)
            group.at, group.came_from, group.post, group.beat, group.leg = at, None, None, [], 0
            engage(ctx, group, "sight")
            ctx.tell("foe_follows", at=at, who=the_group(ctx, group))


def recover(ctx: Context, away: int) -> None:
    """The monsters of a level that the party has been away from for that many turns."""
    for group in ctx.level.groups:
        drop_plan(ctx, group)
        for monster in group.members:
            monster.hp = min(monster.max_hp, monster.hp + -(-monster.max_hp * away // RECOVERY))
        if away >= RECOVERY:
            group.fatigue, group.phase = 0, 1
            group.full_hp = sum(monster.hp for monster in group.members)
            for monster in group.members:
                monster.conditions.clear()
        if away > FORGETTING:
            group.shaken = 0
            stir(group, "calm")
