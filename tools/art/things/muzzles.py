"""The heads of folk who have snouts, in the same space as a human's. `face.jaw` is the breadth."""

from tools.art.sculpt import Material, Sculpture
from tools.art.things.face import Features, eye
from tools.art.things.materials import BONE, VOID, darker, shaded

_SPOTS = ((2, 7, 4), (5, 5.4, 3), (6.4, -1.6, 2.6), (5.6, -4.6, 3.4), (6.6, 2.4, 0), (6, -4, 0))


def bull_head(s: Sculpture, face: Features, hide: Material, horn: float) -> None:
    """A minotaur's. Its muzzle is as broad as `face.jaw`, and `horn` scales its horns."""
    broad = face.jaw
    muzzle = Material(shaded(hide.colour, 0.5), "#3c302e", bump=0.3, gloss=0.4)
    s.ball((0, 1.5, -0.5), (6.6 * face.width, 6.6, 7.4), hide)
    s.limb([(0, 1, 3, 4.4), (0, -5.6, 9, 3 * broad)], hide, 1.5)
    s.limb([(0, -5, 0, 4.2), (0, -9.4, 8.6, 2.1 * broad)], hide, 0.6)
    s.box((0, -6.3, 10.4), (3.4 * broad, 2.2, 2.3), muzzle, 0.9, (0, 18, 0), 1.9)
    horn_stuff = Material(
        "#cbbd9c", "#7c6a50", mottle=0.35, pattern="rings", size=0.9, bump=0.3, gloss=0.4
    )
    for side in s.mirrored():
        s.ball((4.2, -3.2, 1.6), (2.4, 4, 3.6), hide, 1.2)
        with s.carving():
            s.ball((1.8 * broad, -5.7, 12.5), (0.65, 1.1, 1.1), VOID, 0.35, (0, 0, -32))
            s.curve(
                [
                    (0, -8.6, 11.6, 0.22),
                    (2.4 * broad, -8.5, 10.3, 0.25),
                    (3.3 * broad, -7.7, 7, 0.2),
                ],
                VOID,
            )
            s.ball((4.4, 0.6, 6.3), (1.9, 1.3, 1.7), darker(hide), 0.6)
        with s.at((4.1, 0.6, 4.7), (22, 0, 14), 1.1):
            eye(s, face, darker(hide), glance=-0.3 - 0.25 * side)
        s.curve(
            [(2, 1.6, 6.5, 0.8), (4.2, 2.5, 5.7, 0.9 * face.brow), (6, 2.3, 3.2, 0.7)], hide, 0.5
        )
        s.ball((8.6, 0.6, -1.4), (3.2, 1.6, 0.9), hide, 0.5, (0, 0, -18))
        with s.carving():
            s.ball((9, 0.4, -0.6), (2.2, 0.9, 0.8), muzzle, 0.2, (0, 0, -18))
        with s.at((4.8, 5, 0), scale=horn):
            s.curve(
                [(0, 0, 0, 1.9), (4.4, 0.9, 0.4, 1.6), (7.4, 3.6, 2, 1.05), (6.6, 8, 3.4, 0.1)],
                horn_stuff,
            )


def hyena_head(s: Sculpture, face: Features, fur: Material) -> None:
    broad, dark = face.jaw, darker(fur, 0.4)
    s.ball((0, 1.2, -0.5), (6.7 * face.width, 6.8, 7.4), fur)
    s.limb([(0, -0.4, 3.5, 4), (0, -3.4, 11.4, 2.3 * broad)], fur, 1.5)
    s.limb([(0, -5.4, 1, 3.8), (0, -7.4, 10.4, 1.5 * broad)], fur, 0.4)
    for _ in s.mirrored():
        s.ball((4.2, -3.2, 1.4), (2.8, 3.6, 3.8), fur, 1.2)
        with s.painting():
            s.ball((0, -4.6, 12.6), (4.4, 5, 4.4), dark)
            for spot in _SPOTS:
                s.ball(spot, 1.1, dark)
        with s.at((5.9 * face.width, 7.4, -1), (18, 0, -24)):
            s.ball((0, 0.6, 0), (2.7, 4, 1.2), fur, 0.6)
            with s.carving():
                s.ball((0, 0.9, 1), (1.9, 3, 1.1), dark, 0.2)
    s.ball((0, -2.5, 13.1), (1.6 * broad, 1.1, 1.1), Material("#181214", gloss=0.6), 0.2)
    _grin(s, (0, -5.9, 12.6), (3.9 * broad, -4.6, 5), teeth=1.5)
    _eyes(s, face, fur, (3.5, 1.2, 5.2), turn=16)


