"""Attacking, throwing and shouting."""

from arion.game.commands import Command, Verb
from arion.game.handlers.asking import TURN, Handler, Reply, choose_item, spare_friends
from arion.rules.combat import melee, missiles
from arion.rules.context import Context, Refusal
from arion.rules.items.equipment import check_can_leave
from arion.rules.items.pack import by_letter
from arion.rules.monsters.encounters import adjacent_foes, present_foe
from arion.rules.senses import noise
from arion.rules.senses.sight import can_see, first_group_ahead
from arion.world.actors import Group
from arion.world.items import Item


def foe_to_strike(ctx: Context, command: Command) -> Group | None:
    """Whoever is seen ahead, or else the foe of the encounter, whom the party turns to."""
    ahead = ctx.level.group_at(ctx.ahead)
    if ahead and can_see(ctx, ahead):
        spare_friends(ctx, command, [ahead])
        return ahead
    foe = present_foe(ctx) or next(iter(adjacent_foes(ctx)), None)
    if foe:
        ctx.party.facing = ctx.party.at.direction_to(foe.at)
    return foe


def attack(ctx: Context, command: Command) -> Reply:
    foe = foe_to_strike(ctx, command) or melee.within_a_lunge(ctx)
    spare_friends(ctx, command, [foe])
    if not foe:
        raise Refusal("nothing_to_attack")
    melee.hero_attacks(ctx, ctx.hero, foe)
    return TURN


def parry(ctx: Context, command: Command) -> Reply:
    melee.parry(ctx, ctx.hero)
    return TURN


def throw(ctx: Context, command: Command) -> Reply:
    held = [item for slot, item in ctx.hero.equipment.items() if slot.is_held]
    prompt = "Throw what? You will not get it back."
    return _let_fly(ctx, command, choose_item(ctx, command, prompt, held, "nothing_held"))


def fire(ctx: Context, command: Command) -> Reply:
    pack = ctx.party.pack
    ammunition = [item for item in pack if missiles.launcher_for(ctx, ctx.hero, item)]
    if command.item is not None:
        item = by_letter(ctx, command.item)
    elif len(ammunition) == 1:
        item = ammunition[0]
    elif ammunition:
        item = choose_item(ctx, command, "Shoot what?", ammunition, "pack_empty")
    else:
        item = choose_item(
            ctx, command, "Throw what? You will not get it back.", pack, "pack_empty"
        )
    return _let_fly(ctx, command, item)


def _let_fly(ctx: Context, command: Command, item: Item) -> Reply:
    check_can_leave(ctx, item)
    spare_friends(ctx, command, [first_group_ahead(ctx, missiles.reach_of(ctx, ctx.hero, item))])
    missiles.throw(ctx, ctx.hero, item)
    return TURN


def toss(ctx: Context, command: Command) -> Reply:
    missiles.toss_pebble(ctx)
    return TURN


def shout(ctx: Context, command: Command) -> Reply:
    ctx.tell("shouted", by=ctx.hero)
    noise.make_noise(ctx, noise.SHOUT)
    return TURN


HANDLERS: dict[Verb, Handler] = {
    Verb.ATTACK: attack,
    Verb.PARRY: parry,
    Verb.THROW: throw,
    Verb.FIRE: fire,
    Verb.SHOUT: shout,
    Verb.PEBBLE: toss,
}
