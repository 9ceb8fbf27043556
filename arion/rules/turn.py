"""The order of a turn, once the party has acted."""

from arion.rules.combat.blows import cause_of
from arion.rules.context import Context, Journey
from arion.rules.creatures.conditions import wear_off
from arion.rules.creatures.harm import suffer_poison
from arion.rules.creatures.profile import profile
from arion.rules.effects.applying import apply
from arion.rules.effects.use import Use
from arion.rules.exploring import swimming
from arion.rules.exploring.arriving import arrive
from arion.rules.exploring.teleporting import UNSTABLE_JUMP, UNSTABLE_ODDS, teleport_party
from arion.rules.ground import hazards
from arion.rules.heroes import needs, party
from arion.rules.heroes.companions import companions_act
from arion.rules.heroes.death import die
from arion.rules.heroes.feats import answer_triggers
from arion.rules.heroes.talents import companions_choose
from arion.rules.items import lamps
from arion.rules.items.identify import sense_magic
from arion.rules.items.using import refresh
from arion.rules.monsters.credit import note_passing
from arion.rules.monsters.encounters import face_foe, note_sightings, present_foe
from arion.rules.monsters.minds import monsters_act, monsters_plan
from arion.rules.monsters.perception import leave_scent
from arion.rules.places import country, landmarks, town, unrest, weather
from arion.rules.places.areas import deepest_place, home_town
from arion.rules.senses import charting, noise, tracking
from arion.rules.senses.hearing import is_noticed
from arion.rules.senses.sight import groups_in_sight, witness
from arion.rules.shops.deliveries import count_step
from arion.rules.wiring.signals import run_wiring

RITUAL_PERIOD = 4  # turns between the peals of a recall


def pass_turn(ctx: Context, *, moved: bool) -> None:
    """May leave a journey for the game to make."""
    ctx.party.talking = None
    ctx.happened.signals.clear()
    if moved:
        count_step(ctx)
    settle_aftermath(ctx)
    if not ctx.journey and ctx.hero.hp > 0:
        companions_act(ctx, moved=moved)
        settle_aftermath(ctx)
        monsters_act(ctx)
        settle_aftermath(ctx)
        ctx.happened.parrying = False
    town.advance_clock(ctx, ctx.state.turn + 1)
    for chore in _UPKEEP:
        if ctx.hero.hp > 0:
            chore(ctx)
    party.count_down_service(ctx)
    settle_aftermath(ctx)
    if not settle_death(ctx) and not ctx.journey:
        monsters_plan(ctx)


def settle_aftermath(ctx: Context) -> None:
    """Signals, landings, last acts and reactions, each of which may bring on more."""
    run_wiring(ctx)
    while ctx.fallen or ctx.flung or ctx.triggered or ctx.happened.flung:
        if ctx.happened.flung:
            ctx.happened.flung = False
            if not ctx.journey and ctx.hero.hp > 0:
                arrive(ctx, ctx.party.at)
        while ctx.flung:
            hazards.come_down(ctx, ctx.flung.pop(0), flung=True)
        _last_acts(ctx)
        answer_triggers(ctx)
        run_wiring(ctx)


def settle_death(ctx: Context) -> bool:
    """Whether the hero has just died."""
    party.count_losses(ctx)
    is_dead = ctx.hero.hp <= 0 and not ctx.state.is_over
    if is_dead:
        die(ctx)
    return is_dead


def look_and_listen(ctx: Context, *, face: bool = False) -> None:
    """Brings all that the party knows up to date. With `face`, it turns to its foe."""
    landmarks.chart_landmarks(ctx)
    charting.survey(ctx)
    in_sight = groups_in_sight(ctx)
    note_sightings(ctx, in_sight)
    face_foe(ctx, insist=face)
    tracking.note_lurkers(ctx, in_sight)
    tracking.note_sounds(ctx, in_sight)
    note_passing(ctx)
    _stop_sneaking_if_found(ctx)


def _stop_sneaking_if_found(ctx: Context) -> None:
    """Nobody should creep, at two turns a step, with a foe upon them."""
    if not ctx.party.sneaking:
        return
    marks = (g.wound_up.cells for g in ctx.level.groups if g.wound_up and is_noticed(ctx, g))
    is_marked = any(not cells or ctx.party.at in cells for cells in marks)
    if is_marked or ((foe := present_foe(ctx)) and foe.state == "hunting"):
        ctx.party.sneaking = False
        ctx.tell("sneaking_ended")


def _last_acts(ctx: Context) -> None:
    while ctx.fallen:
        foe = ctx.fallen.pop(0)
        power = ctx.species(foe.group).on_death
        if power and foe.group.at.steps_to(ctx.party.at) == 1:
            witness(ctx, foe.group, "on_death")
            apply(ctx, power, Use(foe, cause_of(ctx, foe)))


def _run_conditions(ctx: Context) -> None:
    for member in ctx.party.members:
        suffer_poison(ctx, member)
        if ctx.hero.hp <= 0:
            return
        wear_off(ctx, member)
        needs.recover(ctx, member)


def _flicker(ctx: Context) -> None:
    if ctx.rng.one_in(UNSTABLE_ODDS) and "unstable" in profile(ctx.content, ctx.hero).traits:
        teleport_party(ctx, UNSTABLE_JUMP)


def _count_down_recall(ctx: Context) -> None:
    if ctx.party.recall_in and not ctx.journey:
        ctx.party.recall_in -= 1
        if ctx.party.recall_in % RITUAL_PERIOD == 1 and not ctx.area.is_safe:
            ctx.tell("recall_hums")
            noise.make_noise(ctx, noise.RITUAL)
        if not ctx.party.recall_in:
            ctx.tell("recalled", way="downwards" if ctx.area.is_safe else "upwards")
            find_place = deepest_place if ctx.area.is_safe else home_town
            ctx.journey = Journey(find_place(ctx.state, ctx.content))


# Whichever of these kills the hero is the last.
_UPKEEP = (
    hazards.run_clouds,
    _run_conditions,
    companions_choose,
    refresh,
    needs.digest,
    swimming.hold_breath,
    lamps.burn,
    sense_magic,
    town.pass_time,
    country.roam,
    weather.update,
    leave_scent,
    noise.run_noisemakers,
    unrest.simmer,
    _flicker,
    _count_down_recall,
)
