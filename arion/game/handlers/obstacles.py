"""Doors, chests, traps, signs and rock."""

from msgspec.structs import replace

from arion.core.geometry import Cell
from arion.core.words import with_article
from arion.game.commands import Command, Option, Page, Question, Verb
from arion.game.handlers.adventuring import use_entrance
from arion.game.handlers.asking import (
    TURN,
    Ask,
    Handler,
    Reply,
    item_option,
    spare_friends,
    with_odds,
)
from arion.game.handlers.fighting import foe_to_strike
from arion.game.handlers.fixtures import INTERACTIONS
from arion.game.handlers.talking import talk_to
from arion.rules.combat import melee
from arion.rules.context import Context, Refusal
from arion.rules.exploring import chests, digging, doors, traps
from arion.rules.items.pack import carried
from arion.rules.places.unrest import is_safe_camp
from arion.world.blueprint import Lock, Sign
from arion.world.items import Chest
from arion.world.terrain import ROCK, Terrain


def chest_question(ctx: Context, chest: Chest) -> Question:
    options = [
        Option("o", "Open it", Command(Verb.OPEN), detail="It may be locked, or trapped."),
        Option(
            "p",
            "Pick the lock",
            Command(Verb.PICK_LOCK),
            detail="Needs a tool, or a rogue's fingers. A trap may still go off.",
        ),
        Option(
            "b",
            "Bash it",
            Command(Verb.BASH, choice="chest"),
            detail="Springs no trap, but it is loud and may wreck what is inside.",
        ),
        Option("s", "Search it for traps", Command(Verb.SEARCH, choice="chest")),
        Option("l", "Leave it", None),
    ]
    prompt = "A locked chest." if chest.known_locked else "A chest."
    if chest.trap_found and chest.trap:
        prompt += f" It hides {with_article(ctx.content.traps[chest.trap].name)}."
        disarming = Option("d", "Disarm the trap", Command(Verb.DISARM))
        options[3] = with_odds(disarming, traps.disarming_chance(ctx))
    return Question(prompt, tuple(options[chest.known_locked :]), kind="chest")


def _and_ask_again(ctx: Context) -> Reply:
    chest = chests.chest_in_reach(ctx)
    return Reply(takes_turn=True, question=chest_question(ctx, chest) if chest else None)


def interact(ctx: Context, command: Command) -> Reply:
    level = ctx.level
    if command.choice == "chest" and (chest := chests.chest_in_reach(ctx)):
        raise Ask(chest_question(ctx, chest))
    if command.choice == "entrance":
        return use_entrance(ctx, command)
    if command.choice == "talk":
        return talk_to(ctx, command)
    if command.choice in INTERACTIONS:
        return INTERACTIONS[command.choice](ctx, command)
    sign = level.fitting(ctx.party.at, Sign) or level.fitting(ctx.ahead, Sign)
    if command.choice == "sign" and sign:
        paragraphs = tuple(filter(None, sign.text.splitlines()))
        return Reply(
            page=Page(title="A sign", paragraphs=paragraphs, picture="things/signpost", kind="sign")
        )
    raise Refusal("nothing_to_do")


def search(ctx: Context, command: Command) -> Reply:
    if not traps.search(ctx):
        ctx.tell("found_nothing")
    return _and_ask_again(ctx) if command.choice == "chest" else TURN


def open_something(ctx: Context, command: Command) -> Reply:
    if chest := chests.chest_in_reach(ctx):
        chests.open_chest(ctx, chest)
        return _and_ask_again(ctx)
    if ctx.level.terrain(ctx.ahead) is not Terrain.DOOR:
        raise Refusal("nothing_to_open")
    doors.open_door(ctx, ctx.ahead)
    return TURN


def _door_meant(ctx: Context, terrain: Terrain) -> Cell:
    """The door ahead or, since one so often wants it, the one just come through."""
    beside = [c for c in ctx.party.at.neighbours() if ctx.level.terrain(c) is terrain]
    return beside[0] if beside and ctx.ahead not in beside else ctx.ahead


def close(ctx: Context, command: Command) -> Reply:
    doors.close_door(ctx, _door_meant(ctx, Terrain.OPEN_DOOR))
    return TURN


def spike(ctx: Context, command: Command) -> Reply:
    was_safe = is_safe_camp(ctx)
    doors.spike_door(ctx, _door_meant(ctx, Terrain.DOOR))
    if not was_safe and is_safe_camp(ctx):
        ctx.tell("camp_made")
    return TURN


def pick_lock(ctx: Context, command: Command) -> Reply:
    chest = chests.chest_in_reach(ctx)
    if not chest and not doors.pickable_lock(ctx):
        lock = ctx.level.terrain(ctx.ahead) is Terrain.DOOR and ctx.level.fitting(ctx.ahead, Lock)
        raise Refusal("lock_needs_its_key" if lock else "no_chest")
    hardness = chest.level if chest else doors.door_hardness(ctx)
    tools = {item.letter: item for item in carried(ctx) if ctx.kind(item).picking}
    if command.choice != "hands" and command.item not in tools:
        options = [
            with_odds(
                item_option(ctx, tool, replace(command, item=key)),
                chests.picking_chance(ctx, hardness, tool),
            )
            for key, tool in tools.items()
        ]
        hands = Option("-", "Bare hands", replace(command, choice="hands"))
        options.append(with_odds(hands, chests.picking_chance(ctx, hardness, None)))
        raise Ask(Question("Pick the lock with what?", tuple(options), kind="item"))
    if not chest:
        doors.pick_door(ctx, tools.get(command.item or ""))
        return TURN
    chests.pick_lock(ctx, chest, tools.get(command.item or ""))
    return _and_ask_again(ctx)


def bash(ctx: Context, command: Command) -> Reply:
    if command.choice != "chest" and (foe := foe_to_strike(ctx, command)):
        melee.hero_bashes(ctx, ctx.hero, foe)
    elif chest := chests.chest_in_reach(ctx):
        chests.bash_chest(ctx, chest)
        return _and_ask_again(ctx)
    elif ctx.level.terrain(ctx.ahead) is Terrain.DOOR:
        doors.bash_door(ctx, ctx.ahead)
    else:
        raise Refusal("nothing_to_bash")
    return TURN


def disarm(ctx: Context, command: Command) -> Reply:
    trapped = traps.known_trap_in_reach(ctx)
    if not trapped:
        raise Refusal("no_trap")
    traps.disarm(ctx, trapped)
    return _and_ask_again(ctx) if isinstance(trapped, Chest) else TURN


def dig(ctx: Context, command: Command) -> Reply:
    lurker = ctx.level.group_at(ctx.ahead)
    if lurker and ctx.level.terrain(ctx.ahead) in ROCK:
        spare_friends(ctx, command, [lurker])
        melee.hero_attacks(ctx, ctx.hero, lurker)
        return TURN
    return Reply(takes_turn=True, again=digging.dig(ctx))


HANDLERS: dict[Verb, Handler] = {
    Verb.INTERACT: interact,
    Verb.SEARCH: search,
    Verb.OPEN: open_something,
    Verb.CLOSE: close,
    Verb.SPIKE: spike,
    Verb.PICK_LOCK: pick_lock,
    Verb.BASH: bash,
    Verb.DISARM: disarm,
    Verb.DIG: dig,
}
