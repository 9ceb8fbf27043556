"""Torches burn out, and lanterns take oil."""

from arion.content.vocabulary import Slot
from arion.rules.context import Context, Refusal
from arion.rules.items.equipment import equip, release
from arion.rules.items.pack import at_hand
from arion.rules.senses.naming import bare_name
from arion.rules.senses.sight import is_bright
from arion.world.items import Item

FAINT = 50  # turns of fuel
REMINDER_PERIOD = 20


def burn(ctx: Context) -> None:
    light = ctx.hero.equipment.get(Slot.LIGHT)
    if not light or not light.fuel or is_bright(ctx):
        return
    light.fuel -= 1
    if light.fuel == FAINT or (0 < light.fuel < FAINT and light.fuel % REMINDER_PERIOD == 0):
        ctx.tell("light_faint")
    if light.fuel:
        return
    ctx.tell("light_out", item=bare_name(ctx, light))
    if not ctx.kind(light).refillable:
        release(ctx, light)
    if ctx.state.automatic:
        _relight(ctx, light)


def _relight(ctx: Context, spent: Item) -> None:
    lights = at_hand(ctx, "light")
    spares = [item for item in lights if item.fuel or not ctx.kind(item).fuel]
    if ctx.kind(spent).refillable and _oil(ctx):
        fill(ctx)
    elif spares:
        equip(ctx, ctx.hero, min(spares, key=lambda item: ctx.kind(item).value), Slot.LIGHT)


def _oil(ctx: Context) -> Item | None:
    return min(at_hand(ctx, "oil"), key=lambda item: ctx.kind(item).value, default=None)


def fill(ctx: Context, oil: Item | None = None) -> None:
    lantern, oil = ctx.hero.equipment.get(Slot.LIGHT), oil or _oil(ctx)
    if not lantern or not ctx.kind(lantern).refillable:
        raise Refusal("no_lantern")
    if not oil:
        raise Refusal("no_oil")
    if lantern.fuel >= ctx.kind(lantern).fuel:
        raise Refusal("lantern_full")
    release(ctx, oil)
    lantern.fuel = min(lantern.fuel + ctx.kind(oil).fuel, ctx.kind(lantern).fuel)
    ctx.tell("lantern_filled", item=bare_name(ctx, lantern))
