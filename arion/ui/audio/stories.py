"""What a monster is doing, as a change to its voice."""

import numpy as np

from arion.content.vocabulary import Noise
from arion.ui.audio.synth import Synth
from arion.ui.audio.voices import VOICES
from arion.ui.audio.waves import (
    Contour,
    Wave,
    arrange,
    glide,
    mix,
    overdriven,
    samples,
    shaped,
    tapered,
    trembling,
    unit,
)
from arion.world.knowledge import Story

_HUGE_SPEED = 0.72  # a warden's voice is this much slower and lower
_TREAD_GAP = 0.8
_LONGEST_VOICE = 3.0  # seconds of a recording, which is heard again every few


def told(s: Synth, noise: Noise, story: Story, *, huge: bool, own: Wave | None = None) -> Wave:
    """A sleeper gives nothing of its own voice away, as in its caption."""
    if story == "snoring":
        voice = _snore(s)
    else:
        voice = unit(VOICES[noise](s) if own is None else tapered(own[: samples(_LONGEST_VOICE)]))
    if huge:
        voice = _played(voice, _HUGE_SPEED)
        if story != "snoring":
            voice = mix(0.6 * voice, s.beat(_TREAD_GAP, (1, 0.85, 1), lambda: _tread(s)))
    match story:
        case "closer":
            return shaped(_played(voice, (1, 1.16)), 0.15, 0.4, 1)
        case "away":
            return shaped(_played(voice, (0.96, 0.82)), 1, 0.35, 0.1)
        case "pacing":
            return mix(voice, 0.45 * s.beat(0.3, (1, 0.6, 1, 0.6), lambda: s.thud(0.07, 150)))
        case "winding_up":
            breath = shaped(s.rush(0.6, (350, 700, 1900), 220), 0, 0.4, 1, 0.1)
            return arrange([(0, breath), (0.55, overdriven(_played(voice, (1, 1.3)), 2))])
    return voice


def _snore(s: Synth) -> Wave:
    palate = s.throat(0.75, (s.near(58), 72, 64), "uoa", size=1.2, breath=0.35, rasp=0.4)
    sigh = shaped(s.rush(0.7, (s.near(1300), 800), 300), 0, 1, 0.5, 0)
    return arrange([(0, shaped(trembling(palate, 28, 0.9), 0.2, 0.7, 1)), (0.95, 0.3 * sigh)])


def _tread(s: Synth) -> Wave:
    """With grit shaken loose, since small speakers lose the thud itself."""
    return mix(
        overdriven(s.thud(0.55, s.near(46)), 3),
        0.15 * shaped(s.grit(0.5, 70, 700, 3000), 0, 1, 0.3, 0),
    )


def _played(wave: Wave, speed: Contour) -> Wave:
    """As from a tape that runs at that speed."""
    places = np.cumsum(glide(speed, round(len(wave) / float(np.mean(speed)))))
    return np.asarray(np.interp(places, np.arange(len(wave)), wave, right=0))
