"""When new goods and new gossip reach the houses. Time that costs nothing brings neither."""

from arion.rules.context import Context

STEPS_TO_A_DELIVERY = 1000


def deliveries(ctx: Context) -> int:
    """How many there have been."""
    party = ctx.party
    ventures = sum(party.reached.values()) + len(ctx.state.adventures_done)
    return ventures + party.nights_paid + party.steps_abroad // STEPS_TO_A_DELIVERY


def count_step(ctx: Context) -> None:
    if not (ctx.area.is_safe or ctx.area.haven):
        ctx.party.steps_abroad += 1
