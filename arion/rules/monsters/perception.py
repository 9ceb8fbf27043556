"""What a group can see, feel or smell of the party."""

from typing import NamedTuple

from arion.content.monsters import MonsterKind
from arion.core.geometry import Cell
from arion.formulas import stealth
from arion.rules.context import Context
from arion.rules.creatures.profile import has, profile
from arion.rules.ground.clouds import cloud_at
from arion.rules.monsters.lights import sees_the_flame
from arion.rules.monsters.states import Stimulus, is_engaged, is_roused
from arion.rules.senses.diversion import has_diversion
from arion.rules.senses.sight import IN_MIST, is_bright, light_shown, stands_in_light, view_from
from arion.world.actors import Group
from arion.world.terrain import WATERS

KEPT_IN_SIGHT = 8  # cells, by a hunter, in the light
AMBUSH_RANGE = 2
TRAIL_LENGTH, SCENT_AHEAD = 20, 3  # steps


class Exposure(NamedTuple):
    """From how many cells a monster that faces the party would see it, and would see its light."""

    body: int
    light: int
    peering: int = stealth.PEERING  # by one that is looking for something, even in the dark


def exposure(ctx: Context) -> Exposure:
    if ctx.level.clouds and (cloud := cloud_at(ctx, ctx.party.at)) and cloud.hides:
        return Exposure(stealth.SEEN_IN_DARK, 0)
    shown = _in_clear_air(ctx)
    if ctx.level.weather == "mist":
        shown = Exposure(min(shown.body, stealth.SEEN_IN_LIGHT), min(shown.light, IN_MIST))
    if has_diversion(ctx) or _is_prowling(ctx):
        return Exposure(*(cells // 2 or cells for cells in shown))
    return shown


def _is_prowling(ctx: Context) -> bool:
    party = ctx.party
    return party.sneaking and all(has(ctx.content, each, "prowler") for each in party.members)


def _in_clear_air(ctx: Context) -> Exposure:
    if is_bright(ctx):
        return Exposure(stealth.SEEN_BY_DAY, 0)
    if radius := light_shown(ctx):
        return Exposure(radius + stealth.BEARER_SHOWS_BEYOND, radius + stealth.LIGHT_SHOWS_BEYOND)
    return Exposure(stealth.SEEN_IN_LIGHT if stands_in_light(ctx) else stealth.SEEN_IN_DARK, 0)


def perceive(ctx: Context, group: Group, kind: MonsterKind) -> Stimulus | None:
    """A light that is only glimpsed is no more than a noise."""
    at, party, leader = group.at, ctx.party.at, group.members[0]
    distance = at.steps_to(party)
    if distance > 2 * KEPT_IN_SIGHT or (distance > 1 and at not in view_from(ctx.level, party)):
        return None
    if "blind" in kind.habits or (
        leader.conditions and "blind" in profile(ctx.content, leader).traits
    ):
        return "sight" if distance == 1 and is_roused(group) else None
    if sees_the_flame(ctx, group, kind):
        return "sight"
    shown = exposure(ctx)
    if is_engaged(group):
        reach = KEPT_IN_SIGHT if shown.body > stealth.SEEN_IN_DARK else stealth.SEEN_IN_LIGHT
        reach = min(reach, IN_MIST) if ctx.level.weather == "mist" else reach
        return "sight" if at.is_within(party, reach) else None
    if "ambushes" in kind.habits:
        return "sight" if distance <= min(AMBUSH_RANGE, shown.body) else None
    faces = "stationary" in kind.habits or stealth.is_before(at, group.facing, party)
    peers = is_roused(group) and (faces or group.state == "searching")
    reach = max(shown.body if faces else 0, shown.peering if peers else 0)
    if "warden" in kind.habits and group.state == "busy":
        reach = min(reach, shown.peering)  # it has never needed to look far
    if distance <= reach:
        return "sight"
    return "noise" if faces and at.is_within(party, shown.light) else None


def leave_scent(ctx: Context) -> None:
    """Water washes it out, and it fades while the party keeps still."""
    trail, at = ctx.level.trail, ctx.party.at
    if ctx.level.terrain(at) in WATERS or (trail and trail[-1].steps_to(at) > 1):
        trail.clear()
    elif not trail or trail[-1] != at:
        trail.append(at)
        del trail[:-TRAIL_LENGTH]
    elif ctx.party.still_for and len(trail) > 1:
        del trail[0]


def scent(ctx: Context, group: Group) -> Cell | None:
    """Some steps further along the party's trail, if the group is on it or beside it."""
    trail = ctx.level.trail
    for place in range(len(trail) - 1, -1, -1):
        if group.at.steps_to(trail[place]) <= 1:
            return trail[min(place + SCENT_AHEAD, len(trail) - 1)]
    return None
