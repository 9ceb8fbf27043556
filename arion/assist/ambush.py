"""Lying in wait: turns pass until something changes nearby."""

from collections.abc import Iterator

from arion.assist.errand import PAUSE, Errand, Steps, hurt_in_words
from arion.assist.threats import cloud_underfoot
from arion.core.geometry import Cell
from arion.formulas.stealth import is_before
from arion.game.game import Game
from arion.game.views import SoundView, View
from arion.world.knowledge import Story

LONGEST_WAIT = 30  # turns
AT_HAND = 2  # steps
_TURNS: dict[Story, str] = {
    "closer": "turns towards you",
    "away": "turns away",
    "still": "stops",
}


def is_worth_waiting(view: View) -> bool:
    """Whether something is heard to be awake, or the party is hiding from what has not seen it."""
    if view.safe or view.encounter or any(f.hostile and f.state == "hunting" for f in view.foes):
        return False
    if cloud_underfoot(view) or any(wind_up.threatens for wind_up in view.wind_ups):
        return False
    if view.stealth.sneaking or view.stealth.hooded:
        return True
    is_alone = not any(foe.hostile and foe.state != "asleep" for foe in view.foes)
    return is_alone and any(sound.story != "snoring" for sound in _unseen(view))


def lie_in_wait(game: Game, turns: int) -> Errand:
    return Errand(wait_for_change(game, turns))


def wait_for_change(game: Game, turns: int, otherwise: str = "") -> Steps:
    view = game.view()
    for turn in range(turns):
        before = view
        yield PAUSE
        view = game.view()
        if view.alarms != before.alarms or view.encounter or view.turn == before.turn:
            return hurt_in_words(before, view)
        if cloud := cloud_underfoot(view):
            return f"You are standing in {cloud}."
        # The first turn sharpens every noise, which is no change in its maker.
        changes = [*_sights(before, view), *(_noises(before, view) if turn else ())]
        if changes and not view.safe:
            return changes[0]
    return otherwise


def _sights(before: View, view: View) -> Iterator[str]:
    seen = {foe.id: foe for foe in before.foes if foe.hostile}
    for foe in (foe for foe in view.foes if foe.hostile):
        if not (was := seen.pop(foe.id, None)):
            yield f"You see {foe.name}."
        elif _closes_in(view, was.at, foe.at):
            yield f"You have {foe.name} close at hand."
        elif foe.state != was.state or foe.facing == was.facing.opposite:
            yield f"You see {foe.name} change course."
    yield from (f"You lose sight of {foe.name}." for foe in seen.values())


def _noises(before: View, view: View) -> Iterator[str]:
    """Of those near enough to place, and of a warden however far."""
    heard = {sound.id: sound for sound in view.sounds}
    for was in _unseen(before):
        now, name = heard.get(was.id), f"The {was.noise}"
        if not (was.at or was.huge):
            continue
        if not now or (was.at and not now.at):
            yield f"{name} fades into the distance."
        elif now.at and was.at and _closes_in(view, was.at, now.at):
            yield f"{name} is close at hand."
        elif now.story != was.story and now.story in _TURNS:
            yield f"{name} {_TURNS[now.story]}."
        elif now.at == was.at and _faces_party(view, now) != _faces_party(view, was):
            yield f"{name} {_TURNS['closer' if _faces_party(view, now) else 'away']}."


def _faces_party(view: View, sound: SoundView) -> bool:
    return bool(sound.at and sound.facing and is_before(sound.at, sound.facing, view.at))


def _closes_in(view: View, was: Cell, now: Cell) -> bool:
    return view.at.steps_to(now) < min(view.at.steps_to(was), AT_HAND + 1)


def _unseen(view: View) -> list[SoundView]:
    return [sound for sound in view.sounds if not sound.seen and sound.threat != "harmless"]
