"""Whether monsters hate, ignore or help the party, and what changes their minds."""

from arion.core.numbers import clamp
from arion.formulas.stats import AVERAGE_STAT
from arion.formulas.stealth import threat_of
from arion.rules.context import Context
from arion.rules.creatures.profile import profile
from arion.rules.monsters.states import Stimulus, is_unaware, stir
from arion.rules.senses.naming import the_group
from arion.rules.senses.sight import can_see, groups_in_sight
from arion.world.actors import Attitude, Group

PER_CHARISMA, PER_LEVEL_ABOVE, PER_GRUDGE = 2, 3, 8  # per cent
MOST_GRUDGES = 5
BETRAYAL = 40  # against the party, for whoever is attacked or sees it done
CHARM_LASTS = 200  # turns, unless it has cause to think again before
PEACE = 30  # turns in which a group does not hunt, which end a fight
WARY_FOR = 80  # turns from its last wound, by when that has healed
SMILE, SMILING_RANGE = 10, 4


def is_hostile(ctx: Context, group: Group) -> bool:
    if group.state == "disguised":
        return False
    well_disposed = group.attitude in ("ignores", "helps")
    return group.provoked or not (well_disposed or "peaceful" in ctx.species(group).habits)


def is_shy(ctx: Context, group: Group) -> bool:
    """Those far beneath the party keep out of its way, if they have the wit."""
    kind = ctx.species(group)
    is_beneath = threat_of(kind, ctx.hero.level) == "harmless" and not ctx.area.is_safe
    return is_beneath and not group.provoked and has_a_mind(ctx, group)


def is_wary(ctx: Context, group: Group) -> bool:
    """It has not forgotten the party, even if it has lost it."""
    last = group.wounded_on
    return group.provoked and last is not None and ctx.state.turn - last < WARY_FOR


def can_be_surprised(ctx: Context, group: Group) -> bool:
    return is_unaware(group) and is_hostile(ctx, group) and not is_wary(ctx, group)


def engage(ctx: Context, group: Group, stimulus: Stimulus) -> bool:
    """It turns on the party. Whether it was not hunting it before."""
    is_new = stir(group, stimulus, ctx.party.at)
    if group.state == "hunting":
        group.facing = group.at.direction_to(ctx.party.at)
        group.bristling |= is_new and "warden" in ctx.species(group).habits
    return is_new


def shake_off(group: Group) -> bool:
    """Whether a trick for getting rid of it can work: only once in a fight."""
    was_shaken, group.shaken = group.shaken, PEACE
    return not was_shaken


def is_set_on_party(ctx: Context, group: Group) -> bool:
    """One that has been hurt comes on, or it could be shot at leisure from beyond its bounds."""
    return group.state == "hunting" and (group.provoked or group.at.steps_to(ctx.party.at) == 1)


def has_a_mind(ctx: Context, group: Group) -> bool:
    """One that can be changed."""
    kind = ctx.species(group)
    fixed = kind.is_lifeless or {"unique", "stationary", "aquatic", "warden"} & set(kind.habits)
    return bool(kind.friendliness) or not fixed


def chances(ctx: Context, group: Group, sway: int = 0, *, charmed: bool = False) -> tuple[int, int]:
    """Of helping, and of hating."""
    kind, hero = ctx.species(group), ctx.hero
    liking = sway + PER_CHARISMA * (profile(ctx.content, hero).stats["cha"] - AVERAGE_STAT)
    liking -= PER_LEVEL_ABOVE * max(0, kind.level - hero.level)
    liking -= PER_GRUDGE * ctx.state.grudges.get(kind.id, 0)
    liking -= BETRAYAL * (group.provoked and not charmed)
    helps, hates = kind.friendliness // 2 + liking, 100 - kind.friendliness - liking
    if charmed:
        helps, hates = helps * 2, hates // 2
    hates = clamp(hates, 0, 100)
    return clamp(helps, 0, 100 - hates), hates


def reconsider(ctx: Context, group: Group, sway: int = 0, *, charmed: bool = False) -> None:
    if not has_a_mind(ctx, group) or group.state == "disguised":
        return
    helps, hates = chances(ctx, group, sway, charmed=charmed)
    odds: list[tuple[Attitude, int]] = [("helps", helps), ("hates", hates)]
    attitude = ctx.rng.weighted([*odds, ("ignores", 100 - helps - hates)])
    if attitude == "hates" and sway > 0 and group.attitude == "ignores":
        return  # A kindness may fail, but it makes no enemy.
    group.attitude = attitude
    group.charmed_until = ctx.state.turn + CHARM_LASTS if charmed and attitude != "hates" else 0
    if group.attitude != "hates":
        group.provoked = False
        stir(group, "calm")


def break_charm(ctx: Context, group: Group) -> None:
    """It thinks again, with a clear head."""
    reconsider(ctx, group)
    group.charmed_until = 0
    if can_see(ctx, group):
        ctx.tell("charm_fades", at=group.at, who=the_group(ctx, group))


def size_up(ctx: Context, group: Group) -> None:
    """On first meeting, a group that might go either way makes up its mind."""
    undecided = group.attitude == "unsure" and not group.provoked and group.state != "asleep"
    if undecided and ctx.species(group).friendliness:
        reconsider(ctx, group)
        if group.attitude != "hates":
            show_feelings(ctx, group)


def show_feelings(ctx: Context, group: Group) -> None:
    if can_see(ctx, group):
        friendly = group.attitude == "helps"
        kind = "growls" if is_hostile(ctx, group) else "befriends" if friendly else "ignores"
        ctx.tell(kind, at=group.at, who=the_group(ctx, group, 1))


def smile(ctx: Context) -> None:
    """Each group can be won over by a smile only once."""
    ctx.tell("smiled", by=ctx.hero)
    for group in groups_in_sight(ctx):
        if ctx.party.at.steps_to(group.at) > SMILING_RANGE or group.state == "asleep":
            continue
        if ctx.species(group).friendliness and not (group.smiled_at or group.attitude == "helps"):
            group.smiled_at = True
            reconsider(ctx, group, SMILE)
        show_feelings(ctx, group)


def provoke(ctx: Context, group: Group) -> None:
    """Attacking those who meant no harm turns the onlookers too, and their kin remember."""
    betrayed = not is_hostile(ctx, group) and group.state != "disguised"
    group.provoked, group.attitude, group.charmed_until = True, "hates", 0
    engage(ctx, group, "blow")
    if betrayed:
        bear_grudge(ctx, group)
        for onlooker in groups_in_sight(ctx):
            if onlooker.attitude in ("ignores", "helps"):
                reconsider(ctx, onlooker, -BETRAYAL)


def bear_grudge(ctx: Context, group: Group) -> None:
    grudges = ctx.state.grudges
    grudges[group.kind] = min(grudges.get(group.kind, 0) + 1, MOST_GRUDGES)
