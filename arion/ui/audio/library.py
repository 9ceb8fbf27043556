"""Names every short sound, and makes it on demand."""

from typing import NamedTuple

from arion.content.vocabulary import Cue, Noise
from arion.ui.audio.effects import CLICKS, EFFECTS, Click
from arion.ui.audio.positioning import SoundPosition, place
from arion.ui.audio.synth import Synth
from arion.ui.audio.voices import VOICES
from arion.ui.audio.waves import Wave, mastered


class NoiseClip(NamedTuple):
    noise: Noise
    spot: SoundPosition = SoundPosition()
    take: int = 0  # takes differ a little, so that a repeated sound does not seem mechanical

    def render(self) -> Wave:
        voice = VOICES[self.noise](Synth(f"{self.noise} {self.take}"))
        return place(mastered(voice), self.spot)


class CueClip(NamedTuple):
    cue: Cue
    spot: SoundPosition = SoundPosition()
    take: int = 0

    def render(self) -> Wave:
        level, recipe = EFFECTS[self.cue]
        return place(mastered(recipe(Synth(f"{self.cue} {self.take}")), level), self.spot)


class ClickClip(NamedTuple):
    click: Click

    def render(self) -> Wave:
        level, recipe = CLICKS[self.click]
        return place(mastered(recipe(Synth(self.click)), level), SoundPosition())


Clip = NoiseClip | CueClip | ClickClip
