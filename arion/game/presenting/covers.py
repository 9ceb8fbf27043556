"""What any list of adventures says of one."""

from arion.core.words import capitalised
from arion.world.blueprint import Adventure


def levels_of(adventure: Adventure) -> str:
    if not adventure.levels:
        return ""
    lowest, highest = adventure.levels
    return f"level {lowest}" if lowest == highest else f"levels {lowest} to {highest}"


def blurb_of(adventure: Adventure, hero_level: int | None = None) -> str:
    """With a word, first, for a hero whom it is not meant for."""
    credits = [
        adventure.author and f"by {adventure.author}",
        adventure.version and f"version {adventure.version}",
        adventure.levels and f"for heroes of {levels_of(adventure)}",
    ]
    credit = capitalised(", ".join(filter(None, credits)))
    parts = [_fitness(adventure, hero_level), adventure.blurb, credit and f"{credit}."]
    return " ".join(filter(None, parts))


def _fitness(adventure: Adventure, level: int | None) -> str:
    if level and adventure.levels and level < adventure.levels[0]:
        return f"At level {level}, you may find it too hard."
    if level and adventure.levels and level > adventure.levels[1]:
        return f"At level {level}, you may find it too easy."
    return ""
