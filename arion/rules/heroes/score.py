"""What a hero's deeds are worth."""

from arion.rules.context import Context
from arion.rules.creatures.conditions import inflict

PER_LEVEL_REACHED = 200
PER_LEVEL_OF_UNIQUE = 250
VICTORY, RETIREMENT = 50_000, 10_000
POINTS_PER_TURN_BLESSED, SHORTEST_BLESSING, LONGEST_BLESSING = 3, 50, 600


def score(ctx: Context) -> int:
    """Each death takes a tenth of what is left."""
    state, hero = ctx.state, ctx.hero
    uniques = sum(ctx.content.monsters[kind].level for kind in state.slain)
    total = hero.experience + state.party.gold // 5 + PER_LEVEL_REACHED * state.party.deepest
    total += PER_LEVEL_OF_UNIQUE * uniques + VICTORY * state.won + RETIREMENT * state.retired
    raisings = hero.deaths - (state.killed_by is not None)
    return int(total * 9**raisings // 10**raisings)


def have_deeds_weighed(ctx: Context) -> None:
    """The party is blessed by what its score has gained since the mystic last did so."""
    turns = min((score(ctx) - ctx.party.weighed) // POINTS_PER_TURN_BLESSED, LONGEST_BLESSING)
    if turns >= SHORTEST_BLESSING:
        ctx.party.weighed = score(ctx)
        ctx.tell("deeds_rewarded", turns=turns)
        for member in ctx.party.members:
            inflict(ctx, member, "blessing", turns)
