"""Experience for monsters: half for slipping past or routing them, and the rest for the kill."""

from arion.rules.context import Context
from arion.rules.creatures.profile import has
from arion.rules.heroes.experience import share_experience
from arion.rules.monsters.dispositions import is_hostile
from arion.rules.monsters.states import is_unaware
from arion.rules.senses.acoustics import UNMUFFLED, spread
from arion.world.actors import Credit, Group

CLOSE, CLEAR = 4, 7  # steps: a group has been passed when the party has been at both, in turn
PROWLERS_SHARE = 80  # per cent, where others have half
IN_THE_OPEN = 25  # per cent: foes there are met far oftener, and there is always a way round


def _paid(ctx: Context, group: Group, credit: Credit) -> int:
    """For each of its members."""
    whole = 0 if ctx.area.is_safe else ctx.species(group).experience
    if ctx.area.is_country:
        return whole * IN_THE_OPEN // 100 if credit == "all" else 0
    part = whole * PROWLERS_SHARE // 100 if has(ctx.content, ctx.hero, "prowler") else whole // 2
    return {"half": part, "all": whole}.get(credit, 0)


def reward_kill(ctx: Context, group: Group) -> None:
    share_experience(ctx, _paid(ctx, group, "all") - _paid(ctx, group, group.credit))


def give_credit(ctx: Context, group: Group, credit: Credit, message: str | None = None) -> None:
    owed = (_paid(ctx, group, credit) - _paid(ctx, group, group.credit)) * len(group.members)
    if owed >= 0:
        group.credit = credit
    if owed > 0:
        if message:
            ctx.tell(message, amount=owed)
        share_experience(ctx, owed)


def note_passing(ctx: Context, *, leaving: bool = False) -> None:
    """Only a foe that the party knew to be there counts, and none that has ever seen it."""
    at = ctx.party.at
    for group in ctx.level.groups:
        if group.credit == "close" and (leaving or at.steps_to(group.at) >= CLEAR):
            give_credit(ctx, group, "half", "slipped_past")
        elif (
            group.credit == "none"
            and at.steps_to(group.at) <= CLOSE
            and _is_worth_passing(ctx, group)
            and spread(ctx.level, at, UNMUFFLED).distance(group.at, CLOSE) is not None
        ):
            group.credit = "close"


def _is_worth_passing(ctx: Context, group: Group) -> bool:
    is_known = ctx.state.turn in (group.seen_on, group.noticed_on)
    is_chosen = group.generation or "unique" in ctx.species(group).habits
    return is_known and is_unaware(group) and is_hostile(ctx, group) and not is_chosen
