"""Measure what a listener could tell apart, and what could be masked: python -m tools.hearing."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import islice
from typing import NamedTuple

import numpy as np

from arion.content.vocabulary import Noise
from arion.core.geometry import Bearing
from arion.storage.settings import FULL_VOLUME, Settings
from arion.ui.audio.ambience import TRACKS, ambience
from arion.ui.audio.background import ceilings
from arion.ui.audio.director import NOISE_TAKES
from arion.ui.audio.library import Clip, NoiseClip
from arion.ui.audio.music.composing import verses
from arion.ui.audio.music.performing import music
from arion.ui.audio.music.pieces import PIECES, PieceName
from arion.ui.audio.positioning import SoundPosition
from arion.ui.audio.rooms import CHAMBER, HALL, PASSAGE, PLAIN_ROOM, ROOMS, Room, room_in
from arion.ui.audio.speaker import Bus
from arion.ui.audio.voices import VOICES
from arion.ui.audio.waves import RATE, Stretch, Wave, samples, stereo_loudness

LAPTOP = 200  # hertz: nothing lower is counted anywhere
_THIRDS = LAPTOP * 2 ** (np.arange(18) / 3)  # the edges of third-octave bands, to 10 kHz
_FLUTTERS = 4 * 2 ** (np.arange(7) / 2)  # and of half-octave bands of modulation, to 32 Hz
_RANGE = 30  # decibels under the strongest band at which a band stops counting
_MOMENT = 0.2  # seconds
_SPREAD = np.array([0.0001, 0.01, 1, 0.1, 0.01])
_DEFAULTS = Settings()
GAINS: dict[Bus, float] = {
    "ambience": (_DEFAULTS.ambience_volume / FULL_VOLUME) ** 2,
    "music": (_DEFAULTS.music_volume / FULL_VOLUME) ** 2,
}
FAINTEST = [SoundPosition(way, 1, muffled=True) for way in (Bearing.NORTH, Bearing.SOUTH)]


class Difference(NamedTuple):
    """In decibels: the root mean square over the bands, for the two that have bands."""

    spectrum: float
    modulation: float
    level: float

    @property
    def whole(self) -> float:
        return float(np.linalg.norm(self))


def decibels(power: Wave | float) -> Wave:
    return np.asarray(10 * np.log10(np.maximum(power, 1e-14)))


def _banded(power: Wave, hertz: Wave, edges: Wave) -> Wave:
    return np.add.reduceat(power, np.searchsorted(hertz, edges), axis=-1)[..., :-1]


def moments(stereo: Wave) -> Wave:
    """The mean square in an ear: a row for each fifth of a second, a column for each band."""
    size = samples(_MOMENT)
    padded = np.pad(stereo.T.astype(np.float32), ((0, 0), (size // 2, size)))
    frames = np.lib.stride_tricks.sliding_window_view(padded, size, axis=1)[:, :: size // 4]
    window = np.hanning(size).astype(np.float32)
    power = (np.abs(np.fft.rfft(frames * window)) ** 2).mean(axis=0) * 2 / size / (window @ window)
    return _banded(power, np.fft.rfftfreq(size, 1 / RATE), _THIRDS)


def traits(stereo: Wave) -> tuple[Wave, Wave, Wave]:
    """Its spectrum and its modulation, neither of which depends on its level; and its level."""
    bands = moments(stereo)
    spectrum = bands.sum(axis=0) / bands.sum()
    power = (stereo**2).sum(axis=1)
    envelope = np.sqrt(np.add.reduceat(power, np.arange(0, len(power), RATE // 200)))
    swings = np.abs(np.fft.rfft(envelope, 2000)) ** 2
    flutter = _banded(swings / swings.sum(), np.fft.rfftfreq(2000, 1 / 200), _FLUTTERS)
    floor = 10 ** (-_RANGE / 10)
    return decibels(spectrum + floor), decibels(flutter + floor), decibels(bands.sum(axis=1).max())


@lru_cache(256)
def rendered(clip: Clip, room: Room) -> Wave:
    return clip.render(room)


@cache
def _traits(clip: NoiseClip, room: Room) -> tuple[Wave, Wave, Wave]:
    return traits(rendered(clip, room))


def difference(one: NoiseClip, other: NoiseClip, room: Room = PLAIN_ROOM) -> Difference:
    pairs = zip(_traits(one, room), _traits(other, room), strict=True)
    return Difference(*(float(np.sqrt(np.mean((a - b) ** 2))) for a, b in pairs))


def placings(noise: Noise, room: Room = PLAIN_ROOM) -> tuple[Difference, Difference, Difference]:
    """Between its two takes; between ahead and behind; and between far ahead and behind."""
    ahead, behind = NoiseClip(noise), NoiseClip(noise, SoundPosition(Bearing.SOUTH))
    return (
        difference(ahead, ahead._replace(take=NOISE_TAKES - 1), room),
        difference(ahead, behind, room),
        difference(NoiseClip(noise, SoundPosition(volume=1)), behind, room),
    )


def joined(stretches: Iterable[Stretch]) -> Wave:
    """As the game would play them."""
    whole, start = np.zeros((0, 2), np.float32), 0
    for wave, seconds in stretches:
        whole = np.pad(whole, ((0, max(0, start + len(wave) - len(whole))), (0, 0)))
        whole[start : start + len(wave)] += wave
        start += samples(seconds)
    return whole


def recital(name: PieceName, count: int) -> Wave:
    """Its first verses."""
    return joined(music(islice(verses(PIECES[name]), count)))


def level(bands: Wave, bus: Bus) -> float:
    """Of a background's `moments` at the default volume: the median, in dBFS."""
    return float(decibels(np.median(bands.sum(axis=1)) * GAINS[bus] ** 2))


