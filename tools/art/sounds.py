"""Write every sound as a WAV file, for auditioning: python -m tools.art.sounds FOLDER."""

import argparse
import sys
import wave
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from arion.core.geometry import BEARINGS
from arion.ui.audio.ambience import TRACKS, ambience
from arion.ui.audio.effects import CLICKS, EFFECTS
from arion.ui.audio.library import ClickClip, CueClip, NoiseClip
from arion.ui.audio.music.pieces import PIECES
from arion.ui.audio.positioning import SoundPosition
from arion.ui.audio.rooms import ROOMS
from arion.ui.audio.speaker import encode
from arion.ui.audio.voices import VOICES
from arion.ui.audio.waves import RATE, Wave
from tools.hearing import joined, recital


def every_sound() -> Iterator[tuple[str, Wave]]:
    for noise in VOICES:
        yield f"noises/{noise}", NoiseClip(noise).render()
        yield f"muffled/{noise}", NoiseClip(noise, SoundPosition(volume=2, muffled=True)).render()
    for cue in EFFECTS:
        yield f"effects/{cue}", CueClip(cue).render()
    for click in CLICKS:
        yield f"menus/{click}", ClickClip(click).render()
    for track in TRACKS:
        yield f"ambience/{track}", joined(ambience(track, range(5)))
    for piece in PIECES:
        yield f"music/{piece}", recital(piece, 4)
    for region, room in ROOMS.items():
        yield f"echoes/{region}", CueClip("clatter").render(room)
    circle = [NoiseClip("rattling", SoundPosition(bearing)).render() for bearing in BEARINGS]
    yield "clockwise_from_ahead", np.concatenate(circle)


def write_wav(stereo: Wave, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as stream, wave.open(stream, "wb") as file:
        file.setnchannels(2)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(encode(stereo, RATE, -16, 2).tobytes())


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.art.sounds", description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args(arguments).folder
    try:
        for name, stereo in every_sound():
            write_wav(stereo, folder / f"{name}.wav")
    except OSError as error:
        print(error, file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
