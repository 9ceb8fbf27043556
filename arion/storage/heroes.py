"""Heroes who are asked for in words, such as `elf:mage`, instead of being made in the window."""

import secrets

from arion.content.catalogue import Content
from arion.core.errors import HeroError
from arion.core.rng import Rng
from arion.core.words import as_id, listed, suggestion
from arion.game.game import roll_hero
from arion.world.actors import Hero

DEFAULT_HERO = "human:fighter"
SEEDS = 10**9  # few enough digits to pass on to a friend


def random_seed() -> int:
    return secrets.randbelow(SEEDS)


def chosen_seed(seed: int | None) -> int:
    return random_seed() if seed is None else seed


def rolled_hero(content: Content, pair: str, seed: int, name: str = "") -> Hero:
    race, _, hero_class = map(as_id, pair.partition(":"))
    for sort, typed, known in (
        ("race", race, list(content.races)),
        ("class", hero_class, list(content.classes)),
    ):
        if typed not in known:
            hint = suggestion(typed, known) or f": choose {listed(known, 'or')}"
            raise HeroError(f"There is no {sort} {typed!r}{hint}.")
    return roll_hero(content, Rng.stream(seed, "hero"), race, hero_class, name=name.strip())
