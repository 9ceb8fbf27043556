"""Develops a theme into verses. Chance picks among devices and figures, and never picks a note."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import combinations, count, pairwise
from random import Random

from arion.ui.audio.music.instruments import Instrument, drum, viol
from arion.ui.audio.music.notation import (
    OCTAVE,
    Bar,
    Note,
    Passage,
    Phrase,
    Piece,
    Step,
    is_in_chord,
)

Voicing = tuple[int, ...]  # pitches, from the bass up

_LOWEST_BASS = -19
_INNER = range(-12, 11)
_WAYS_TRIED = 4  # of leading the voices, at each chord
_TRITONE, _FIFTH = 6, 7
_FORMS = 3  # of verse, taken in turn
_REMEMBERED, _DRAFTS = 60, 12  # phrases, and tries at a verse that has none of them
_SHORTEST = 0.2  # seconds: no ornament is quicker
_STROKES = {"X": (-6, 0.6, 0.75), "x": (-2, 0.22, 0.35)}  # degree, seconds and force


def verses(piece: Piece) -> Iterator[list[Passage]]:
    """The first states the theme. Later ones wander from it, and every third comes back."""
    chance = Random(0)
    recent: deque[Phrase] = deque(maxlen=_REMEMBERED)
    for number in count():
        for _ in range(_DRAFTS):
            phrases = _phrases(piece, number, chance)
            if len(set(phrases).difference(recent)) == len(phrases):
                break
        recent.extend(phrases)
        yield list(_arranged(piece, phrases, number, chance))


def _arranged(
    piece: Piece, phrases: Sequence[Phrase], number: int, chance: Random
) -> Iterator[Passage]:
    figures = chance.sample(piece.figures, 2)
    harmony = iter(voiced(piece, [bar.chord for bars in phrases for bar in bars]))
    for index, bars in enumerate(phrases):
        is_last = index == len(phrases) - 1
        voicings = [next(harmony) for _ in bars]
        # The second half of a verse goes to another player, over a fuller accompaniment.
        half = 2 * index // len(phrases)
        lead = piece.leads[(number + number // _FORMS + half) % len(piece.leads)]
        notes = [*_tune(piece, bars, lead), *_plucking(piece, voicings, figures[half], is_last)]
        if half or not piece.rest:
            notes += _bowing(piece, voicings, (0,) if lead is viol else (0, 2))
        if piece.drums and (half or not piece.rest):
            notes += _drumming(piece, [chance.choice(piece.drums)] * 3 + [piece.drums[-1]])
        seconds = len(bars) * piece.beats * piece.beat
        rest = piece.rest * chance.uniform(0.7, 1.3) if is_last else 0
        yield Passage(tuple(notes), seconds + rest, 1.0 if half else 0.8)


def _phrases(piece: Piece, number: int, chance: Random) -> list[Phrase]:
    question, answer, middle, close = piece.theme
    if number == 0:
        return [question, answer, middle, close]

    def wandering(source: Phrase, chords: Sequence[int]) -> Phrase:
        return developed(piece, source, chords, chance)

    def varied(bars: Phrase) -> Phrase:
        return ornamented(piece, bars, chance)

    out, further = chance.sample(piece.journeys, 2)
    home = [bar.chord for bar in close]
    if number % _FORMS == 1:
        return [
            wandering(question, out),
            wandering(question, further),
            wandering(middle, out),
            varied(answer),
        ]
    if number % _FORMS == 2:
        return [
            wandering(middle, out),
            wandering(close, further),
            varied(wandering(answer, out)),
            wandering(middle, home),
        ]
    return [varied(question), varied(answer), wandering(middle, further), varied(close)]


def developed(piece: Piece, source: Phrase, chords: Sequence[int], chance: Random) -> Phrase:
    """A bar of the source, its sequence, a contrast and a cadence, over other chords."""
    motif, contrast = chance.sample(source[:-1], 2)
    if chance.random() < 0.35:
        motif = _inverted(motif)
    if chance.random() < 0.35:
        contrast = _inverted(contrast)
    last = source[0].degrees[0]
    bars = []
    for shape, chord in zip((motif, motif, contrast), chords, strict=False):
        bars.append(_fitted(piece, shape, chord, last))
        last = bars[-1].degrees[-1]
    final = chords[-1]
    ends = [each for each in piece.compass if is_in_chord(each, final)]
    if final == 1:
        ends = [each for each in ends if each % OCTAVE == 1]
    end = min(ends, key=lambda each: _awkwardness(piece, last, each))
    return (*bars, Bar(final, (Step(end, piece.beats),)))


def _inverted(bar: Bar) -> Bar:
    return bar._replace(
        tune=tuple(Step(None if degree is None else -degree, beats) for degree, beats in bar.tune)
    )


def _fitted(piece: Piece, shape: Bar, chord: int, last: int) -> Bar:
    """The shape moved to where it agrees with the chord, follows on, and stays in compass."""
    compass = piece.compass

    def moved(first: int) -> Bar:
        shift = first - shape.degrees[0]
        steps = (Step(None if at is None else at + shift, beats) for at, beats in shape.tune)
        return Bar(chord, tuple(steps))

    def fault(bar: Bar) -> float:
        discord = sum(b for at, b in bar.tune if at is not None and not is_in_chord(at, chord))
        outside = max(0, max(bar.degrees) - max(compass), min(compass) - min(bar.degrees))
        tritones = sum(_is_tritone(piece, *pair) for pair in pairwise(bar.degrees))
        joint = _awkwardness(piece, last, bar.degrees[0])
        return 14 * discord / piece.beats + 6 * outside + 8 * tritones + joint

    starts = (first for first in range(last - 7, last + 8) if is_in_chord(first, chord))
    return min(map(moved, starts), key=fault)


def _is_tritone(piece: Piece, one: int, other: int) -> bool:
    return abs(piece.pitch(one) - piece.pitch(other)) == _TRITONE


def _awkwardness(piece: Piece, one: int, other: int) -> float:
    """A step is best, then the same note or a third."""
    return abs(abs(one - other) - 1) + 8 * _is_tritone(piece, one, other)


def ornamented(piece: Piece, bars: Phrase, chance: Random) -> Phrase:
    """Passing notes fill its thirds, and some long notes turn about their upper neighbours."""

    def divided(step: Step, following: int | None) -> tuple[Step, ...]:
        degree, beats = step
        short = 0.5 if piece.beat >= 2 * _SHORTEST else 1.0
        if degree is None or following is None or beats < 2 * short or chance.random() < 0.3:
            return (step,)
        if abs(following - degree) == 2:
            return Step(degree, beats - short), Step((degree + following) // 2, short)
        if beats >= 3 * short and following != degree + 1:
            return Step(degree, beats - 2 * short), Step(degree + 1, short), Step(degree, short)
        return (step,)

    def varied(bar: Bar, after: Bar) -> Bar:
        pairs = pairwise((*bar.tune, after.tune[0]))
        return Bar(bar.chord, tuple(each for a, b in pairs for each in divided(a, b.degree)))

    return (*(varied(bar, after) for bar, after in pairwise(bars)), bars[-1])


def voiced(piece: Piece, chords: Sequence[int]) -> list[Voicing]:
    """Triads on their roots. The voices move least, and not in fifths or octaves."""
    first, *rest = (_voicings(piece, chord) for chord in chords)
    ways = [(fault, [voicing]) for voicing, fault in first.items()]
    for choices in rest:
        ways = [
            (so_far + fault + _motion(way[-1], voicing), [*way, voicing])
            for so_far, way in sorted(ways)[:_WAYS_TRIED]
            for voicing, fault in choices.items()
        ]
    return min(ways)[1]


def _voicings(piece: Piece, chord: int) -> dict[Voicing, int]:
    """Each with how poor it is: for a missing note, a muddy bass, or a top in the tune's way."""
    root, third, fifth = (piece.pitch(chord + step) % 12 for step in (0, 2, 4))
    bass = _LOWEST_BASS + (root - _LOWEST_BASS) % 12
    inner = [pitch for pitch in _INNER if pitch % 12 in (root, third, fifth) and pitch > bass]
    choices: dict[Voicing, int] = {}
    for upper in combinations(inner, 3):
        if third in (tones := {pitch % 12 for pitch in upper}):
            crowding = max(0, 5 - (upper[0] - bass)) + max(0, upper[-1] - piece.tonic - 3)
            choices[bass, *upper] = 15 * (fifth not in tones) + 4 * crowding
    return choices


