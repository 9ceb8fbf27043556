"""What foes are about to do, what to type about it, and when that is worth saying again."""

from collections.abc import Iterator

from arion.content.moves import Marks
from arion.core.words import counted, listed
from arion.game.commands import Option, Verb
from arion.game.fight_views import IntentView, WindUpView
from arion.game.views import FoeView, View
from arion.textui.speech import sentence
from arion.textui.surroundings import Surroundings
from arion.textui.talents import words_for
from arion.textui.vocabulary import WORDS

_SHAPES: dict[Marks, str] = {
    "ahead": "the cell before it",
    "line": "a straight line",
    "sweep": "every cell round it",
    "cone": "a widening cone",
    "spot": "one cell",
    "blast": "one cell and the four beside",
    "sight": "all that it can see",
    "noise": "a line towards the last noise",
}
_FELT_FROM_AFAR = ("attack", "move", "breed")  # the rest is plain from a foe's place and state


def _effects(harm: tuple[int, int] | None, detail: str) -> list[str]:
    amount = " to ".join(map(str, dict.fromkeys(harm or ())))
    return list(filter(None, [amount and f"about {amount} damage", detail]))


def _in_words(intent: IntentView) -> str:
    action = intent.text[:1].lower() + intent.text[1:]
    if intent.kind == "pause":
        return f"pauses ({action})"
    return ", ".join([action, *_effects(intent.harm, intent.detail)])


def _is_fought(view: View, foe: FoeView) -> bool:
    return bool(view.encounter and view.encounter.foe and view.encounter.foe.id == foe.id)


def _intent_line(around: Surroundings, foe: FoeView, intent: IntentView) -> str:
    source = f", from {foe.name}, {around.where(foe.at)}"
    if _is_fought(around.view, foe):
        source = f", from {foe.name}" if _shown(around.view)[1:] else ""
    return sentence(f"next{source}: {_in_words(intent)}")


def _shown(view: View) -> list[tuple[FoeView, IntentView]]:
    """The foe of the encounter first. A wind-up has lines of its own."""
    foes = sorted(view.foes, key=lambda foe: not _is_fought(view, foe))
    return [(foe, foe.intent) for foe in foes if foe.intent and foe.intent.kind != "wind_up"]


def _whose(around: Surroundings, wind_up: WindUpView) -> str:
    foe = next((foe for foe in around.view.foes if foe.id == wind_up.id), None)
    if not foe:
        return f"something unseen to the {wind_up.bearing}"
    if _is_fought(around.view, foe):
        return wind_up.name
    return f"{wind_up.name} from {foe.name}, {around.where(foe.at)},"


def _threat(around: Surroundings, wind_up: WindUpView) -> str:
    when = f"in {counted(wind_up.turns, 'turn')}"
    whose, effects = _whose(around, wind_up), ", ".join(_effects(wind_up.harm, wind_up.detail))
    ending = f": {effects}" if effects else ""
    if wind_up.marks == "none":
        return sentence(f"{whose} comes {when}{ending}")
    if wind_up.threatens:
        is_wide = len(wind_up.cells) > 1 or wind_up.marks == "noise"
        shape = f"It covers {_SHAPES[wind_up.marks]}." if is_wide else ""
        return f"{sentence(f'{whose} will hit you {when}{ending}')} {shape}".strip()
    at = around.view.at
    beside = [around.way(way) for way in around.every_direction() if at.step(way) in wind_up.cells]
    advice = f" Do not step {listed(beside, 'or')}." if beside else ""
    return sentence(f"{whose} falls {when}, clear of you") + advice


def _typed(answer: Option) -> str:
    if answer.command and answer.command.verb is not Verb.TALENT:
        return WORDS[answer.command.verb].names[0]
    return words_for(answer.label)


def _answers(wind_up: WindUpView) -> str:
    """Those that come to the same thing share a note."""
    by_note: dict[str, list[str]] = {}
    for answer in wind_up.answers:
        by_note.setdefault(answer.note, []).append(_typed(answer))
    ways = [f"{listed(words, 'or')} ({note})" for note, words in by_note.items()]
    return f"Type {'; '.join(ways)}." if ways else ""


def wind_ups(around: Surroundings) -> Iterator[str]:
    for wind_up in around.view.wind_ups:
        yield from (_threat(around, wind_up), _answers(wind_up))


def all_intents(around: Surroundings) -> list[str]:
    plain = (_intent_line(around, foe, intent) for foe, intent in _shown(around.view))
    return [*plain, *filter(None, wind_ups(around))]


class IntentTeller:
    """Silence means that each foe will do as it did."""

    def __init__(self, around: Surroundings) -> None:
        self._intents: dict[int, IntentView] = {}
        self._wind_ups: dict[int, tuple[str, str]] = {}
        self._turn = around.view.turn
        self.news(around)

    def news(self, around: Surroundings) -> list[str]:
        return [*self._new_intents(around), *self._new_wind_ups(around)]

    def _new_intents(self, around: Surroundings) -> Iterator[str]:
        view, told = around.view, self._intents
        self._intents = {}
        for foe, intent in _shown(view):
            if _is_fought(view, foe) or intent.kind in _FELT_FROM_AFAR:
                self._intents[foe.id] = intent
                if intent != told.get(foe.id):
                    yield _intent_line(around, foe, intent)

    def _new_wind_ups(self, around: Surroundings) -> Iterator[str]:
        """Each turn is news: it has come nearer, or it is another just like the last."""
        told = self._wind_ups if around.view.turn == self._turn else {}
        self._wind_ups, self._turn = {}, around.view.turn
        for wind_up in around.view.wind_ups:
            threat, answers = _threat(around, wind_up), _answers(wind_up)
            self._wind_ups[wind_up.id] = threat, answers
            old_threat, old_answers = told.get(wind_up.id, ("", ""))
            if threat != old_threat:
                yield threat
            if answers != old_answers or threat != old_threat:
                yield answers
