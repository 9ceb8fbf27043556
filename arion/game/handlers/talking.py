"""Talking to people, and the journal of their errands and their lore."""

import string

from msgspec.structs import replace

from arion.content.people import NO_DEEDS, Person, TalkChoice
from arion.core.words import capitalised
from arion.game.commands import Command, Option, Page, Question, Verb
from arion.game.handlers.asking import Ask, Handler, Reply, priced
from arion.rules.context import Context, Refusal
from arion.rules.people import lore, talk
from arion.rules.senses.fixtures import picture_in
from arion.world.knowledge import KeptPage
from arion.world.state import Undertaking

LORE = "lore"


def talk_to(ctx: Context, command: Command) -> Reply:
    """Its `target` is a line, and its `text` the number of a choice there. Talk takes no time."""
    if not (met := talk.person_in_reach(ctx)):
        raise Refusal("nobody_to_talk_to")
    if ctx.party.foe is not None:
        raise Refusal("no_time_to_talk")
    spot, person = met
    if not (line := command.target or talk.opening(ctx, person)):
        raise Refusal("nothing_to_say", who=person.name)
    if not talk.can_answer(ctx, person, line):
        raise Refusal("nothing_to_do")
    numbers = {str(number): number for number in talk.choices(ctx, person, line)}
    if command.text not in numbers:
        raise Ask(_question(ctx, command, person, line))
    had = set(ctx.state.knowledge.lore)
    talk.choose(ctx, spot, person, line, numbers[command.text])
    page = next(
        (_lore_page(ctx, new) for key, new in lore.kept(ctx).items() if key not in had), None
    )
    if not (ctx.party.talking and talk.person_in_reach(ctx)):  # a choice may carry the party off
        return Reply(page=page)
    return Reply(question=_question(ctx, command, person, ctx.party.talking[1]), page=page)


def _question(ctx: Context, command: Command, person: Person, line: str) -> Question:
    choices = talk.choices(ctx, person, line)
    options = [
        _option(key, choice, replace(command, target=line, text=str(number)))
        for key, (number, choice) in zip(string.ascii_letters, choices.items(), strict=False)
    ]
    if all(choice.to or choice.does != NO_DEEDS for choice in choices.values()):
        options.append(Option("", "Farewell.", None))
    return Question(
        talk.worded(ctx, person.lines[line].text),
        tuple(options),
        kind="talk",
        speaker=capitalised(person.name),
        picture=picture_in("people", person.picture),
        aside="" if command.target else person.description,
    )


def _option(key: str, choice: TalkChoice, command: Command) -> Option:
    option = Option(key, choice.text, command)
    return priced(option, choice.does.price) if choice.does.price else option


def journal(ctx: Context, command: Command) -> Reply:
    """Its `choice` is an errand, or else a page of lore. With the target "lore", it is a page."""
    errands, pages = ctx.state.errands, lore.kept(ctx)
    if command.target != LORE and (entry := errands.get(command.choice or "")):
        notes = tuple(line for note in entry.notes for line in talk.worded(ctx, note).splitlines())
        facts = (("Errand", _standing(entry)),)
        return Reply(
            page=Page(kind="errand", title=capitalised(entry.name), paragraphs=notes, facts=facts)
        )
    if page := pages.get(command.choice or ""):
        return Reply(page=_lore_page(ctx, page))
    if not (errands or pages):
        raise Refusal("no_errands")
    options = [
        Option(
            "",
            capitalised(entry.name),
            Command(Verb.JOURNAL, choice=errand),
            _standing(entry),
            " ".join(talk.worded(ctx, entry.notes[-1]).split()),
            id=errand,
        )
        for errand, entry in sorted(errands.items(), key=lambda pair: pair[1].done)
    ]
    options += (
        Option(
            "",
            capitalised(page.name),
            Command(Verb.JOURNAL, choice=key, target=LORE),
            "lore",
            id=key,
        )
        for key, page in pages.items()
    )
    raise Ask(Question("The journal.", tuple(options), kind="book"))


def _lore_page(ctx: Context, page: KeptPage) -> Page:
    paragraphs = tuple(talk.worded(ctx, page.text).splitlines())
    return Page(
        kind="lore", title=capitalised(page.name), paragraphs=paragraphs, picture="items/page"
    )


def _standing(entry: Undertaking) -> str:
    return "done" if entry.done else "open"


HANDLERS: dict[Verb, Handler] = {Verb.JOURNAL: journal}
