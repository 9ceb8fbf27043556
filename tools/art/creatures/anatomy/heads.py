"""A whole head: a face or muzzle, and whatever grows on it or is worn on it."""

from collections.abc import Callable
from functools import partial

from tools.art.creatures.anatomy.faces import FACES, face, shadow_face, skull
from tools.art.creatures.anatomy.hearing import howler, mouths
from tools.art.creatures.anatomy.markings import mark_head
from tools.art.creatures.anatomy.muzzles import MUZZLES, beak, frog, insect, muzzle, spider
from tools.art.creatures.anatomy.ornaments import ORNAMENTS
from tools.art.creatures.figure import Figure
from tools.art.creatures.look import choose
from tools.art.sculpt.material import BONE, VOID


def head(f: Figure, usual: str, gape: float | None = None) -> None:
    """The head that the look names, or else the plan's usual one."""
    gape = f.posed(0.3, 1.0, 1.4) if gape is None else gape
    with f.as_head():
        _head(f, usual, 0 if f.asleep else 0.8 if f.flinching else gape)


def _head(f: Figure, usual: str, gape: float) -> None:
    kinds: dict[str, Callable[[], None]] = {
        **{name: partial(face, f, shape, gape) for name, shape in FACES.items()},
        **{name: partial(muzzle, f, shape, gape) for name, shape in MUZZLES.items()},
        "skull": partial(skull, f, f.skin if f.skin.opacity < 1 else BONE, gape),
        "frog": partial(frog, f, gape),
        "insect": partial(insect, f, gape),
        "spider": partial(spider, f, gape),
        "blank": partial(f.ball, (0, 0, 0.1), (0.7, 1.15, 0.8), f.skin, 0.2),
        "beak": partial(beak, f, gape),
        "howler": partial(howler, f, gape),
        "mouths": partial(mouths, f, gape),
        "shadow": partial(shadow_face, f),
        "sack": partial(_sack, f, gape),
        "great helm": partial(_great_helm, f),
    }
    kind, first = f.look.head or usual, len(f.strokes)
    choose(kinds, kind, "head")()
    if f.view == "back" and min(f.skin.opacity, f.metal.opacity) < 1:
        # A face that showed through the back of a ghost's head would seem to look this way.
        kept = (f.skin, f.metal, VOID) if kind == "shadow" else (f.skin, f.metal)
        f.strokes[first:] = [stroke for stroke in f.strokes[first:] if stroke.material in kept]
    mark_head(f)
    for feature, add in ORNAMENTS.items():
        if f.has(feature):
            add(f)


def _sack(f: Figure, gape: float) -> None:
    """Tied at the neck, with holes for eyes and a mouth that is stitched across."""
    f.limb([(0, 0.1, 0, 0.95), (0, -0.4, 0.05, 0.8), (0, -1.1, 0, 0.35)], f.skin)
    for _ in f.mirrored():
        with f.carving():
            f.ball((0.38, 0.12, 0.9), (0.27, 0.22, 0.3), VOID, turn=(0, 0, 25))
            f.ball((0.2, -0.5, 0.8), (0.42, 0.07 + gape * 0.12, 0.3), VOID, turn=(20, 0, 16))
        f.glint((0.36, 0.1, 0.68), 0.11)
        for x, y, z in ((0.1, -0.53, 0.85), (0.3, -0.48, 0.8), (0.5, -0.42, 0.7)):
            f.limb([(x, y - 0.18, z - 0.04, 0.035), (x, y + 0.18, z, 0.035)], f.hair)


def _great_helm(f: Figure) -> None:
    f.limb([(0, 0.35, 0, 0.88), (0, -0.45, 0.08, 0.8)], f.metal)
    f.limb([(0, 1.15, 0.1, 0.1), (0, 0.7, 0.76, 0.1), (0, -0.9, 0.9, 0.12)], f.metal, 0.25)
    for _ in f.mirrored():
        with f.carving():
            f.box((0.42, 0.14, 0.8), (0.35, 0.1, 0.4), VOID, turn=(0, 0, 12))
            for x in (0.25, 0.45):
                f.box((x, -0.48, 0.8), (0.04, 0.2, 0.3), VOID)
        f.glint((0.36, 0.13, 0.62), (0.19, 0.075, 0.1), turn=(0, 0, 12))
