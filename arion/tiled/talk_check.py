"""The checks of people: can each line be said, each errand done, and what is asked for had?"""

from collections.abc import Hashable, Iterator

from arion.content.people import Needs, Person, TalkChoice
from arion.core.words import listed
from arion.dungeon import talk_gains
from arion.dungeon.gains import flag_made, item_of, slaying_of
from arion.dungeon.talk_gains import choice_of, errand_at, line_of, presence_of
from arion.tiled.names import Speller
from arion.tiled.problems import Location, quoted
from arion.tiled.routes import Routes
from arion.world.blueprint import ItemSpot, Lock, PersonSpot
from arion.world.wiring import Give

_MOST_NAMED = 5


def people_of(routes: Routes) -> Iterator[tuple[str, Person, Location]]:
    """Each once, with the first map and object that place them."""
    people, seen = routes.content.people, set()
    for name, spot, place in routes.placed(PersonSpot):
        if spot.kind in people and spot.kind not in seen:
            seen.add(spot.kind)
            yield name, people[spot.kind], place


def choices_of(person: Person) -> Iterator[TalkChoice]:
    return (choice for line in person.lines.values() for choice in line.choices)


def errands_of(person: Person) -> list[str]:
    """Those that they begin or finish."""
    deeds = [choice.does for choice in choices_of(person)]
    return list(dict.fromkeys(e for does in deeds for e in (does.begins, does.finishes) if e))


def check_talk(routes: Routes) -> None:
    spots = list(routes.placed(PersonSpot))
    met = {
        spot.kind
        for name, spot, _ in spots
        if routes.possible.reaches(routes.zonings[name].within_reach(spot))
    }
    for name, spot, place in spots:
        for text in _spot_faults(routes, spot):
            routes.drafts[name].report.warn(text, place)
    errands: set[str] = set()
    for name, person, place in people_of(routes):
        report, own = routes.drafts[name].report, errands_of(person)
        if person.id in met:  # or else they have been called out of reach
            new = [errand for errand in own if errand not in errands]
            for text in (*_talk_faults(routes, person), *_errand_faults(routes, new)):
                report.warn(text, place)
            for text in _doubts(routes, person):
                report.note(text, place)
        errands.update(own)
    first = next(iter(routes.drafts.values())).report
    for person_id in routes.own.get("people", ()):
        if all(spot.kind != person_id for _, spot, _ in spots):
            first.warn(f"'{person_id}' is on no map; place a person of that kind")
    for errand in routes.own.get("errands", ()):
        if errand not in errands:
            first.warn(f"nobody on these maps begins the errand '{errand}'; have a choice begin it")


def _spot_faults(routes: Routes, spot: PersonSpot) -> Iterator[str]:
    person = routes.content.people.get(spot.kind)
    if not person:
        yield "the person is nobody; set its kind to one of the people in the data"
    elif spot.wires and not any(choice.does.signals for choice in choices_of(person)):
        yield f"no choice of '{person.id}' signals, so its wires are idle; give one signals = true"


def _talk_faults(routes: Routes, person: Person) -> Iterator[str]:
    gains, who = routes.possible.gains, f"'{person.id}'"
    if presence_of(person) not in gains:
        yield f"{who} is never there, for needing {_lack(routes, person.needs)}"
        return
    said = [name for name in person.lines if line_of(person, name) in gains]
    if not said:
        lack = _lack(routes, person.lines[person.opens[0]].needs)
        yield f"{who} can never speak, since the line {quoted(person.opens[0])} needs {lack}"
        return
    for name, line in person.lines.items():
        if name not in said:
            if why := _why_unsaid(routes, person, name, said):
                yield f"the line {quoted(name)} of {who} is never said: {why}"
            continue
        for number, choice in enumerate(line.choices):
            if lack := _lack(routes, choice.needs):
                where = f"the choice {quoted(choice.text)} in the line {quoted(name)} of {who}"
                yield f"{where} is never offered: it needs {lack}"
            elif choice.does.key and choice_of(person, name, number) in gains:
                yield from _key_faults(routes, who, choice.does.key)
    spots = (spot for _, spot, _ in routes.placed(PersonSpot) if spot.kind == person.id)
    if any(c.does.signals for c in choices_of(person)) and not any(spot.wires for spot in spots):
        yield f"a choice of {who} signals, but the person leads nowhere; set its target"


