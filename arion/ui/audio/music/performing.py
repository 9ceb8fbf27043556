"""Plays what is composed, a phrase at a time, in a hall."""

from collections.abc import Iterable, Iterator

import numpy as np

from arion.ui.audio import waves
from arion.ui.audio.music.notation import Passage
from arion.ui.audio.rooms import Room, echoing
from arion.ui.audio.synth import Synth, note
from arion.ui.audio.waves import Stretch, Wave, samples

LEVEL = 0.13  # the loudest moment in each ear, at full volume
_HALL = Room(seconds=2.0, treble=4000, strength=0.4, delay=0.025)
_RINGING = 1.5  # seconds that any instrument may sound after its note
_UNEVEN = 0.012  # seconds that a player may be late
_WIDTH = 0.012  # of a pan for each semitone: low notes lie a little to the left


def music(verses: Iterable[list[Passage]]) -> Iterator[Stretch]:
    synth = Synth("music")
    for verse in verses:
        for passage in verse:
            yield Stretch(performed(passage, synth), passage.seconds)


def performed(passage: Passage, synth: Synth) -> Wave:
    end = max(each.start + each.length for each in passage.notes)
    ears = np.zeros((2, samples(end + _RINGING)), np.float32)
    for start, length, pitch, instrument, force in passage.notes:
        wave = synth.near(force) * instrument(synth, note(pitch), length)
        first = samples(start + synth.between(0, _UNEVEN))
        for ear, side in zip(ears, (-1, 1), strict=True):
            ear[first : first + len(wave)] += (1 + side * _WIDTH * pitch) * wave
    ears = echoing(ears, _HALL)
    ears *= LEVEL * passage.force / max(map(waves.loudness, ears))
    return ears.T
