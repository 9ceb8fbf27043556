"""What sets a warden apart: it warns, it keeps near its beat, and traps feel its weight."""

from arion.content.monsters import MonsterKind
from arion.rules.context import Context, Foe
from arion.rules.creatures.conditions import inflict
from arion.rules.monsters.states import is_roused, stir
from arion.rules.senses import hearing, noise
from arion.rules.senses.naming import the_group
from arion.rules.senses.sight import can_see, witness
from arion.world.actors import Group

LEASH = 10  # cells from the nearest corner of its beat
TRAPPED_FOR, TRAP_SHARE = 20, 3  # turns, and the part of its hit points that a trap takes


def holds_back(ctx: Context, group: Group, kind: MonsterKind) -> bool:
    """Whether it spends this action on a warning, or on turning for home."""
    if "warden" not in kind.habits:
        return False
    if group.winding_up:
        group.winding_up, group.energy = False, min(group.energy, 0)
        witness(ctx, group, "warden")
        ctx.tell("warden_bellows", at=group.at, who=the_group(ctx, group))
        return True
    home = group.beat or ([group.post[0]] if group.post else [])
    if home and is_roused(group) and min(map(group.at.steps_to, home)) > LEASH:
        # One that has been hurt comes on, or it could be shot at leisure from beyond its leash.
        is_set = group.state == "hunting" and (
            group.provoked or group.at.steps_to(ctx.party.at) == 1
        )
        if not is_set and stir(group, "calm") and can_see(ctx, group):
            ctx.tell("foe_gives_up", at=group.at, who=the_group(ctx, group))
    return False


def tread(ctx: Context, group: Group, kind: MonsterKind) -> None:
    """A trap that lesser monsters know to step over lames it, and holds it for a while."""
    trap = ctx.level.trap_at(group.at) if "warden" in kind.habits else None
    if not trap:
        return
    ctx.level.traps.remove(trap)
    if can_see(ctx, group) or hearing.carries_to_party(ctx, group.at, noise.SHOUT):
        name, bearing = ctx.content.traps[trap.kind].name, ctx.party.at.bearing_to(group.at)
        ctx.tell(
            "warden_trapped", at=group.at, who=the_group(ctx, group), trap=name, bearing=bearing
        )
    for monster in group.members:
        monster.hp = max(1, monster.hp - monster.max_hp // TRAP_SHARE)
        inflict(ctx, Foe(group, monster), "stun", TRAPPED_FOR)
