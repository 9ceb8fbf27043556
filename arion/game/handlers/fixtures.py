"""Levers, buttons, alcoves, riddles and scenery, which the one context command works."""

import string

from msgspec.structs import replace

from arion.content.scenery import Usage
from arion.core.words import capitalised, listed
from arion.formulas.circuit import alternatives
from arion.game.commands import Command, Entry, Option, Question
from arion.game.handlers.asking import TURN, Ask, Handler, Reply, choose_item, legible
from arion.rules.context import Context, Refusal
from arion.rules.exploring import scenery
from arion.rules.items.pack import carried
from arion.rules.senses.fixtures import prop_mark
from arion.rules.wiring import controls
from arion.rules.wiring.controls import C
from arion.world.blueprint import Prop
from arion.world.wiring import Alcove, Lever, Riddle, WallButton

LONGEST_ANSWER = 80
LISTEN = "listen"


def _at_hand(ctx: Context, kind: type[C]) -> list[C]:
    if not (parts := controls.at_hand(ctx, kind)):
        raise Refusal("nothing_to_do")
    return parts


def pull_lever(ctx: Context, command: Command) -> Reply:
    controls.pull(ctx, _at_hand(ctx, Lever))
    return TURN


def press_button(ctx: Context, command: Command) -> Reply:
    controls.press(ctx, _at_hand(ctx, WallButton)[0])
    return TURN


def use_alcove(ctx: Context, command: Command) -> Reply:
    alcove = _at_hand(ctx, Alcove)[0]
    if alcove.id in ctx.level.wiring.alcoves:
        controls.take_from(ctx, alcove)
    else:
        item = choose_item(ctx, command, "Put what in the alcove?", carried(ctx), "nothing_to_do")
        controls.put_in(ctx, alcove, item)
    return TURN


def answer_riddle(ctx: Context, command: Command) -> Reply:
    riddle = _at_hand(ctx, Riddle)[0]
    said, choices = legible(command.text or "", LONGEST_ANSWER), alternatives(riddle.choices)
    if said:
        controls.answer(ctx, riddle, said)
        return TURN
    options = (
        Option(key, choice, replace(command, text=choice))
        for key, choice in zip(string.ascii_letters, choices, strict=False)
    )
    question = Question(
        riddle.text,
        tuple(options),
        entry=None if choices else Entry(replace(command, text=None)),
        kind="riddle",
        speaker="A stone face",
        picture="things/riddle",
    )
    raise Ask(question)


def use_scenery(ctx: Context, command: Command) -> Reply:
    if not (prop := scenery.scenery_in_reach(ctx)):
        raise Refusal("nothing_to_do")
    kind = ctx.content.scenery[prop.kind]
    if command.target in kind.uses or not kind.uses:
        scenery.use(ctx, prop, kind.uses.get(command.target or ""))
        return TURN
    if command.target == LISTEN:
        return Reply(takes_turn=True, listens=True, then=replace(command, target=None))
    raise Ask(_scenery_question(ctx, command, prop))


def _scenery_question(ctx: Context, command: Command, prop: Prop) -> Question:
    kind = ctx.content.scenery[prop.kind]
    options = [
        _gamble(ctx, key, usage, replace(command, target=name))
        for key, (name, usage) in zip(string.ascii_letters, kind.uses.items(), strict=False)
    ]
    lines = [kind.description]
    if any(luck.omen for usage in kind.uses.values() for luck in usage.outcomes):
        if (omens := scenery.omens(ctx, prop, kind)) is not None:
            lines += omens or ["You listen, and hear nothing."]
        elif not ctx.party.still_for:
            listening = replace(command, target=LISTEN)
            options.append(Option(".", "Listen to it first", listening, "a turn", id=LISTEN))
    return Question(
        "\n".join(" ".join(line.split()) for line in lines if line),
        (*options, Option("", "Leave it", None)),
        kind="scenery",
        speaker=capitalised(kind.name),
        picture=prop_mark(ctx, prop).picture,
    )


def _gamble(ctx: Context, key: str, usage: Usage, command: Command) -> Option:
    odds, price = scenery.odds(usage), scenery.price_of(ctx, usage)
    fates = [f"{share}% {luck.foretold}" if odds[1:] else luck.foretold for luck, share in odds]
    notes = [
        f"{price} gold" if price else "",
        f"heard {usage.loudness} cells off" if usage.loudness else "",
    ]
    return Option(
        key,
        usage.label,
        command,
        note=", ".join(filter(None, notes)),
        detail=f"{capitalised(listed(fates, 'or'))}.",
        id=command.target or "",
        price=price or None,
        chance=sum(share for luck, share in odds if luck.tone == "good"),
    )


# By the `choice` of `Verb.INTERACT`.
INTERACTIONS: dict[str, Handler] = {
    "lever": pull_lever,
    "button": press_button,
    "alcove": use_alcove,
    "riddle": answer_riddle,
    "scenery": use_scenery,
}
