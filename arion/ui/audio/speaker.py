"""The sound device: its format, its channels and their volumes."""

import math
import sys
import threading
import time
from typing import Any, Literal

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame._sdl2 import audio, sdl2

from arion.ui.audio import waves
from arion.ui.audio.waves import Wave

Bus = Literal["effects", "noises", "dins", "ambience", "music"]

_CHANNELS: dict[Bus, int] = {"effects": 12, "noises": 6, "dins": 4, "ambience": 4, "music": 4}
_PREFERRED_RATE = 48_000
_BUFFER = 1024  # samples: about 20 ms, which survives a busy machine
# By pygame's code for each: the type of a sample, its greatest swing and its silence.
_FORMATS: dict[int, tuple[str, int, int]] = {
    8: ("uint8", 127, 128),
    -8: ("int8", 127, 0),
    16: ("uint16", 32_767, 32_768),
    -16: ("int16", 32_767, 0),
    -32: ("float32", 1, 0),
}


def encode(stereo: Wave, rate: int, size: int, channels: int) -> NDArray[Any]:
    """The wave in a device's own format, as `pygame.mixer.get_init` describes it."""
    kind, full_scale, silence = _FORMATS[size]
    ears = stereo.T if channels > 1 else [stereo.sum(axis=1) / np.sqrt(2)]
    frames = np.full((round(len(stereo) * rate / waves.RATE), channels), silence, kind)
    for channel, ear in enumerate(ears):
        frames[:, channel] = _resampled(ear, rate)[: len(frames)].clip(-1, 1) * full_scale + silence
    return frames


def decode(sound: pygame.mixer.Sound) -> Wave:
    """As a mono wave. The mixer has already turned it into the device's format."""
    if not (opened := pygame.mixer.get_init()):
        raise pygame.error("there is no sound device")
    rate, size, channels = opened
    kind, full_scale, silence = _FORMATS[size]
    frames = np.frombuffer(sound.get_raw(), kind).reshape(-1, channels).astype(np.float32)
    mono = (np.nan_to_num(frames, posinf=0, neginf=0).mean(axis=1) - silence) / full_scale
    length = round(len(mono) * waves.RATE / rate)
    return _resampled(mono, waves.RATE, rate)[:length] if length else mono[:0]


def _resampled(wave: Wave, rate: int, old_rate: int = waves.RATE) -> Wave:
    # Whole seconds transform quickly at any common rate, and a loop of them stays seamless.
    seconds = math.ceil(len(wave) / old_rate)
    spectrum = np.fft.rfft(wave.astype(np.float32), seconds * old_rate, norm="forward")
    return np.fft.irfft(spectrum, seconds * rate, norm="forward")


def _has_a_device() -> bool:
    """Windows is asked first: SDL would try for 8 s to open one, and no thread runs meanwhile."""
    try:
        sdl2.init_subsystem(sdl2.INIT_AUDIO)
        return bool(audio.get_audio_device_names(False))
    except sdl2.error:
        return False
    finally:
        pygame.mixer.quit()  # or `init` would think that it had been called already


class Speaker:
    """Safe to call from any thread. Raises `pygame.error` at once if there is no device."""

    def __init__(self) -> None:
        if not pygame.mixer.get_init():
            if sys.platform == "win32" and not _has_a_device():
                raise pygame.error("there is no sound device")
            pygame.mixer.init(_PREFERRED_RATE, -16, 2, _BUFFER)
        opened = pygame.mixer.get_init()
        if not opened or opened[1] not in _FORMATS:
            raise pygame.error("the sound device did not open in a known format")
        self._format = opened
        pygame.mixer.set_num_channels(sum(_CHANNELS.values()))
        numbers = iter(range(sum(_CHANNELS.values())))
        self._channels = {
            bus: [pygame.mixer.Channel(next(numbers)) for _ in range(count)]
            for bus, count in _CHANNELS.items()
        }
        self._volumes: dict[Bus, float] = dict.fromkeys(_CHANNELS, 1.0)
        self._ceilings = dict(self._volumes)
        self._paused_at: float | None = None
        self._time_paused = 0.0
        self._lock = threading.Lock()

    def load(self, stereo: Wave) -> pygame.mixer.Sound:
        return pygame.mixer.Sound(buffer=encode(stereo, *self._format).data)

    def is_audible(self, bus: Bus) -> bool:
        return self._volumes[bus] > 0 and self._paused_at is None

    def volume(self, bus: Bus) -> float:
        """As a gain, and without its ceiling."""
        return self._volumes[bus]

    def clock(self) -> float:
        """Seconds, which stand still while it is paused."""
        with self._lock:
            return (self._paused_at or time.monotonic()) - self._time_paused

    def play(self, bus: Bus, sound: pygame.mixer.Sound, loops: int = 0, fade_ms: int = 0) -> None:
        """Takes a free channel of the bus, or else the one that was started longest ago."""
        with self._lock:
            channels = self._channels[bus]
            channel = next((each for each in channels if not each.get_busy()), channels[0])
            channels.remove(channel)
            channels.append(channel)
            sound.set_volume(self._gain(bus))
            channel.play(sound, loops, fade_ms=fade_ms)
            if self._paused_at:
                channel.pause()

    def fade_out(self, bus: Bus, fade_ms: int) -> None:
        with self._lock:
            for channel in self._channels[bus]:
                if channel.get_volume() > 0:
                    channel.fadeout(fade_ms)
                else:  # SDL will not fade out what has yet to fade in
                    channel.stop()

    def set_volume(self, bus: Bus, volume: float) -> None:
        with self._lock:
            # Squared, so that a slider's steps sound about even.
            self._volumes[bus] = min(max(0.0, volume), 1.0) ** 2
            self._apply_gain(bus)

    def set_ceiling(self, bus: Bus, gain: float) -> None:
        """Holds the bus down to that, whatever its volume."""
        with self._lock:
            self._ceilings[bus] = gain
            self._apply_gain(bus)

    def set_paused(self, paused: bool) -> None:
        with self._lock:
            now = time.monotonic()
            self._time_paused += now - (self._paused_at or now)
            self._paused_at = now if paused else None
            if paused:
                pygame.mixer.pause()
            else:
                pygame.mixer.unpause()

    def stop(self) -> None:
        if pygame.mixer.get_init():
            pygame.mixer.stop()

    def _gain(self, bus: Bus) -> float:
        return min(self._volumes[bus], self._ceilings[bus])

    def _apply_gain(self, bus: Bus) -> None:
        for channel in self._channels[bus]:
            if sound := channel.get_sound():
                sound.set_volume(self._gain(bus))
