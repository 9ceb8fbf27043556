"""The bench at a guild. `member` is a place in the party, or on the bench."""

from msgspec.structs import replace

from arion.core.words import capitalised, listed
from arion.game.commands import Command, Option, Question
from arion.game.handlers.asking import Ask, Reply, lettered
from arion.game.presenting.sheet import portrait_of, title_of
from arion.rules.context import Context, Refusal
from arion.rules.creatures.profile import max_hp
from arion.rules.senses.naming import full_name
from arion.rules.services import bench
from arion.world.actors import Hero

LEAVE, TAKE = "leave", "take"


def use_bench(ctx: Context, command: Command) -> Reply:
    if command.target not in (LEAVE, TAKE):
        raise Ask(_roll(ctx, command))
    if not (companion := _places(ctx, command.target).get(command.member)):
        raise Refusal("nobody")
    (bench.leave if command.target == LEAVE else bench.take_up)(ctx, companion)
    return Reply(question=_roll(ctx, command))


def _places(ctx: Context, way: str) -> dict[int | None, Hero]:
    if way == TAKE:
        return dict(enumerate(ctx.party.bench))
    return {ctx.party.members.index(member): member for member in bench.may_wait(ctx)}


def _roll(ctx: Context, command: Command) -> Question:
    options = [
        Option(
            key="",
            label=f"{words} {one.name}",
            command=replace(command, target=way, member=place),
            note=f"level {one.level} {ctx.content.classes[one.hero_class].name}",
            detail=_about(ctx, one),
            picture=portrait_of(ctx, one),
            id=way,
        )
        for way, words in ((LEAVE, "Leave"), (TAKE, "Take up"))
        for place, one in _places(ctx, way).items()
    ]
    books = f"{bench.on_the_books(ctx)} of {bench.MOST_COMPANIONS} on the books"
    return lettered(f"The bench: {len(ctx.party.bench)} waiting, and {books}.", options)


def _about(ctx: Context, one: Hero) -> str:
    ailments = [ctx.content.conditions[each].adjective for each in one.conditions]
    health = listed([f"{one.hp} of {max_hp(ctx.content, one)} hit points", *ailments])
    gear = listed([full_name(ctx, item) for item in one.equipment.values()]) or "no gear"
    return f"{capitalised(title_of(ctx, one))}, {health}. {capitalised(gear)}."
