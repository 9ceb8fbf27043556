"""A whole head: a face or muzzle, and whatever grows on it or is worn on it."""

from collections.abc import Callable
from functools import partial

from tools.art.creatures.anatomy.faces import FACES, face, shadow_face, skull
from tools.art.creatures.anatomy.hearing import howler, mouths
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
        "great helm": partial(_great_helm, f),
    }
    kind, first = f.look.head or usual, len(f.strokes)
    choose(kinds, kind, "head")()
    if f.view == "back" and min(f.skin.opacity, f.metal.opacity) < 1:
        # A face that showed through the back of a ghost's head would seem to look this way.
        kept = (f.skin, f.metal, VOID) if kind == "shadow" else (f.skin, f.metal)
        f.strokes[first:] = [stroke for stroke in f.strokes[first:] if stroke.material in kept]
    for feature, add in ORNAMENTS.items():
        if f.has(feature):
            add(f)


def _great_helm(f: Figure) -> None:
    f.limb([(0, 0.35, 0, 0.88), (0, -0.45, 0.08, 0.8)], f.metal)
    f.limb([(0, 1.15, 0.1, 0.1), (0, 0.7, 0.76, 0.1), (0, -0.9, 0.9, 0.12)], f.metal, 0.25)
    for _ in f.mirrored():
        with f.carving():
            f.box((0.42, 0.14, 0.8), (0.35, 0.1, 0.4), VOID, turn=(0, 0, 12))
            for x in (0.25, 0.45):
                f.box((x, -0.48, 0.8), (0.04, 0.2, 0.3), VOID)
        f.glint((0.36, 0.13, 0.62), (0.19, 0.075, 0.1), turn=(0, 0, 12))
