"""The voice of each noise that monsters make.

Each keeps to a pitch and a rhythm of its own, because a door takes away the treble and leaves
little but the rhythm to tell it by. Its takes differ far less than its bearings do.
"""

from collections.abc import Mapping

from arion.content.vocabulary import Noise
from arion.ui.audio.synth import BONE, IRON, Recipe, Synth, note
from arion.ui.audio.waves import Wave, arrange, mix, overdriven, shaped, swept, trembling


def bleating(s: Synth) -> Wave:
    def baa(seconds: float, pitch: float) -> Wave:
        throat = s.throat(
            seconds, (pitch, pitch * 1.04, pitch * 0.9), "meea", size=0.85, breath=0.25
        )
        return trembling(throat, 11, 0.85)

    return arrange([(0, baa(0.7, 310)), (0.95, 0.7 * baa(0.4, 350))])


def buzzing(s: Synth) -> Wave:
    wings = s.tone(1.1, (205, 240, 215, 262, 228, 196), edge=0.9, jitter=0.02)
    thin = swept(wings, [((2200, 3200, 2400), 1100, 1)])
    return shaped(trembling(thin, 31, 0.3), 0, 0.7, 1, 0.5, 1, 0.7, 0)


def cackling(s: Synth) -> Wave:
    pitches = (560, 620, 570, 510, 455, 400)
    return arrange(
        (index * 0.135, s.throat(0.1, (pitch, pitch * 0.84), "ea", size=0.75, breath=0.2, rasp=0.4))
        for index, pitch in enumerate(pitches)
    )


def chanting(s: Synth) -> Wave:
    syllables = ((0, 0.42, -12, "moa"), (0.42, 0.34, -14, "mee"), (0.76, 0.65, -12, "maom"))
    return arrange(
        (start, s.throat(length, s.near(note(semitones + part), 0.006), vowels))
        for start, length, semitones, vowels in syllables
        for part in (0, 0, -5)
    )


def clanking(s: Synth) -> Wave:
    def plate(pitch: float) -> Wave:
        return mix(s.ring(0.45, s.near(pitch, 0.01), IRON), 0.5 * s.puff(0.04, 900, 6000))

    return arrange(
        [(0, plate(520)), (0.08, 0.4 * plate(790)), (0.5, plate(440)), (0.59, 0.4 * plate(730))]
    )


def crackling(s: Synth) -> Wave:
    flames = shaped(s.air(1.2, 90, 420), 0, 1, 0.6, 1, 0)
    return mix(s.grit(1.2, 24, 900, 8000), 0.25 * s.grit(1.2, 260, 2000, 9000), 0.16 * flames)


def croaking(s: Synth) -> Wave:
    def croak() -> Wave:
        pulses = s.tone(0.24, (38, 62, 48), edge=0.98)
        return shaped(swept(pulses, [((480, 700), 60, 1), ((1300, 1600), 90, 0.6)]), 0, 1, 1, 1, 0)

    return s.beat(0.4, (0.8, 1), croak)


def flapping(s: Synth) -> Wave:
    def wingbeat() -> Wave:
        return mix(s.puff(0.12, 160, 900, attack=0.03), 0.15 * s.puff(0.05, 900, 3000, attack=0.02))

    return s.beat(0.125, (0.5, 0.8, 1, 1, 0.9, 0.7, 0.5, 0.3), wingbeat)


def footsteps(s: Synth) -> Wave:
    def boot() -> Wave:
        heel = mix(s.thud(0.09, s.near(190)), 0.7 * s.puff(0.04, 700, 2600))
        return arrange([(0, heel), (0.065, 0.35 * s.puff(0.05, 600, 2200))])

    return s.beat(0.36, (0.9, 0.75, 1, 0.75), boot)


def grinding(s: Synth) -> Wave:
    stone = mix(
        Synth("millstone").grit(1.3, 420, 130, 900),  # the same stone in every take
        0.45 * s.creak(1.3, (24, 34, 22), 210),
        0.2 * s.grit(1.3, 300, 1200, 3200),
    )
    return shaped(overdriven(stone, 2), 0, 1, 1, 0.9, 0.15, 1, 1, 0.9, 0)


