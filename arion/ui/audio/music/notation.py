"""How music is written down. A degree is a step of the mode: 1 is the tonic, 8 its octave."""

from collections.abc import Sequence
from typing import NamedTuple

from arion.ui.audio.music.instruments import Instrument

Mode = tuple[int, ...]  # semitones above the tonic
IONIAN: Mode = (0, 2, 4, 5, 7, 9, 11)
DORIAN: Mode = (0, 2, 3, 5, 7, 9, 10)
PHRYGIAN: Mode = (0, 1, 3, 5, 7, 8, 10)
MIXOLYDIAN: Mode = (0, 2, 4, 5, 7, 9, 10)
AEOLIAN: Mode = (0, 2, 3, 5, 7, 8, 10)
OCTAVE = 7  # degrees


class Step(NamedTuple):
    degree: int | None  # or a rest
    beats: float


class Bar(NamedTuple):
    chord: int  # the degree of its root
    tune: tuple[Step, ...]

    @property
    def degrees(self) -> list[int]:
        return [step.degree for step in self.tune if step.degree is not None]


Phrase = tuple[Bar, ...]


class Piece(NamedTuple):
    tonic: int  # semitones from the D above middle C
    mode: Mode
    beat: float  # seconds
    theme: Sequence[Phrase]  # a question and its answer, and then a second pair
    journeys: Sequence[Sequence[int]]  # chords for the phrases that are made of the theme's bars
    leads: Sequence[Instrument]
    plucked: Instrument
    # Each fills a bar evenly. A digit plucks that voice of the chord, from the bass up.
    figures: Sequence[str]
    rest: float  # about how many seconds of silence follow a verse
    drums: Sequence[str] = ()  # likewise: X is a deep stroke, and x a light one

    @property
    def beats(self) -> float:
        """To a bar."""
        return sum(step.beats for step in self.theme[0][0].tune)

    @property
    def compass(self) -> range:
        """The degrees that its theme spans."""
        degrees = [degree for bars in self.theme for bar in bars for degree in bar.degrees]
        return range(min(degrees), max(degrees) + 1)

    def pitch(self, degree: int) -> int:
        octave, place = divmod(degree - 1, OCTAVE)
        return self.tonic + 12 * octave + self.mode[place]


class Note(NamedTuple):
    start: float  # seconds, as is its length
    length: float
    pitch: int
    instrument: Instrument
    force: float


class Passage(NamedTuple):
    """A phrase as it is to be played."""

    notes: tuple[Note, ...]
    seconds: float  # until the next begins
    force: float


def phrase(chords: str, tune: str) -> Phrase:
    """From such as "1 5" and "3 4:2 | 5:2 r": a colon gives the beats, and r is a rest."""

    def step(written: str) -> Step:
        degree, _, beats = written.partition(":")
        return Step(None if degree == "r" else int(degree), float(beats or 1))

    bars = zip(chords.split(), tune.split("|"), strict=True)
    return tuple(Bar(int(chord), tuple(map(step, bar.split()))) for chord, bar in bars)


def is_in_chord(degree: int, chord: int) -> bool:
    return (degree - chord) % OCTAVE in (0, 2, 4)
