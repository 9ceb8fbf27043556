"""Entries that are each sound, but that together would leave a game unable to go on."""

from collections.abc import Iterator

from arion.content.catalogue import Content

MOST_BROUGHT = 100  # by one condition, with all that those bring in turn


def play_faults(content: Content) -> Iterator[tuple[str, str, str, str]]:
    """Each as its section, entry, field and cause. The ids are taken to have been checked."""
    for condition in content.conditions:
        if cause := _endless_bringing(content, condition):
            yield "conditions", condition, "brings", cause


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
