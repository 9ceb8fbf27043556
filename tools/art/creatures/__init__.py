"""The monsters' pictures: an idle frame and an attack frame for each look."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from PIL import Image

from arion.core.errors import ContentError
from tools.art.creatures.figure import Figure
from tools.art.creatures.look import Look, choose, load_looks
from tools.art.creatures.plans import PLANS
from tools.art.sculpt import Camera, bake
from tools.art.sculpt.palette import indexed

FRAME = 256
BOSS_FRAME = 384
MARGIN = 0.025
GLOOM = 0.5


def build(names: Sequence[str], root: Path) -> Iterator[Path]:
    looks = load_looks()
    chosen = {name: choose(looks, name, "monster") for name in names} or looks
    for name, look in chosen.items():
        path = root / "monsters" / f"{name}.png"
        path.parent.mkdir(parents=True, exist_ok=True)
        indexed(picture(name, look, BOSS_FRAME if look.boss else FRAME)).save(path, optimize=True)
        yield path


def picture(name: str, look: Look, size: int) -> Image.Image:
    poses = [sculpt(name, look, attacking) for attacking in (False, True)]
    camera = Camera(poses[0].yaw, PLANS[look.plan].pitch, margin=MARGIN, gloom=GLOOM)
    return bake(poses, size, camera)


def sculpt(name: str, look: Look, attacking: bool) -> Figure:
    try:
        plan = choose(PLANS, look.plan, "plan")
        figure = Figure(name, look, attacking, plan.yaw if look.yaw is None else look.yaw)
        plan.sculpt(figure)
    except ContentError as error:
        raise ContentError(f"{name}: {error}") from error
    # Some features, such as breath, show in the attack alone.
    if attacking and figure.unused_features:
        unused = ", ".join(sorted(figure.unused_features))
        raise ContentError(f"{name}: the {look.plan} plan makes no use of: {unused}")
    return figure
