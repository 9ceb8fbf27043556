"""Corpses and emptied chests, and the eyes of what has yet to come into the light."""

import math
from collections.abc import Callable, Iterator

from arion.game.sight_views import RemainsView
from arion.game.views import View
from arion.ui.render.camera import Camera
from arion.ui.render.monster_sprites import stature
from arion.ui.render.picking import Glint
from arion.ui.render.pixels import Colour
from arion.ui.render.sprites import Sprite
from arion.ui.render.static_sprites import CHEST_SIZE, FAR_SIDE, HALO

_REMAINS = "_remains"
_SETTLING = 0.3  # seconds in which a corpse takes the place of its monster
_SCATTER, _GOLDEN_ANGLE = 0.2, 2.4
_DULLED: Colour = (160, 156, 156)  # so that it is not taken for loot, or for a sleeper
_SLACK = 0.72  # it lies flatter than a sleeper
_CRUMPLED, _CRUMPLED_DYE = 0.2, (96, 80, 76)  # of a monster with no picture of its remains
_EYE: Colour = (255, 176, 70)
_EYE_HEIGHT, _EYE_GAP = 0.36, 0.045
_BLINK, _BLINK_EVERY = 0.15, 3.7  # seconds


class RemainsSprites:
    def __init__(self, has_picture: Callable[[str], bool]) -> None:
        self._has_picture = has_picture
        self._view: View | None = None
        self._fresh: set[RemainsView] = set()
        self.end = -math.inf

    def show(self, view: View | None, fallen_by: float) -> None:
        """Corpses that are new to the eye show only as the dying fade, which is `fallen_by`."""
        before, self._view = self._view.remains if self._view else (), view
        self._fresh = set(view.remains if view else ()).difference(before)
        self.end = fallen_by

    def sprites(self, camera: Camera, now: float, idle: float) -> Iterator[Sprite]:
        if not self._view:
            return
        for each in self._view.remains:
            x, y = each.at.x + 0.5, each.at.y + 0.5
            if each.kind == "chest":
                x, y = camera.shifted(x, y, FAR_SIDE + 0.02, 0)
                yield Sprite(each.picture, x, y, CHEST_SIZE, least_light=0.1, subject=each)
            elif (left := self.end - now if each in self._fresh else 0) < _SETTLING:
                yield self._corpse(each, x, y)._replace(opacity=1 - max(left, 0) / _SETTLING)
        for cell in self._view.glints:
            if idle and (idle + cell.x * 1.3 + cell.y * 0.7) % _BLINK_EVERY < _BLINK:
                continue
            for side in (-_EYE_GAP, _EYE_GAP):
                x, y = camera.shifted(cell.x + 0.5, cell.y + 0.5, -0.3, side)
                yield Sprite(HALO, x, y, 0.15, _EYE_HEIGHT, stretch=0.7, glow=_EYE, opacity=0.5)
                yield Sprite(
                    HALO,
                    x,
                    y,
                    0.075,
                    _EYE_HEIGHT,
                    stretch=0.6,
                    glow=(255, 240, 190),
                    subject=Glint(cell),
                )

    def _corpse(self, corpse: RemainsView, x: float, y: float) -> Sprite:
        angle, is_baked = (
            corpse.number * _GOLDEN_ANGLE,
            self._has_picture(corpse.picture + _REMAINS),
        )
        return Sprite(
            corpse.picture + _REMAINS if is_baked else corpse.picture,
            x + _SCATTER * math.cos(angle),
            y + _SCATTER * math.sin(angle),
            stature(corpse.size) * 0.85,
            stretch=_SLACK if is_baked else _CRUMPLED,
            mirrored=corpse.number % 2 == 1,
            least_light=0.06,
            dye=_DULLED if is_baked else _CRUMPLED_DYE,
            flat=True,
            subject=corpse,
        )
