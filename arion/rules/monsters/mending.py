"""What time does for a monster. Left alone, it mends faster than a hero does."""

from arion.content.monsters import MonsterKind
from arion.core.numbers import turns_share
from arion.rules.context import Context, Foe
from arion.rules.creatures.conditions import wear_off
from arion.rules.creatures.harm import heal, suffer_poison
from arion.rules.monsters.standoffs import IN_COVER
from arion.rules.monsters.states import is_engaged, is_roused
from arion.rules.senses.sight import witness

REGENERATION_TURNS, MENDING_TURNS = 50, 60  # from nothing to full
LULL_ALONE, LULL, BOSS_LULL = 4, 10, 30  # turns with no wound, after which it begins


def pass_time(ctx: Context, foe: Foe, kind: MonsterKind) -> None:
    suffer_poison(ctx, foe)
    wear_off(ctx, foe)
    rate = REGENERATION_TURNS * (4 if "boss" in kind.habits else 1)
    if "regenerates" in kind.habits and heal(ctx, foe, max(1, foe.monster.max_hp // rate)):
        witness(ctx, foe.group, "regenerates")
    if _has_respite(ctx, foe, kind):
        most = foe.monster.max_hp
        heal(ctx, foe, turns_share(most, MENDING_TURNS, ctx.state.turn))
        if foe.monster.hp == most:
            foe.group.phase = 1


def _has_respite(ctx: Context, foe: Foe, kind: MonsterKind) -> bool:
    """So that nothing is won by resting behind a door, or by walking round a pillar."""
    group = foe.group
    if group.wounded_on is None:
        return group.state in ("busy", "asleep")
    lull = LULL if is_engaged(group) else LULL_ALONE
    lull = BOSS_LULL if "boss" in kind.habits and is_roused(group) else lull
    return ctx.state.turn - group.wounded_on > lull or IN_COVER in foe.monster.conditions
