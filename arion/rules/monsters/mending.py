"""What time does for a monster. Out of a fight it mends faster than a hero does."""

from arion.content.monsters import MonsterKind
from arion.rules.context import Context, Foe
from arion.rules.creatures.conditions import wear_off
from arion.rules.creatures.harm import heal, suffer_poison
from arion.rules.senses.sight import witness

REGENERATION_TURNS, MENDING_TURNS = 50, 60  # from nothing to full


def pass_time(ctx: Context, foe: Foe, kind: MonsterKind) -> None:
    suffer_poison(ctx, foe)
    wear_off(ctx, foe)
    rate = REGENERATION_TURNS * (4 if "boss" in kind.habits else 1)
    if "regenerates" in kind.habits and heal(ctx, foe, max(1, foe.monster.max_hp // rate)):
        witness(ctx, foe.group, "regenerates")
    if foe.group.state in ("busy", "asleep") and not foe.group.shaken:
        # It mends faster than a hero does, so that nothing is won by resting round the corner.
        turn, most = ctx.state.turn, foe.monster.max_hp
        heal(ctx, foe, most * (turn + 1) // MENDING_TURNS - most * turn // MENDING_TURNS)
        if foe.monster.hp == most:
            foe.group.phase = 1
