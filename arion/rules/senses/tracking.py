"""What the party keeps track of: new noises, and where foes were, on the automap."""

from functools import lru_cache

from arion.core.geometry import Cell
from arion.formulas.stealth import FORGOTTEN_AFTER, threat_of
from arion.rules.context import Context
from arion.rules.monsters.dispositions import is_hostile
from arion.rules.senses import hearing
from arion.rules.senses.captions import caption
from arion.rules.senses.hearing import Heard
from arion.rules.senses.memory import memory_of, remember
from arion.rules.senses.sight import sight
from arion.world.actors import Group
from arion.world.knowledge import Echo, Lurker, Threat

ECHO_BLOCK, ECHO_RADIUS = 4, 3


def note_sounds(ctx: Context, in_sight: list[Group]) -> None:
    """Tells of each new noise, marks the automap, and learns the voices of monsters in sight."""
    turn, chart = ctx.state.turn, ctx.level.chart
    unseen = {group.id for group in ctx.level.groups if group not in in_sight}
    echoes = {
        e.group: e for e in chart.echoes if turn - e.turn < FORGOTTEN_AFTER and e.group in unseen
    }
    noises = hearing.listen(ctx)
    _revise_lurkers(ctx, noises, unseen)
    for heard in noises:
        group = heard.group
        is_new = group.noticed_on is None or turn - group.noticed_on >= FORGOTTEN_AFTER
        is_nearing = heard.story == "closer" and group.state != "busy"
        is_news = _unmask(ctx, heard, in_sight) or is_new or (is_nearing and not group.was_nearing)
        group.noticed_on, group.was_nearing = (
            turn,
            is_nearing or (group.was_nearing and group.state != "busy"),
        )
        if group in in_sight:
            memory_of(ctx, group).noise_known = True
            if ctx.species(group).mimics:
                remember(ctx, group, "mimics")
        elif "peaceful" not in heard.kind.habits and group.attitude not in ("ignores", "helps"):
            threat = hearing.threat_heard(ctx, heard)
            near, radius = (group.at, 0) if heard.is_placed else (_roughly(group.at), ECHO_RADIUS)
            if heard.is_placed or not _still_holds(echoes.get(group.id), group, turn):
                echoes[group.id] = Echo(near, radius, heard.kind.noise, turn, group.id, threat)
            if heard.is_placed:
                _place(ctx, group, threat, keeps_still=heard.story in ("snoring", "still"))
            if is_news and threat != "harmless":
                ctx.tell(
                    "noise_heard", noise=caption(ctx, heard), story=heard.story, maker=group.id
                )
    chart.echoes = list(echoes.values())


def _unmask(ctx: Context, heard: Heard, in_sight: list[Group]) -> bool:
    """Whether a mimic has just given itself away, which it does for good."""
    group, unmasked = heard.group, ctx.level.chart.unmasked
    is_own_voice = heard.kind.id == group.kind and heard.story != "snoring"
    is_caught = is_own_voice or heard.is_placed or group in in_sight
    if not ctx.species(group).mimics or not is_caught or group.id in unmasked:
        return False
    unmasked.append(group.id)
    return True


def _revise_lurkers(ctx: Context, noises: list[Heard], unseen: set[int]) -> None:
    """A mark goes when its maker is heard elsewhere, or is not heard where it would be."""
    lurkers, by_maker = ctx.level.chart.lurkers, {heard.group.id: heard for heard in noises}
    for group in (g for g in ctx.level.groups if g.id in lurkers and g.id in unseen):
        at, heard = lurkers[group.id].at, by_maker.get(group.id)
        if group.at != at and (heard or hearing.would_be_heard(ctx, group, at)):
            del lurkers[group.id]
        elif heard:
            threat = hearing.threat_heard(ctx, heard)
            known = lurkers[group.id].threat if threat == "unknown" else threat
            lurkers[group.id] = Lurker(at, heard.story == "snoring", known)


def _still_holds(echo: Echo | None, group: Group, turn: int) -> bool:
    """An exact mark is not blurred by the next step, unless the noise has plainly moved."""
    if not echo or echo.radius or turn - echo.turn > FORGOTTEN_AFTER // 2:
        return False
    return echo.near.steps_to(group.at) <= ECHO_RADIUS


def note_lurkers(ctx: Context, in_sight: list[Group]) -> None:
    """A foe that keeps to one place stays on the automap, until it dies or is found to be gone."""
    chart, lit, groups = ctx.level.chart, sight(ctx).lit, ctx.level.groups
    if chart.lurkers:
        alive = {group.id for group in groups}
        chart.lurkers = {
            key: one for key, one in chart.lurkers.items() if key in alive and one.at not in lit
        }
    if chart.beat and not any("warden" in ctx.species(group).habits for group in groups):
        chart.beat.clear()
    for group in (group for group in in_sight if is_hostile(ctx, group)):
        has_moved = ctx.state.turn - group.moved_on <= hearing.JUST_MOVED and group.came_from
        keeps_still = group.state in ("asleep", "busy") and not has_moved
        _place(ctx, group, threat_of(ctx.species(group), ctx.hero.level), keeps_still=keeps_still)


def _place(ctx: Context, group: Group, threat: Threat, *, keeps_still: bool) -> None:
    chart = ctx.level.chart
    chart.lurkers.pop(group.id, None)
    if "warden" in ctx.species(group).habits and group.beat:
        if group.state == "busy" and group.at not in chart.beat:
            chart.beat.append(group.at)
    elif keeps_still:
        chart.lurkers[group.id] = Lurker(group.at, group.state == "asleep", threat)


@lru_cache(maxsize=4096)
def _roughly(cell: Cell) -> Cell:
    return Cell(*(n // ECHO_BLOCK * ECHO_BLOCK + ECHO_BLOCK // 2 for n in cell))
