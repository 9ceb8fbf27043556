"""What sets a warden apart: it warns, and it keeps near its beat."""

from arion.content.monsters import MonsterKind
from arion.rules.context import Context
from arion.rules.monsters.dispositions import is_set_on_party
from arion.rules.monsters.states import is_roused, stir
from arion.rules.senses.naming import the_group
from arion.rules.senses.sight import can_see, witness
from arion.world.actors import Group

LEASH = 10  # cells from the nearest corner of its beat


def holds_back(ctx: Context, group: Group, kind: MonsterKind) -> bool:
    """Whether it spends this action on a warning, or on turning for home."""
    if "warden" not in kind.habits:
        return False
    if group.bristling:
        group.bristling, group.energy = False, min(group.energy, 0)
        witness(ctx, group, "warden")
        ctx.tell("warden_bellows", at=group.at, who=the_group(ctx, group))
        return True
    home = group.beat or ([group.post[0]] if group.post else [])
    has_strayed = home and is_roused(group) and min(map(group.at.steps_to, home)) > LEASH
    gives_up = has_strayed and not is_set_on_party(ctx, group) and stir(group, "calm")
    if gives_up and can_see(ctx, group):
        ctx.tell("foe_gives_up", at=group.at, who=the_group(ctx, group))
    return False