def lizard_head(s: Sculpture, face: Features, scales: Material, frill: Material) -> None:
    _reptile(s, face, scales, reach=12.4)
    for _ in s.mirrored():
        fan = [(10.4, 5.4, -3), (12, 0.4, -3), (11.2, -4.4, -2.6), (8.4, -8.4, -2)]
        s.plate([(4.5, 3, -1.6), *fan, (4, -5, -1)], frill, 0.3)
        for x, y, z in fan:
            s.limb([(5, y * 0.4, -1, 0.6), (x * 1.08, y * 1.1, z, 0.12)], darker(scales, 0.8))
    for y, z, height in ((5.4, 4.4, 2), (6.8, 1.8, 3.8), (7, -1.2, 4.6), (6, -4.2, 4.4)):
        s.limb([(0, y, z, 1.1), (0, y + height, z - height * 0.4, 0.12)], frill, 0.3)


def kobold_head(s: Sculpture, face: Features, scales: Material) -> None:
    _reptile(s, face, scales, reach=10)
    s.limb([(0, -1.4, 9.6, 0.7), (0, 0.9, 10.2, 0.1)], BONE)
    for _ in s.mirrored():
        s.curve([(3.2, 5.6, 1, 1.3), (4.6, 9, -0.6, 0.95), (4.8, 12.2, -3.4, 0.1)], BONE)
        s.plate(
            [(5, 2.6, -1), (11.6, 4.4, -3), (9.4, -0.6, -2.2), (5, -2.4, -1)], darker(scales), 0.4
        )
        s.limb([(5, 2.6, -1, 0.7), (11.8, 4.5, -3, 0.15)], scales, 0.3)


def _reptile(s: Sculpture, face: Features, scales: Material, reach: float) -> None:
    broad = face.jaw
    s.ball((0, 0.8, -0.5), (6.1 * face.width, 6.4, 7.4), scales)
    for _ in s.mirrored():
        s.limb([(2, -1.2, 3, 3.6), (0.9 * broad, -3.1, reach, 1.8 * broad)], scales, 1.2)
    for _ in s.mirrored():
        s.limb(
            [(1.8, -5.4, 1, 3.4), (0.7 * broad, -6, reach - 0.6, 1.3 * broad)],
            darker(scales, 1.3),
            0.3,
        )
    for _ in s.mirrored():
        with s.carving():
            s.ball((1.2 * broad, -2.2, reach + 1.4 * broad), (0.35, 0.4, 0.7), VOID, 0.15)
    _grin(s, (0, -4.9, reach + 1), (5, -3.7, 3.6), teeth=0.9)
    _eyes(s, face, scales, (3.7, 1.9, 4.9), turn=22)


def _grin(
    s: Sculpture, front: tuple[float, float, float], back: tuple[float, float, float], teeth: float
) -> None:
    (_, y, z), (width, back_y, back_z) = front, back
    bend = (width * 0.56, y + 0.1, z - 2)
    for _ in s.mirrored():
        with s.carving():
            s.curve([(*front, 0.4), (*bend, 0.45), (*back, 0.25)], VOID)
        for share in (0, 0.25, 0.5):
            x, depth = bend[0] + (width - bend[0]) * share, bend[2] + (back_z - bend[2]) * share
            root = y + 0.5 + (back_y - y) * share
            s.limb([(x, root, depth, 0.38), (x + 0.1, root - teeth - 0.3, depth, 0.06)], BONE)


def _eyes(
    s: Sculpture, face: Features, hide: Material, at: tuple[float, float, float], turn: float
) -> None:
    x, y, z = at
    for side in s.mirrored():
        with s.carving():
            s.ball((x + 0.3, y, z + 1.7), (2, 1.4, 1.8), darker(hide), 0.6)
        with s.at(at, (turn, 0, 12), 1.25):
            eye(s, face, darker(hide), glance=-0.25 - 0.25 * side)
        ridge = 0.9 * face.brow
        s.curve(
            [(x - 2, y + 1, z + 1.8, 0.7), (x, y + 2, z + 1, ridge), (x + 2, y + 2, z - 1.6, 0.7)],
            hide,
            0.5,
        )
