"""How each effect is made. `effects` says which is played for what, and how loudly."""

from arion.ui.audio.synth import BELL, BONE, GLASS, IRON, STRING, WOOD, Synth, note
from arion.ui.audio.waves import Wave, arrange, mix, overdriven, shaped, struck, trembling


def swish(s: Synth, seconds: float, pitch: float) -> Wave:
    return shaped(s.rush(seconds, (pitch / 2, pitch, pitch / 3), pitch / 4), 0, 0.4, 1, 0.25, 0)


def rustle(s: Synth, seconds: float, low: float) -> Wave:
    cloth = mix(s.grit(seconds, 700, low, low * 4), 0.3 * s.air(seconds, low, low * 3))
    return shaped(cloth, 0, 1, 0.3, 0.8, 0)


def _latch(s: Synth, pitch: float) -> Wave:
    return mix(s.ring(0.07, s.near(pitch, 0.04), IRON), 0.7 * s.puff(0.02, 1200, 6000))


def _timber(s: Synth, seconds: float, pitch: float) -> Wave:
    return mix(
        s.thud(seconds, s.near(pitch)), 0.7 * s.ring(seconds * 0.7, s.near(pitch * 2.3), WOOD)
    )


def _debris(s: Synth, seconds: float, pitch: float) -> Wave:
    return struck(s.scatter(seconds, 16, lambda: s.ring(0.05, s.near(pitch, 0.5), WOOD)))


def _horns(s: Synth, seconds: float, *notes: float) -> Wave:
    chord = mix(*(s.tone(seconds, note(each), edge=0.62, jitter=0.003) for each in notes))
    return shaped(chord / len(notes), 0, 1, 0.8, 0.8, 0.7, 0.6, 0.35, 0)


def acid(s: Synth) -> Wave:
    hiss = s.puff(0.8, 3500, 9000, 0.05)
    return mix(hiss, 0.3 * s.scatter(0.5, 14, lambda: s.bubble(0.03, s.between(900, 2400))))


def affliction(s: Synth) -> Wave:
    discord = mix(*(s.tone(0.7, (hz, hz * 0.66), edge=0.4, vibrato=0.05) for hz in (392, 415)))
    return shaped(discord, 0, 1, 0.7, 0.4, 0)


def bang(s: Synth) -> Wave:
    crack = overdriven(mix(s.puff(0.12, 500, 8000, 0.0005), s.thud(0.3, 70)), 5)
    return arrange(
        [(0, crack), (0.19, 0.35 * s.puff(0.5, 150, 1800)), (0.3, 0.15 * _debris(s, 0.5, 900))]
    )


def bash(s: Synth) -> Wave:
    return arrange([(0, overdriven(_timber(s, 0.4, 84), 3)), (0.09, 0.25 * _latch(s, 620))])


def bellow(s: Synth) -> Wave:
    """Two blasts from a chest far larger than any voice's."""

    def blast(seconds: float, *pitch: float) -> Wave:
        throats = (s.throat(seconds, pitch, "uoaao", size=size, rasp=0.9) for size in (1.4, 2.2))
        return overdriven(mix(*throats), 4)

    return arrange([(0, 0.8 * blast(0.35, 60, 95, 80)), (0.42, blast(1.3, 70, 130, 120, 100, 48))])


def chest(s: Synth) -> Wave:
    hasp, hinge = _latch(s, 950), s.creak(0.35, (90, 170), 760)
    return arrange([(0, hasp), (0.1, 0.6 * hinge), (0.46, 0.7 * _timber(s, 0.14, 170))])


def clatter(s: Synth) -> Wave:
    """A pebble: a silence while it flies, then each bounce sooner and weaker than the last."""
    bounces = ((0.2, 1), (0.39, 0.7), (0.52, 0.5), (0.61, 0.35), (0.67, 0.25), (0.71, 0.15))
    return arrange(
        (start, level * mix(s.ring(0.06, s.near(1500, 0.2), BONE), s.puff(0.03, 500, 5000)))
        for start, level in bounces
    )


def coins(s: Synth) -> Wave:
    return s.scatter(0.26, 7, lambda: s.ring(0.2, s.between(2700, 4300), IRON))


def cold(s: Synth) -> Wave:
    gust = shaped(s.rush(0.8, (4200, 2000), 260), 0, 1, 0.5, 0)
    return mix(gust, 0.5 * s.scatter(0.5, 10, lambda: s.ring(0.2, s.between(2200, 5000), GLASS)))


