"""Heroes who are asked for in words, such as `elf:mage`, instead of being made in the window."""

import re
import secrets
from typing import get_args

from arion.content.catalogue import Content
from arion.content.vocabulary import Difficulty
from arion.core.errors import HeroError
from arion.core.rng import Rng
from arion.core.words import listed
from arion.game.creation import roll_hero
from arion.rules.heroes.experience import HIGHEST_LEVEL
from arion.world.actors import Hero

DEFAULT_HERO = "human:fighter"
SEEDS = 10**9  # few enough digits to pass on to a friend
LONGEST_SEED = 18  # digits


def random_seed() -> int:
    return secrets.randbelow(SEEDS)


def chosen_seed(seed: int | None) -> int:
    return random_seed() if seed is None else seed


def parse_seed(typed: str) -> int | None:
    """None if it is blank. Its digits may be grouped."""
    digits = re.sub(r"[\s,_]", "", typed)
    if digits and not re.fullmatch(rf"-?\d{{1,{LONGEST_SEED}}}", digits):
        raise HeroError(f"A seed is a whole number of up to {LONGEST_SEED} digits, such as 1994.")
    return int(digits) if digits else None


def checked_level(level: object) -> int:
    if type(level) is not int or not 1 <= level <= HIGHEST_LEVEL:
        raise HeroError(
            f"A hero's level is a whole number from 1 to {HIGHEST_LEVEL}, not {level!r}."
        )
    return level


def parse_difficulty(typed: str) -> Difficulty:
    """In any case, and with a space or a hyphen for the underscore."""
    known: tuple[Difficulty, ...] = get_args(Difficulty)
    wanted = re.sub(r"[\s-]+", "_", str(typed).strip().casefold())
    if found := next((each for each in known if each == wanted), None):
        return found
    raise HeroError(f"The difficulty is {listed(known, 'or')}, not {typed!r}.")


def rolled_hero(content: Content, pair: str, seed: int, name: str = "") -> Hero:
    race, colon, hero_class = pair.partition(":")
    if not colon:
        raise HeroError(f"A hero is given as RACE:CLASS, such as elf:mage, not {pair!r}.")
    return roll_hero(content, Rng.stream(seed, "hero"), race, hero_class, name=name)
