"""The monsters' pictures.

`monsters/ID` is the front: two square frames, idle and attacking. `monsters/ID_side` faces the
viewer's right and `monsters/ID_back` faces away. Each of those is one idle frame, with the front's
size, scale and ground line. A body too long for the frame from the side keeps its height and is
squeezed lengthwise; one too tall for it is made smaller. A plan that has no front, such as an
ooze, has no side or back either.

`monsters/ID_windup` is the front again, about to strike. Its one frame is `WIND_UP_SPAN` times as
large, to leave room for what is raised, and is to be drawn larger by as much. A boss already fills
the view, so it takes the room only sideways.

`ID_flinch`, `ID_sleep`, `ID_remains` and `ID_eyes` are one frame each, with the front's size, scale
and ground line; what would outgrow the frame is made smaller. `ID_eyes` holds only the glints of
the idle front's eyes, and what has no eyes to see has none.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Literal

from PIL import Image, ImageEnhance

from arion.core.errors import ContentError
from tools.art.creatures import postures
from tools.art.creatures.figure import Figure, Moment, View
from tools.art.creatures.glints import glints
from tools.art.creatures.look import Look, choose, load_looks
from tools.art.creatures.plans import PLANS, Plan
from tools.art.creatures.remains import HEAPS
from tools.art.files import QUALITY, save
from tools.art.sculpt import GROUND_LINE, Camera, bake
from tools.art.sculpt.baker import SUPERSAMPLE

FRAME = 256
BOSS_FRAME = 384
WIND_UP_SPAN = 1.25
MARGIN = 0.025
GLOOM = 0.5
TURNED_PITCH = 5  # a higher view is lowered towards this, or a long body would outgrow the frame
LYING_PITCH = 20  # from lower down, what lies on the floor is only a line
BLIND = ("blank", "beak", "mouths")  # heads
PALLOR = 0.72  # how much colour and light remains keep, so that they are not taken for a sleeper
# A flinch is gone in a moment and remains lie dim on the floor, so both can be stored smaller.
QUALITIES = {"flinch": 76, "remains": 76}

Shot = View | Literal["windup", "flinch", "sleep", "remains", "eyes"]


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
            baked, quality = picture(name, looks[name], size, view), QUALITIES.get(view, QUALITY)
            yield save(baked, root / "monsters" / stem, quality=quality)


def views(name: str, look: Look) -> Mapping[str, Shot]:
    """A monster's pictures, by the names of their files."""
    plan = choose(PLANS, look.plan, "plan")
    shots: list[Shot] = ["windup", "flinch", "sleep", "remains"]
    if plan.has_front:
        shots += ["side", "back"]
    is_blind = look.features & {"eyeless", "blindfold"} or look.head in BLIND
    if plan.has_eyes and look.shows_eyes and not is_blind:
        shots.append("eyes")
    return {name: "front", **{f"{name}_{shot}": shot for shot in shots}}


def picture(name: str, look: Look, size: int, view: Shot = "front") -> Image.Image:
    poses, camera, scale = _front(name, look)
    if view == "front":
        return bake(poses, size, camera)
    if view == "eyes":
        return glints(poses[0], camera.aim(poses, size * SUPERSAMPLE)[0], size)
    if view == "flinch":
        return _bake_within(scale, sculpt(name, look, view), size, camera)
    if view in ("sleep", "remains"):
        return _bake_lying(scale, sculpt(name, look, view), size, camera)
    if view == "windup":
        return _bake_wind_up(scale, sculpt(name, look, "windup"), size, camera)
    # A beast's head is turned to its right, so from behind its body turns the other way.
    yaw = PLANS[look.plan].side_yaw if view == "side" else 180 + abs(camera.yaw) * 0.7
    pitch = min(camera.pitch, max(TURNED_PITCH, camera.pitch * 2 / 3))
    turned = replace(camera, yaw=yaw, pitch=pitch)
    return _bake_at(scale, sculpt(name, look, "idle", view), size, turned)


@lru_cache(maxsize=1)
def _front(name: str, look: Look) -> tuple[list[Figure], Camera, float]:
    """Its two frames, their camera, and the scale that all its pictures share."""
    poses = [sculpt(name, look, "idle"), sculpt(name, look, "attack")]
    camera = Camera(poses[0].yaw, PLANS[look.plan].pitch, margin=MARGIN, gloom=GLOOM)
    return poses, camera, min(camera.fits(poses))


def _bake_within(scale: float, figure: Figure, size: int, camera: Camera) -> Image.Image:
    return bake(figure, size, replace(camera, scale=min(scale, *camera.fits([figure]))))


def _bake_lying(scale: float, figure: Figure, size: int, camera: Camera) -> Image.Image:
    """A beast is seen more from its side, and anything else square on."""
    yaw = 0 if PLANS[figure.look.plan].jointed else camera.yaw * 1.5
    above = replace(camera, yaw=yaw, pitch=LYING_PITCH, gloom=0, margin=2 * MARGIN)
    frame = _bake_within(scale, figure, size, above)
    if figure.dead:
        frame = ImageEnhance.Brightness(ImageEnhance.Color(frame).enhance(PALLOR)).enhance(
            PALLOR**0.5
        )
    return frame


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
        yaw = plan.yaw if look.yaw is None else look.yaw
        figure = Figure(name, look, moment, yaw, view)
        if figure.dead:
            _sculpt_remains(figure, plan)
        else:
            _sculpt_alive(figure, plan)
    except ContentError as error:
        raise ContentError(f"{name}: {error}") from error
    # Some features, such as breath, show in the attack alone.
    if moment == "attack" and figure.unused_features:
        unused = ", ".join(sorted(figure.unused_features))
        raise ContentError(f"{name}: the {look.plan} plan makes no use of: {unused}")
    return figure


def _sculpt_alive(figure: Figure, plan: Plan) -> None:
    with figure.placed(plan.rearing()) if figure.winding else nullcontext():
        plan.sculpt(figure)
    if figure.asleep and plan.sinks:
        postures.sink(figure, _belly(figure, plan))
    if figure.flinching and not plan.jointed:
        postures.recoil(figure, plan.rooted)


def _sculpt_remains(figure: Figure, plan: Plan) -> None:
    remains = figure.look.remains or plan.remains
    if remains in HEAPS:
        with figure.at(scale=1.35 if plan.jointed else 1):
            HEAPS[remains](figure)
        return
    figure.lying = remains == "body"  # what breaks up does so from standing
    plan.sculpt(figure)
    if remains == "pieces":
        postures.shatter(figure)
    elif plan.falls:
        postures.topple(figure, plan.falls)


def _belly(figure: Figure, plan: Plan) -> float:
    """Only a hound's length is that of its legs."""
    return plan.sinks + (5.2 * (figure.look.length - 1) if figure.look.plan == "hound" else 0)
