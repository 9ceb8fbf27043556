"""The guilds' bench, where companions wait with their gear. All guilds share one."""

from arion.rules.context import Context, Refusal
from arion.rules.heroes import party
from arion.world.actors import Hero

MOST_COMPANIONS = 37  # on the guilds' books, wherever they are


def may_wait(ctx: Context) -> list[Hero]:
    """Not a follower or the conjured, nor the fallen, who are no longer among the members."""
    return [member for member in ctx.party.members[1:] if not member.kind]


def on_the_books(ctx: Context) -> int:
    return len(may_wait(ctx)) + len(ctx.party.fallen) + len(ctx.party.bench)


def leave(ctx: Context, companion: Hero) -> None:
    """Wounds and afflictions wait with them. A boon does not keep."""
    kinds = ctx.content.conditions
    companion.conditions = {
        c: turns for c, turns in companion.conditions.items() if kinds[c].harmful
    }
    ctx.party.members.remove(companion)
    ctx.party.bench.append(companion)
    ctx.tell("benched", by=companion)


def take_up(ctx: Context, companion: Hero) -> None:
    if not party.free_places(ctx):
        raise Refusal("party_full")
    ctx.party.bench.remove(companion)
    party.rejoin(ctx, companion)
    ctx.tell("joined", by=companion)
