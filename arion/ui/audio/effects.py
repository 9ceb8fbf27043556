"""The sound of each thing that can happen, and of the menus."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from arion.content.vocabulary import Cue
from arion.ui.audio.synth import BELL, GLASS, IRON, STRING, WOOD, Recipe, Synth, note
from arion.ui.audio.waves import Wave, arrange, mix, overdriven, shaped, struck, trembling

Click = Literal["move", "choose", "back", "refuse", "page"]

FAINT, SOFT, PLAIN, LOUD = 0.25, 0.5, 0.85, 1.3


class Effect(NamedTuple):
    level: float
    recipe: Recipe


def _swish(s: Synth, seconds: float, pitch: float) -> Wave:
    return shaped(s.rush(seconds, (pitch / 2, pitch, pitch / 3), pitch / 4), 0, 0.4, 1, 0.25, 0)


def _rustle(s: Synth, seconds: float, low: float) -> Wave:
    return shaped(
        mix(s.grit(seconds, 700, low, low * 4), 0.3 * s.air(seconds, low, low * 3)),
        0,
        1,
        0.3,
        0.8,
        0,
    )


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


def _step(s: Synth) -> Wave:
    heel = mix(s.thud(0.1, s.near(105, 0.15)), 0.25 * s.puff(0.05, 500, s.near(2000, 0.3)))
    return arrange([(0, heel), (s.near(0.05, 0.3), 0.22 * struck(s.grit(0.12, 600, 900, 4000)))])


def _hit(s: Synth) -> Wave:
    blow = mix(s.thud(0.16, s.near(150, 0.15)), 0.9 * s.puff(0.09, 700, 3800))
    return arrange([(0, 0.25 * _swish(s, 0.07, 2200)), (0.05, overdriven(blow, 2))])


def _critical(s: Synth) -> Wave:
    crunch = mix(s.thud(0.35, 85), struck(s.grit(0.3, 500, 600, 4500)))
    return mix(overdriven(crunch, 4), 0.5 * s.ring(0.6, s.near(1500), IRON))


def _hurt(s: Synth) -> Wave:
    grunt = s.throat(0.2, (s.near(190), 125), "aou", breath=0.3, rasp=0.4)
    return arrange([(0, overdriven(s.thud(0.2, s.near(80)), 3)), (0.04, 0.7 * grunt)])


def _slay(s: Synth) -> Wave:
    gasp = s.throat(0.32, (150, 90, 50), "aou", size=1.3, breath=0.5, rasp=0.8)
    return arrange([(0, 0.6 * gasp), (0.27, s.thud(0.28, 72)), (0.42, 0.4 * s.thud(0.16, 90))])


def _death(s: Synth) -> Wave:
    knell = s.beat(1.1, (1, 0.7), lambda: s.ring(2.4, note(-12), BELL))
    return mix(knell, s.thud(0.7, 50), 0.3 * _horns(s, 2.6, -24, -17, -9))


def _victory(s: Synth) -> Wave:
    fanfare = ((0, 0.2, -5), (0.2, 0.2, 0), (0.4, 0.2, 4), (0.6, 0.5, 7), (1.1, 0.2, 4))
    call = [(start, _horns(s, length, pitch, pitch - 12)) for start, length, pitch in fanfare]
    bells = 0.4 * s.tune(0.12, (12, 16, 19, 24), 1.6, BELL)
    return arrange([*call, (1.3, 1.6 * _horns(s, 1.8, -12, -5, 4, 7, 12)), (1.3, bells)])


def _lightning(s: Synth) -> Wave:
    arc = struck(s.tone(0.3, (130, 70), edge=0.97, jitter=0.5))
    crack = overdriven(mix(s.puff(0.25, 1200, 9000), arc), 4)
    return mix(crack, 0.7 * s.puff(1.0, 50, 320, attack=0.12))


def _splash(s: Synth) -> Wave:
    drops = s.scatter(0.4, 9, lambda: s.bubble(0.05, s.between(500, 1500)))
    return mix(s.puff(0.45, 600, 5000, attack=0.03), 0.4 * drops, 0.6 * s.bubble(0.12, 170))


def _teleport(s: Synth) -> Wave:
    climb = mix(s.tone(0.8, (180, 320, 800, 2400), edge=0.3), s.rush(0.8, (300, 900, 5000), 200))
    return shaped(trembling(climb, (9, 34), 0.7), 0, 0.7, 1, 0.8, 0)


def _curse(s: Synth) -> Wave:
    choir = [
        s.throat(1.1, (note(n), note(n - 2)), "oau", size=1.3, breath=0.3) for n in (-19, -13, -12)
    ]
    return shaped(mix(*choir), 0.2, 0.5, 1, 0.8)


EFFECTS: Mapping[Cue, Effect] = {
    "acid": Effect(
        PLAIN,
        lambda s: mix(
            s.puff(0.8, 3500, 9000, 0.05),
            0.3 * s.scatter(0.5, 14, lambda: s.bubble(0.03, s.between(900, 2400))),
        ),
    ),
    "affliction": Effect(
        PLAIN,
        lambda s: shaped(
            mix(*(s.tone(0.7, (hz, hz * 0.66), edge=0.4, vibrato=0.05) for hz in (392, 415))),
            0,
            1,
            0.7,
            0.4,
            0,
        ),
    ),
    "bash": Effect(
        LOUD,
        lambda s: arrange([(0, overdriven(_timber(s, 0.4, 84), 3)), (0.09, 0.25 * _latch(s, 620))]),
    ),
    "bump": Effect(SOFT, lambda s: s.thud(0.2, s.near(68))),
    "chest": Effect(
        PLAIN,
        lambda s: arrange(
            [
                (0, _latch(s, 950)),
                (0.1, 0.6 * s.creak(0.35, (90, 170), 760)),
                (0.46, 0.7 * _timber(s, 0.14, 170)),
            ]
        ),
    ),
    "coins": Effect(
        SOFT, lambda s: s.scatter(0.26, 7, lambda: s.ring(0.2, s.between(2700, 4300), IRON))
    ),
    "cold": Effect(
        PLAIN,
        lambda s: mix(
            shaped(s.rush(0.8, (4200, 2000), 260), 0, 1, 0.5, 0),
            0.5 * s.scatter(0.5, 10, lambda: s.ring(0.2, s.between(2200, 5000), GLASS)),
        ),
    ),
    "critical": Effect(LOUD, _critical),
    "curse": Effect(PLAIN, _curse),
    "death": Effect(LOUD, _death),
    "dig": Effect(
        PLAIN,
        lambda s: arrange(
            [
                (0, mix(s.ring(0.13, s.near(1750), IRON), s.thud(0.1, 140))),
                (0.07, 0.5 * struck(s.grit(0.55, 140, 350, 2400))),
            ]
        ),
    ),
    "discover": Effect(SOFT, lambda s: s.tune(0.11, (14, 19, 26), 0.7, GLASS)),
    "door_break": Effect(
        LOUD,
        lambda s: mix(
            overdriven(_timber(s, 0.4, 70), 3),
            struck(s.grit(0.4, 400, 900, 5000)),
            _debris(s, 0.9, 520),
        ),
    ),
    "door_close": Effect(
        PLAIN,
        lambda s: arrange(
            [
                (0, 0.25 * s.creak(0.18, (80, 50), 430)),
                (0.17, _timber(s, 0.28, 95)),
                (0.23, 0.4 * _latch(s, 800)),
            ]
        ),
    ),
    "door_open": Effect(
        SOFT,
        lambda s: arrange(
            [
                (0, 0.7 * _latch(s, 700)),
                (0.06, s.creak(0.55, (38, s.near(95), 70, 125), s.near(450))),
            ]
        ),
    ),
    "drink": Effect(
        SOFT,
        lambda s: s.beat(
            0.21,
            (0.8, 1, 0.8),
            lambda: mix(s.bubble(0.16, s.near(230)), 0.2 * s.puff(0.06, 400, 1400, 0.02)),
        ),
    ),
    "drop": Effect(SOFT, lambda s: s.beat(0.1, (1, 0.35), lambda: _timber(s, 0.09, 185))),
    "eat": Effect(
        SOFT,
        lambda s: s.beat(0.22, (1, 0.7, 0.5), lambda: struck(s.grit(0.17, 700, 500, 3000), 0.015)),
    ),
    "encounter": Effect(PLAIN, lambda s: mix(s.thud(0.5, 62), _horns(s, 0.6, -24, -12, -11))),
    "equip": Effect(
        SOFT,
        lambda s: arrange(
            [(0, 0.6 * _rustle(s, 0.18, 600)), (0.15, s.ring(0.2, s.near(1350), IRON))]
        ),
    ),
    "fire": Effect(
        LOUD,
        lambda s: mix(
            shaped(s.rush(0.8, (180, 900, 420, 200), 330), 0, 1, 0.7, 0.3, 0),
            0.5 * s.grit(0.8, 45, 1200, 7000),
        ),
    ),
    "heal": Effect(
        SOFT,
        lambda s: arrange(
            (0.09 * i, shaped(s.tone(0.7, note(n), edge=0.1, vibrato=0.004), 0, 1, 0.5, 0.2, 0))
            for i, n in enumerate((4, 7, 12, 16))
        ),
    ),
    "hit": Effect(PLAIN, _hit),
    "hurt": Effect(LOUD, _hurt),
    "ladder": Effect(
        SOFT,
        lambda s: s.beat(
            0.2,
            (1, 0.8, 0.6, 0.4),
            lambda: mix(_timber(s, 0.12, 150), 0.2 * s.creak(0.14, 70, 600)),
        ),
    ),
    "level_up": Effect(
        PLAIN,
        lambda s: arrange(
            [
                (0, s.tune(0.1, (0, 4, 7, 12, 16, 19), 1.1, STRING)),
                (0.5, 0.6 * _horns(s, 0.9, 0, 7, 12)),
            ]
        ),
    ),
    "lever": Effect(
        PLAIN,
        lambda s: arrange(
            [
                (0, s.beat(0.05, (0.4, 0.5, 0.5, 0.6), lambda: _latch(s, 560))),
                (0.25, mix(s.thud(0.25, 90), s.ring(0.3, 260, IRON))),
            ]
        ),
    ),
    "lightning": Effect(LOUD, _lightning),
    "locked": Effect(
        SOFT,
        lambda s: s.beat(0.11, (1, 0.6, 0.9), lambda: mix(_latch(s, 480), 0.4 * s.thud(0.06, 150))),
    ),
    "miss": Effect(SOFT, lambda s: _swish(s, 0.22, s.near(1500, 0.2))),
    "parry": Effect(
        PLAIN, lambda s: mix(s.ring(0.5, s.near(1080), IRON), 0.8 * s.puff(0.04, 2000, 9000))
    ),
    "pick_up": Effect(
        SOFT,
        lambda s: arrange(
            [(0, 0.6 * _rustle(s, 0.12, 800)), (0.08, s.ring(0.07, s.near(680), WOOD))]
        ),
    ),
    "scroll": Effect(SOFT, lambda s: _rustle(s, 0.5, 1900)),
    "shoot": Effect(
        PLAIN,
        lambda s: arrange(
            [(0, s.ring(0.22, s.near(165), STRING)), (0.03, 0.5 * _swish(s, 0.24, 3800))]
        ),
    ),
    "shop_bell": Effect(
        SOFT,
        lambda s: s.beat(0.12, (1, 0.6, 0.75, 0.3), lambda: s.ring(0.7, s.near(1760, 0.003), BELL)),
    ),
    "shout": Effect(
        LOUD,
        lambda s: overdriven(
            s.throat(0.5, (190, 270, 250, 170), "eaai", breath=0.15, rasp=0.25), 2
        ),
    ),
    "slay": Effect(PLAIN, _slay),
    "spell": Effect(
        PLAIN,
        lambda s: mix(
            0.6 * shaped(s.rush(0.45, (600, 1400, 4200), 220), 0, 1, 0),
            s.tune(0.045, (12, 15, 19, 22, 26, 31), 0.45, GLASS),
        ),
    ),
    "splash": Effect(SOFT, _splash),
    "step": Effect(FAINT, _step),
    "teleport": Effect(PLAIN, _teleport),
    "trap": Effect(
        LOUD,
        lambda s: arrange(
            [
                (0, 0.6 * _latch(s, 1900)),
                (
                    0.13,
                    mix(
                        s.thud(0.2, 110),
                        trembling(s.ring(0.5, 330, IRON), 26, 0.8),
                        s.puff(0.07, 1500, 8000),
                    ),
                ),
            ]
        ),
    ),
    "unlock": Effect(
        SOFT,
        lambda s: arrange(
            [(0, 0.4 * _latch(s, 2100)), (0.08, 0.4 * _latch(s, 2400)), (0.24, _latch(s, 1100))]
        ),
    ),
    "victory": Effect(LOUD, _victory),
}

CLICKS: Mapping[Click, Effect] = {
    "move": Effect(FAINT / 2, lambda s: s.ring(0.04, 900, WOOD)),
    "choose": Effect(FAINT, lambda s: s.tune(0.05, (7, 12), 0.16, STRING)),
    "back": Effect(FAINT, lambda s: s.tune(0.05, (0, -5), 0.13, STRING)),
    "refuse": Effect(FAINT, lambda s: s.beat(0.09, (1, 0.8), lambda: s.ring(0.08, 170, WOOD))),
    "page": Effect(FAINT, lambda s: _rustle(s, 0.16, 1400)),
}
