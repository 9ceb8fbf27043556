"""The instruments that every sound is played on: air, throats, and things that are struck."""

import zlib
from collections.abc import Callable, Sequence

import numpy as np

from arion.ui.audio import waves
from arion.ui.audio.waves import Contour, Wave, glide, samples, struck, unit

# The first three formants of an adult's vowels, and of a closed mouth.
VOWELS = {
    "a": (730, 1090, 2440),
    "e": (530, 1840, 2480),
    "i": (290, 2250, 3000),
    "o": (500, 840, 2410),
    "u": (310, 760, 2240),
    "m": (250, 1000, 2200),
}
_FORMANT_WIDTHS = (70, 90, 130)
_FORMANT_GAINS = (1.0, 0.8, 0.45)

# The pitches at which a struck thing rings, as multiples of its lowest.
Modes = Sequence[float]
WOOD: Modes = (1, 1.58, 2.31, 3.4)
BONE: Modes = (1, 2.2, 3.1)
IRON: Modes = (1, 1.47, 2.09, 2.76, 3.93, 5.4, 6.8)
BELL: Modes = (1, 2.0, 2.4, 3.0, 4.5, 5.33)
GLASS: Modes = (1, 2.76, 5.4)
STRING: Modes = (1, 2, 3, 4, 5, 6, 7)

Recipe = Callable[["Synth"], Wave]


def note(semitones: float) -> float:
    """The pitch that many semitones from the D above middle C."""
    return float(293.66 * 2 ** (semitones / 12))


class Synth:
    """Every method returns a wave with a peak of about 1. The same seed plays the same sound."""

    def __init__(self, seed: str) -> None:
        self._random = np.random.default_rng(zlib.crc32(seed.encode("utf-8")))

    def between(self, low: float, high: float) -> float:
        return float(self._random.uniform(low, high))

    def one_of(self, values: Sequence[float]) -> float:
        return float(self._random.choice(values))

    def near(self, value: float, spread: float = 0.08) -> float:
        return value * self.between(1 - spread, 1 + spread)

    def static(self, seconds: float) -> Wave:
        return self._random.standard_normal(samples(seconds))

    def wander(self, seconds: float, rate: float) -> Wave:
        """A random line between -1 and 1 that turns `rate` times a second."""
        turns = self._random.uniform(-1, 1, round(seconds * rate) + 2)
        return glide(turns.tolist(), samples(seconds))

    def air(self, seconds: float, low: float, high: float) -> Wave:
        """Noise in a band."""
        return unit(
            waves.filtered(
                self.static(seconds),
                lambda hertz: waves.high_pass(hertz, low) * waves.low_pass(hertz, high),
            )
        )

    def rush(self, seconds: float, centre: Contour, width: float) -> Wave:
        """Noise whose pitch moves."""
        return waves.swept(self.static(seconds), [(centre, width, 1)])

    def grit(self, seconds: float, rate: float, low: float, high: float) -> Wave:
        """Tiny cracks, `rate` a second, most of them faint."""
        count = samples(seconds)
        cracks = self._random.standard_normal(count) * (
            self._random.random(count) < rate / waves.RATE
        )
        ringing = np.convolve(cracks, struck(self.air(0.012, low, high), 0.0002))
        return unit(ringing[:count])

    def tone(
        self,
        seconds: float,
        pitch: Contour,
        *,
        edge: float = 0.0,  # 0 is a pure tone; towards 1 it has ever more harmonics
        vibrato: float = 0.0,
        jitter: float = 0.0,
    ) -> Wave:
        wobble = vibrato * np.sin(2 * np.pi * 5.6 * waves.clock(seconds))
        wobble += jitter * self.wander(seconds, 45)
        angle = waves.phase(glide(pitch, samples(seconds)) * (1 + wobble))
        # The closed form of a sum of harmonics, each `edge` times as strong as the last.
        return unit(np.sin(angle) / (1 - 2 * edge * np.cos(angle) + edge**2))

    def throat(
        self,
        seconds: float,
        pitch: Contour,
        vowels: str,
        *,
        size: float = 1.0,  # of the head, against a human's
        breath: float = 0.08,  # 1 is a whisper
        rasp: float = 0.0,
        vibrato: float = 0.0,
    ) -> Wave:
        """A voice that glides through the vowels, and swells and fades."""
        edge = float(np.exp(-np.mean(pitch) * size / 1500))
        cords = self.tone(seconds, pitch, edge=edge, vibrato=vibrato, jitter=0.008 + rasp / 9)
        cords *= 1 + rasp * self.wander(seconds, 140)
        source = (1 - breath) * cords / cords.std() + breath * self.static(seconds)
        tracks = (np.array([VOWELS[vowel] for vowel in vowels]).T / size).tolist()
        voiced = waves.swept(source, zip(tracks, _FORMANT_WIDTHS, _FORMANT_GAINS, strict=True))
        return waves.tapered(voiced, seconds / 6, seconds / 3)

    def ring(self, seconds: float, pitch: float, modes: Modes) -> Wave:
        """Something struck or plucked. Its higher modes die first."""
        time = waves.clock(seconds)
        whole = np.zeros(len(time))
        for rank, ratio in enumerate(modes):
            if pitch * ratio < waves.RATE * 0.45:
                fading = np.exp(-time * rank / seconds) * self.near(1, 0.3) / (1 + rank / 2)
                whole += fading * np.sin(2 * np.pi * pitch * ratio * time)
        return unit(struck(whole, 0.0008))

    def puff(self, seconds: float, low: float, high: float, attack: float = 0.002) -> Wave:
        return unit(struck(self.air(seconds, low, high), attack))

    def thud(self, seconds: float, pitch: float) -> Wave:
        """A blow on something heavy, with enough above the bass to carry on small speakers."""
        body = struck(self.tone(seconds, (pitch * 1.6, pitch, pitch * 0.8, pitch * 0.7), edge=0.3))
        return unit(waves.mix(0.6 * body, self.puff(seconds * 0.6, pitch * 1.5, pitch * 8)))

    def bubble(self, seconds: float, pitch: float) -> Wave:
        return unit(struck(self.tone(seconds, (pitch, pitch * 1.4, pitch * 2.4)), 0.004))

    def creak(self, seconds: float, rate: Contour, pitch: float) -> Wave:
        """A hinge that sticks and slips `rate` times a second."""
        slips = self.tone(seconds, rate, edge=0.97, jitter=0.1)
        body = waves.swept(slips, [(pitch * ratio, 45, 1) for ratio in WOOD])
        return waves.shaped(body, 0, 1, 0.7, 0.9, 0)

    def scatter(self, seconds: float, count: int, grain: Callable[[], Wave]) -> Wave:
        """Grains of uneven strength at uneven times."""
        return unit(
            waves.arrange(
                ((index + self.between(0, 0.8)) * seconds / count, self.between(0.4, 1) * grain())
                for index in range(count)
            )
        )

    def beat(self, gap: float, levels: Sequence[float], grain: Callable[[], Wave]) -> Wave:
        """Grains at an even pace, one for each level."""
        return waves.arrange((index * gap, level * grain()) for index, level in enumerate(levels))

    def tune(self, gap: float, notes: Sequence[float], seconds: float, modes: Modes) -> Wave:
        return unit(
            waves.arrange(
                (index * gap, self.ring(seconds, note(semitones), modes))
                for index, semitones in enumerate(notes)
            )
        )
