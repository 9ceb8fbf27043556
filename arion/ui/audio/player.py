"""The game's sound, as the window sees it."""

import math
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import count
from typing import NamedTuple

import pygame

from arion.game.views import ChartView, View
from arion.ui.audio.ambience import Track, ambience
from arion.ui.audio.background import DUCKING_LEAD, Ducker, Stream
from arion.ui.audio.director import (
    EffectDirector,
    MusicDirector,
    NoiseDirector,
    dins_of,
    room_of,
    track_of,
)
from arion.ui.audio.effects import Click
from arion.ui.audio.library import ClickClip, Clip, CueClip, DinClip
from arion.ui.audio.music.composing import verses
from arion.ui.audio.music.performing import music
from arion.ui.audio.music.pieces import PIECES, PieceName
from arion.ui.audio.rooms import PLAIN_ROOM, Room
from arion.ui.audio.speaker import Bus, Speaker
from arion.ui.audio.waves import RATE, stereo_loudness
from arion.ui.audio.worker import Worker
from arion.ui.pack_files import PackFiles
from arion.world.events import Event

__all__ = ["Audio", "Click"]

_CLIPS_KEPT = 32  # about half a megabyte each
_TURN_FADE_MS = 120
_DIN_FADE_MS = 250
_DINS_KEPT = 12  # about half a megabyte each
_HOLD = 0.8  # seconds that the background stays low after a sound, so that it does not pump


class Audio:
    """Every call returns at once. With no sound device, or once closed, they all do nothing."""

    def __init__(self, enabled: bool = True) -> None:
        self._output: _Output | None = None
        self._effects = EffectDirector()
        self._noises = NoiseDirector()
        self._music = MusicDirector()
        if enabled:
            try:
                self._output = _Output(Speaker())
            except (pygame.error, NotImplementedError):  # no device, or a pygame without a mixer
                return
            pygame.register_quit(self.close)

    def draw_on(self, files: PackFiles) -> None:
        """Takes adventures' sounds from there."""
        self._effects, self._noises = EffectDirector(files), NoiseDirector(files)

    def hear(self, view: View, chart: ChartView, events: Sequence[Event] = ()) -> None:
        """Sounds a command's events, then the noises around the party, over the place's own."""
        if not (output := self._output):
            return
        now, room = time.monotonic(), room_of(view, chart)
        output.set_track(track_of(view))
        output.set_piece(self._music.choose(view, events))
        output.set_dins(dins_of(view))
        for due, clip in self._effects.plan(view, events, now):
            output.play("effects", clip, room, due)
        output.cancel("noises", now)
        if view.deaf or self._noises.has_turned(view):
            output.speaker.fade_out("noises", _TURN_FADE_MS)
        for due, clip in self._noises.plan(view, now):
            output.play("noises", clip, room, due)

    def click(self, kind: Click = "choose") -> None:
        if self._output:
            self._output.play("effects", ClickClip(kind))

    def title(self) -> None:
        """Plays the title's music until the next `hear` or `hush`."""
        self._leave_for("title")

    def hush(self) -> None:
        """Fades out the music and the ambience."""
        self._leave_for(None)

    def set_volumes(self, effects: float, noises: float, ambience: float, music: float) -> None:
        """Each from 0 to 1."""
        if self._output:
            self._output.speaker.set_volume("effects", effects)
            self._output.speaker.set_volume("noises", noises)
            self._output.speaker.set_volume("dins", noises)
            self._output.speaker.set_volume("ambience", ambience)
            self._output.speaker.set_volume("music", music)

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

    def _leave_for(self, piece: PieceName | None) -> None:
        if self._output:
            self._output.cancel("noises", time.monotonic())
            self._output.set_track(None)
            self._output.set_piece(piece)
            self._output.set_dins(())


class _Loaded(NamedTuple):
    sound: pygame.mixer.Sound
    loudness: float
    seconds: float  # without its echo


class _Output:
    """Makes and plays sounds on three threads: clips, long sounds, and what must be on time."""

    def __init__(self, speaker: Speaker) -> None:
        self.speaker = speaker
        self._track: Track | None = None
        self._piece: PieceName | None = None
        self._dins: tuple[DinClip, ...] = ()
        self._clips = Worker("sound clips")
        self._maker = Worker("sound backgrounds")
        self._timer = Worker("sound timing")
        self._ambience = Stream(speaker, "ambience", self._maker, self._timer)
        self._music = Stream(speaker, "music", self._maker, self._timer)
        self._ducker = Ducker(speaker, self._timer)
        # These go on from visit to visit, so that coming back does not bring the same again.
        self._takes: defaultdict[Track, Iterator[int]] = defaultdict(count)
        self._verses = {name: verses(piece) for name, piece in PIECES.items()}
        self._clip = lru_cache(_CLIPS_KEPT)(self._load)
        self._din = lru_cache(_DINS_KEPT)(self._load)

    def play(self, bus: Bus, clip: Clip, room: Room = PLAIN_ROOM, due: float = 0.0) -> None:
        def make_way() -> None:
            if self.speaker.is_audible(bus):
                _, loudness, seconds = self._clip(clip, room)
                self._ducker.make_way(bus, loudness, DUCKING_LEAD + seconds + _HOLD)

        def start() -> None:
            if self.speaker.is_audible(bus):
                self.speaker.play(bus, self._clip(clip, room).sound)

        if not (isinstance(clip, ClickClip) or (isinstance(clip, CueClip) and clip.cue == "step")):
            self._clips.add(make_way, due - DUCKING_LEAD, tag=bus)
        self._clips.add(start, due, tag=bus)

    def cancel(self, bus: Bus, after: float) -> None:
        self._clips.cancel(bus, after)

    def set_track(self, track: Track | None) -> None:
        if track != self._track:
            self._track = track
            self._ambience.change(ambience(track, self._takes[track]) if track else None)

    def set_piece(self, piece: PieceName | None) -> None:
        if piece != self._piece:
            self._piece = piece
            self._music.change(music(self._verses[piece]) if piece else None)

    def set_dins(self, dins: tuple[DinClip, ...]) -> None:
        if dins != self._dins:
            self._dins = dins
            self._maker.add(partial(self._change_dins, dins), time.monotonic())

    def close(self) -> None:
        self._dins = ()
        for worker in (self._timer, self._clips, self._maker):
            worker.stop()
        self.speaker.stop()

    def _load(self, clip: Clip, room: Room) -> _Loaded:
        wave = clip.render(room)
        seconds = len(wave) / RATE - room.seconds
        return _Loaded(self.speaker.load(wave), stereo_loudness(wave), seconds)

    def _change_dins(self, dins: tuple[DinClip, ...]) -> None:
        loops = [self._din(din, PLAIN_ROOM) for din in dins if dins is self._dins]
        if dins is self._dins:
            self.speaker.fade_out("dins", _DIN_FADE_MS)
            self._ducker.release("dins")
            for sound, loudness, _ in loops:
                self._ducker.make_way("dins", loudness, math.inf)
                self.speaker.play("dins", sound, loops=-1, fade_ms=_DIN_FADE_MS)