def critical(s: Synth) -> Wave:
    crunch = mix(s.thud(0.35, 85), struck(s.grit(0.3, 500, 600, 4500)))
    return mix(overdriven(crunch, 4), 0.5 * s.ring(0.6, s.near(1500), IRON))


def curse(s: Synth) -> Wave:
    choir = [
        s.throat(1.1, (note(n), note(n - 2)), "oau", size=1.3, breath=0.3) for n in (-19, -13, -12)
    ]
    return shaped(mix(*choir), 0.2, 0.5, 1, 0.8)


def death(s: Synth) -> Wave:
    knell = s.beat(1.1, (1, 0.7), lambda: s.ring(2.4, note(-12), BELL))
    return mix(knell, s.thud(0.7, 50), 0.3 * _horns(s, 2.6, -24, -17, -9))


def dig(s: Synth) -> Wave:
    pick = mix(s.ring(0.13, s.near(1750), IRON), s.thud(0.1, 140))
    return arrange([(0, pick), (0.07, 0.5 * struck(s.grit(0.55, 140, 350, 2400)))])


def dodge(s: Synth) -> Wave:
    """Something heavy goes by the ear, and meets the floor."""
    return arrange([(0, swish(s, 0.42, s.near(650))), (0.36, 0.6 * s.thud(0.25, s.near(70)))])


def door_break(s: Synth) -> Wave:
    blow = overdriven(_timber(s, 0.4, 70), 3)
    return mix(blow, struck(s.grit(0.4, 400, 900, 5000)), _debris(s, 0.9, 520))


def door_close(s: Synth) -> Wave:
    hinge, slam = s.creak(0.18, (80, 50), 430), _timber(s, 0.28, 95)
    return arrange([(0, 0.25 * hinge), (0.17, slam), (0.23, 0.4 * _latch(s, 800))])


def door_open(s: Synth) -> Wave:
    latch, hinge = _latch(s, 700), s.creak(0.55, (38, s.near(95), 70, 125), s.near(450))
    return arrange([(0, 0.7 * latch), (0.06, hinge)])


def drink(s: Synth) -> Wave:
    def gulp() -> Wave:
        return mix(s.bubble(0.16, s.near(230)), 0.2 * s.puff(0.06, 400, 1400, 0.02))

    return s.beat(0.21, (0.8, 1, 0.8), gulp)


def drop(s: Synth) -> Wave:
    return s.beat(0.1, (1, 0.35), lambda: _timber(s, 0.09, 185))


def eat(s: Synth) -> Wave:
    return s.beat(0.22, (1, 0.7, 0.5), lambda: struck(s.grit(0.17, 700, 500, 3000), 0.015))


def encounter(s: Synth) -> Wave:
    return mix(s.thud(0.5, 62), _horns(s, 0.6, -24, -12, -11))


def equip(s: Synth) -> Wave:
    return arrange([(0, 0.6 * rustle(s, 0.18, 600)), (0.15, s.ring(0.2, s.near(1350), IRON))])


def feat(s: Synth) -> Wave:
    edge = s.ring(0.25, note(19), IRON)
    return arrange([(0, shaped(s.rush(0.14, (900, 3600), 500), 0, 1, 0.3)), (0.12, 0.5 * edge)])


def fire(s: Synth) -> Wave:
    roar = shaped(s.rush(0.8, (180, 900, 420, 200), 330), 0, 1, 0.7, 0.3, 0)
    return mix(roar, 0.5 * s.grit(0.8, 45, 1200, 7000))


def fizz(s: Synth) -> Wave:
    sparks = mix(s.grit(0.9, 500, 2500, 9000), 0.3 * s.air(0.9, 3000, 8000))
    return arrange(
        [(0, s.puff(0.1, 900, 5000, 0.03)), (0.08, 0.6 * shaped(sparks, 1, 0.7, 0.6, 0))]
    )


def gas(s: Synth) -> Wave:
    """A cork, and a long breath that sinks and billows."""
    billow = trembling(s.rush(1.3, (2600, 1300, 700), 450), 4, 0.35)
    return arrange([(0, 0.5 * s.bubble(0.06, 260)), (0.04, shaped(billow, 0, 1, 0.8, 0.5, 0))])


def heal(s: Synth) -> Wave:
    tones = (s.tone(0.7, note(n), edge=0.1, vibrato=0.004) for n in (4, 7, 12, 16))
    return arrange((0.09 * i, shaped(tone, 0, 1, 0.5, 0.2, 0)) for i, tone in enumerate(tones))


