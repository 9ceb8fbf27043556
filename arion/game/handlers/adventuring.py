"""Setting out on an adventure, from the hall's list or by its entrance in the country."""

from msgspec.structs import replace

from arion.content.extension import base_of
from arion.game.commands import Command, Option, Question
from arion.game.handlers.asking import FREE, Ask, Reply
from arion.game.levels import drawn_level
from arion.game.presenting.covers import blurb_of, levels_of
from arion.rules.context import Context, Refusal
from arion.rules.places.country import nearest_district
from arion.rules.places.landmarks import reveal
from arion.rules.services import journeys
from arion.world.blueprint import Adventure, District, Entrance

RESUME, RESTART = "resume", "restart"  # the command's text, for one that has been updated


def _set_out(ctx: Context, command: Command, adventure: Adventure) -> None:
    is_updated = journeys.is_updated(ctx, adventure)
    if is_updated and command.text not in (RESUME, RESTART):
        raise Ask(_update_question(ctx, command, adventure))
    journeys.embark(ctx, adventure, afresh=is_updated and command.text == RESTART)


def use_entrance(ctx: Context, command: Command) -> Reply:
    level, party = ctx.level, ctx.party
    way = level.fitting(party.at, Entrance) or level.fitting(ctx.ahead, Entrance)
    if not way or party.foe is not None:
        raise Refusal("nothing_to_do")
    chosen = next((one for one in journeys.open_adventures(ctx) if one.id == way.adventure), None)
    if not chosen:
        raise Refusal("entrance_deserted")
    if command.target != chosen.id:
        going = "Go back in" if journeys.is_begun(ctx, chosen) else "Go in"
        options = (
            Option(
                "y", going, replace(command, target=chosen.id), _note(ctx, chosen), id=chosen.id
            ),
            Option("n", "Not now", None),
        )
        prompt = f"{chosen.name}. {blurb_of(chosen, ctx.hero.level)}"
        raise Ask(Question(prompt, options, kind="confirm"))
    _set_out(ctx, command, chosen)
    party.entered_from[chosen.id] = (level.area, way.at)
    return FREE


def _directions(ctx: Context) -> dict[str, str]:
    """For each adventure that is entered from the country: the zone in which it lies."""
    found = {}
    for area in (area for area in ctx.content.areas.values() if area.is_country):
        drawn = drawn_level(base_of(ctx.content), area.id).objects
        zones = [each for each in drawn if isinstance(each, District)]
        for way in (each for each in drawn if isinstance(each, Entrance)):
            found[way.adventure] = (nearest_district(zones, way.at) or area).name
    found.pop(ctx.state.tried or "", None)
    return found


def choose_adventure(ctx: Context, command: Command) -> Reply:
    """The hall only tells the way to those in the country, and only to one who is nearly ready."""
    afield = _directions(ctx)
    adventures = [
        one
        for one in journeys.open_adventures(ctx)
        if one.id not in afield or not one.levels or ctx.hero.level >= one.levels[0] - 1
    ]
    if chosen := next((one for one in adventures if one.id == command.target), None):
        if chosen.id in afield:
            ctx.tell("told_the_way", adventure=chosen.name, place=afield[chosen.id])
            reveal(ctx, chosen.id)
        else:
            _set_out(ctx, command, chosen)
        return FREE
    if not adventures:
        raise Refusal("no_adventures")
    options = (
        Option(
            "",
            one.name,
            replace(command, target=one.id),
            ", ".join(filter(None, [_note(ctx, one), afield.get(one.id)])),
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
