"""Dealing with others: smiles, gifts and standing orders."""

from msgspec.structs import replace

from arion.content.vocabulary import Order, Slot
from arion.core.words import capitalised, spaced
from arion.game.commands import Command, Entry, Option, Question, Verb
from arion.game.handlers.asking import (
    FREE,
    TURN,
    Ask,
    Handler,
    Reply,
    choose_item,
    choose_member,
    confirm,
    item_option,
    member_option,
    purse,
    read_count,
)
from arion.game.presenting.items import summary
from arion.rules.context import Context, Refusal
from arion.rules.heroes import party
from arion.rules.heroes.experience import known_spells
from arion.rules.items import equipment
from arion.rules.items.pack import carried
from arion.rules.monsters import dispositions, gifts
from arion.rules.senses.naming import monster_picture, the_group, the_item
from arion.rules.senses.sight import can_see
from arion.world.actors import Group, Hero
from arion.world.items import Item

# Each with its key, and what it does.
_ORDERS: dict[Order, tuple[str, str]] = {
    "attack": ("a", "The usual blows."),
    "thrust": ("t", "One hard blow, surer and a little deeper. Tiring."),
    "slash": ("s", "Half as many blows again, or more, each wilder and lighter. Tiring."),
    "lunge": ("l", "One blow, which reaches a foe two cells ahead, or the back rank of a group."),
    "parry": ("p", "No blows, but far more are turned aside, above all with a shield."),
    "shoot": ("f", "Shoot with a launcher in hand, while the pack has ammunition for it."),
    "cast": ("c", "Cast whatever will do most harm, while mana lasts."),
    "tend": ("h", "Heal whoever is badly hurt, poisoned or senseless; otherwise attack."),
}


def smile(ctx: Context, command: Command) -> Reply:
    """Half the time a foe takes advantage of it."""
    if command.choice == "recruit":
        friend = party.friend_beside(ctx)
        if not friend:
            raise Refusal("nobody")
        party.recruit(ctx, friend)
        return TURN
    dispositions.smile(ctx)
    return TURN if ctx.party.foe is None or ctx.rng.one_in(2) else FREE


def give(ctx: Context, command: Command) -> Reply:
    ahead, companions = ctx.level.group_at(ctx.ahead), ctx.party.members[1:]
    stranger = ahead if ahead and can_see(ctx, ahead) else None
    if not stranger and not companions:
        raise Refusal("nobody")
    if stranger and command.choice == "gold":
        if command.text is None:
            prompt = f"Give how much? {purse(ctx)}"
            raise Ask(Question(prompt, entry=Entry(command, numeric=True), kind="number"))
        gifts.give_gold(ctx, stranger, read_count(command.text, 0))
        return TURN
    things = [
        i for i in carried(ctx) if stranger or any(gifts.can_use(ctx, c, i) for c in companions)
    ]
    gold = (
        [Option("$", "Gold", Command(Verb.GIVE, choice="gold"))]
        if stranger and ctx.party.gold
        else []
    )
    item = choose_item(ctx, command, "Give what?", things, "nothing_to_give", gold)
    equipment.check_can_leave(ctx, item)
    takers = [companion for companion in companions if gifts.can_use(ctx, companion, item)]
    if stranger and (command.choice == "stranger" or not takers):
        gifts.give_to_monster(ctx, stranger, item)
    elif command.member and 0 < command.member < len(ctx.party.members):
        gifts.give_to_companion(ctx, ctx.party.members[command.member], item)
    else:
        raise Ask(_to_whom(ctx, command, item, takers, stranger))
    return TURN


def _to_whom(
    ctx: Context, command: Command, item: Item, takers: list[Hero], stranger: Group | None
) -> Question:
    options = []
    for taker in takers:
        to_them = replace(command, member=ctx.party.members.index(taker))
        option = member_option(ctx, taker, to_them, f"{taker.hp} hp")
        options.append(replace(option, detail=summary(ctx, item, taker)))
    if stranger:
        name, picture = (
            capitalised(the_group(ctx, stranger)),
            monster_picture(ctx.species(stranger)),
        )
        options.append(Option("m", name, replace(command, choice="stranger"), picture=picture))
    return Question(f"Give {the_item(ctx, item)} to whom?", tuple(options), kind="member")


def _orders_for(ctx: Context, member: Hero) -> list[Order]:
    """The hero's own spells and shots are the player's to choose."""
    orders: list[Order] = ["attack", "thrust", "slash", "lunge", "parry"]
    if member is not ctx.hero:
        orders += ["shoot", "cast", "tend"] if known_spells(ctx.content, member) else ["shoot"]
    return orders


def order(ctx: Context, command: Command) -> Reply:
    member = choose_member(
        ctx,
        command,
        "Orders for whom?",
        ctx.party.members,
        lambda one: f"{one.order}, {'front' if one.in_front else 'back'}",
    )
    is_companion = member is not ctx.hero
    if chosen := next((o for o in _orders_for(ctx, member) if o == command.choice), None):
        member.order = chosen
        ctx.tell("ordered", by=member, order=chosen)
    elif command.choice == "rank":
        party.change_rank(ctx, member)
        return TURN if ctx.party.foe else FREE
    elif command.choice == "talents" and is_companion and not member.kind:
        member.is_told = not member.is_told
        ctx.tell("will_be_told" if member.is_told else "will_choose", by=member)
    elif command.choice == "gear" and is_companion:
        equipment.unequip(ctx, _choose_gear(ctx, command, member))
        return TURN
    elif command.target == "dismiss" and is_companion:
        confirm(command, f"Part with {member.name} for good?", "Part")
        party.part_with(ctx, member)
    else:
        raise Ask(_orders_question(ctx, command, member))
    return FREE


def _orders_question(ctx: Context, command: Command, member: Hero) -> Question:
    options = []
    for each in _orders_for(ctx, member):
        key, detail = _ORDERS[each]
        note = "now" if each == member.order else ""
        options.append(Option(key, each.title(), replace(command, choice=each), note, detail))
    if ctx.party.members[1:]:
        label = f"Go to the {'back' if member.in_front else 'front'} rank"
        detail = "Blows fall on the front rank. From the back, only a rogue can do more than lunge."
        options.append(Option("r", label, replace(command, choice="rank"), detail=detail))
    if member is not ctx.hero:
        options.append(Option("g", "Hand gear back", replace(command, choice="gear")))
        options.append(Option("x", "Leave the party", replace(command, target="dismiss")))
    if member is not ctx.hero and not member.kind:
        label = "Choose your own talents" if member.is_told else "Let me choose your talents"
        options.append(Option("k", label, replace(command, choice="talents")))
    return Question(f"{member.name}'s standing order:", tuple(options), kind="order")


def _choose_gear(ctx: Context, command: Command, member: Hero) -> Item:
    if command.target in member.equipment:
        return member.equipment[Slot(command.target)]
    if not member.equipment:
        raise Refusal("nothing_held", to=member)
    options = (
        replace(item_option(ctx, item, replace(command, target=slot), spaced(slot)), key=key)
        for key, (slot, item) in zip("abcdefghijkl", member.equipment.items(), strict=False)
    )
    raise Ask(Question(f"Take back what from {member.name}?", tuple(options), kind="item"))


HANDLERS: dict[Verb, Handler] = {Verb.SMILE: smile, Verb.GIVE: give, Verb.ORDER: order}