@cache
def _faint(clip: NoiseClip, room: Room) -> tuple[Wave, float]:
    wave = clip.render(room)
    return moments(wave).max(axis=0), stereo_loudness(wave)


def margin(clip: NoiseClip, room: Room, *backgrounds: tuple[Bus, Wave]) -> float:
    """Decibels by which a noise tops the ducked backgrounds' `moments`, in its best band.

    Each of their bands is taken at its loudest, and spreads into the bands beside it, 10 dB a band
    upwards and 20 downwards. Only bands within 10 dB of the noise's strongest are counted.
    """
    noise, loudness = _faint(clip, room)
    allowed = ceilings("noises", loudness)
    masker = sum(each.max(axis=0) * min(GAINS[bus], allowed[bus]) ** 2 for bus, each in backgrounds)
    spread = np.convolve(np.asarray(masker), _SPREAD, "same")
    return float(decibels(noise / spread)[noise > noise.max() / 10].max())


def main() -> None:
    print("voice        takes: spectrum, modulation, level | behind and ahead | and far ahead")
    for noise in VOICES:
        rows = placings(noise)
        figures = " | ".join(" ".join(f"{each:4.1f}" for each in row) for row in rows)
        print(f"{noise:12} {figures}   {rows[1].whole / max(rows[0].whole, 0.1):5.1f} times")
    for region, room in ROOMS.items():
        for size in (PASSAGE, CHAMBER, HALL):
            found = {noise: placings(noise, room.scaled(size)) for noise in VOICES}
            ratio = min((b.whole / max(a.whole, 0.1), noise) for noise, (a, b, _) in found.items())
            nearer = [noise for noise, (_, near, far) in found.items() if far.whole < near.whole]
            print(f"{region} x{size}: {ratio[0]:.1f} times ({ratio[1]}); nearer to far: {nearer}")
    faint = [NoiseClip(noise, spot) for noise in VOICES for spot in FAINTEST]
    pieces = {name: moments(recital(name, 3)) for name in PIECES}
    for name, bands in pieces.items():
        print(f"music {name:12} {level(bands[bands.sum(axis=1) > 1e-6], 'music'):.1f} dBFS")
    loudest: tuple[Bus, Wave] = ("music", np.concatenate(list(pieces.values())))
    for track in TRACKS:
        room = room_in(track).scaled(HALL)
        bed = moments(joined(ambience(track, range(8))))
        alone = min((margin(clip, room, ("ambience", bed)), clip.noise) for clip in faint)
        both = min((margin(clip, room, ("ambience", bed), loudest), clip.noise) for clip in faint)
        print(
            f"bed {track:12} {level(bed, 'ambience'):.1f} dBFS; least margin {alone[0]:.1f} dB"
            f" ({alone[1]}), and with any music {both[0]:.1f} ({both[1]})"
        )


if __name__ == "__main__":
    main()
