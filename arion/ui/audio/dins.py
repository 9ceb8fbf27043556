"""The steady noises that no monster makes, each as a loop of one length."""

from collections.abc import Mapping

import numpy as np

from arion.game.views import DinKind
from arion.ui.audio.effects import FAINT, SOFT, SoundEffect
from arion.ui.audio.synth import BELL, IRON, WOOD, Synth, note
from arion.ui.audio.waves import Wave, arrange, mix, samples, shaped

SECONDS = 3.0
_OVERLAP = 0.5  # of a rush's end with its start


def wrapped(wave: Wave) -> Wave:
    """Whatever overhangs the loop's end is added to its start."""
    loop = np.zeros((samples(SECONDS), *wave.shape[1:]))
    np.add.at(loop, np.arange(len(wave)) % len(loop), wave)
    return loop


def _endless(rush: Wave) -> Wave:
    """Of `SECONDS + _OVERLAP`, faded so that it keeps its power once it is wrapped."""
    edges = np.minimum(np.arange(len(rush)), np.arange(len(rush))[::-1])
    return np.asarray(rush * np.sqrt(np.minimum(1, edges / samples(_OVERLAP))))


def _falls(s: Synth) -> Wave:
    length = SECONDS + _OVERLAP
    water = mix(s.air(length, 300, 4500), 0.8 * s.air(length, 80, 400))
    drops = s.scatter(SECONDS, 60, lambda: s.bubble(0.04, s.between(400, 1500)))
    return mix(_endless(water), 0.25 * drops)


def _forge(s: Synth) -> Wave:
    hammer = s.beat(SECONDS / 6, (1, 0.4, 1, 0.4), lambda: s.ring(0.6, s.near(1240, 0.01), IRON))
    bellows = shaped(s.air(SECONDS, 120, 700), 0, 0.2, 0.2, 0.3, 1, 0.6, 0)
    return mix(hammer, 0.5 * bellows, 0.15 * _endless(s.air(SECONDS + _OVERLAP, 70, 350)))


def _bell(s: Synth) -> Wave:
    return s.beat(SECONDS / 2, (1, 0.85), lambda: s.ring(4.0, note(0), BELL))


def _fuse(s: Synth) -> Wave:
    length = SECONDS + _OVERLAP
    return _endless(mix(s.grit(length, 400, 2500, 9000), 0.25 * s.air(length, 3000, 8000)))


def _racket(s: Synth) -> Wave:
    """Too even for anything alive."""
    levels = (1, 0.5, 0.7, 0.5) * 12
    return s.beat(SECONDS / len(levels), levels, lambda: s.ring(0.05, s.near(1900, 0.02), WOOD))


def _draught(s: Synth) -> Wave:
    """Air through a crack: a thin whistle that rises and falls with each gust."""
    length = SECONDS + _OVERLAP
    whistle = s.rush(length, (620, 760, 980, 800, 660, 840, 700, 620), 35)
    gusts = shaped(mix(whistle, 0.3 * s.air(length, 250, 1400)), 0.6, 0.8, 1, 0.7, 0.5, 0.9, 0.6)
    return _endless(gusts)


def _ticking(s: Synth) -> Wave:
    """An escapement: a high tick and a low tock, over the whirr of its wheels."""
    beats = arrange(
        (index * SECONDS / 6, mix(s.ring(0.09, pitch, IRON), 0.6 * s.ring(0.06, pitch / 2, WOOD)))
        for index, pitch in enumerate((1500, 1050) * 3)
    )
    return mix(beats, 0.09 * _endless(s.grit(SECONDS + _OVERLAP, 300, 900, 3000)))


DINS: Mapping[DinKind, SoundEffect] = {
    "falls": SoundEffect(SOFT, _falls),
    "forge": SoundEffect(SOFT, _forge),
    "bell": SoundEffect(SOFT, _bell),
    "fuse": SoundEffect(SOFT, _fuse),
    "racket": SoundEffect(SOFT, _racket),
    "draught": SoundEffect(FAINT, _draught),
    "ticking": SoundEffect(SOFT, _ticking),
}
