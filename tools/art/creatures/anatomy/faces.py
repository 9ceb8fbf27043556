"""Faces of people and of things like them, about one unit in radius and facing +z."""

from collections.abc import Mapping
from dataclasses import dataclass

from tools.art.creatures.anatomy.details import GULLET, darker, eye, spike, teeth
from tools.art.creatures.figure import Figure
from tools.art.sculpt import Material
from tools.art.sculpt.material import IVORY, VOID


@dataclass(frozen=True)
class Face:
    jaw: float = 1.0
    brow: float = 0.11
    nose: float = 0.1  # how far it juts; a negative nose has rotted away
    ears: float = 0.0  # the length of their points
    fangs: float = 0.0
    tusks: float = 0.0
    crown: float = 0.85  # the height of the skull
    chin: float = 0.86  # how far down it comes
    cheeks: float = 0.48  # how far out the bones stand


FACES: Mapping[str, Face] = {
    "human": Face(jaw=0.95, brow=0.085, nose=0.06, chin=0.8, cheeks=0.42),
    "child": Face(jaw=0.9, brow=0.03, nose=0.0, crown=0.9, chin=0.68, cheeks=0.3),
    "fair": Face(jaw=0.85, brow=0.06, nose=0.04, chin=0.76, cheeks=0.38),
    "elf": Face(jaw=0.85, brow=0.09, nose=0.06, ears=0.7),
    "hag": Face(jaw=0.85, brow=0.13, nose=0.5, ears=0.3, fangs=0.15),
    "vampire": Face(jaw=0.88, nose=0.1, ears=0.5, fangs=0.36),
    "goblin": Face(jaw=1.05, brow=0.14, nose=0.45, ears=1.4, fangs=0.25, crown=0.72),
    "orc": Face(jaw=1.3, brow=0.18, nose=0.0, ears=0.6, fangs=0.15, tusks=0.6, crown=0.72),
    "troll": Face(jaw=1.3, brow=0.2, nose=0.55, ears=0.9, fangs=0.25, tusks=0.85, crown=0.62),
    "ogre": Face(jaw=1.45, brow=0.21, nose=0.12, fangs=0.12, tusks=0.35, crown=0.62),
    "corpse": Face(jaw=0.9, brow=0.12, nose=-1, fangs=0.16),
    "ghoul": Face(jaw=1.0, brow=0.15, nose=-1, ears=0.8, fangs=0.36),
    "demon": Face(jaw=1.15, brow=0.2, nose=-1, ears=0.9, fangs=0.4, tusks=0.35, crown=0.72),
}


def face(f: Figure, shape: Face, gape: float) -> None:
    skin, jaw = f.skin, shape.jaw
    drop = gape + 1.1 if f.has("scream") else gape * (1 if shape.fangs else 0.45)
    f.ball((0, 0.22, 0), (0.78, shape.crown, 0.9), skin, 0.15)
    f.ball((0, -0.32, 0.3), (0.56 * jaw, 0.5, 0.6), skin, 0.2)
    for _ in f.mirrored():
        chin = (0.14 * jaw, -shape.chin - drop * 0.5, 0.5 + 0.14 * jaw, 0.19)
        f.limb(
            [(0.5 * jaw, -0.2, 0, 0.2), (0.46 * jaw, 0.26 - shape.chin - drop / 4, 0.2, 0.2), chin],
            skin,
            0.2,
        )
        f.ball((shape.cheeks, -0.16, 0.56), (0.22, 0.15, 0.24), skin, 0.12)
    _mouth(f, shape, drop)
    for _ in f.mirrored():
        if not f.has("eyeless"):
            eye(f, (0.33, 0.08, 0.76), 0.165 if f.eyes.glow else 0.14, 20 if shape.fangs else 4)
        brow = [(0.1, 0.2, 0.85, shape.brow * 0.85), (0.58, 0.37, 0.6, shape.brow)]
        f.limb(brow, skin, 0.06)
        f.ball((0.78, -0.02, 0), (0.1, 0.24, 0.16), skin, turn=(-30, 0, 0))
        if shape.ears:
            tip = (0.8 + shape.ears, 0.2 + shape.ears * 0.45, -0.3)
            f.plate([(0.7, 0.3, 0), (0.7, -0.28, 0.1), (1.05, -0.12, -0.05), tip], skin, 0.16, 0.1)
    if shape.nose < 0:
        _nose_hole(f, 0.9)
    else:
        tip = (0, -0.22 - shape.nose * 0.35, 0.93 + shape.nose)
        f.limb([(0, 0.12, 0.84, 0.07), (*tip, 0.115)], skin, 0.06)
        f.ball((0, -0.27, 0.88), (0.2 * jaw, 0.1, 0.13), skin, 0.05)


