"""The pack by its groups, and what putting something on would change."""

from collections.abc import Iterator, Sequence

from arion.core.words import counted, listed
from arion.frontend.gear import grouped, offer_among
from arion.game.game import Game
from arion.game.item_views import Comparison
from arion.textui import reports
from arion.textui.menu import Choice, TextMenu
from arion.textui.speech import letter_name, sentence

_VERDICTS = {True: ", better", False: ", worse", None: ""}


def inventory(game: Game) -> Iterator[str]:
    view, groups = game.view(), grouped(game.items())
    yield f"{counted(sum(map(len, groups.values())), 'thing')} in the pack."
    for title, items in groups.items():
        yield f"{title}."
        for item in items:
            dice = game.inspect(item.letter).usual_damage
            yield reports.item_line(item, f"usually {dice}" if dice else "")
    means = f"You have {view.gold} gold. {reports.load(view)}"
    yield f"{means} Type equipment for what is held and worn."


def comparisons(game: Game, words: Sequence[str]) -> list[str]:
    """Of the gear that is named, or of all that is not in use."""
    found = ((item, game.inspect(item.letter).comparison) for item in game.items())
    menu = TextMenu("", [Choice(each, item.name, item.letter) for item, each in found if each])
    chosen = menu.matches(" ".join(words)) if words else menu.choices
    return [
        f"{letter_name(each.key)}: {sentence(each.label)} {_in_words(game, each.value)}"
        for each in chosen
    ] or [f"Nothing {'of that name ' if words else ''}in the pack is for holding or wearing."]


def offer(game: Game, letters: Sequence[str]) -> list[str]:
    if not (found := offer_among(game, letters)):
        return []
    how = f"To {found.word} it, type {found.word} {letter_name(found.item.letter)}."
    return [f"{how} {_in_words(game, found.comparison)}"]


def _in_words(game: Game, comparison: Comparison) -> str:
    old = [item.name for item in game.items() if item.letter in comparison.replaces]
    changes = [
        *(f"{c.name} {c.before} to {c.after}{_VERDICTS[c.better]}" for c in comparison.changes),
        *(f"gain: {gift}" for gift in comparison.gains),
        *(f"lose: {gift}" for gift in comparison.losses),
    ] or ["no change that you know of"]
    parts = [comparison.hindrance, f"in place of {listed(old)}" if old else "", *changes]
    return " ".join(sentence(part) for part in parts if part)
