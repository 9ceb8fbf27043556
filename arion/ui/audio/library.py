"""Names every short sound, and makes it on demand."""

from typing import NamedTuple

from arion.content.vocabulary import Cue, Noise
from arion.game.views import DinKind
from arion.ui.audio.dins import DINS, wrapped
from arion.ui.audio.effects import CLICKS, EFFECTS, FOOTFALLS, PLAIN, Click
from arion.ui.audio.positioning import SoundPosition, place
from arion.ui.audio.recordings import Recording
from arion.ui.audio.rooms import PLAIN_ROOM, Room
from arion.ui.audio.stories import told
from arion.ui.audio.synth import Synth
from arion.ui.audio.waves import Wave, filtered, low_pass, mastered
from arion.world.knowledge import Story

_SNEAKING_LEVEL = 0.45
_SNEAKING_TREBLE = 1800


class NoiseClip(NamedTuple):
    noise: Noise
    spot: SoundPosition = SoundPosition()
    take: int = 0  # takes differ a little, so that a repeated sound does not seem mechanical
    story: Story = "still"
    huge: bool = False
    recording: Recording | None = None  # in place of that noise's voice

    def render(self, room: Room = PLAIN_ROOM) -> Wave:
        synth, own = Synth(f"{self.noise} {self.take}"), self.recording and self.recording.wave()
        voice = told(synth, self.noise, self.story, huge=self.huge, own=own)
        return place(mastered(voice), self.spot, room)


class CueClip(NamedTuple):
    cue: Cue
    spot: SoundPosition = SoundPosition()
    take: int = 0
    surface: str = ""  # these two, of a step
    sneaking: bool = False
    recording: Recording | None = None  # in place of that cue's sound

    def render(self, room: Room = PLAIN_ROOM) -> Wave:
        if self.recording and (own := self.recording.wave()) is not None:
            return place(mastered(own, PLAIN), self.spot, room)
        level, recipe = FOOTFALLS.get(self.surface, EFFECTS[self.cue])
        wave = recipe(Synth(f"{self.cue} {self.take}"))
        if self.sneaking:
            wave = filtered(wave, lambda hertz: low_pass(hertz, _SNEAKING_TREBLE))
            level *= _SNEAKING_LEVEL
        return place(mastered(wave, level), self.spot, room)


class DinClip(NamedTuple):
    """To be played round and round."""

    kind: DinKind
    spot: SoundPosition = SoundPosition()

    def render(self, room: Room = PLAIN_ROOM) -> Wave:
        level, recipe = DINS[self.kind]
        return wrapped(place(mastered(recipe(Synth(self.kind)), level), self.spot, room))


class ClickClip(NamedTuple):
    click: Click

    def render(self, room: Room = PLAIN_ROOM) -> Wave:
        level, recipe = CLICKS[self.click]
        return place(mastered(recipe(Synth(self.click)), level), SoundPosition(), room)


Clip = NoiseClip | CueClip | DinClip | ClickClip
