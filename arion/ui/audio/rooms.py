"""The echo of each region, in spaces of three sizes."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from arion.ui.audio import waves
from arion.ui.audio.synth import Synth
from arion.ui.audio.waves import Wave

_DECAY = 6.9  # 60 dB
_DARK = 900  # hertz: what is lower rings on after the treble has died
_ROOMS_KEPT = 8


class Room(NamedTuple):
    seconds: float = 0.7  # for the echo to fall by 60 dB
    treble: float = 5000  # hertz: the highest that the walls give back
    strength: float = 1.0
    # Until the first wall answers. Always too soon to be a second sound, which means "behind".
    delay: float = 0.018

    def scaled(self, size: float) -> "Room":
        return self._replace(seconds=self.seconds * size, delay=self.delay * size)


PLAIN_ROOM = Room()
PASSAGE, CHAMBER, HALL = 0.6, 1.0, 1.4
ROOMS: Mapping[str, Room] = {
    "town": Room(0.35, 4000, 0.45, 0.03),  # house fronts under an open sky
    "sewers": Room(1.3, 7000, 1.4, 0.008),  # wet brick, close by
    "catacombs": Room(0.8, 1800, 1.0, 0.012),  # dust and niches
    "black_keep": Room(1.8, 4500, 1.3, 0.026),  # dressed stone vaults
    "deep_mines": Room(1.1, 2800, 1.2, 0.018),  # rough rock and timber
    "abyss": Room(2.3, 1400, 1.5, 0.034),  # no wall near
}


def room_in(ambience: str) -> Room:
    """All that is out of doors has the town's slight echo."""
    return ROOMS.get(ambience, ROOMS["town"])


@lru_cache(_ROOMS_KEPT)
def echo_of(room: Room) -> Wave:
    """What each ear hears of a click: two rows, each of unit energy."""
    synth = Synth("stone")
    fading = np.exp(-_DECAY * waves.clock(room.seconds) / room.seconds)

    def tail() -> Wave:
        bright = synth.air(room.seconds, 200, room.treble) * fading**1.7
        dark = synth.air(room.seconds, 120, _DARK) * fading
        echo = waves.arrange([(room.delay, waves.tapered(bright + 0.6 * dark, 0.004))])
        return echo / waves.strength(echo)

    return np.array([tail(), tail()], np.float32)


def echoing(ears: Wave, room: Room) -> Wave:
    """Two rows of samples, with the room's echo added to their length."""
    echo = echo_of(room)
    length = ears.shape[1] + echo.shape[1]
    size = waves.fast_length(length)
    heard = np.empty((2, length), np.float32)
    for side in range(2):  # one at a time, to halve the memory
        spectrum = np.fft.rfft(ears[side], size)
        spectrum *= 1 + room.strength * np.fft.rfft(echo[side], size)
        heard[side] = np.fft.irfft(spectrum, size)[:length]
    return heard