def _mouth(f: Figure, shape: Face, drop: float) -> None:
    wide = (0.4 if shape.fangs else 0.27) * shape.jaw
    tall = (0.08 if shape.fangs else 0.03) + drop * 0.26
    with f.carving():
        f.ball((0, -0.52 - tall, 0.8), (wide, tall, 0.45), GULLET, 0.04)
    lower = -0.58 - tall * 2
    for _ in f.mirrored():
        if shape.fangs:
            teeth(f, [(0.07, -0.5, 0.83, 0.06), (wide * 0.8, -0.52, 0.7, 0.055)], 3, (0, -0.2, 0))
            teeth(f, [(0.08, lower, 0.76, 0.055), (wide * 0.6, lower, 0.68, 0.05)], 2, (0, 0.2, 0))
            spike(f, (wide * 0.55, -0.5, 0.8), (0, -shape.fangs - 0.05, 0.04), 0.075, IVORY)
        if shape.tusks:
            reach = (0.2 * shape.tusks, shape.tusks, 0.4)
            spike(f, (wide * 0.8, lower, 0.7), reach, 0.115, IVORY, (0, 0, -0.12))


def _nose_hole(f: Figure, front: float) -> None:
    with f.carving():
        for _ in f.mirrored():
            f.ball((0.06, -0.24, front), (0.07, 0.15, 0.25), VOID, turn=(0, 0, 18))


def skull(f: Figure, bone: Material, gape: float) -> None:
    f.ball((0, 0.28, 0), (0.78, 0.76, 0.92), bone)
    f.ball((0, -0.3, 0.46), (0.42, 0.34, 0.44), bone, 0.2)
    for _ in f.mirrored():
        f.limb([(0.3, -0.24, 0.7, 0.1), (0.6, -0.17, 0.5, 0.15), (0.7, -0.1, 0, 0.08)], bone, 0.08)
        with f.carving():
            f.ball((0.33, 0.04, 0.82), (0.26, 0.21, 0.42), VOID, 0.05, turn=(10, 0, 20))
            f.ball((0.92, 0.2, 0.35), (0.22, 0.3, 0.3), darker(bone, 0.8), 0.15)
        f.limb([(0.08, 0.17, 0.85, 0.07), (0.58, 0.36, 0.6, 0.1)], bone, 0.06)
        f.glint((0.32, 0.04, 0.6), 0.1)
        for x, z in ((0.065, 0.84), (0.19, 0.8), (0.3, 0.7), (0.37, 0.56)):
            f.limb([(x, -0.52, z, 0.06), (x, -0.7, z, 0.048)], IVORY)
    _nose_hole(f, 0.88)
    f.ball((0, -0.62, 0.2), (0.4, 0.25 + gape * 0.3, 0.35), VOID)
    if f.view == "back":  # or the dark of the mouth would show, and look like a face
        f.ball((0, -0.5, -0.15), (0.55, 0.55, 0.5), bone, 0.2)
    with f.at((0, -0.3, 0), (0, 3 + gape * 34, 0)):
        for _ in f.mirrored():
            hinge = [(0.6, 0.1, 0, 0.08), (0.52, -0.45, 0.1, 0.11)]
            f.limb([*hinge, (0.25, -0.68, 0.66, 0.11), (0, -0.72, 0.77, 0.12)], bone)
            for x, z in ((0.06, 0.8), (0.18, 0.75), (0.28, 0.64)):
                f.limb([(x, -0.62, z, 0.055), (x, -0.48, z, 0.045)], IVORY)


def shadow_face(f: Figure) -> None:
    """Nothing but eyes in the dark."""
    f.ball((0, 0, 0), (0.75, 0.95, 0.7), VOID)
    for _ in f.mirrored():
        f.glint((0.3, 0.05, 0.64), (0.21, f.posed(0.085, 0.125), 0.1), turn=(15, 0, 22))
