"""Fire, gas and smoke, where they hang."""

from collections.abc import Iterable, Iterator

from arion.core.geometry import Cell
from arion.game.fight_views import CloudView
from arion.ui.render.camera import Camera
from arion.ui.render.sprites import Sprite

FRAMES = 4
_BRISK, _SLOW = 6, 3  # frames a second
_NEAR_SIDE = -0.12  # of the middle of its cell, so as to lie between a group's ranks
# The cloud that the party stands in is low and thin, or it would hide the fight.
_AROUND, _AROUND_STRETCH, _AROUND_OPACITY = 0.36, 0.5, 0.75


def cloud_sprites(
    clouds: Iterable[CloudView], party_at: Cell, camera: Camera, idle: float
) -> Iterator[Sprite]:
    for cloud in clouds:
        (x, y), is_around = cloud.at, cloud.at == party_at
        seed = x * 3 + y * 5
        yield Sprite(
            cloud.picture,
            *camera.shifted(x + 0.5, y + 0.5, _AROUND if is_around else _NEAR_SIDE, 0),
            size=1.0,
            frame=(int(idle * (_BRISK if cloud.burns else _SLOW)) + seed) % FRAMES,
            stretch=_AROUND_STRETCH if is_around else 1,
            mirrored=bool(seed % 2),
            least_light=1 if cloud.burns else 0.6,
            opacity=_AROUND_OPACITY if is_around else 1,
        )
