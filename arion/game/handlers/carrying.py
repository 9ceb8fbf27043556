"""Getting, dropping, holding, wearing and examining."""

from msgspec.structs import replace

from arion.content.vocabulary import FINGERS, Slot
from arion.game.commands import Command, Entry, Option, Question, Verb, key_for, selectors
from arion.game.handlers.asking import (
    FREE,
    TURN,
    Ask,
    Handler,
    Reply,
    choose_item,
    confirm,
    item_option,
    legible,
    read_count,
)
from arion.game.presenting.items import examine as examine_item
from arion.rules.context import Context, Refusal
from arion.rules.items import equipment, pack
from arion.rules.senses.naming import bare_name, the_item
from arion.rules.shops import trade
from arion.world.items import Item

EVERYTHING = "*"
LONGEST_INSCRIPTION = 24


def _floor(ctx: Context) -> dict[str, Item]:
    return dict(zip(selectors(), ctx.level.pile(ctx.party.at), strict=False))


def _floor_options(ctx: Context, command: Command) -> list[Option]:
    return [
        replace(
            item_option(ctx, item, replace(command, item=key), f"{pack.weight(ctx, item):g} lb"),
            key=key_for(key),
        )
        for key, item in _floor(ctx).items()
    ]


def get(ctx: Context, command: Command) -> Reply:
    floor = _floor(ctx)
    if not floor:
        raise Refusal("nothing_here")
    if command.item is None and len(floor) > 1:
        everything = Option(EVERYTHING, "Everything", replace(command, item=EVERYTHING))
        raise Ask(Question("Get what?", (everything, *_floor_options(ctx, command)), kind="item"))
    wanted = [item for key, item in floor.items() if command.item in (None, EVERYTHING, key)]
    if not wanted:
        raise Refusal("no_such_item")
    if len(wanted) == 1 and ctx.kind(wanted[0]).category not in pack.POCKETED:
        pack.check_can_take(ctx, wanted[0])
    load = pack.load(ctx)
    if load <= pack.load_limit(ctx) < load + sum(pack.weight(ctx, item) for item in wanted):
        confirm(command, "That much weight will slow you down. Take it?", "Take it anyway")
    before = len(ctx.level.pile(ctx.party.at))
    for item in wanted:
        try:
            pack.pick_up(ctx, item)
        except Refusal as refusal:
            ctx.refuse(refusal)
    return TURN if len(ctx.level.pile(ctx.party.at)) < before else FREE


def drop(ctx: Context, command: Command) -> Reply:
    item = choose_item(ctx, command, "Drop what?", pack.carried(ctx), "pack_empty")
    equipment.check_can_leave(ctx, item)
    if item.count > 1 and command.text is None:
        prompt = f"Drop how many of the {item.count} {bare_name(ctx, item, item.count)}?"
        raise Ask(
            Question(prompt, entry=Entry(command, str(item.count), numeric=True), kind="number")
        )
    equipment.drop(ctx, item, min(read_count(command.text, item.count), item.count))
    return TURN


def hold(ctx: Context, command: Command) -> Reply:
    """Anything can be held, and swung. Things made for the hand are listed first."""

    def is_for_the_hand(item: Item) -> bool:
        slot = ctx.kind(item).slot
        return slot is not None and slot.is_held

    things = sorted(ctx.party.pack, key=lambda item: not is_for_the_hand(item))
    light_weapons = [
        i for i in things if ctx.kind(i).category == "weapon" and not ctx.kind(i).two_handed
    ]
    if command.choice == "left":
        item = choose_item(ctx, command, "Hold what in the left hand?", light_weapons, "wrong_item")
        equipment.equip(ctx, ctx.hero, item, Slot.SHIELD)
        return TURN
    rating = f"{ctx.hero.left_hand}% as sure"
    left = Option(
        "<", "A second weapon, in the left hand", Command(Verb.HOLD, choice="left"), rating
    )
    item = choose_item(
        ctx, command, "Hold what?", things, "pack_empty", [left] if light_weapons else []
    )
    slot = ctx.kind(item).slot
    equipment.equip(ctx, ctx.hero, item, slot if slot and slot.is_held else Slot.WEAPON)
    return TURN


def wear(ctx: Context, command: Command) -> Reply:
    clothes = [i for i in ctx.party.pack if (slot := ctx.kind(i).slot) and not slot.is_held]
    item = choose_item(ctx, command, "Wear what?", clothes, "nothing_to_wear")
    slot = equipment.natural_slot(ctx, ctx.hero, item)
    assert slot
    worn = ctx.hero.equipment
    if slot in FINGERS and all(finger in worn for finger in FINGERS):
        if command.choice not in FINGERS:
            options = (item_option(ctx, worn[f], replace(command, choice=f)) for f in FINGERS)
            raise Ask(Question("In place of which ring?", tuple(options), kind="item"))
        slot = Slot(command.choice)
    equipment.equip(ctx, ctx.hero, item, slot)
    return TURN


def put_away(ctx: Context, command: Command) -> Reply:
    held = command.verb is Verb.LET_GO
    things = [item for slot, item in ctx.hero.equipment.items() if slot.is_held == held]
    prompt, none = (
        ("Let go of what?", "nothing_held") if held else ("Take off what?", "nothing_worn")
    )
    equipment.unequip(ctx, choose_item(ctx, command, prompt, things, none))
    return TURN


def exchange(ctx: Context, command: Command) -> Reply:
    equipment.exchange(ctx)
    return TURN


def examine(ctx: Context, command: Command) -> Reply:
    """With the choice "floor" or "shop", the letter is one of theirs."""
    elsewhere = {"floor": _floor(ctx)}
    if ctx.party.shopping:
        elsewhere["shop"] = {ware.item.letter: ware.item for ware in trade.present_shop(ctx).wares}
    if command.choice in elsewhere and command.item in elsewhere[command.choice]:
        return Reply(page=examine_item(ctx, elsewhere[command.choice][command.item]))
    extra = [
        replace(item_option(ctx, item, Command(Verb.EXAMINE, key, place), place), key="")
        for place, items in elsewhere.items()
        for key, item in items.items()
    ]
    item = choose_item(ctx, command, "Examine what?", pack.carried(ctx), "pack_empty", extra)
    return Reply(page=examine_item(ctx, item))


def inscribe(ctx: Context, command: Command) -> Reply:
    item = choose_item(ctx, command, "Inscribe what?", pack.carried(ctx), "pack_empty")
    if command.text is None:
        prompt = f"Write what on {the_item(ctx, item)}?"
        raise Ask(Question(prompt, entry=Entry(command, item.inscription), kind="text"))
    item.inscription = legible(command.text, LONGEST_INSCRIPTION)
    return FREE


HANDLERS: dict[Verb, Handler] = {
    Verb.GET: get,
    Verb.DROP: drop,
    Verb.HOLD: hold,
    Verb.LET_GO: put_away,
    Verb.WEAR: wear,
    Verb.TAKE_OFF: put_away,
    Verb.EXCHANGE: exchange,
    Verb.EXAMINE: examine,
    Verb.INSCRIBE: inscribe,
}
