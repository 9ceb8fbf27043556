"""What stands tall under the sky: trees, boulders and columns, and landmarks near and far."""

import math
from collections.abc import Collection, Iterable, Iterator, Mapping

import numpy as np

from arion.content.scenery import SceneryKind
from arion.core.geometry import Cell
from arion.game.country_views import LandmarkView
from arion.ui.pictures import GROUND_LINE
from arion.ui.render.camera import WALL_HEIGHT, Camera
from arion.ui.render.chart_patch import scatter
from arion.ui.render.picking import FloorSpot
from arion.ui.render.scene import SceneSpec
from arion.ui.render.sprites import Sprite
from arion.world.knowledge import Mark

FULL_HEIGHT = WALL_HEIGHT / GROUND_LINE  # the frame of a figure that is as tall as a passage

_MOST_TREES = 14  # over walls, in one frame; the farthest of them are faint
_FADING = 3
_WIDEST = 1.0  # how far aside they are looked for, for each cell ahead
_MOST_HAZE, _MOST_MIST = 0.42, 0.8  # on a landmark that the party can make out
_BEACON = 0.5  # the least light on one that shines by night


def stands_for_a_pillar(
    spec: SceneSpec, cell: Cell, scenery: Mapping[str, SceneryKind]
) -> Sprite | None:
    """Whatever its surface has in place of the region's own."""
    surface = spec.covering.kind_at(cell.x - spec.patch.left, cell.y - spec.patch.top)
    surface = surface or spec.ground
    if not (surface and (kind := scenery.get(surface.pillar_at(cell) or ""))):
        return None
    luck = (cell.x * 37 + cell.y * 101 + cell.x * cell.y * 11) % 16
    size = FULL_HEIGHT * kind.height * (0.86 + luck / 50)
    return Sprite(
        kind.picture_path,
        cell.x + 0.5,
        cell.y + 0.5,
        size,
        mirrored=luck % 2 == 1,
        subject=FloorSpot(cell),
        towering=spec.outdoors,
    )


class Woods:
    """The trees that rise out of wooded walls."""

    def __init__(self, spec: SceneSpec, scenery: Mapping[str, SceneryKind]) -> None:
        self._spec, self._scenery = spec, scenery
        shares = spec.covering.spread(lambda kind: kind.wooded, 0)
        rows, columns = (shares * spec.land.walls).nonzero() if spec.land else np.zeros((2, 0), int)
        xs, ys = columns + spec.patch.left, rows + spec.patch.top
        has_one = scatter(xs, ys, 11) % 100 < shares[rows, columns]
        self._xs, self._ys = xs[has_one], ys[has_one]
        self._trees: dict[int, Sprite | None] = {}

    def sprites(self, camera: Camera) -> Iterator[Sprite]:
        if not len(self._xs):
            return
        (dx, dy), (x, y) = camera.forward, camera.eye
        east, south = self._xs + (0.5 - x), self._ys + (0.5 - y)
        depths = east * dx + south * dy
        (ahead,) = ((abs(south * dx - east * dy) < depths * _WIDEST + 1) & (depths > 1)).nonzero()
        nearest = ahead.take(depths.take(ahead).argsort(kind="stable")[:_MOST_TREES]).tolist()
        for rank, number in enumerate(nearest):
            if number not in self._trees:
                cell = Cell(self._xs.item(number), self._ys.item(number))
                tree = stands_for_a_pillar(self._spec, cell, self._scenery)
                self._trees[number] = tree and tree._replace(subject=None)
            if tree := self._trees[number]:
                opacity = (_MOST_TREES - rank) / _FADING
                yield tree if opacity >= 1 else tree._replace(opacity=opacity)


def landmark_sprites(
    spec: SceneSpec,
    charted: Collection[Mark],
    in_sight: Iterable[LandmarkView],
    scenery: Mapping[str, SceneryKind],
) -> Iterator[Sprite]:
    """One rule places them at every distance, so that there is no jump as they come near."""
    figures = {
        mark.at: _tall(mark.picture, mark.at, scenery[mark.id].height)._replace(subject=mark)
        for mark in charted
    }
    most = _MOST_MIST if spec.air and spec.air.mist else _MOST_HAZE
    for each in in_sight:
        figure = figures.get(each.at) or _tall(each.picture, each.at, each.height)
        least = _BEACON if each.beacon else 0
        figures[each.at] = figure._replace(most_haze=most, least_light=least)
    return iter(figures.values())


def making_room(figure: Sprite, camera: Camera) -> Sprite:
    """Something large that the party can stand in fades as it does."""
    distance = math.dist((figure.x, figure.y), (camera.x, camera.y))
    return figure if distance > 0.9 else figure._replace(opacity=max(distance - 0.3, 0) / 0.6)


def _tall(picture: str, at: Cell, height: float) -> Sprite:
    return Sprite(picture, at.x + 0.5, at.y + 0.5, FULL_HEIGHT * height, towering=True)
