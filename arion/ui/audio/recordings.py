"""An adventure's own sounds, made into waves like those that are synthesised."""

import io
from typing import NamedTuple

import numpy as np
import pygame

from arion.ui.audio import waves
from arion.ui.audio.speaker import decode
from arion.ui.audio.waves import Wave
from arion.ui.pack_files import PackFile, PackFiles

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
        if not (data := self.files.read(self.file)):
            return None
        try:
            wave = decode(pygame.mixer.Sound(file=io.BytesIO(data)))
        except pygame.error:
            self.files.reject(self.file, "it cannot be played; export it as WAV or Ogg Vorbis")
            return None
        if len(wave) < 2 or np.ptp(wave) < _SILENCE:
            self.files.reject(self.file, "the sound is silent; export it again")
            return None
        wave = waves.unit(wave)
        (audible,) = np.nonzero(np.abs(wave) > _QUIETEST_KEPT)
        return np.pad(wave[audible[0] : audible[-1] + 1], (0, waves.samples(0.03)))
