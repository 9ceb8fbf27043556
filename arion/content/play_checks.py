"""Entries that are each sound, but that together would leave a game unable to go on."""

from collections.abc import Iterator

from arion.content.catalogue import Content
from arion.content.places import SHIPPED

MOST_BROUGHT = 100  # by one condition, with all that those bring in turn
_KNOWN_TO_THE_RULES = ("gold", "key", "page")  # items, each of the kind of that name


def play_faults(content: Content) -> Iterator[tuple[str, str, str, str]]:
    """Each as its section, entry, field and cause. The ids are taken to have been checked."""
    for condition in content.conditions:
        if cause := _endless_bringing(content, condition):
            yield "conditions", condition, "brings", cause
    for item in _KNOWN_TO_THE_RULES:
        if item in content.items and content.items[item].category != item:
            yield "items", item, "kind", f"the rules need this one to be {item}"
    if content.races and not any(race.classes for race in content.races.values()):
        yield "races", next(iter(content.races)), "classes", "no race is left that a hero can be"
    own_first = sorted(content.areas.values(), key=lambda area: area.package == SHIPPED)
    for kind in ("town", "dungeon"):
        if own_first and all(area.kind != kind for area in own_first):
            yield "areas", own_first[0].id, "kind", f"no area is left that is a {kind}"


def _endless_bringing(content: Content, first: str) -> str | None:
    chains = [[first]]
    for chain in chains:
        for brought in content.conditions[chain[-1]].brings:
            if brought == first:
                return f"these go round in a loop: {' brings '.join([*chain, first])}"
            if brought not in chain:
                chains.append([*chain, brought])
        if len(chains) > MOST_BROUGHT + 1:
            return f"with what those bring in turn, it may bring {MOST_BROUGHT} at most"
    return None