def growling(s: Synth) -> Wave:
    chest = s.throat(1.05, (62, 78, 70, 56), "uoou", size=1.5, breath=0.15, rasp=0.7)
    return trembling(chest, (21, 27, 19), 0.8)


def grunting(s: Synth) -> Wave:
    def grunt(seconds: float, pitch: float) -> Wave:
        chest = s.throat(seconds, (s.near(pitch), pitch * 0.7), "uem", breath=0.3, rasp=0.55)
        return shaped(overdriven(chest, 2), 1, 0.9, 0.5, 0)

    snort = 0.35 * s.puff(0.16, 900, 2800, attack=0.03)
    return arrange(
        [
            (0, grunt(0.15, 125)),
            (0.22, 0.8 * grunt(0.13, 110)),
            (0.55, snort),
            (0.8, grunt(0.3, 140)),
        ]
    )


def hissing(s: Synth) -> Wave:
    return shaped(s.rush(0.85, (4800, 6400, 6200, 5400), 900), 0, 1, 0.9, 0.75, 0.6, 0.35, 0)


def howling(s: Synth) -> Wave:
    pitch = (290, 440, 490, 500, 495, 480, 440, 340)
    return mix(
        shaped(s.tone(1.5, pitch, edge=0.25, jitter=0.004), 0, 0.8, 1, 1, 0.8, 0),
        0.1 * s.throat(1.5, 1, "auuu", breath=1),
    )


def humming(s: Synth) -> Wave:
    # Two tones a few hertz apart throb against each other.
    drone = mix(s.tone(1.3, 174, edge=0.55), 0.7 * s.tone(1.3, 179, edge=0.55))
    return shaped(drone, 0, 1, 1, 1, 0)


def moaning(s: Synth) -> Wave:
    return s.throat(
        1.35, (118, 150, 138, 112, 84), "muoaou", size=1.1, breath=0.2, rasp=0.15, vibrato=0.015
    )


def muttering(s: Synth) -> Wave:
    words = (
        (0, "mu"),
        (0.11, "ea"),
        (0.25, "mo"),
        (0.52, "ie"),
        (0.63, "ma"),
        (0.76, "ou"),
        (0.88, "em"),
    )

    def word(vowels: str) -> Wave:
        level, seconds = s.between(0.8, 1), s.near(0.12, 0.12)
        return level * s.throat(seconds, (s.near(128, 0.15), s.near(104)), vowels, rasp=0.3)

    return arrange((start, word(vowels)) for start, vowels in words)


def rattling(s: Synth) -> Wave:
    bones = ((0, 1300), (0.045, 900), (0.07, 1600), (0.11, 1100), (0.14, 1450), (0.2, 980))

    def shake() -> Wave:
        return arrange(
            (s.near(start, 0.03), s.near(1, 0.2) * s.ring(0.04, s.near(pitch, 0.03), BONE))
            for start, pitch in bones
        )

    return s.beat(0.44, (1, 0.85), shake)


def roaring(s: Synth) -> Wave:
    pitch = (85, 165, 150, 120, 70)
    jaws = mix(
        s.throat(1.25, pitch, "oaaao", size=1.25, breath=0.45, rasp=1),
        s.throat(1.25, [value / 2 for value in pitch], "oaaou", size=1.9, rasp=1),
    )
    return shaped(overdriven(jaws, 5), 0.4, 1, 0.9, 0.55, 0.2, 0)


def shuffling(s: Synth) -> Wave:
    def drag() -> Wave:
        sole = mix(s.air(0.36, 450, 1700), 0.6 * s.grit(0.36, 500, 700, 2400))
        return arrange([(0, shaped(sole, 0, 0.25, 0.5, 0.55, 0)), (0.34, 0.6 * s.thud(0.1, 120))])

    return s.beat(0.72, (1, 0.9), drag)


