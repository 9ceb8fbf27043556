"""What each action does when it is sent "on", and the few that "off" undoes."""

from collections.abc import Callable
from typing import Any, cast, get_args

from arion.content.vocabulary import Cue
from arion.rules.context import Context
from arion.rules.exploring import traps
from arion.rules.ground.shoving import put_party
from arion.rules.items import loot, rewards
from arion.rules.monsters.bands import band_size
from arion.rules.monsters.spawning import is_accounted_for, roll_kind, spawn
from arion.rules.monsters.states import stir
from arion.rules.places.exits import journey_home
from arion.rules.senses import charting, hearing, noise
from arion.rules.senses.naming import a_group
from arion.rules.senses.sight import can_see, sight, view_from
from arion.rules.wiring import barriers
from arion.rules.wiring.flags import set_flag
from arion.rules.wiring.sensing import circuit_of
from arion.world import wiring
from arion.world.blueprint import ItemSpot, Light
from arion.world.placement import Wired
from arion.world.terrain import WALKABLE, Terrain

SPAWNING_ROOM = 3  # cells, within which a spawn whose own is taken finds another
MOST_GROUPS = 200  # on a level, so that a spawn on a timer cannot fill it


def has_left(ctx: Context) -> bool:
    """Whether the party is dead, or on its way off the level."""
    return ctx.journey is not None or ctx.hero.hp <= 0


def act(ctx: Context, action: Wired, *, on: bool, is_news: bool) -> None:
    at = action.at
    match action:
        case wiring.Trapdoor() if on:
            barriers.open_pit(ctx, at, is_news=is_news)
        case wiring.Trapdoor() if ctx.level.terrain(at) is Terrain.PIT:
            barriers.open_way(ctx, at, is_news=is_news)
        case wiring.WaterLevel():
            barriers.move_water(ctx, at, rises=on)
        case wiring.WiredLight():
            _switch_lamp(ctx, action, on=on)
        case _ if not on:
            pass
        case wiring.TeleportHere() | wiring.Spring() if has_left(ctx):
            pass
        case wiring.Close() | wiring.Toggle() if barriers.is_open(ctx, at):
            barriers.shut_way(ctx, at, is_news=is_news)
        case wiring.Open() | wiring.Toggle():
            barriers.open_way(ctx, at, is_news=is_news)
        case _ if type(action) in _DEEDS:
            _DEEDS[type(action)](ctx, action)


def _switch_lamp(ctx: Context, lamp: wiring.WiredLight, *, on: bool) -> None:
    level, before = ctx.level, sight(ctx).lit
    light = Light(at=lamp.at, radius=lamp.radius, facing=lamp.facing, bare=lamp.bare)
    others = [fitting for fitting in level.fittings if fitting != light]
    level.set_fittings([*others, light] if on else others)
    if sight(ctx).lit != before:
        ctx.tell_once("lamp_lit" if on else "darkened", at=lamp.at)
        charting.erase_marks(level, level.chart.marks.keys() & {level.index(lamp.at)}, ["light"])


def _spawn(ctx: Context, action: wiring.Spawn) -> None:
    state, content, level = ctx.state, ctx.content, ctx.level
    depth = max(1, level.danger + action.boost)
    kind = content.monsters.get(action.kind) or roll_kind(content, ctx.rng, depth, walks=True)
    near = sorted(
        view_from(level, action.at, SPAWNING_ROOM), key=lambda c: (action.at.steps_to(c), c)
    )
    vacant = (c for c in near if level.terrain(c) in WALKABLE and not level.group_at(c))
    at = next((cell for cell in vacant if cell != ctx.party.at), None)
    if not (kind and at) or len(level.groups) >= MOST_GROUPS:
        return
    deaths = circuit_of(level).deaths_over(action.at)
    is_awaited = deaths and action.id not in level.wiring.on
    if is_accounted_for(state, kind, level) and not is_awaited:
        return
    count = action.count or band_size(state, content, ctx.rng, kind, level.danger, worthy=False)
    group = spawn(state, level, ctx.rng, kind, at, count)
    group.facing = at.direction_to(ctx.party.at)
    if action.id in level.wiring.on:
        group.credit = "all"  # or a button would be a mine of experience and treasure
    for death in deaths:
        level.wiring.watched.setdefault(death.id, []).append(group.id)
    if action.alert:
        group.attitude = "hates"
        stir(group, "call", ctx.party.at)
    if can_see(ctx, group):
        ctx.tell("summoned", at=at, who=a_group(ctx, group))


def _summon_party(ctx: Context, action: wiring.TeleportHere) -> None:
    if action.at != ctx.party.at and ctx.level.terrain(action.at) in WALKABLE | {Terrain.PIT}:
        ctx.tell("teleported")
        put_party(ctx, action.at)
        ctx.party.facing = action.facing or ctx.party.facing


def _sound(ctx: Context, action: wiring.Sound) -> None:
    noise.make_noise(ctx, action.loudness, action.at)
    if hearing.carries_to_party(ctx, action.at, action.loudness):
        is_cue = action.sound in get_args(Cue)
        ctx.tell(
            "sounded",
            at=action.at,
            cue=cast(Cue, action.sound) if is_cue else None,
            caption=action.caption or "a noise",
            bearing=ctx.party.at.bearing_to(action.at),
            file="" if is_cue else action.sound,
        )


def _notify(ctx: Context, action: wiring.ShowMessage) -> None:
    if len(action.text.strip().splitlines()) > 1:
        ctx.happened.scene = action.text
    elif action.text.strip():
        ctx.tell("notice", text=action.text.strip())


def _give(ctx: Context, action: wiring.Give) -> None:
    depth = max(1, ctx.level.danger + action.boost)
    if action.key:
        rewards.give_key(ctx, action.key)
    elif action.kind in ctx.content.items:
        rewards.give(ctx, ItemSpot(at=action.at, kind=action.kind, count=action.count))
    else:
        rewards.give(ctx, loot.roll_treasure(ctx.content, ctx.rng, depth, action.at))


def _spring(ctx: Context, action: wiring.Spring) -> None:
    kinds = (trap for trap in ctx.content.traps.values() if "floor" in trap.set_in)
    options = loot.at_depth(kinds, max(1, ctx.level.danger))
    kind = ctx.content.traps.get(action.kind) or (ctx.rng.weighted(options) if options else None)
    if kind and ctx.party.at in view_from(ctx.level, action.at, action.radius):
        first_new = ctx.state.next_group
        traps.spring(ctx, kind.id)
        for group in ctx.level.groups:
            if group.id >= first_new and action.id in ctx.level.wiring.on:
                group.credit = "all"  # as of a spawn


def _end(ctx: Context, action: wiring.End) -> None:
    ctx.journey = journey_home(ctx, action.scene)


_DEEDS: dict[type[Wired], Callable[[Context, Any], None]] = {
    wiring.Spawn: _spawn,
    wiring.TeleportHere: _summon_party,
    wiring.Sound: _sound,
    wiring.ShowMessage: _notify,
    wiring.Give: _give,
    wiring.Spring: _spring,
    wiring.SetFlag: lambda ctx, action: set_flag(ctx, action.flag, value=action.value),
    wiring.End: _end,
}
