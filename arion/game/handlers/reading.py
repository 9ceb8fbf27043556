"""What the character has written down: monster memory, the diary, the notebook, map notes."""

import re

from arion.core.geometry import Cell
from arion.core.words import capitalised, listed, spaced, without_head
from arion.game.commands import Command, Entry, Option, Page, Question, Verb
from arion.game.handlers.asking import FREE, Ask, Handler, Reply, legible
from arion.game.presenting.monsters import memory_page
from arion.rules.context import Context, Refusal
from arion.rules.items.deduction import candidates
from arion.rules.items.pack import carried
from arion.rules.senses import charting
from arion.rules.senses.naming import bare_name, item_picture, knows_kind, monster_picture
from arion.rules.senses.sight import groups_in_sight
from arion.world.items import Item
from arion.world.knowledge import ItemTrial, Mark

LONGEST_NOTE = 40


def remember(ctx: Context, command: Command) -> Reply:
    memories, kinds = ctx.state.knowledge.monsters, ctx.content.monsters
    if command.choice in memories and command.choice in kinds:
        return Reply(page=memory_page(ctx, kinds[command.choice]))
    in_sight = [group.kind for group in groups_in_sight(ctx)]
    known = [kind for kind in kinds.values() if kind.id in memories]
    known.sort(key=lambda kind: (kind.id not in in_sight, -kind.level))
    if not known:
        raise Refusal("no_memories")
    options = (
        Option(
            key="",
            label=capitalised(kind.name),
            command=Command(Verb.REMEMBER, choice=kind.id),
            note="in sight" if kind.id in in_sight else f"{memories[kind.id].kills} slain",
            detail=kind.description,
            picture=monster_picture(kind),
            id=kind.id,
        )
        for kind in known
    )
    raise Ask(Question("Remember which monster?", tuple(options), kind="book"))


def diary_page(ctx: Context, page: str) -> Page:
    entry = ctx.content.diary[page]
    paragraphs = [" ".join(paragraph.split()) for paragraph in entry.text.split("\n\n")]
    if entry.relic and entry.relic not in ctx.state.relics:
        paragraphs.append(f"His cache will be marked on your map of level {entry.relic_depth}.")
    return Page(
        title=capitalised(entry.name),
        paragraphs=tuple(paragraphs),
        picture="items/page",
        kind="diary",
    )


def diary(ctx: Context, command: Command) -> Reply:
    found = [page for page in ctx.content.diary.values() if page.id in ctx.state.knowledge.pages]
    if command.choice and command.choice in ctx.state.knowledge.pages:
        return Reply(page=diary_page(ctx, command.choice))
    if not found:
        raise Refusal("no_pages")
    options = (
        Option(
            "",
            capitalised(page.name),
            Command(Verb.DIARY, choice=page.id),
            f"level {page.depth}",
            id=page.id,
        )
        for page in found
    )
    prompt = f"The diary: {len(found)} of {len(ctx.content.diary)} pages."
    raise Ask(Question(prompt, tuple(options), kind="book"))


def notebook(ctx: Context, command: Command) -> Reply:
    """Its entries go by looks, since the id of a kind would tell what it is."""
    kinds = {*ctx.state.knowledge.trials, *(item.kind for item in carried(ctx))}
    unknown = {ctx.state.looks[k]: Item(kind=k) for k in kinds if not knows_kind(ctx, Item(kind=k))}
    if command.choice in unknown:
        return Reply(page=_notebook_page(ctx, unknown[command.choice]))
    if not unknown:
        raise Refusal("no_riddles")
    options = (
        Option(
            key="",
            label=capitalised(bare_name(ctx, item)),
            command=Command(Verb.NOTEBOOK, choice=look),
            note=f"1 of {len(candidates(ctx, ctx.kind(item)))}",
            detail=" ".join(_tries(ctx, item)),
            picture=item_picture(ctx, item),
            id=look,
        )
        for look, item in sorted(unknown.items())
    )
    raise Ask(Question("The notebook: what could it be?", tuple(options), kind="book"))


def _tries(ctx: Context, item: Item) -> list[str]:
    return [_in_words(ctx, t) for t in ctx.state.knowledge.trials.get(item.kind, [])] or [
        "Not yet tried."
    ]


def _in_words(ctx: Context, trial: ItemTrial) -> str:
    if trial.how == "worn":
        return "Worn: nothing felt."
    facts = [spaced(fact) for fact in trial.circumstances if fact != "able_to_see"]
    known = ctx.content.conditions
    facts += [known[each].adjective for each in trial.conditions if each in known]
    power = f"Power {trial.power + 1} tried" if trial.powers > 1 else "Tried"
    return f"{power} {f'while {listed(facts)}' if facts else 'at leisure'}: nothing seen."


def _notebook_page(ctx: Context, item: Item) -> Page:

    names = [without_head(kind.name, kind.category) for kind in candidates(ctx, ctx.kind(item))]
    return Page(
        title=capitalised(bare_name(ctx, item)),
        paragraphs=(*_tries(ctx, item), f"It can still be: {listed(names, 'or')}."),
        picture=item_picture(ctx, item),
        kind="notebook",
    )


def note(ctx: Context, command: Command) -> Reply:
    """An empty note rubs the old one out."""
    level, place = ctx.level, re.fullmatch(r"([0-9]{1,4}),([0-9]{1,4})", command.choice or "")
    at = Cell(int(place[1]), int(place[2])) if place else ctx.party.at
    if not level.contains(at):
        raise Refusal("nothing_to_do")
    marks = level.chart.marks.get(level.index(at), [])
    if command.text is None:
        old = next((mark.label for mark in marks if mark.kind == "note"), "")
        raise Ask(Question("Write what on the map?", entry=Entry(command, old), kind="text"))
    charting.erase_marks(level, [level.index(at)] if marks else [], ["note"])
    if text := legible(command.text, LONGEST_NOTE):
        charting.add_marks(level, [Mark(at, "note", text, "")])
    return FREE


HANDLERS: dict[Verb, Handler] = {
    Verb.REMEMBER: remember,
    Verb.DIARY: diary,
    Verb.NOTEBOOK: notebook,
    Verb.NOTE: note,
}
