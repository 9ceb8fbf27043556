"""The hero's hands and what they hold, baked apart so that the view can put any two together.

Every frame has the middle of the grip at a known place, with the handle upright.
"""

import json
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from PIL import Image, ImageColor

from arion.core.errors import ArionError
from arion.ui.render.hand_frames import HAND, HELD, SKINS, GripFrame
from tools.art.files import save
from tools.art.hands.anatomy import COVERINGS, POSES
from tools.art.hands.held import held_things
from tools.art.sculpt import Camera, Sculpture, bake
from tools.art.things.recipes import load_recipes

_HAND_SIDE, _HELD_SIDE = 448, 576  # pixels
_HIDES = {"scales": "scales", "fur": "fur"}  # by the pattern of a portrait's skin


def build(names: Sequence[str], root: Path) -> Iterator[Path]:
    """Bakes pictures by name, such as `gauntlets` or `sword`; or all."""
    bakers: dict[str, Callable[[], Image.Image]] = {
        **{f"hand_{name}": partial(_hand, name) for name in COVERINGS},
        **{name: partial(_held, sculpt) for name, sculpt in held_things().items()},
    }
    if unknown := [name for name in names if name not in bakers]:
        raise ArionError(f"No hand or held thing is called {unknown[0]!r}.")
    for name in names or bakers:
        yield save(bakers[name](), root / "hands" / name)
    (root / SKINS).write_text(_skins(), encoding="utf-8")


def _camera(frame: GripFrame) -> Camera:
    across, down = frame.grip
    window = ((0.5 - across) * frame.span, (down - 0.5) * frame.span, frame.span)
    return Camera(pitch=0, grounded=False, window=window, outline=0.55)


def _hand(covering: str) -> Image.Image:
    figures = [Sculpture() for _ in POSES]
    for figure, pose in zip(figures, POSES, strict=True):
        pose(figure, COVERINGS[covering])
    return bake(figures, _HAND_SIDE, _camera(HAND))


def _held(sculpt: Callable[[Sculpture], None]) -> Image.Image:
    sculpt(figure := Sculpture())
    return bake(figure, _HELD_SIDE, _camera(HELD))


def _skins() -> str:
    """Bare hands are baked pale, and the view dyes them to match the hero's portrait."""
    skins = {
        str(recipe.path): [_HIDES.get(skin.pattern, "skin"), ImageColor.getrgb(skin.colour)]
        for recipe in load_recipes()
        if recipe.path.parent.name == "portraits" and (skin := recipe.parameters.get("skin"))
    }
    lines = (f"{json.dumps(name)}: {json.dumps(skin)}" for name, skin in sorted(skins.items()))
    return "{\n" + ",\n".join(lines) + "\n}\n"
