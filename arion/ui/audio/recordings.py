"""An adventure's own sounds, made into waves like those that are synthesised."""

import io
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame

from arion.ui.audio import waves
from arion.ui.audio.speaker import decode
from arion.ui.audio.waves import Wave
from arion.ui.pack_files import PackFile, PackFiles

_WAVES_KEPT = 24  # a tenth of a megabyte for each second
_SILENCE = 1e-4
_QUIETEST_KEPT = 0.01  # of the peak: what is fainter is cut from each end


class Recording(NamedTuple):
    files: PackFiles
    file: PackFile

    @classmethod
    def named(cls, name: str, files: PackFiles) -> "Recording | None":
        file = files.sound(name)
        return file and cls(files, file)

    def wave(self) -> Wave | None:
        """In mono, with a peak of 1; or nothing, if it cannot be played."""
        return _wave_of(self)


@lru_cache(_WAVES_KEPT)
def _wave_of(recording: Recording) -> Wave | None:
    files, file = recording
    if not (data := files.read(file)):
        return None
    wave = _decoded(data)
    if wave is None:
        files.reject(file, "the sound is damaged; export it again as WAV or Ogg Vorbis")
        return None
    if len(wave) < 2 or np.ptp(wave) < _SILENCE:
        files.reject(file, "the sound is silent; export it again")
        return None
    wave = waves.unit(wave)
    (audible,) = np.nonzero(np.abs(wave) > _QUIETEST_KEPT)
    return np.pad(wave[audible[0] : audible[-1] + 1], (0, waves.samples(0.03)))


def _decoded(data: bytes) -> Wave | None:
    if data.startswith(b"OggS"):
        from arion.ui.audio.ogg import decoded_ogg

        raw = decoded_ogg(data, waves.RATE)
        return None if raw is None else np.frombuffer(raw, np.int16) / np.float32(2**15)
    try:
        return decode(pygame.mixer.Sound(file=io.BytesIO(data)))
    except pygame.error:
        return None
