"""Noises in words, and which of them are worth breaking the silence for."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from arion.core.geometry import Cell, Direction
from arion.formulas.stealth import FORGOTTEN_AFTER
from arion.frontend.ways import SIDE_WORDS, quarter
from arion.game.views import DinKind, DinView, SoundView
from arion.textui.foes import THREATS
from arion.textui.surroundings import Surroundings
from arion.world.events import Event
from arion.world.knowledge import Story, Threat

NOISE_HEARD, PAST_LADDER = (
    "noise_heard",
    ("heard_past_ladder", "quiet_past_ladder"),
)  # kinds of event
RETOLD_AFTER = 10  # turns, before one that comes and goes tells the same story again

_VOLUMES = ("faint", "soft", "loud", "very loud")
_STORIES: dict[Story, str] = {
    "still": "keeping still",
    "pacing": "pacing",
    "closer": "coming closer",
    "away": "going away",
}
_PASSING: frozenset[DinKind] = frozenset({"draught", "ticking"})
_DINS: dict[DinKind, str] = {
    "falls": "falling water",
    "forge": "the hammering of a forge",
    "bell": "the tolling of a bell",
    "fuse": "your slow match",
    "racket": "your rattle",
    "draught": "the whisper of a draught",
    "ticking": "ticking",
}


def sound_line(around: Surroundings, sound: SoundView) -> str:
    noise = "snoring" if sound.story == "snoring" else sound.noise
    heard = f"{_VOLUMES[sound.volume - 1]} {'muffled ' if sound.muffled else ''}{noise}"
    if sound.at:
        heard += f", {around.where(sound.at)}"
    elif around.relative:
        heard += f", {quarter(sound.bearing, around.view.facing)}"
    else:
        heard += f" to the {sound.bearing}, {SIDE_WORDS[sound.side]}"
    story = f", {_STORIES[sound.story]}" if sound.story in _STORIES else ""
    if sound.story == "winding_up":
        story = f", {around.effort(sound.id)}"
    if sound.at and sound.facing:
        story += f", {around.gaze(sound.at, sound.facing, sound.count or 1)}"
    maker = ", ".join(filter(None, [_maker(sound), THREATS.get(sound.threat)]))
    return f"You hear {heard}{story}: {maker}." if maker else f"You hear {heard}{story}."


def _maker(sound: SoundView) -> str:
    if sound.source or sound.huge:
        return sound.source or "something huge"
    if sound.count:
        return f"{sound.count} of them" if sound.count > 1 else "only one"
    return ""


def din_line(around: Surroundings, din: DinView) -> str:
    where = quarter(din.bearing, around.view.facing) if around.relative else f"to the {din.bearing}"
    return f"You hear {_DINS[din.kind]} {'here' if din.underfoot else where}."


def all_heard(around: Surroundings) -> list[str]:
    """But for those whose makers are in sight."""
    unseen = [sound_line(around, sound) for sound in around.view.sounds if not sound.seen]
    return unseen + [din_line(around, din) for din in around.view.dins]


def silence(around: Surroundings) -> str:
    if around.view.deaf:
        return "You are deaf."
    return "You hear only those that you can see." if around.view.sounds else "All is quiet."


@dataclass
class _KnownNoise:
    story: Story
    threat: Threat
    turn: int  # when it was last heard
    placed: tuple[Cell | None, Direction | None] = (None, None)  # in this spell of listening
    told: dict[Story, int] = field(default_factory=dict)  # the turn on which each last was


class NoiseTeller:
    """Follows each noise by its maker's id, since a caption changes with every step."""

    def __init__(self, around: Surroundings) -> None:
        self._known: dict[tuple[str, int], _KnownNoise] = {}
        self._dins: set[tuple[str, DinKind]] = set()
        self._past_ladder: Event | None = None  # in this spell of listening
        self.news(around, ())

    def news(self, around: Surroundings, events: Sequence[Event]) -> list[str]:
        view = around.view
        announced = {e.args["maker"]: e.text for e in events if e.kind == NOISE_HEARD}
        present = {sound.id for sound in view.sounds} | {foe.id for foe in view.foes}
        lines = [text for maker, text in announced.items() if maker not in present]
        for sound in view.sounds:
            is_news = self._is_news(around, sound) or sound.id in announced
            known = self._known.setdefault(
                (view.level, sound.id), _KnownNoise(sound.story, sound.threat, view.turn)
            )
            known.story, known.threat, known.turn = sound.story, sound.threat, view.turn
            known.placed = (sound.at, sound.facing)
            is_told_better = sound.seen or any(each.id == sound.id for each in view.wind_ups)
            if is_news and not is_told_better:
                known.told[sound.story] = view.turn
                lines.append(sound_line(around, sound))
        return [*lines, *self._new_dins(around), *self._ladder_news(around, events)]

    def _is_news(self, around: Surroundings, sound: SoundView) -> bool:
        view = around.view
        known = self._known.get((view.level, sound.id))
        if view.safe and sound.threat in ("harmless", "unknown"):
            return False  # a town is full of them
        if not known or view.turn - known.turn >= FORGOTTEN_AFTER or sound.threat != known.threat:
            return True
        if sound.at and (sound.at, sound.facing) != known.placed:
            return True
        if sound.story == known.story or sound.threat == "harmless":
            return False
        if sound.story == "winding_up" or known.story == "snoring":
            return True
        if sound.story in ("still", "pacing") and known.story != "closer":
            return False  # whatever wanders is for ever stopping and starting
        return view.turn >= known.told.get(sound.story, -RETOLD_AFTER) + RETOLD_AFTER

    def _ladder_news(self, around: Surroundings, events: Sequence[Event]) -> Iterator[str]:
        latest = next((event for event in reversed(events) if event.kind in PAST_LADDER), None)
        if latest and latest != self._past_ladder:
            yield latest.text
        self._past_ladder = latest or (self._past_ladder if around.view.stealth.listening else None)

    def _new_dins(self, around: Surroundings) -> Iterator[str]:
        """The party needs no telling of its own lures. Each draught may be another door's."""
        view = around.view
        heard = {din.kind for din in view.dins}
        self._dins -= {(view.level, kind) for kind in _PASSING - heard}
        for din in (din for din in view.dins if din.kind not in ("fuse", "racket")):
            if (view.level, din.kind) not in self._dins:
                yield din_line(around, din)
            self._dins.add((view.level, din.kind))
