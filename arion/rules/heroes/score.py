"""What a hero's deeds are worth."""

from arion.rules.context import Context

PER_LEVEL_REACHED = 200
PER_LEVEL_OF_UNIQUE = 250
VICTORY = 50_000


def score(ctx: Context) -> int:
    """Each death takes a tenth of what is left."""
    state, hero = ctx.state, ctx.hero
    uniques = sum(ctx.content.monsters[kind].level for kind in state.slain)
    total = hero.experience + state.party.gold // 5 + PER_LEVEL_REACHED * state.party.deepest
    total += PER_LEVEL_OF_UNIQUE * uniques + VICTORY * state.won
    raisings = hero.deaths - (state.killed_by is not None)
    return int(total * 9**raisings // 10**raisings)
