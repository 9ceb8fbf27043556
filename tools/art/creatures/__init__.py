"""The monsters' pictures.

`monsters/ID` is the front: two square frames, idle and attacking. `monsters/ID_side` faces the
viewer's right and `monsters/ID_back` faces away. Each of those is one idle frame, with the front's
size, scale and ground line. A body too long for the frame from the side keeps its height and is
squeezed lengthwise; one too tall for it is made smaller. A plan that has no front, such as an
ooze, has no side or back either.

`monsters/ID_windup` is the front again, about to strike. Its one frame is `WIND_UP_SPAN` times as
large, to leave room for what is raised, and is to be drawn larger by as much. A boss already fills
the view, so it takes the room only sideways.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from typing import Literal

from PIL import Image

from arion.core.errors import ContentError
from tools.art.creatures.figure import Figure, Moment, View
from tools.art.creatures.look import Look, choose, load_looks
from tools.art.creatures.plans import PLANS
from tools.art.files import save
from tools.art.sculpt import GROUND_LINE, Camera, bake

FRAME = 256
BOSS_FRAME = 384
WIND_UP_SPAN = 1.25
MARGIN = 0.025
GLOOM = 0.5
TURNED_PITCH = 5  # a higher view is lowered towards this, or a long body would outgrow the frame

Shot = View | Literal["windup"]


def build(names: Sequence[str], root: Path) -> Iterator[Path]:
    """A name is a monster's, for all its pictures, or one such as `rat_side` for that alone."""
    looks = load_looks()
    every = {
        stem: (name, view)
        for name, look in looks.items()
        for stem, view in views(name, look).items()
    }
    for asked in names or looks:
        alone = asked in every and asked not in looks
        for stem in [asked] if alone else views(asked, choose(looks, asked, "monster")):
            name, view = every[stem]
            size = BOSS_FRAME if looks[name].boss else FRAME
            yield save(picture(name, looks[name], size, view), root / "monsters" / stem)


def views(name: str, look: Look) -> Mapping[str, Shot]:
    """A monster's pictures, by the names of their files."""
    fronts: dict[str, Shot] = {name: "front", f"{name}_windup": "windup"}
    if look.plan in PLANS and PLANS[look.plan].has_front:
        return {**fronts, f"{name}_side": "side", f"{name}_back": "back"}
    return fronts


def picture(name: str, look: Look, size: int, view: Shot = "front") -> Image.Image:
    poses = [sculpt(name, look, "idle"), sculpt(name, look, "attack")]
    camera = Camera(poses[0].yaw, PLANS[look.plan].pitch, margin=MARGIN, gloom=GLOOM)
    if view == "front":
        return bake(poses, size, camera)
    if view == "windup":
        return _bake_wind_up(min(camera.fits(poses)), sculpt(name, look, "windup"), size, camera)
    # A beast's head is turned to its right, so from behind its body turns the other way.
    yaw = PLANS[look.plan].side_yaw if view == "side" else 180 + abs(camera.yaw) * 0.7
    pitch = min(camera.pitch, max(TURNED_PITCH, camera.pitch * 2 / 3))
    turned = replace(camera, yaw=yaw, pitch=pitch)
    return _bake_at(min(camera.fits(poses)), sculpt(name, look, "idle", view), size, turned)


def _bake_wind_up(scale: float, figure: Figure, size: int, camera: Camera) -> Image.Image:
    by_width, by_height = camera.fits([figure])
    headroom = by_height / WIND_UP_SPAN if figure.look.boss else by_height
    scale = min(scale / WIND_UP_SPAN, by_width, headroom)
    return bake(figure, round(size * WIND_UP_SPAN), replace(camera, scale=scale))


def _bake_at(scale: float, figure: Figure, size: int, camera: Camera) -> Image.Image:
    by_width, by_height = camera.fits([figure])
    scale = min(scale, by_height)
    wide = 2 * round(size * max(scale / by_width, 1) / 2)
    frame = bake(figure, wide, replace(camera, scale=scale * size / wide))
    top = round((wide - size) * GROUND_LINE)
    return frame.crop((0, top, wide, top + size)).resize((size, size), Image.Resampling.HAMMING)


def sculpt(name: str, look: Look, moment: Moment, view: View = "front") -> Figure:
    try:
        plan = choose(PLANS, look.plan, "plan")
        figure = Figure(name, look, moment, plan.yaw if look.yaw is None else look.yaw, view)
        with figure.placed(plan.rearing()) if figure.winding else nullcontext():
            plan.sculpt(figure)
    except ContentError as error:
        raise ContentError(f"{name}: {error}") from error
    # Some features, such as breath, show in the attack alone.
    if moment == "attack" and figure.unused_features:
        unused = ", ".join(sorted(figure.unused_features))
        raise ContentError(f"{name}: the {look.plan} plan makes no use of: {unused}")
    return figure
