"""Keeps the ambience and the music going, and holds them under whatever else is heard."""

import threading
import time
from collections.abc import Iterator, Mapping
from functools import partial

import pygame

from arion.ui.audio import ambience
from arion.ui.audio.music import performing
from arion.ui.audio.speaker import Bus, Speaker
from arion.ui.audio.waves import Stretch
from arion.ui.audio.worker import Worker

_FADE_MS = 1200
_DELAY = 0.25  # seconds: the first frames of a new place get the processor first
_IDLE = 0.3  # seconds between looks at a bus that is paused or turned off
_PUNCTUAL = 0.05  # a stretch that is less late than this does not delay the next

_LEVELS: Mapping[Bus, float] = {"ambience": ambience.LEVEL, "music": performing.LEVEL}
# By the bus of a sound: how many decibels under it each background is held.
_CLEARANCES: Mapping[Bus, Mapping[Bus, float]] = {
    "noises": {"ambience": 12, "music": 15},
    "dins": {"ambience": 6, "music": 6},
    "effects": {"music": 3},
}
DUCKING_LEAD = 0.12  # seconds that the background is given to make way
_TICK = 0.02  # about one of the device's buffers
_FALL, _RISE = 0.68, 1.02  # to a tick: 170 dB a second down, and 9 up
_LEAST = 0.01


def ceilings(bus: Bus, loudness: float) -> dict[Bus, float]:
    """The most gain that each background may have, while a sound so loud in each ear plays."""
    return {
        under: loudness / _LEVELS[under] / 10 ** (decibels / 20)
        for under, decibels in _CLEARANCES[bus].items()
    }


class Stream:
    """Plays stretches one over the end of another, and makes only the next ahead of time."""

    def __init__(self, speaker: Speaker, bus: Bus, maker: Worker, timer: Worker) -> None:
        self._speaker, self._bus = speaker, bus
        self._maker, self._timer = maker, timer
        self._stretches: Iterator[Stretch] | None = None

    def change(self, stretches: Iterator[Stretch] | None) -> None:
        self._stretches = stretches
        self._timer.cancel(self._bus, 0)
        self._timer.add(partial(self._speaker.fade_out, self._bus, _FADE_MS))
        if stretches:
            self._maker.add(partial(self._make, stretches, 0), time.monotonic() + _DELAY)

    def _make(self, stretches: Iterator[Stretch], due: float) -> None:
        if stretches is not self._stretches:
            return
        if not self._speaker.is_audible(self._bus):
            self._maker.add(partial(self._make, stretches, due), time.monotonic() + _IDLE)
            return
        wave, seconds = next(stretches)
        start = partial(self._start, stretches, self._speaker.load(wave), seconds, due)
        self._timer.add(start, time.monotonic(), self._bus)

    def _start(
        self, stretches: Iterator[Stretch], sound: pygame.mixer.Sound, seconds: float, due: float
    ) -> None:
        """`due` is by the speaker's clock, which stops when it is paused."""
        if stretches is not self._stretches:
            return
        now = self._speaker.clock()
        if now < due:
            wait = due - now if self._speaker.is_audible(self._bus) else _IDLE
            again = partial(self._start, stretches, sound, seconds, due)
            self._timer.add(again, time.monotonic() + wait, self._bus)
            return
        self._speaker.play(self._bus, sound)
        following = (due if now < due + _PUNCTUAL else now) + seconds
        self._maker.add(partial(self._make, stretches, following), time.monotonic() + _DELAY)


class Ducker:
    """Lowers the backgrounds quickly and lets them back slowly. It sleeps while they are steady."""

    def __init__(self, speaker: Speaker, timer: Worker) -> None:
        self._speaker, self._timer = speaker, timer
        self._holds: list[tuple[float, Bus, dict[Bus, float]]] = []  # until when, and for what
        self._ceilings = dict.fromkeys(_LEVELS, 1.0)
        self._lock = threading.Lock()

    def make_way(self, bus: Bus, loudness: float, seconds: float) -> None:
        """For a sound on that bus. It is judged as the player has set its volume."""
        if volume := self._speaker.volume(bus):
            with self._lock:
                until = time.monotonic() + seconds
                self._holds.append((until, bus, ceilings(bus, loudness * volume)))
                self._wake(_TICK)

    def release(self, bus: Bus) -> None:
        with self._lock:
            self._holds = [hold for hold in self._holds if hold[1] != bus]
            self._wake(_TICK)

    def _wake(self, seconds: float) -> None:
        """Never later than it would have, so that a run of sounds cannot put it off."""
        self._timer.cancel("ducking", time.monotonic() + seconds)
        if not self._timer.has("ducking"):
            self._timer.add(self._move, time.monotonic() + seconds, "ducking")

    def _move(self) -> None:
        with self._lock:
            now = time.monotonic()
            self._holds = [hold for hold in self._holds if hold[0] > now]
            before = dict(self._ceilings)
            for bus, ceiling in before.items():
                wanted = max(_LEAST, min([1.0, *(each.get(bus, 1) for *_, each in self._holds)]))
                heard = min(ceiling, self._speaker.volume(bus))
                self._ceilings[bus] = min(max(wanted, heard * _FALL), ceiling * _RISE, 1.0)
                self._speaker.set_ceiling(bus, self._ceilings[bus])
            if self._ceilings != before:
                self._wake(_TICK)
            elif ends := [until for until, *_ in self._holds if until < float("inf")]:
                self._wake(min(ends) - now)
