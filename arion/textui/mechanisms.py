"""Levers, alcoves, scenery and people: which of them a line means, and news of timers."""

from collections.abc import Iterator, Sequence

from arion.core.words import counted
from arion.game.commands import Command, Verb
from arion.game.game import Game
from arion.game.views import TimerView, View
from arion.textui.menu import Choice, TextMenu
from arion.textui.parser import NotUnderstood, Request
from arion.textui.speech import folded, sentence
from arion.textui.vocabulary import Meaning, TextAction
from arion.world.knowledge import Mark

# The choice of `Verb.INTERACT` that each word makes, and the reply if that is not on offer.
CHOICES: dict[Meaning, tuple[str, str]] = {
    TextAction.PRESS: ("button", "There is no button here to press."),
    TextAction.PUT: ("alcove", "There is no alcove here that will take anything."),
    TextAction.ANSWER: ("riddle", "Nothing here has asked a riddle."),
    TextAction.SPEAK: ("talk", ""),
    TextAction.TRY: ("scenery", "There is nothing to try, ahead of you or here."),
}
_TRYING = (Verb.USE, Verb.OPEN, Verb.SEARCH, Verb.SWIG, Verb.EXAMINE, TextAction.READ)
_WORKED_BY = {
    "lever": TextAction.PULL,
    "button": TextAction.PRESS,
    "riddle": TextAction.ANSWER,
    "alcove": TextAction.PUT,
}
_PLACES = {"alcove", "niche", "plate", "pressure"}
_LINKS = {"in", "into", "on", "onto", "from", "out", "of", "the"}


def _interaction(choice: str) -> Command:
    return Command(Verb.INTERACT, choice=choice)


def is_offered(view: View, command: Command) -> bool:
    return any(action.command == command for action in view.actions)


def command_for(does: Meaning, game: Game) -> Command:
    """May raise NotUnderstood."""
    choice, lacking = CHOICES[does]
    if lacking and not is_offered(game.view(), _interaction(choice)):
        raise NotUnderstood(lacking)
    if does is TextAction.PUT and (full := _full_alcove(game)):
        raise NotUnderstood(f"That is an {full.label}. Type take to empty it.")
    return _interaction(choice)


def emptying(game: Game) -> Command:
    if not _full_alcove(game):
        raise NotUnderstood("There is no alcove here with anything to take.")
    return _interaction("alcove")


def _in_reach(game: Game) -> list[Mark]:
    """What the party faces comes first. The chart has them even in the dark."""
    view = game.view()
    ahead = view.at.step(view.facing)
    near = (m for m in game.chart().marks if m.at == view.at or (m.at == ahead and not m.wall))
    return sorted((mark for mark in near if mark.inviting), key=lambda m: m.wall is not view.facing)


def _full_alcove(game: Game) -> Mark | None:
    alcove = next((m for m in _in_reach(game) if (m.kind, m.id) == ("fixture", "alcove")), None)
    return alcove if alcove and alcove.holds else None


def _is_named(words: Sequence[str], *labels: str) -> bool:
    return bool(TextMenu("", [Choice(None, label) for label in labels]).named(" ".join(words)))


def without_the_place(words: Sequence[str]) -> tuple[str, ...]:
    """Of "the gem in the alcove", "the gem"."""
    kept = list(words)
    while kept and folded(kept[-1]).strip(".") in _PLACES | _LINKS:
        kept.pop()
    return tuple(kept)


def redirected(line: str, request: Request, game: Game) -> Request:
    """An older word reaches a mechanism or a person, but only where there is one to reach."""
    (does, words), view = request, game.view()
    typed = [folded(word).strip(".") for word in line.split()]
    if does is Verb.WEAR and typed[0] == "put":
        if typed[-1] == "plate" and {"on", "onto"} & {*typed[2:]}:
            return Request(Verb.DROP, without_the_place(words))
        if "alcove" in typed or (is_offered(view, _interaction("alcove")) and "on" not in typed):
            return Request(TextAction.PUT, words)
    if does is Verb.SMILE and is_offered(view, _interaction("talk")):
        has_company = any(view.at.steps_to(foe.at) <= 1 for foe in view.foes)
        return Request(TextAction.SPEAK) if typed[0] == "talk" or not has_company else request
    if does is Verb.GET and _means_the_alcove(game, words):
        return Request(TextAction.EMPTY)
    if does in _TRYING and words and not _is_named(words, *(item.name for item in game.items())):
        return _trying(game, request)
    return request


def _means_the_alcove(game: Game, words: Sequence[str]) -> bool:
    if not (alcove := _full_alcove(game)):
        return False
    pile, named = [item.name for item in game.view().underfoot], without_the_place(words)
    if "alcove" in map(folded, words) or [*map(folded, named)] in ([], ["all"], ["it"]):
        return len(named) < len(words) or not pile
    return _is_named(named, alcove.label) and not _is_named(named, *pile)


def _trying(game: Game, request: Request) -> Request:
    """Nothing is set off by a word that only looks, or that does not fit."""
    words = [word for word in request.words if folded(word) != "from"]
    for mark in (mark for mark in _in_reach(game) if _is_named(words, mark.label)):
        action = _WORKED_BY.get(mark.id or mark.kind)
        if mark.kind == "prop":
            return Request(TextAction.TRY)
        if action and (request.does is Verb.USE or action is TextAction.ANSWER):
            return Request(TextAction.EMPTY if mark.holds else action)
    return request


def countdown(timer: TimerView) -> str:
    return sentence(f"{timer.label or 'something ticks'}: {counted(timer.turns, 'turn')} left")


def timer_news(was: View, view: View) -> Iterator[str]:
    """On every turn, as the window shows it."""
    if (was.level, was.timers) != (view.level, view.timers):
        yield from map(countdown, view.timers)
