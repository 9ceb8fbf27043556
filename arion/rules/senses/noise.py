"""The noises that the party and its things make, and what monsters make of them."""

from arion.core.geometry import Cell
from arion.formulas.stealth import LOUDEST_SNEAK, PEBBLE, sneaking_step
from arion.rules.context import Context
from arion.rules.creatures.profile import anyone_has, has, items_in_use, profile
from arion.rules.monsters.dispositions import is_hostile, is_shy
from arion.rules.monsters.states import Stimulus, stir
from arion.rules.senses.acoustics import carried, masking, spread
from arion.rules.senses.diversion import has_diversion
from arion.rules.senses.hearing import keenness
from arion.rules.senses.naming import the_group
from arion.rules.senses.sight import can_see, witness
from arion.world.actors import Group, Hero
from arion.world.terrain import Terrain

FOOTSTEPS, SPLASHING, AGGRAVATION = 5, 3, 10
DOOR, FIGHTING, LURE, DIGGING, BASHING, SHOUT = 5, 7, 10, 12, 14, 18
RITUAL = 12
WARDENS_TREAD, UNDER_ITS_NOSE = 7, 1
WAKING_PER_CELL = 12  # per cent, for each cell that a noise could have carried further
HALF_HEARD = 25  # per cent, that somebody awake heeds a noise that only just reaches them
LINGERING = 4  # more actions, over a loud noise
UNREMARKABLE = 6  # a noise of the party's adds to the level's unrest by what it has above this


def footsteps(ctx: Context, *, known_only: bool = False) -> int:
    """How far a step here carries: by the noisiest member, the number of others and the floor."""
    loudest = -FOOTSTEPS
    for member in ctx.party.members:
        figures = profile(ctx.content, member, known_only=known_only)
        din = sum(ctx.kind(item).din for item in items_in_use(ctx.content, member))
        loudest = max(
            loudest, din + AGGRAVATION * ("aggravates" in figures.traits) - figures.stealth
        )
    encumbrance, floor = loudest + len(ctx.party.members) - 1, _floor(ctx)
    if floor > 0 and anyone_has(ctx, "light_footed"):
        floor = 0
    walking = FOOTSTEPS + encumbrance + floor
    is_soft = ctx.party.sneaking or has_diversion(ctx)
    return max(0, min(walking, sneaking_step(encumbrance, floor)) if is_soft else walking)


def _floor(ctx: Context) -> int:
    level, at = ctx.level, ctx.party.at
    if level.terrain(at) is Terrain.WATER:
        return SPLASHING
    surface = level.surfaces.get(level.index(at))
    return ctx.content.surfaces[surface].din if surface else 0


def tread(ctx: Context) -> None:
    _carry(ctx, footsteps(ctx), ctx.party.at)


def make_noise(ctx: Context, loudness: int, at: Cell | None = None) -> None:
    """It wakes sleepers, makes those awake suspicious, and unsettles the level."""
    at = at or ctx.party.at
    ctx.level.unrest += max(0, loudness - masking(ctx.level, at) - UNREMARKABLE + 1) // 2
    _carry(ctx, loudness, at)


def clash(ctx: Context, hero: Hero) -> None:
    if not has(ctx.content, hero, "quiet_blows"):
        make_noise(ctx, FIGHTING + len(ctx.party.members) - 1)


def raise_alarm(ctx: Context, caller: Group, loudness: int = SHOUT) -> None:
    """All who hear it come to search where the party is. Only the first unsettles the level."""
    if not caller.has_called:
        ctx.level.unrest += loudness
    caller.has_called = True
    ctx.happened.noises.append((caller.at, loudness))
    _reach_monsters(ctx, loudness, caller.at, "call", _allies(ctx, caller))


def _allies(ctx: Context, caller: Group) -> list[Group]:
    """In open country a cry carries over many lands, so only its own kind and wardens heed it."""
    return [
        group
        for group in ctx.level.groups
        if not ctx.area.is_country
        or group.kind == caller.kind
        or "warden" in ctx.species(group).habits
    ]


def grind(ctx: Context, at: Cell) -> None:
    """The noise of a gate, which no ear heeds, or a door that listens would hear itself."""
    _reach_monsters(ctx, DOOR, at, "noise", ctx.level.groups)


def _carry(ctx: Context, loudness: int, at: Cell) -> None:
    ctx.happened.noises.append((at, loudness))
    _reach_monsters(ctx, loudness, at, "noise", ctx.level.groups)


def _reach_monsters(
    ctx: Context, loudness: int, at: Cell, stimulus: Stimulus, groups: list[Group]
) -> None:
    level = ctx.level
    if stimulus == "noise" and loudness > LOUDEST_SNEAK:
        level.last_noise = at
    for group in groups:
        kind = ctx.species(group)
        # No more than doubled, so that sneaking helps against any ears.
        reach = carried(level, loudness + min(kind.hearing, loudness))
        if group.at.steps_to(at) > reach or group.state in ("disguised", "fleeing", "hunting"):
            continue
        distance = spread(level, at).distance(group.at, reach)
        if distance is None or (spare := reach - masking(level, at, group.at) - distance) < 0:
            continue
        if "deaf" in kind.habits:
            witness(ctx, group, "deaf")
        elif stimulus == "call":
            _rouse(ctx, group, stimulus, ctx.party.at)
        elif not is_absorbed(ctx, group, loudness, distance) and _heeds(ctx, group, spare):
            _rouse(ctx, group, stimulus, at)
            group.intrigue = loudness if group.state == "suspicious" else 0
            group.patience += LINGERING * (group.intrigue >= PEBBLE)


def is_absorbed(ctx: Context, group: Group, loudness: int, distance: int) -> bool:
    """Nothing less turns it from a loud noise, or is heard over a warden's own tread."""
    is_treading = group.state == "busy" and "warden" in ctx.species(group).habits
    is_drowned = loudness < (WARDENS_TREAD if is_treading else group.intrigue)
    return is_drowned and loudness < FIGHTING and distance > UNDER_ITS_NOSE


def _heeds(ctx: Context, group: Group, spare: int) -> bool:
    if group.state == "asleep":
        return ctx.rng.percent((spare + 1) * WAKING_PER_CELL)
    return spare > 0 or group.state != "busy" or ctx.rng.percent(HALF_HEARD)


def _rouse(ctx: Context, group: Group, stimulus: Stimulus, at: Cell) -> None:
    slept = group.state == "asleep"
    cares = is_hostile(ctx, group) and not is_shy(ctx, group)
    changed = stir(group, stimulus, at)
    if not cares or "ambushes" in ctx.species(group).habits:
        stir(group, "calm")
        changed = slept
    if changed and can_see(ctx, group):
        kind = "monster_wakes" if slept else "foe_suspicious"
        ctx.tell(kind, at=group.at, who=the_group(ctx, group, 1 if slept else None))


def run_noisemakers(ctx: Context) -> None:
    for maker in list(ctx.level.noisemakers):
        if maker.delay:
            maker.delay -= 1
            continue
        maker.lasts -= 1
        if maker.lasts > 0:
            _carry(ctx, maker.loudness, maker.at)
            continue
        make_noise(ctx, maker.loudness, maker.at)  # so that it unsettles the level only once
        ctx.level.noisemakers.remove(maker)
        if keenness(ctx) is not None:
            bearing, is_bang = ctx.party.at.bearing_to(maker.at), maker.loudness >= SHOUT
            ctx.tell(
                "noisemaker_done", at=maker.at, bearing=bearing, cue="bang" if is_bang else None
            )
