"""A talk: the line that it has come to, the choices there, and what each brings about."""

import re

from arion.content.people import NO_DEEDS, Deeds, Person, TalkChoice
from arion.core.words import capitalised
from arion.rules.context import PRONOUNS, Context
from arion.rules.creatures.profile import max_hp
from arion.rules.effects.applying import apply
from arion.rules.effects.use import Use
from arion.rules.heroes.experience import share_experience
from arion.rules.items import rewards
from arion.rules.items.equipment import release
from arion.rules.items.pack import pay
from arion.rules.people import lore
from arion.rules.people.needs import are_met, person_at, to_hand_in
from arion.rules.places.landmarks import reveal
from arion.rules.senses.naming import an_item
from arion.rules.wiring import signals
from arion.rules.wiring.flags import is_set, note_progress, set_flag
from arion.world.blueprint import ItemSpot, PersonSpot
from arion.world.state import Undertaking


def person_in_reach(ctx: Context) -> tuple[PersonSpot, Person] | None:
    fittings = (*ctx.level.fittings_at(ctx.ahead), *ctx.level.fittings_at(ctx.party.at))
    near = (each for each in fittings if isinstance(each, PersonSpot))
    return next(((spot, person) for spot in near if (person := person_at(ctx, spot))), None)


def worded(ctx: Context, text: str) -> str:
    """A line for each paragraph, with the hero's name and pronouns. Other braces stay as typed."""
    words = {"name": ctx.hero.name, **PRONOUNS[ctx.hero.sex]}
    words |= {blank.capitalize(): capitalised(word) for blank, word in words.items()}
    filled = re.sub(r"\{(\w+)\}", lambda blank: words.get(blank[1], blank[0]), text)
    return "\n".join(" ".join(paragraph.split()) for paragraph in filled.strip().split("\n\n"))


def opening(ctx: Context, person: Person) -> str | None:
    """A talk that was just broken off, as by saving, goes on if nothing else leads back to it."""
    opens = person.opens if are_met(ctx, person.needs) else ()
    first = next((line for line in opens if are_met(ctx, person.lines[line].needs)), None)
    speaker, left_at = ctx.party.talking or ("", "")
    if speaker != person.id or left_at not in person.lines:
        return first
    if first and (left_at in _lines_from(ctx, person, first) or not choices(ctx, person, left_at)):
        return first
    return left_at


def _lines_from(ctx: Context, person: Person, first: str) -> list[str]:
    lines = [first]
    for line in lines:
        onward = (choice.to for choice in choices(ctx, person, line).values())
        lines += (each for each in onward if each and each not in lines)
    return lines


def can_answer(ctx: Context, person: Person, line: str) -> bool:
    return ctx.party.talking == (person.id, line) or line == opening(ctx, person)


def _said(person: Person, line: str, number: int) -> str:
    """The flag by which a choice is made only once."""
    return f"said {person.id} {line} {number}"


def choices(ctx: Context, person: Person, line: str) -> dict[int, TalkChoice]:
    """Those that are offered, by their places in the data."""
    return {
        number: choice
        for number, choice in enumerate(person.lines[line].choices)
        if are_met(ctx, choice.needs) and not is_set(ctx, _said(person, line, number))
        if not choice.to or _leads_on(ctx, person, choice)
    }


def _leads_on(ctx: Context, person: Person, choice: TalkChoice) -> bool:
    """A choice that does something may be what meets the needs of its line."""
    return choice.does != NO_DEEDS or are_met(ctx, person.lines[choice.to or ""].needs)


def choose(ctx: Context, spot: PersonSpot, person: Person, line: str, number: int) -> None:
    choice = person.lines[line].choices[number]
    does = choice.does
    pay(ctx, does.price)
    if ctx.party.talking != (person.id, line):
        _say(ctx, person, line)
    ctx.tell("replied", text=choice.text)
    owed = choice.needs.count if does.takes else 0
    for item in to_hand_in(ctx, choice.needs):
        if count := min(owed, item.count):
            owed -= count
            ctx.tell("handed_in", item=an_item(ctx, release(ctx, item, count)))
    if does.begins:
        _begin(ctx, does.begins)
    for flag in (*does.sets, *([_said(person, line, number)] if choice.once else [])):
        set_flag(ctx, flag)
    for flag in does.clears:
        set_flag(ctx, flag, value=False)
    if does.finishes:
        _finish(ctx, does.finishes)
    _reward(ctx, person, does)
    ctx.party.talking = (person.id, choice.to) if choice.to else None
    if choice.to:
        _say(ctx, person, choice.to)
    if does.signals and spot.id:
        signals.fire(ctx, spot)


def _say(ctx: Context, person: Person, line: str) -> None:
    """For the history of messages."""
    ctx.tell("spoken", who=person.name, text=" ".join(worded(ctx, person.lines[line].text).split()))


def _reward(ctx: Context, person: Person, does: Deeds) -> None:
    for kind in does.gives:
        rewards.give(ctx, ItemSpot(at=ctx.party.at, kind=kind))
    if does.page:
        lore.receive(ctx, does.page)
    if does.key:
        rewards.give_key(ctx, does.key)
    for place in does.reveals:
        reveal(ctx, place)
    if does.gold:
        ctx.party.gold += does.gold
        ctx.tell("paid_to_you", amount=does.gold)
    if does.experience:
        share_experience(ctx, does.experience)
    apply(ctx, does.effects, Use(ctx.hero, person.name))
    for member in ctx.party.members:  # talk takes no turn, so no upkeep will see to this
        member.hp = min(member.hp, max_hp(ctx.content, member))


def _enter(ctx: Context, errand: str) -> Undertaking:
    kind = ctx.content.errands[errand]
    return ctx.state.errands.setdefault(
        errand, Undertaking(kind.name, [kind.text], ctx.area.package)
    )


def _begin(ctx: Context, errand: str) -> None:
    if errand not in ctx.state.errands:
        ctx.tell("errand_begun", errand=_enter(ctx, errand).name)
        note_progress(ctx)


def _finish(ctx: Context, errand: str) -> None:
    entry = _enter(ctx, errand)
    if not entry.done:
        entry.done = True
        entry.notes += filter(None, [ctx.content.errands[errand].done])
        ctx.tell("errand_done", errand=entry.name)