def _why_unsaid(routes: Routes, person: Person, name: str, said: list[str]) -> str | None:
    """Nothing if it only follows from a choice that is never offered."""
    leading = [
        (each, choice)
        for each, line in person.lines.items()
        for choice in line.choices
        if choice.to == name
    ]
    is_approached = any(each in said and not _lack(routes, c.needs) for each, c in leading)
    if (is_approached or name in person.opens) and (
        lack := _lack(routes, person.lines[name].needs)
    ):
        return f"it needs {lack}"
    if name in person.opens and (earlier := talk_gains.eclipsed_by(person, name)):
        return f"{quoted(earlier)} comes before it in opens, and needs no more; put it first"
    if name not in _linked_lines(person):
        return "no choice leads to it from an opening line; name it in a choice's to, or in opens"
    return None


def _linked_lines(person: Person) -> list[str]:
    linked = list(person.opens)
    for name in linked:
        onward = (choice.to for choice in person.lines[name].choices)
        linked += dict.fromkeys(to for to in onward if to and to not in linked)
    return linked


def _lack(routes: Routes, needs: Needs) -> str | None:
    """The first of them that can never be met, and the cure."""

    def lacks(gain: Hashable) -> bool:
        return gain not in routes.possible.gains

    if talk_gains.is_contradictory(needs):
        return "two things that cannot both be so; remove one of them"
    if needs.item and lacks(item_of(needs.item)):
        return f"'{needs.item}', which cannot be had; put one within reach"
    if needs.item and (most := _most_to_be_had(routes, needs.item)) and most < needs.count:
        return f"{needs.count} of '{needs.item}', and there are only {most}; place more"
    if needs.slain and lacks(slaying_of(needs.slain)):
        return f"the death of '{needs.slain}', who cannot be met; put that monster within reach"
    if needs.slain and "unique" not in routes.content.monsters[needs.slain].habits:
        return (
            f"the death of '{needs.slain}', but only a unique's is counted; use a death and a flag"
        )
    if needs.errand and lacks(errand_at(needs.errand, done=False)):
        return f"the errand '{needs.errand}', which cannot be begun; have a choice begin it"
    if needs.done and lacks(errand_at(needs.done, done=True)):
        return f"the errand '{needs.done}' done, which it cannot be; have a choice finish it"
    flag = next((flag for flag in needs.flags if lacks(flag_made(flag))), None)
    return flag and f"the flag {quoted(flag)}, which is never set; see that something can set it"


def _most_to_be_had(routes: Routes, kind: str) -> int | None:
    """None if there is no telling."""
    gifts = (c.does.gives for _, person, _ in people_of(routes) for c in choices_of(person))
    is_given = any(kind in each for each in gifts) or any(
        give.kind == kind for _, give, _ in routes.placed(Give)
    )
    if is_given or routes.may_turn_up("items", kind):
        return None
    return sum(item.count for _, item, _ in routes.placed(ItemSpot) if item.kind == kind)


def _key_faults(routes: Routes, who: str, label: str) -> Iterator[str]:
    labels = {lock.label for _, lock, _ in routes.placed(Lock)}
    if label not in labels:
        match = Speller().nearest(label, sorted(labels))
        cure = f"did you mean {quoted(match)}?" if match else "give a lock that label"
        yield f"{who} gives the key {quoted(label)}, which fits no lock; {cure}"


def _errand_faults(routes: Routes, errands: list[str]) -> Iterator[str]:
    for errand in errands:
        for done, fate, field in ((False, "begun", "begins"), (True, "finished", "finishes")):
            if errand_at(errand, done=done) not in routes.possible.gains:
                yield (
                    f"the errand '{errand}' cannot be {fate}; "
                    f"see that a choice which {field} it can be made"
                )
                break


def _doubts(routes: Routes, person: Person) -> Iterator[str]:
    possible, certain = routes.possible.gains, routes.certain.gains
    gated = [(person.needs, presence_of(person), "being there")]
    for name, line in person.lines.items():
        gated.append((line.needs, line_of(person, name), f"the line {quoted(name)}"))
        gated += (
            (choice.needs, choice_of(person, name, number), f"the choice {quoted(choice.text)}")
            for number, choice in enumerate(line.choices)
        )
    gated = [each for each in gated if each[1] in possible]
    if picky := [what for needs, _, what in gated if talk_gains.asks_of_the_hero(needs)]:
        yield (
            f"for '{person.id}', the hero's race, class, level or stats decide "
            f"{listed(picky[:_MOST_NAMED])}; the check does not know who will play"
        )
    wanted = [(needs.item, item_of) for needs, _, _ in gated if needs.item]
    foes = [(needs.slain, slaying_of) for needs, _, _ in gated if needs.slain]
    for kind, gain_of in dict.fromkeys(wanted + foes):
        if gain_of(kind) not in certain:
            yield (
                f"'{person.id}' asks about '{kind}', which a party is not sure to find on these "
                "maps; place one, unless it is meant to be found elsewhere"
            )
