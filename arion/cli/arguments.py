"""The values of options, from what people really type."""

import argparse
import re

from arion.core.errors import HeroError


def seed_number(argument: str) -> int:
    """Its digits may be grouped, as they may be when a hero is made."""
    try:
        return int(re.sub(r"[\s,]", "", argument))
    except ValueError:
        raise argparse.ArgumentTypeError(f"{argument!r} is not a whole number") from None


def race_and_class(argument: str) -> str:
    if argument.count(":") != 1:
        raise argparse.ArgumentTypeError(f"takes RACE:CLASS, such as elf:mage, not {argument!r}")
    return argument


def difficulty_word(argument: str) -> str:
    from arion.application.heroes import parse_difficulty

    try:
        return parse_difficulty(argument)
    except HeroError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
