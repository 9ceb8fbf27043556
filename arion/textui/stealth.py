"""How far the party is heard and seen, and how restless the level is."""

from bisect import bisect_right
from collections.abc import Iterator

from arion.assist.overland import is_overland
from arion.core.words import counted
from arion.formulas.stealth import ALARMING, BOILING, UNEASY
from arion.game.views import StealthView, View
from arion.textui.surroundings import Surroundings
from arion.textui.things import MASKERS

_UNREST_STEPS = (UNEASY, ALARMING, 90)
_UNREST_NAMES = ("calm", "uneasy", "restless", "about to send hunters")
_UNREST_SLACK = 5  # that it must fall below a step, or it would be told at every wobble
_DIVERSION = "The lure has taken, and covers you."
_SAFE_CAMP = "This is a safe camp: resting here raises no unrest."


def summary(around: Surroundings) -> str:
    """In one line. A town has no call for it."""
    view, stealth = around.view, around.view.stealth
    if view.safe and not (stealth.sneaking or stealth.hooded):
        return around.underfoot()
    parts = [_heard(stealth), _seen(stealth), around.underfoot(), _masked(stealth)]
    parts += [_DIVERSION if stealth.diversion else ""]
    parts += [_unrest(view), _SAFE_CAMP if _is_camp(stealth) else ""]
    return " ".join(filter(None, parts))


def report(around: Surroundings) -> Iterator[str]:
    stealth = around.view.stealth
    yield _heard(stealth)
    yield _seen(stealth)
    yield around.underfoot() or "Underfoot: plain floor."
    yield from filter(None, map(around.floors, around.every_direction()))
    yield _masked(stealth)
    if stealth.diversion:
        yield _DIVERSION
    yield _unrest(around.view) or "There is no unrest here, and no hunters come."
    if _is_camp(stealth):
        yield _SAFE_CAMP
    elif stealth.unrest is not None:
        is_known = stealth.listening
        yield (
            "This is no safe camp." if is_known else "Wait a turn to learn if this is a safe camp."
        )


def _heard(stealth: StealthView) -> str:
    gait, cells = "Sneaking" if stealth.sneaking else "Walking", stealth.heard_from
    reach = f"heard from {counted(cells, 'cell')}" if cells else "unheard"
    return f"{gait}, you are {reach}."


def _seen(stealth: StealthView) -> str:
    cells = counted(stealth.seen_from, "cell")
    if stealth.hidden:
        return f"{'Hooded and hidden' if stealth.hooded else 'Hidden'}, you are seen from {cells}."
    if stealth.hooded:
        return f"Hooded, but in the light, you are seen from {cells}."
    light = f", and your light from {stealth.light_seen_from}" if stealth.light_seen_from else ""
    return f"You are seen from {cells}{light}."


def _masked(stealth: StealthView) -> str:
    if not stealth.masker:
        return ""
    return f"The {MASKERS[stealth.masker]} drowns noises here, both yours and theirs."


def _unrest(view: View) -> str:
    stealth = view.stealth
    if stealth.unrest is None:
        return ""
    name = _UNREST_NAMES[_step(stealth.unrest)]
    place = "country" if is_overland(view) else "level"
    return f"The {place} is {name}: unrest {stealth.unrest} of {BOILING}."


def _is_camp(stealth: StealthView) -> bool:
    return stealth.safe_camp and stealth.unrest is not None


def _step(unrest: int) -> int:
    return bisect_right(_UNREST_STEPS, unrest)


class StealthTeller:
    """Tells of each change as it happens."""

    def __init__(self, around: Surroundings) -> None:
        self._unrest_step = _step(around.view.stealth.unrest or 0)
        self._floor, self._surface = around.floor(around.view.at), around.surface(around.view.at)

    def news(self, was: View, around: Surroundings) -> str:
        view, before, now = around.view, was.stealth, around.view.stealth
        is_same_level = was.level == view.level
        floor, old_floor = around.floor(view.at), self._floor if is_same_level else ""
        parts = []
        if floor != old_floor:
            change = "You leave the" if was.at != view.at else "The floor is clear of"
            parts.append(around.underfoot() or f"{change} {self._surface}.")
        self._floor, self._surface = floor, around.surface(view.at)
        if now.masker != before.masker:
            parts.append(_masked(now) or "Noises are no longer drowned.")
        if now.diversion != before.diversion and is_same_level:
            parts.append(_DIVERSION if now.diversion else "The lure covers you no longer.")
        has_faded = now.masker and now.masker == before.masker and floor == old_floor
        if now.sneaking != before.sneaking or (
            now.heard_from != before.heard_from and not (has_faded or view.safe)
        ):
            parts.append(_heard(now))
        if now.hooded != before.hooded or (_exposure(now) != _exposure(before) and not view.safe):
            parts.append(_seen(now))
        if _is_camp(now) and not _is_camp(before):
            parts.append(_SAFE_CAMP)
        return " ".join(filter(None, [*parts, self._unrest_news(view, is_same_level)]))

    def _unrest_news(self, view: View, is_same_level: bool) -> str:
        unrest, told = view.stealth.unrest or 0, self._unrest_step if is_same_level else 0
        is_news = _step(unrest) > told or _step(unrest + _UNREST_SLACK) < told
        self._unrest_step = _step(unrest) if is_news else told
        return _unrest(view) if is_news else ""


def _exposure(stealth: StealthView) -> tuple[int, int]:
    return stealth.seen_from, stealth.light_seen_from
