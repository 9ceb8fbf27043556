"""Doors, with their locks and spikes."""

from arion.core.geometry import Cell
from arion.rules.combat.melee import risk_balance
from arion.rules.context import Context, Refusal
from arion.rules.exploring.chests import bashing_chance, picking_chance
from arion.rules.exploring.traps import deftest
from arion.rules.items.equipment import release
from arion.rules.items.pack import at_hand
from arion.rules.senses import noise
from arion.rules.senses.sight import can_see
from arion.world.blueprint import Lock
from arion.world.items import Item
from arion.world.level import Level
from arion.world.terrain import Terrain

EASED_OPEN = 1  # how far a door is heard that a sneaking party opens
HARDNESS_PER_SPIKE = 6
DOOR_LOCK_HARDNESS = 20  # more than a chest's


def spikes_in(level: Level, door: Cell) -> int:
    return level.spikes.get(level.index(door), 0)


def is_fast(level: Level, door: Cell) -> bool:
    return bool(spikes_in(level, door) or level.fitting(door, Lock))


def fast_doors(level: Level) -> list[Cell]:
    spiked = [level.cell(index) for index, spikes in level.spikes.items() if spikes]
    return spiked + [fitting.at for fitting in level.fittings if isinstance(fitting, Lock)]


def unlock(level: Level, door: Cell) -> None:
    level.set_fittings([f for f in level.fittings if not (isinstance(f, Lock) and f.at == door)])


def break_door(level: Level, door: Cell) -> None:
    level.spikes.pop(level.index(door), None)
    level.set_terrain(door, Terrain.BROKEN_DOOR)


def lock_fitted(ctx: Context, key: Item) -> str:
    """The label of the locks here that it opens. A key opens none outside its own adventure."""
    return key.label if key.origin in ("", ctx.area.package) else ""


def pickable_lock(ctx: Context) -> Lock | None:
    """On the door ahead. Those of drawn maps are their makers' puzzles, and need their keys."""
    is_shut = ctx.level.terrain(ctx.ahead) is Terrain.DOOR
    return ctx.level.fitting(ctx.ahead, Lock) if is_shut and ctx.area.is_generated else None


def pick_door(ctx: Context, tool: Item | None) -> None:
    if ctx.rng.percent(picking_chance(ctx, door_hardness(ctx), tool)):
        unlock(ctx.level, ctx.ahead)
        ctx.tell("door_picked", by=deftest(ctx))
    else:
        ctx.tell("picking_failed", by=deftest(ctx))


def door_hardness(ctx: Context) -> int:
    return ctx.level.danger + DOOR_LOCK_HARDNESS


def open_door(ctx: Context, door: Cell) -> None:
    level = ctx.level
    if spikes_in(level, door):
        raise Refusal("door_stuck")
    if lock := level.fitting(door, Lock):
        key = next(
            (key for key in at_hand(ctx, "key") if lock_fitted(ctx, key) == lock.label), None
        )
        if not key:
            raise Refusal("door_locked", label=lock.label)
        unlock(level, door)
        ctx.tell("door_unlocked", label=lock.label)
        if not _is_needed_elsewhere(ctx, lock.label):
            release(ctx, key)
    level.set_terrain(door, Terrain.OPEN_DOOR)
    ctx.tell("door_opened")
    noise.make_noise(ctx, EASED_OPEN if ctx.party.sneaking else noise.DOOR)


def _is_needed_elsewhere(ctx: Context, label: str) -> bool:
    """On a hand-made map one key may fit many locks, on maps not yet visited too."""
    locks = [fitting for fitting in ctx.level.fittings if isinstance(fitting, Lock)]
    return ctx.level.area in ctx.state.maps or any(lock.label == label for lock in locks)


def close_door(ctx: Context, door: Cell) -> None:
    terrain = ctx.level.terrain(door)
    if terrain is not Terrain.OPEN_DOOR:
        raise Refusal("door_is_broken" if terrain is Terrain.BROKEN_DOOR else "no_open_door")
    if group := ctx.level.group_at(door):
        if can_see(ctx, group):
            raise Refusal("doorway_blocked")
        ctx.tell("door_meets_something")  # It takes the turn, or it would be a free way to look.
        return
    ctx.level.set_terrain(door, Terrain.DOOR)
    ctx.tell("door_closed")


def spike_door(ctx: Context, door: Cell) -> None:
    spike = next(iter(at_hand(ctx, "spike")), None)
    if ctx.level.terrain(door) is not Terrain.DOOR:
        raise Refusal("no_shut_door")
    if not spike:
        raise Refusal("no_spike")
    release(ctx, spike)
    ctx.level.spikes[ctx.level.index(door)] = spikes_in(ctx.level, door) + 1
    ctx.tell("door_spiked")
    noise.make_noise(ctx, noise.DOOR)


def door_bashing_chance(ctx: Context, door: Cell) -> int:
    return bashing_chance(ctx, HARDNESS_PER_SPIKE * (spikes_in(ctx.level, door) - 2))


def bash_door(ctx: Context, door: Cell) -> None:
    if lock := ctx.level.fitting(door, Lock):
        raise Refusal("door_locked", label=lock.label)
    if ctx.rng.percent(door_bashing_chance(ctx, door)):
        break_door(ctx.level, door)
        ctx.tell("door_broken")
    else:
        ctx.tell("door_holds")
        risk_balance(ctx, ctx.hero)
    noise.make_noise(ctx, noise.BASHING)
