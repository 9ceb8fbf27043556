"""A lure that has taken covers the party: every head is turned, and patrols stop to listen."""

from arion.formulas.stealth import PEBBLE
from arion.rules.context import Context

COVERED = range(4, 2 * PEBBLE + 1)  # steps from the noise


def has_diversion(ctx: Context) -> bool:
    """While a group looks into a loud noise, and none hunts."""
    at, groups = ctx.party.at, ctx.level.groups
    lures = (group.goal for group in groups if group.intrigue >= PEBBLE)
    return any(lure and at.steps_to(lure) in COVERED for lure in lures) and not any(
        group.state == "hunting" for group in groups
    )
