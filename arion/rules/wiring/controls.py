"""What the party works by hand: levers, buttons, alcoves and riddles."""

from typing import TypeVar

from arion.formulas.circuit import is_answer
from arion.rules.context import Context
from arion.rules.items import pack
from arion.rules.items.equipment import release
from arion.rules.senses.naming import an_item
from arion.rules.wiring import signals
from arion.rules.wiring.sensing import is_filled
from arion.world.items import Item
from arion.world.wiring import Alcove, Lever, Riddle, WallButton

C = TypeVar("C", Lever, WallButton, Alcove, Riddle)


def at_hand(ctx: Context, kind: type[C]) -> list[C]:
    """Those on the party's cell that can still be worked, with one that it faces first."""
    level, party = ctx.level, ctx.party
    here = level.fittings_at(party.at)
    left = [part for part in here if isinstance(part, kind) and not _is_finished(ctx, part)]
    return sorted(left, key=lambda part: part.facing is not party.facing)


def _is_finished(ctx: Context, part: Lever | WallButton | Alcove | Riddle) -> bool:
    if isinstance(part, Alcove):
        return part.keeps and is_filled(ctx.level, part)
    return part.id in ctx.level.wiring.spent


def pull(ctx: Context, levers: list[Lever]) -> None:
    """Several that stay down are pulled as one, which is how a lever may have many targets."""
    ctx.tell("lever_pulled")
    for lever in levers[:1] if any(each.toggles for each in levers) else levers:
        signals.switch(ctx, lever, on=lever.id not in ctx.level.wiring.on)


def press(ctx: Context, button: WallButton) -> None:
    ctx.tell("button_pressed")
    signals.fire(ctx, button)


def put_in(ctx: Context, alcove: Alcove, item: Item) -> None:
    ctx.level.wiring.alcoves[alcove.id] = placed = release(ctx, item)
    is_right = is_filled(ctx.level, alcove) and bool(alcove.leads)
    ctx.tell("alcove_accepts" if is_right else "alcove_filled", item=an_item(ctx, placed))


def take_from(ctx: Context, alcove: Alcove) -> None:
    item = ctx.level.wiring.alcoves[alcove.id]
    if ctx.kind(item).category not in pack.POCKETED:
        pack.check_can_take(ctx, item)
    del ctx.level.wiring.alcoves[alcove.id]
    ctx.level.piles.setdefault(ctx.level.index(ctx.party.at), []).append(item)
    pack.pick_up(ctx, item)


def answer(ctx: Context, riddle: Riddle, said: str) -> None:
    if is_answer(riddle, said):
        ctx.tell("riddle_solved", text=said)
        signals.fire(ctx, riddle)
    else:
        ctx.tell("riddle_failed", text=said)
        signals.fire_along(ctx, riddle, riddle.otherwise)
