"""What can be had by talking to somebody."""

from collections.abc import Hashable

from msgspec.structs import asdict

from arion.content.people import ALWAYS, NO_DEEDS, Deeds, Needs, Person
from arion.core.words import as_id
from arion.dungeon.gains import LUCK, Inferences, flag_made, item_of, key_for, slaying_of


def presence_of(person: Person) -> Hashable:
    return "present", person.id


def line_of(person: Person, line: str) -> Hashable:
    return "line", person.id, line


def choice_of(person: Person, line: str, number: int) -> Hashable:
    return "choice", person.id, line, number


def errand_at(errand: str, *, done: bool) -> Hashable:
    return "errand", errand, done


def eclipsed_by(person: Person, opening: str) -> str | None:
    """An earlier opening whose needs are met whenever that one's are."""
    needs, earlier = person.lines[opening].needs, person.opens[: person.opens.index(opening)]
    return next((line for line in earlier if _implies(needs, person.lines[line].needs)), None)


def _implies(needs: Needs, lesser: Needs) -> bool:
    for field, asked in asdict(lesser).items():
        held = getattr(needs, field)
        is_met = set(asked) <= set(held) if isinstance(asked, tuple) else asked == held
        if not is_met and asked != getattr(ALWAYS, field):
            return False
    return True


def is_contradictory(needs: Needs) -> bool:
    errands = [errand for errand in (needs.unasked, needs.errand, needs.done) if errand]
    flags = set(map(as_id, needs.flags))
    return len(set(errands)) < len(errands) or not flags.isdisjoint(map(as_id, needs.not_flags))


def asks_of_the_hero(needs: Needs) -> bool:
    return bool(needs.race or needs.hero_class or needs.level > 1 or needs.stats)


def gains_needed(needs: Needs) -> list[Hashable]:
    """What must not have happened yet is taken to be so, since a party may come early."""
    wanted = [
        needs.item and item_of(needs.item),
        needs.errand and errand_at(needs.errand, done=False),
        needs.done and errand_at(needs.done, done=True),
        needs.slain and slaying_of(needs.slain),
        asks_of_the_hero(needs) and LUCK,
        is_contradictory(needs) and "the impossible",
    ]
    return [*map(flag_made, needs.flags), *filter(None, wanted)]


def gains_given(does: Deeds) -> list[Hashable]:
    given = [
        does.begins and errand_at(does.begins, done=False),
        does.finishes and errand_at(does.finishes, done=True),
        does.key and key_for(does.key),
    ]
    cleared = (flag_made(flag, value=False) for flag in does.clears)
    return [*map(flag_made, does.sets), *cleared, *map(item_of, does.gives), *filter(None, given)]


def infer_talk(inferences: Inferences, person: Person, met: Hashable, signal: Hashable) -> None:
    """From having `met` them at one of their places, to all they do, and that place's `signal`."""
    inferences.add(presence_of(person), met, *gains_needed(person.needs))
    for name in (line for line in person.opens if not eclipsed_by(person, line)):
        needs = gains_needed(person.lines[name].needs)
        inferences.add(line_of(person, name), presence_of(person), *needs)
    for name, line in person.lines.items():
        for number, choice in enumerate(line.choices):
            chosen, needs = choice_of(person, name, number), gains_needed(choice.needs)
            if choice.to and choice.does == NO_DEEDS:
                needs += gains_needed(person.lines[choice.to].needs)
            inferences.add(chosen, line_of(person, name), *needs)
            for gain in gains_given(choice.does):
                inferences.add(gain, chosen)
            if choice.to:
                inferences.add(line_of(person, choice.to), chosen)
            if choice.does.signals:
                inferences.add(signal, chosen, met)
