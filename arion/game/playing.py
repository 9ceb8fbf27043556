"""Carrying out one command: the action, the turns that it takes, and what to ask next."""

from collections.abc import Sequence

from arion.game.commands import Command, Outcome, Page, Question, Verb
from arion.game.handlers import (
    carrying,
    company,
    fighting,
    magic,
    moving,
    obstacles,
    reading,
    shopping,
    talents,
    talking,
    visiting,
)
from arion.game.handlers.asking import Ask, Handler, Reply
from arion.game.presenting.actions import actions
from arion.game.presenting.feats import fight_bar
from arion.game.presenting.story import drawn_scene, story_page
from arion.game.travel import listen_past_ladder, travel
from arion.rules.context import Context, Refusal
from arion.rules.creatures.conditions import come_round
from arion.rules.creatures.profile import is_helpless
from arion.rules.exploring.chests import chest_in_reach
from arion.rules.senses.naming import monster_picture
from arion.rules.shops import trade
from arion.rules.turn import look_and_listen, pass_turn, settle_aftermath, settle_death
from arion.world.blueprint import Blueprint

LONGEST_WORK = 50  # turns, before the player is given the choice again
LONGEST_HELPLESS = 300  # turns on end, however often it is brought on afresh

_HANDLERS: dict[Verb, Handler] = {
    verb: handler
    for module in (
        moving,
        fighting,
        talents,
        carrying,
        magic,
        obstacles,
        shopping,
        company,
        visiting,
        talking,
        reading,
    )
    for verb, handler in module.HANDLERS.items()
}


def play(ctx: Context, command: Command, vaults: Sequence[Blueprint]) -> Outcome:
    try:
        reply = _carry_out(ctx, command, vaults)
    except Refusal as refusal:
        ctx.refuse(refusal)
        return Outcome(tuple(ctx.events))
    except Ask as ask:
        return Outcome(tuple(ctx.events), ask.question)
    ctx.state.alarms += ctx.is_alarmed
    question, page = _next_question(ctx, reply), _next_page(ctx, reply)
    return Outcome(tuple(ctx.events), question, page, ctx.is_alarmed)


def _carry_out(ctx: Context, command: Command, vaults: Sequence[Blueprint]) -> Reply:
    if ctx.state.is_over:
        raise Refusal("game_over")
    if command == Command(Verb.INTERACT):
        command = next((action.command for action in actions(ctx)), None) or command
    if command.verb is Verb.QUICK:
        command = _from_the_bar(ctx, command)
    for _ in range(LONGEST_WORK):
        place = ctx.party.at
        reply = _HANDLERS[command.verb](ctx, command)
        if not shopping.is_haggling(command):
            ctx.party.haggle = None
        if reply.takes_turn:
            ctx.party.still_for = ctx.party.still_for + 1 if reply.listens else 0
            ctx.party.crept = ctx.party.sneaking and ctx.party.at != place
            _spend_turn(ctx, vaults, moved=ctx.party.at != place, creeps=reply.creeps)
            if ctx.party.still_for and command.choice != "rest" and not ctx.state.killed_by:
                listen_past_ladder(ctx, vaults)
        else:
            settle_aftermath(ctx)
            settle_death(ctx)
            _make_journey(ctx, vaults)
            look_and_listen(ctx)
        if ctx.party.at != place:
            trade.leave(ctx)
        if not reply.again or ctx.party.foe or ctx.party.at != place or _is_eventful(ctx):
            break
    return reply


def _from_the_bar(ctx: Context, command: Command) -> Command:
    places = {str(place): feat for place, feat in enumerate(fight_bar(ctx), 1)}
    if command.choice is None:
        return Command(Verb.TALENT)
    if command.choice not in places:
        raise Refusal("bar_place_empty")
    return places[command.choice].command


def _spend_turn(ctx: Context, vaults: Sequence[Blueprint], *, moved: bool, creeps: bool) -> None:
    """And one more for a step that `creeps`, and as many more as the party lies helpless."""
    for _ in range(LONGEST_HELPLESS):
        told = len(ctx.events)
        pass_turn(ctx, moved=moved)
        moved = False
        _make_journey(ctx, vaults)
        struck = any(event.by for event in ctx.events[told:])
        if ctx.state.killed_by:
            return
        look_and_listen(ctx, face=struck or ctx.happened.ran)
        if creeps and ctx.party.sneaking and not ctx.happened.arrived:
            creeps, moved = False, True
        elif not is_helpless(ctx.content, ctx.hero):
            return
    come_round(ctx, ctx.hero)


def _make_journey(ctx: Context, vaults: Sequence[Blueprint]) -> None:
    if journey := ctx.journey:
        travel(ctx, journey, vaults)


def _is_eventful(ctx: Context) -> bool:
    return ctx.is_alarmed or ctx.happened.arrived


def _next_question(ctx: Context, reply: Reply) -> Question | None:
    if ctx.state.killed_by or ctx.happened.arrived:
        return None
    if ctx.happened.appraisal_waits:
        return _asked_by(ctx, Command(Verb.APPRAISE))
    if reply.then:
        return _asked_by(ctx, reply.then) if ctx.party.foe is None else None
    if not reply.takes_turn:
        return reply.question
    chest = chest_in_reach(ctx)
    at_leisure = chest and ctx.party.foe is None and (reply.question or ctx.happened.chest_left)
    return obstacles.chest_question(ctx, chest) if chest and at_leisure else None


def _asked_by(ctx: Context, command: Command) -> Question | None:
    try:
        _HANDLERS[command.verb](ctx, command)
    except Ask as ask:
        return ask.question
    except Refusal:
        pass
    return None


def _next_page(ctx: Context, reply: Reply) -> Page | None:
    if goal := ctx.happened.goal_slain:
        return story_page(ctx, "ending", monster_picture(goal))
    if ctx.happened.raised:
        told = [
            e.text
            for e in ctx.events
            if e.kind in ("died", "raised", "raised_gently", "gold_left_behind")
        ]
        return Page(
            kind="raising",
            title="Back from the dead",
            paragraphs=tuple(told),
            picture="keepers/magic_shop",
        )
    if ctx.happened.scene:
        return drawn_scene(ctx.happened.scene)
    if ctx.happened.page_found:
        return reading.diary_page(ctx, ctx.happened.page_found)
    return reply.page
