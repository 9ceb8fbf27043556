"""The game's sound, as the window sees it."""

import time
from collections.abc import Sequence
from functools import lru_cache, partial

import pygame

from arion.game.views import View
from arion.ui.audio.ambience import Track, ambience
from arion.ui.audio.director import EffectDirector, NoiseDirector, dins_of, track_of
from arion.ui.audio.effects import Click
from arion.ui.audio.library import ClickClip, Clip, DinClip
from arion.ui.audio.speaker import Bus, Speaker
from arion.ui.audio.worker import Worker
from arion.ui.pack_files import PackFiles
from arion.world.events import Event

__all__ = ["Audio", "Click"]

_CLIPS_KEPT = 40  # about a third of a megabyte each
_TRACKS_KEPT = 2  # about three megabytes each
_TRACK_FADE_MS = 1200
_TURN_FADE_MS = 120
_DIN_FADE_MS = 250
_DINS_KEPT = 12  # about half a megabyte each
_TRACK_DELAY = 0.25  # seconds: the first frames of a new place get the processor first


class Audio:
    """Every call returns at once. With no sound device, or once closed, they all do nothing."""

    def __init__(self, enabled: bool = True) -> None:
        self._output: _Output | None = None
        self._effects = EffectDirector()
        self._noises = NoiseDirector()
        if enabled:
            try:
                self._output = _Output(Speaker())
            except (pygame.error, NotImplementedError):  # no device, or a pygame without a mixer
                return
            pygame.register_quit(self.close)

    def draw_on(self, files: PackFiles) -> None:
        """Takes adventures' sounds from there."""
        self._effects, self._noises = EffectDirector(files), NoiseDirector(files)

    def hear(self, view: View, events: Sequence[Event] = ()) -> None:
        """Sounds a command's events, then the noises around the party, over the place's own."""
        if not (output := self._output):
            return
        now = time.monotonic()
        output.set_track(track_of(view))
        output.set_dins(dins_of(view))
        for due, clip in self._effects.plan(view, events, now):
            output.play("effects", clip, due)
        output.cancel("noises", now)
        if view.deaf or self._noises.has_turned(view):
            output.speaker.fade_out("noises", _TURN_FADE_MS)
        for due, clip in self._noises.plan(view, now):
            output.play("noises", clip, due)

    def click(self, kind: Click = "choose") -> None:
        if self._output:
            self._output.play("effects", ClickClip(kind))

    def title(self) -> None:
        """Plays the title's music until the next `hear` or `hush`."""
        self._leave_for("title")

    def hush(self) -> None:
        """Fades out the music or the ambience."""
        self._leave_for(None)

    def set_volumes(self, effects: float, noises: float, ambience: float) -> None:
        """Each from 0 to 1. Music counts as ambience."""
        if self._output:
            self._output.speaker.set_volume("effects", effects)
            self._output.speaker.set_volume("noises", noises)
            self._output.speaker.set_volume("dins", noises)
            self._output.speaker.set_volume("ambience", ambience)

    def pause(self) -> None:
        if self._output:
            self._output.speaker.set_paused(True)

    def resume(self) -> None:
        if self._output:
            self._output.speaker.set_paused(False)

    def close(self) -> None:
        if self._output:
            self._output.close()
            self._output = None

    def _leave_for(self, track: Track | None) -> None:
        if self._output:
            self._output.cancel("noises", time.monotonic())
            self._output.set_track(track)
            self._output.set_dins(())


class _Output:
    """Makes and plays sounds in the background. Slow loops have a thread apart from the clips."""

    def __init__(self, speaker: Speaker) -> None:
        self.speaker = speaker
        self._track: Track | None = None
        self._dins: tuple[DinClip, ...] = ()
        self._clips = Worker("sound clips")
        self._tracks = Worker("sound tracks")
        self._clip_sound = lru_cache(_CLIPS_KEPT)(lambda clip: speaker.load(clip.render()))
        self._din_sound = lru_cache(_DINS_KEPT)(lambda clip: speaker.load(clip.render()))
        self._track_sound = lru_cache(_TRACKS_KEPT)(lambda track: speaker.load(ambience(track)))

    def play(self, bus: Bus, clip: Clip, due: float = 0.0) -> None:
        def start() -> None:
            if self.speaker.is_audible(bus):
                self.speaker.play(bus, self._clip_sound(clip))

        self._clips.add(start, due, tag=bus)

    def cancel(self, bus: Bus, after: float) -> None:
        self._clips.cancel(bus, after)

    def set_track(self, track: Track | None) -> None:
        if track != self._track:
            self._track = track
            self._tracks.add(partial(self._change_track, track), time.monotonic() + _TRACK_DELAY)

    def set_dins(self, dins: tuple[DinClip, ...]) -> None:
        if dins != self._dins:
            self._dins = dins
            self._tracks.add(partial(self._change_dins, dins), time.monotonic())

    def close(self) -> None:
        self._track, self._dins = None, ()
        self._clips.stop()
        self._tracks.stop()
        self.speaker.stop()

    def _change_dins(self, dins: tuple[DinClip, ...]) -> None:
        sounds = [self._din_sound(din) for din in dins if dins is self._dins]
        if dins is self._dins:
            self.speaker.fade_out("dins", _DIN_FADE_MS)
            for sound in sounds:
                self.speaker.play("dins", sound, loops=-1, fade_ms=_DIN_FADE_MS)

    def _change_track(self, track: Track | None) -> None:
        sound = self._track_sound(track) if track and track == self._track else None
        if track == self._track:  # the party may have moved on while the loop was being made
            self.speaker.fade_out("ambience", _TRACK_FADE_MS)
            if sound:
                self.speaker.play("ambience", sound, loops=-1, fade_ms=_TRACK_FADE_MS)
