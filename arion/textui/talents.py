"""Talents and the fight bar in words, and which talent a typed name means."""

from collections.abc import Iterator, Sequence

from arion.core.words import counted, listed
from arion.game.fight_views import FeatView
from arion.game.game import Game
from arion.game.views import View
from arion.textui.menu import Choice, TextMenu
from arion.textui.parser import NotUnderstood, UnknownWord, parse
from arion.textui.speech import folded, sentence

SHORTEST_BARE_NAME = 3  # letters, without the word "talent" before them


def named(game: Game, words: Sequence[str]) -> tuple[int, list[FeatView]]:
    """The first member to have any talent that the words fit, and those talents."""
    for place in range(len(game.view().party)):
        menu = TextMenu("", [Choice(feat, feat.name) for feat in game.talents(place)])
        if found := menu.named(" ".join(words)):
            return place, [choice.value for choice in found]
    return 0, []


def is_begun_by(game: Game, line: str) -> bool:
    """Whether a line that is no command is the beginning of a talent's name."""
    start = " ".join(folded(line).split()).strip(".!")
    _, found = named(game, [start])
    return len(start) >= SHORTEST_BARE_NAME and any(folded(f.name).startswith(start) for f in found)


def is_spelt_out(game: Game, line: str) -> bool:
    """As "throw voice" is, though it begins with a command. "Fire arrow" is still a plain shot."""
    words = folded(line).strip(".!").split()
    if not words[1:] or all(folded(feat.name).split() != words for feat in named(game, words)[1]):
        return False
    pack = TextMenu("", [Choice(None, item.name) for item in game.items()])
    return not pack.named(" ".join(words[1:]))


def words_for(name: str) -> str:
    """The shortest line that is sure to use that talent."""
    try:
        parse(name)
    except UnknownWord:
        return folded(name)
    except NotUnderstood:
        pass
    return f"talent {folded(name)}"


def _feat(feat: FeatView) -> str:
    line = sentence(", ".join([feat.name, feat.cost, *(["takes no turn"] if feat.swift else [])]))
    if feat.recovering:
        return f"{line} Ready in {counted(feat.recovering, 'turn')}."
    return f"{line} {feat.hindrance}".strip()


def waiting(view: View) -> str:
    owed = [
        f"{member.name} has {counted(member.talents_owed, 'talent')}"
        for member in view.party
        if member.talents_owed
    ]
    return f"{listed(owed)} to choose. Type learn, whenever you like." if owed else ""


def bar(game: Game) -> Iterator[str]:
    view = game.view()
    hero = view.party[0]
    mana = f" and {hero.mana} mana" if hero.max_mana else ""
    yield f"{hero.name} has {hero.stamina} stamina{mana}. Style: {hero.order}."
    yield from (f"Bar {place}: {_feat(feat)}" for place, feat in enumerate(game.bar(), 1))
    yield waiting(view)


def of_member(game: Game, place: int) -> Iterator[str]:
    """Each with its cost, what it wants just now, and what to type."""
    member, talents = game.view().party[place], game.content.talents
    actions = {feat.id: feat for feat in game.talents(place)}
    yield f"{member.name} has {counted(len(member.talents), 'talent')}."
    for talent in (talents[key] for key in member.talents):
        if feat := actions.get(talent.id):
            yield f"{_feat(feat)} {feat.description} Type {words_for(feat.name)}."
        else:
            how = "a reaction" if talent.on else "always at work"
            yield f"{sentence(f'{talent.name}, {how}')} {talent.description}"
    yield waiting(game.view()) or "Type learn for their figures, and the paths ahead."


def ready_again(before: Sequence[FeatView], now: Sequence[FeatView]) -> str:
    recovering = {feat.id for feat in before if feat.recovering}
    names = [feat.name.lower() for feat in now if feat.id in recovering and not feat.recovering]
    return f"Ready again: {listed(names)}." if names else ""
