"""What a handler gives back, and how it asks for a choice that its command lacks."""

import string
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from arion.core.words import capitalised, spaced
from arion.game.commands import Command, Option, Page, Question, key_for, selectors
from arion.game.presenting.items import summary
from arion.game.presenting.sheet import portrait_of, title_of
from arion.rules.context import Context, Refusal
from arion.rules.items.equipment import slot_of
from arion.rules.items.pack import by_letter
from arion.rules.monsters.dispositions import is_hostile
from arion.rules.senses.naming import apparent_id, full_name, item_picture, the_group
from arion.rules.senses.sight import can_see
from arion.world.actors import Group, Hero
from arion.world.items import Item


class Reply(NamedTuple):
    takes_turn: bool = False
    again: bool = False  # long work, which goes on until it is done or something happens
    creeps: bool = False  # it takes a second turn
    listens: bool = False
    question: Question | None = None
    page: Page | None = None
    then: Command | None = None  # whose question is asked afterwards, if all is still quiet


TURN, FREE = Reply(takes_turn=True), Reply()

Handler = Callable[[Context, Command], Reply]

NO = Option("n", "No", None)


class Ask(Exception):
    """Raised before anything has changed."""

    def __init__(self, question: Question) -> None:
        super().__init__(question.prompt)
        self.question = question


def item_option(ctx: Context, item: Item, command: Command, note: str = "") -> Option:
    slot = slot_of(ctx.hero, item)
    return Option(
        key=item.letter,
        label=capitalised(full_name(ctx, item)),
        command=command,
        note=note or (spaced(slot) if slot else ""),
        detail=summary(ctx, item),
        picture=item_picture(ctx, item),
        id=apparent_id(ctx, item),
    )


def priced(option: Option, price: int, unit: str = "") -> Option:
    return replace(option, price=price, note=f"{price} gold {unit}".strip())


def purse(ctx: Context) -> str:
    return f"You have {ctx.party.gold} gold."


def lettered(prompt: str, options: list[Option]) -> Question:
    keyed = (replace(o, key=key_for(s)) for s, o in zip(selectors(), options, strict=False))
    return Question(prompt, tuple(keyed), kind="service")


def with_odds(option: Option, chance: int) -> Option:
    return replace(option, chance=chance, note=f"{chance}%")


def choose_item(
    ctx: Context,
    command: Command,
    prompt: str,
    candidates: Sequence[Item],
    none: str,
    extra: Sequence[Option] = (),
) -> Item:
    """The candidates must follow from what the character knows, or the menu would tell."""
    if command.item is not None:
        item = by_letter(ctx, command.item)
        if item not in candidates:
            raise Refusal("wrong_item")
        return item
    if not candidates and not extra:
        raise Refusal(none)
    options = [item_option(ctx, item, replace(command, item=item.letter)) for item in candidates]
    raise Ask(Question(prompt, (*options, *extra), kind="item"))


def confirm(command: Command, prompt: str, yes: str, *others: Option) -> None:
    if command.choice != "yes":
        agree = Option("y", yes, replace(command, choice="yes"))
        raise Ask(Question(prompt, (*others, agree, NO), kind="confirm"))


def choose_member(
    ctx: Context,
    command: Command,
    prompt: str,
    members: Sequence[Hero],
    note: Callable[[Hero], str],
) -> Hero:
    """With only one to choose from, it does not ask."""
    places = {ctx.party.members.index(member): member for member in members}
    if command.member in places:
        return places[command.member]
    if command.member is not None or not members:
        raise Refusal("nobody")
    if len(members) == 1:
        return members[0]
    options = (
        member_option(ctx, one, replace(command, member=n), note(one)) for n, one in places.items()
    )
    raise Ask(Question(prompt, tuple(options), kind="member"))


def member_option(ctx: Context, member: Hero, command: Command, note: str) -> Option:
    return Option(
        key=string.ascii_letters[ctx.party.members.index(member)],
        label=f"{member.name}, {title_of(ctx, member)}",
        command=command,
        note=note,
        picture=portrait_of(ctx, member),
    )


def read_count(text: str | None, usual: int) -> int:
    text = (text or "").strip() or str(usual)
    if not (text.isascii() and text.isdigit() and len(text) < 10 and int(text)):
        raise Refusal("count_unclear")
    return int(text)


def legible(text: str, longest: int) -> str:
    return "".join(filter(str.isprintable, text)).strip()[:longest]


def spare_friends(ctx: Context, command: Command, at_risk: Iterable[Group | None]) -> None:
    """Every way to harm a monster comes here first, with the groups that it would reach."""
    seen = (group for group in at_risk if group and can_see(ctx, group))
    friend = next((group for group in seen if not is_hostile(ctx, group)), None)
    if friend and not command.sure and command.choice != "yes":
        agree = Option("y", "Attack", replace(command, sure=True))
        prompt = f"Really attack {the_group(ctx, friend)}?"
        raise Ask(Question(prompt, (agree, NO), kind="confirm"))
