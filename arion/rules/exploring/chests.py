"""Three ways into a chest: open it, pick it, or bash it."""

from arion.core.numbers import clamp
from arion.rules.context import Context
from arion.rules.creatures.profile import profile
from arion.rules.exploring.traps import deftest, hindered, is_nimble, spring
from arion.rules.ground.remains import leave_empty_chest
from arion.rules.items.pack import lay, notice_floor
from arion.rules.senses import noise
from arion.world.items import Chest, Item

TRAP_WHEN_RATTLED, TRAP_WHEN_OPENED, TRAP_WHEN_PICKED = 40, 80, 30  # per cent
NIMBLE_FINGERS = 55
WRECKING_CHANCE = 35


def chest_in_reach(ctx: Context) -> Chest | None:
    return ctx.level.chest_at(ctx.party.at) or ctx.level.chest_at(ctx.ahead)


def open_chest(ctx: Context, chest: Chest) -> None:
    if chest.locked:
        chest.known_locked = True
        ctx.tell("chest_locked")
        _risk_trap(ctx, chest, TRAP_WHEN_RATTLED)
    else:
        _empty(ctx, chest, "chest_opened")
        _risk_trap(ctx, chest, TRAP_WHEN_OPENED)


def picking_chance(ctx: Context, hardness: int, tool: Item | None) -> int:
    """Bare hands are next to useless, except a rogue's."""
    hero = deftest(ctx)
    means = NIMBLE_FINGERS * is_nimble(ctx, hero)
    means += ctx.kind(tool).picking if tool else 0
    if not means:
        return hindered(ctx, 4)
    skill = means + profile(ctx.content, hero).stats["dex"] + hero.level - hardness
    return hindered(ctx, clamp(skill, 10, 95))


def pick_lock(ctx: Context, chest: Chest, tool: Item | None) -> None:
    picked = not chest.locked or ctx.rng.percent(picking_chance(ctx, chest.level, tool))
    if picked:
        _empty(ctx, chest, "lock_picked" if chest.locked else "chest_not_locked")
    else:
        chest.known_locked = True
        ctx.tell("picking_failed", by=deftest(ctx))
    _risk_trap(ctx, chest, TRAP_WHEN_PICKED // (1 + is_nimble(ctx, deftest(ctx))))


def bashing_chance(ctx: Context, hardness: int) -> int:
    """For chests and doors. Weight counts most."""
    force = max(m.weight // 6 + profile(ctx.content, m).stats["str"] for m in ctx.party.members)
    return clamp(force + 5 - hardness, 10, 90)


def bash_chest(ctx: Context, chest: Chest) -> None:
    noise.make_noise(ctx, noise.BASHING)
    if not ctx.rng.percent(bashing_chance(ctx, chest.level // 2)):
        ctx.tell("chest_holds")
        return
    wrecked = ctx.rng.percent(WRECKING_CHANCE)
    if wrecked:
        chest.items = [item for item in chest.items if ctx.kind(item).category == "key"]
    _empty(ctx, chest, "chest_wrecked" if wrecked else "chest_smashed", broken=True)


def _risk_trap(ctx: Context, chest: Chest, chance: int) -> None:
    if chest.trap and ctx.rng.percent(chance):
        trap, chest.trap, chest.trap_found = chest.trap, None, False
        spring(ctx, trap)


def _empty(ctx: Context, chest: Chest, how: str, *, broken: bool = False) -> None:
    ctx.tell(how)
    ctx.level.chests.remove(chest)
    leave_empty_chest(ctx, chest.at, broken=broken)
    for item in chest.items:
        lay(ctx, item, ctx.party.at)
    if chest.items:
        notice_floor(ctx)