def _motion(before: Voicing, after: Voicing) -> int:
    leaps = sum((new - old) ** 2 for new, old in zip(after[1:], before[1:], strict=True))
    return leaps + 500 * _parallels(before, after)


def _parallels(before: Voicing, after: Voicing) -> int:
    """How many pairs of voices move together in fifths or octaves."""
    return sum(
        low != new_low and new_low - low == new_high - high and (high - low) % 12 in (0, _FIFTH)
        for (low, new_low), (high, new_high) in combinations(zip(before, after, strict=True), 2)
    )


def _tune(piece: Piece, bars: Phrase, lead: Instrument) -> Iterator[Note]:
    """It swells towards the third bar, and leans on the first beat of each."""
    start = 0.0
    for bar, swell in zip(bars, (0.85, 0.92, 1.0, 0.82), strict=True):
        for index, (degree, beats) in enumerate(bar.tune):
            if degree is not None:
                force = swell * (0.88 if index else 1)
                yield Note(start, beats * piece.beat, piece.pitch(degree), lead, force)
            start += beats * piece.beat


def _plucking(
    piece: Piece, voicings: Sequence[Voicing], figure: str, is_last: bool
) -> Iterator[Note]:
    """Each string rings until the chord changes. A verse ends on a spread chord."""
    bar = piece.beats * piece.beat
    for index, voicing in enumerate(voicings):
        strokes = [(n * bar / len(figure), int(c)) for n, c in enumerate(figure) if c != "."]
        if is_last and piece.rest and index == len(voicings) - 1:
            strokes = [(0.07 * voice, voice) for voice in range(len(voicing))]
        for start, voice in strokes:
            force = 0.36 if voice else 0.5
            yield Note(index * bar + start, bar - start, voicing[voice], piece.plucked, force)


def _bowing(piece: Piece, voicings: Sequence[Voicing], voices: Sequence[int]) -> Iterator[Note]:
    """A note that two chords share is held through both."""
    bar = piece.beats * piece.beat
    for voice in voices:
        line = [voicing[voice] for voicing in voicings]
        changes = [n for n, pitch in enumerate(line) if n == 0 or pitch != line[n - 1]]
        for first, end in pairwise([*changes, len(line)]):
            yield Note(first * bar, (end - first) * bar, line[first], viol, 0.26)


def _drumming(piece: Piece, patterns: Sequence[str]) -> Iterator[Note]:
    bar = piece.beats * piece.beat
    for index, pattern in enumerate(patterns):
        for place, stroke in enumerate(pattern):
            if stroke in _STROKES:
                degree, seconds, force = _STROKES[stroke]
                pitch = piece.pitch(degree)
                start = (index + place / len(pattern)) * bar
                yield Note(start, seconds, pitch, drum, force * (0.6 if piece.rest else 1))