def hit(s: Synth) -> Wave:
    blow = mix(s.thud(0.16, s.near(150, 0.15)), 0.9 * s.puff(0.09, 700, 3800))
    return arrange([(0, 0.25 * swish(s, 0.07, 2200)), (0.05, overdriven(blow, 2))])


def horn(s: Synth) -> Wave:
    return arrange([(0, _horns(s, 0.35, -7)), (0.3, _horns(s, 0.35, -7)), (0.6, _horns(s, 1, -1))])


def hurt(s: Synth) -> Wave:
    grunt = s.throat(0.2, (s.near(190), 125), "aou", breath=0.3, rasp=0.4)
    return arrange([(0, overdriven(s.thud(0.2, s.near(80)), 3)), (0.04, 0.7 * grunt)])


def ignite(s: Synth) -> Wave:
    """A spark, a hush, and the thump of all of it catching at once."""
    thump = mix(s.puff(0.6, 60, 420, attack=0.05), 0.5 * s.puff(0.5, 400, 1800, attack=0.08))
    embers = shaped(s.grit(1.1, 70, 1200, 7000), 0, 1, 0.8, 0.5, 0)
    return arrange([(0, 0.3 * s.puff(0.03, 3000, 9000)), (0.14, thump), (0.25, 0.6 * embers)])


def ladder(s: Synth) -> Wave:
    def rung() -> Wave:
        return mix(_timber(s, 0.12, 150), 0.2 * s.creak(0.14, 70, 600))

    return s.beat(0.2, (1, 0.8, 0.6, 0.4), rung)


def level_up(s: Synth) -> Wave:
    harp = s.tune(0.1, (0, 4, 7, 12, 16, 19), 1.1, STRING)
    return arrange([(0, harp), (0.5, 0.6 * _horns(s, 0.9, 0, 7, 12))])


def lever(s: Synth) -> Wave:
    ratchet = s.beat(0.05, (0.4, 0.5, 0.5, 0.6), lambda: _latch(s, 560))
    return arrange([(0, ratchet), (0.25, mix(s.thud(0.25, 90), s.ring(0.3, 260, IRON)))])


def lightning(s: Synth) -> Wave:
    arc = struck(s.tone(0.3, (130, 70), edge=0.97, jitter=0.5))
    crack = overdriven(mix(s.puff(0.25, 1200, 9000), arc), 4)
    return mix(crack, 0.7 * s.puff(1.0, 50, 320, attack=0.12))


def locked(s: Synth) -> Wave:
    return s.beat(0.11, (1, 0.6, 0.9), lambda: mix(_latch(s, 480), 0.4 * s.thud(0.06, 150)))


def parry(s: Synth) -> Wave:
    return mix(s.ring(0.5, s.near(1080), IRON), 0.8 * s.puff(0.04, 2000, 9000))


def phase(s: Synth) -> Wave:
    """Three drums, and a chord that climbs to a worse one."""
    drums = s.beat(0.24, (0.7, 0.8, 1), lambda: overdriven(s.thud(0.45, s.near(58)), 2))
    gong = 0.5 * s.ring(2.0, note(-17), BELL)
    return arrange(
        [
            (0, drums),
            (0.48, _horns(s, 0.6, -24, -17)),
            (1, _horns(s, 1.4, -23, -17, -11)),
            (1, gong),
        ]
    )


def pick_up(s: Synth) -> Wave:
    return arrange([(0, 0.6 * rustle(s, 0.12, 800)), (0.08, s.ring(0.07, s.near(680), WOOD))])


def shoot(s: Synth) -> Wave:
    return arrange([(0, s.ring(0.22, s.near(165), STRING)), (0.03, 0.5 * swish(s, 0.24, 3800))])


def shop_bell(s: Synth) -> Wave:
    return s.beat(0.12, (1, 0.6, 0.75, 0.3), lambda: s.ring(0.7, s.near(1760, 0.003), BELL))


def shout(s: Synth) -> Wave:
    return overdriven(s.throat(0.5, (190, 270, 250, 170), "eaai", breath=0.15, rasp=0.25), 2)


def shove(s: Synth) -> Wave:
    """A shoulder, and then heels that drag."""
    heels = shaped(mix(s.grit(0.4, 700, 500, 2600), 0.5 * s.air(0.4, 300, 1200)), 0, 1, 0.7, 0)
    return arrange(
        [(0, s.thud(0.18, s.near(95))), (0.1, 0.6 * heels), (0.48, 0.5 * s.thud(0.1, 130))]
    )