def singing(s: Synth) -> Wave:
    melody = ((0, 0.42, 7), (0.34, 0.42, 12), (0.68, 0.8, 15))
    return arrange(
        (start, s.throat(length, note(semitones), "aao", size=0.85, breath=0.03, vibrato=0.018))
        for start, length, semitones in melody
    )


def skittering(s: Synth) -> Wave:
    def dash(seconds: float) -> Wave:
        return s.scatter(seconds, round(seconds * 52), lambda: s.puff(0.01, 2400, 6000, 0.0004))

    return arrange([(0, dash(0.2)), (0.3, dash(0.12)), (0.53, dash(0.32))])


def slithering(s: Synth) -> Wave:
    scales = mix(
        s.rush(1.4, (1500, 2700, 1500, 2800, 1600, 2500, 1400), 450),
        0.3 * s.grit(1.4, 900, 1500, 4000),
    )
    return shaped(trembling(scales, 3 / 1.4, 0.8), 0, 1, 1, 1, 1, 0)


def squeaking(s: Synth) -> Wave:
    def squeak(seconds: float) -> Wave:
        pitch = s.near(2900, 0.02)
        chirp = s.tone(seconds, (pitch * 0.75, pitch * 1.15, pitch), edge=0.2, jitter=0.04)
        return shaped(chirp, 0, 1, 0.8, 0)

    return arrange([(0, squeak(0.07)), (0.12, squeak(0.06)), (0.42, squeak(0.16))])


def squelching(s: Synth) -> Wave:
    def ooze() -> Wave:
        suck = shaped(trembling(s.rush(0.3, (300, 600, 1700), 110), 38, 0.7), 0, 0.6, 1, 0)
        pops = [
            (0.14 + 0.115 * i, s.bubble(0.09, s.near(hz))) for i, hz in enumerate((330, 520, 260))
        ]
        return mix(0.8 * suck, arrange(pops))

    return s.beat(0.56, (1, 0.8), ooze)


def stomping(s: Synth) -> Wave:
    def tread() -> Wave:
        return mix(
            overdriven(s.thud(0.5, s.near(62)), 2),
            0.05 * shaped(s.grit(0.4, 90, 600, 2500), 0, 1, 0.4, 0),
        )

    return s.beat(0.68, (0.9, 1), tread)


def wailing(s: Synth) -> Wave:
    pitch = (760, 1180, 1120, 900, 1040, 800, 600)
    return mix(
        s.throat(1.45, pitch, "eaaao", size=0.7, breath=0.2, vibrato=0.045),
        0.5 * s.throat(1.45, [value * 1.06 for value in pitch], "iaaou", size=0.7, vibrato=0.03),
    )


def whispering(s: Synth) -> Wave:
    def breathed(seconds: float, vowels: str) -> Wave:
        return s.throat(seconds, 100, vowels, size=0.8, breath=1)

    def sibilant(seconds: float, pitch: float) -> Wave:
        return 0.5 * shaped(s.rush(seconds, pitch, 700), 0, 1, 0.7, 0)

    return arrange(
        [
            (0, sibilant(0.12, 6500)),
            (0.1, breathed(0.18, "ea")),
            (0.3, sibilant(0.13, 3400)),
            (0.41, breathed(0.14, "ie")),
            (0.68, breathed(0.22, "aei")),
            (0.88, sibilant(0.22, 6800)),
        ]
    )


VOICES: Mapping[Noise, Recipe] = {
    "bleating": bleating,
    "buzzing": buzzing,
    "cackling": cackling,
    "chanting": chanting,
    "clanking": clanking,
    "crackling": crackling,
    "croaking": croaking,
    "flapping": flapping,
    "footsteps": footsteps,
    "grinding": grinding,
    "growling": growling,
    "grunting": grunting,
    "hissing": hissing,
    "howling": howling,
    "humming": humming,
    "moaning": moaning,
    "muttering": muttering,
    "rattling": rattling,
    "roaring": roaring,
    "shuffling": shuffling,
    "singing": singing,
    "skittering": skittering,
    "slithering": slithering,
    "squeaking": squeaking,
    "squelching": squelching,
    "stomping": stomping,
    "wailing": wailing,
    "whispering": whispering,
}
