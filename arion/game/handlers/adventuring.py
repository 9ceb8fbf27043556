"""The hall's list of adventures."""

from msgspec.structs import replace

from arion.game.commands import Command, Option, Question
from arion.game.handlers.asking import FREE, Ask, Reply
from arion.game.presenting.covers import blurb_of, levels_of
from arion.rules.context import Context, Refusal
from arion.rules.services import journeys
from arion.world.blueprint import Adventure

RESUME, RESTART = "resume", "restart"  # the command's text, for one that has been updated


def choose_adventure(ctx: Context, command: Command) -> Reply:
    adventures = journeys.open_adventures(ctx)
    if chosen := next((one for one in adventures if one.id == command.target), None):
        is_updated = journeys.is_updated(ctx, chosen)
        if is_updated and command.text not in (RESUME, RESTART):
            raise Ask(_update_question(ctx, command, chosen))
        journeys.embark(ctx, chosen, afresh=is_updated and command.text == RESTART)
        return FREE
    if not adventures:
        raise Refusal("no_adventures")
    options = (
        Option(
            "",
            one.name,
            replace(command, target=one.id),
            _note(ctx, one),
            blurb_of(one, ctx.hero.level),
            id=one.id,
        )
        for one in adventures
    )
    raise Ask(Question("Which adventure?", tuple(options), kind="service"))


def _note(ctx: Context, adventure: Adventure) -> str:
    if journeys.is_begun(ctx, adventure):
        return "updated" if journeys.is_updated(ctx, adventure) else "unfinished"
    return ", ".join(filter(None, [levels_of(adventure), "once only" if adventure.once else ""]))


def _update_question(ctx: Context, command: Command, adventure: Adventure) -> Question:
    old, new = ctx.state.begun.get(adventure.id, adventure).version, adventure.version
    change = f", from version {old} to {new}" if old and new and old != new else ""
    options = (
        Option(
            "g",
            "Go on with the old one",
            replace(command, text=RESUME),
            detail="It is as you left it.",
            id=RESUME,
        ),
        Option(
            "r",
            "Restart with the new one",
            replace(command, text=RESTART),
            detail="You keep what you carry, but for its keys. What you left in it is lost.",
            id=RESTART,
        ),
    )
    prompt = f"{adventure.name} has been updated since you began it{change}."
    return Question(prompt, options, kind="service")