def slay(s: Synth) -> Wave:
    gasp = s.throat(0.32, (150, 90, 50), "aou", size=1.3, breath=0.5, rasp=0.8)
    return arrange([(0, 0.6 * gasp), (0.27, s.thud(0.28, 72)), (0.42, 0.4 * s.thud(0.16, 90))])


def spell(s: Synth) -> Wave:
    rush = shaped(s.rush(0.45, (600, 1400, 4200), 220), 0, 1, 0)
    return mix(0.6 * rush, s.tune(0.045, (12, 15, 19, 22, 26, 31), 0.45, GLASS))


def splash(s: Synth) -> Wave:
    drops = s.scatter(0.4, 9, lambda: s.bubble(0.05, s.between(500, 1500)))
    return mix(s.puff(0.45, 600, 5000, attack=0.03), 0.4 * drops, 0.6 * s.bubble(0.12, 170))


def step(s: Synth) -> Wave:
    heel = mix(s.thud(0.1, s.near(105, 0.15)), 0.25 * s.puff(0.05, 500, s.near(2000, 0.3)))
    return arrange([(0, heel), (s.near(0.05, 0.3), 0.22 * struck(s.grit(0.12, 600, 900, 4000)))])


def step_on_bones(s: Synth) -> Wave:
    snaps = s.scatter(0.24, 6, lambda: s.ring(0.05, s.between(600, 1400), BONE))
    return mix(0.4 * s.thud(0.08, s.near(120)), snaps)


def step_on_carpet(s: Synth) -> Wave:
    return shaped(s.air(0.2, 90, s.near(300)), 0, 0.5, 1, 0.4, 0)


def step_on_gravel(s: Synth) -> Wave:
    crunch = shaped(s.grit(0.3, 1100, 1400, s.near(6000)), 0.4, 1, 0.5, 0.8, 0.2, 0)
    return mix(0.3 * s.thud(0.08, s.near(110)), crunch)


def step_on_moss(s: Synth) -> Wave:
    squash = shaped(s.rush(0.22, (s.near(500), 900), 160), 0, 1, 0.4, 0)
    return mix(squash, 0.4 * s.puff(0.08, 90, 300, attack=0.015))


def talent(s: Synth) -> Wave:
    """An anvil, answered by open fifths."""
    fifths = s.tune(0.16, (7, 14, 19), 1.2, BELL)
    return arrange(
        [
            (0, 0.7 * s.ring(0.4, note(12), IRON)),
            (0.2, fifths),
            (0.2, 0.4 * _horns(s, 1.1, -12, -5)),
        ]
    )


def teleport(s: Synth) -> Wave:
    climb = mix(s.tone(0.8, (180, 320, 800, 2400), edge=0.3), s.rush(0.8, (300, 900, 5000), 200))
    return shaped(trembling(climb, (9, 34), 0.7), 0, 0.7, 1, 0.8, 0)


def trap(s: Synth) -> Wave:
    catch, thump = _latch(s, 1900), s.thud(0.2, 110)
    spring = mix(thump, trembling(s.ring(0.5, 330, IRON), 26, 0.8), s.puff(0.07, 1500, 8000))
    return arrange([(0, 0.6 * catch), (0.13, spring)])


def unlock(s: Synth) -> Wave:
    pins = [(0, 0.4 * _latch(s, 2100)), (0.08, 0.4 * _latch(s, 2400))]
    return arrange([*pins, (0.24, _latch(s, 1100))])


def victory(s: Synth) -> Wave:
    fanfare = ((0, 0.2, -5), (0.2, 0.2, 0), (0.4, 0.2, 4), (0.6, 0.5, 7), (1.1, 0.2, 4))
    call = [(start, _horns(s, length, pitch, pitch - 12)) for start, length, pitch in fanfare]
    bells = 0.4 * s.tune(0.12, (12, 16, 19, 24), 1.6, BELL)
    return arrange([*call, (1.3, 1.6 * _horns(s, 1.8, -12, -5, 4, 7, 12)), (1.3, bells)])


def wind_up(s: Synth) -> Wave:
    """A windlass: its pawl clicks ever faster and higher, and stops short of the release."""
    starts = (0, 0.15, 0.27, 0.37, 0.45, 0.51, 0.56, 0.6)
    pawl = arrange(
        (start, (0.5 + start) * s.ring(0.07, 620 + 1100 * start, WOOD)) for start in starts
    )
    return mix(pawl, 0.4 * shaped(s.tone(0.68, (147, 175, 311), edge=0.7), 0, 0.4, 0.7, 1, 0))
