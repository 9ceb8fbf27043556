"""Spells in words, with each family on one line."""

from collections.abc import Iterator

from arion.content.catalogue import Content
from arion.game.commands import selectors
from arion.game.game import Game
from arion.textui.menu import Choice, TextMenu
from arion.textui.reports import mana


def power_of(content: Content, key: str) -> int:
    """Its place in its family, from 1; 0 if it has no family."""
    family = content.spells[key].family
    kin = [spell.id for spell in content.spells.values() if family and spell.family == family]
    return kin.index(key) + 1 if kin else 0


def known(game: Game) -> Iterator[str]:
    """With the letters that `cast` takes."""
    casters = [(place, one) for place, one in enumerate(game.view().party) if game.spells(place)]
    if not casters:
        yield "Nobody in the party knows a spell."
    for place, member in casters:
        choices = [
            Choice(
                None,
                spell.name,
                letter,
                f"{spell.mana} mana, {spell.chance}%",
                spell.description,
                game.content.spells[spell.id].family or "",
                power_of(game.content, spell.id),
            )
            for letter, spell in zip(selectors(), game.spells(place), strict=False)
        ]
        yield from TextMenu(f"{member.name} has {mana(member)}", choices, in_full=True).lines()
