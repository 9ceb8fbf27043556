"""The faces that the rays have met, as strips of texture in the columns of the screen."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from arion.ui.render.atlas import LEVEL_STARTS, LEVELS, RECESSED, SIDE, TILE
from arion.ui.render.camera import EYE_HEIGHT, WALL_HEIGHT, Camera, Lens
from arion.ui.render.faces import FaceKind
from arion.ui.render.pixels import Array
from arion.ui.render.raycast import Hits
from arion.ui.render.scene import Scene

# What is known of a layer in each column. The texel in a row is START + STRIDE times its drop.
START, STRIDE, TOP, BOTTOM, DEPTH, SHADE, BOOST = range(7)

_GRAZING = 0.38  # the share of light on a wall that is seen edge on
_CLEAR_OF_CORNERS = 1.8  # a flat wall is beside rock, but no darker for it
_OF_A_DOOR = 3.4  # it is set back, and of dark wood, so it is lit as if it were nearer
_PIER = 0.02  # a portal that comes down as low as this stands on the floor
_NICHE_DEPTH = 0.1
_LEAST_NICHE = 6  # pixels for that depth: any farther, and it may as well be flat
_PRODUCT = 100_000  # the most entries at a time: numpy would start threads for more
_LEVELS = np.minimum(np.log2(np.arange(4**LEVELS + 1).clip(1)) // 2, LEVELS - 1).astype(np.intp)
_BY_AREA = np.array([SIDE >> _LEVELS, LEVEL_STARTS.take(_LEVELS)], dtype=np.float32)


class Niches(NamedTuple):
    """The backs of those in some columns of the walls."""

    columns: slice
    back: Array  # START and STRIDE
    to_reveal: Array  # from the tile of the wall to that of a niche's sides


class Uprights:
    def __init__(self, scene: Scene, camera: Camera, lens: Lens, hits: Hits) -> None:
        self._scene, self._camera, self._lens, self._hits = scene, camera, lens, hits
        tile, shade, bottom, _, datum = traits = scene.faces.traits.take(hits.face, axis=1)
        depth, first_portal = hits.depth, len(hits.kinds) - hits.kinds.count(FaceKind.PORTAL)
        if first_portal < len(hits.kinds):
            bottom[first_portal:] = scene.atlas.soffits(
                tile[first_portal:], hits.along[first_portal:]
            )

        walls = hits.kinds.count(FaceKind.WALL)
        tall: Array | float = WALL_HEIGHT
        if (slants := scene.faces.slants) is not None:  # a wall's texture is as tall as it is
            traits[3:, :walls] += slants.take(hits.face[:walls]) * hits.along[:walls]
            tall = np.full_like(depth, WALL_HEIGHT)
            tall[:walls] = datum[:walls]

        facing = hits.apart / (depth * lens.ray_lengths)
        spans = depth * (1 / lens.focal / tall)  # of a texture's height, to a pixel
        # Between how many texels a pixel spans upwards and how many it spans along, squared.
        areas = np.minimum(spans * spans * (1.3 * SIDE) ** 2 / np.maximum(facing, 0.05), 4**LEVELS)
        sides, level_starts = _BY_AREA.take(areas.astype(np.intp), axis=1)
        self._tiles, self._sides, self._tops = tile, sides, datum
        # Where eye level is in the first strip of the texture.
        self._origins = tile + level_starts + (datum - EYE_HEIGHT) / tall * sides

        self.layers = layers = np.empty((7, *depth.shape), dtype=np.float32)
        np.add(self._origins, np.floor(hits.along * sides) * SIDE, out=layers[START])
        np.multiply(np.minimum(spans, 1), sides - 0.6, out=layers[STRIDE])
        if slants is not None:  # the foot must not round into the next strip, whose top is clear
            layers[START] -= (datum - EYE_HEIGHT) / tall * 0.5 - 0.1
        rows = (EYE_HEIGHT - traits[3:1:-1]) * (lens.focal / depth) + (lens.horizon - 0.5)
        np.maximum(np.ceil(rows), 0, out=rows)
        np.minimum(rows, lens.height, out=layers[TOP : BOTTOM + 1])
        layers[TOP : BOTTOM + 1, 1:] *= hits.met[1:]
        layers[DEPTH], layers[SHADE], layers[BOOST] = depth, shade, _CLEAR_OF_CORNERS
        if not scene.spec.outdoors:
            layers[BOOST, 0, tile[0] == scene.atlas.starts["door"]] = _OF_A_DOOR
            layers[SHADE] *= np.minimum(facing * (1.3 * (1 - _GRAZING)) + _GRAZING, 1)

        self.wall = self.layers[:, 0]
        self._is_plain = hits.met[0]
        for layer in range(len(hits.kinds) - 1, first_portal - 1, -1):
            # A pier hides all that is behind it, just as a wall does.
            piers = hits.met[layer] & (bottom[layer] < _PIER)
            self.wall = np.where(piers, self.layers[:, layer], self.wall)
            self._is_plain = self._is_plain & ~piers
        if first_portal < len(hits.kinds):
            self.layers[BOTTOM, first_portal:] *= depth[first_portal:] < self.wall[DEPTH]

    def of_kind(self, kind: FaceKind) -> list[Array]:
        """From far to near."""
        kinds = self._hits.kinds
        if kind not in kinds:
            return []
        first = kinds.index(kind)
        return [self.layers[:, n] for n in reversed(range(first, first + kinds.count(kind)))]

    def storey(self, number: int) -> Array:
        """The layer above that layer of walls, where each is a house."""
        storey = self.layers[:, number].copy()
        storey[START] += TILE + self._sides[number]
        storey[BOTTOM] = storey[TOP]
        rise = (2 * WALL_HEIGHT - EYE_HEIGHT) * self._lens.focal / storey[DEPTH]
        storey[TOP] = np.maximum(np.ceil(self._lens.horizon - rise + 0.5), 0)
        storey[BOTTOM] *= self._hits.met[number] & (self._tops[number] == np.float32(WALL_HEIGHT))
        return storey

    def niches(self) -> Iterator[Niches]:
        """A ray that enters one goes on to its back, or else meets one of its sides."""
        hits, atlas = self._hits, self._scene.atlas
        tiles = self._tiles[0]
        is_near = hits.depth[0] < self._lens.focal * _NICHE_DEPTH / _LEAST_NICHE
        (found,) = ((tiles < atlas.niches_end) & self._is_plain & is_near).nonzero()
        if not len(found):
            return
        x, y = self._camera.eye
        gaps = (found[1:] - found[:-1] > 1).nonzero()[0].tolist()
        for first, last in zip([-1, *gaps], [*gaps, -1], strict=True):
            columns = slice(int(found[first + 1]), int(found[last]) + 1)
            x0, y0, x1, y1 = self._scene.faces.ends[:4].take(hits.face[0, columns], axis=1)
            abreast = (x - x0) * (x1 - x0) + (y - y0) * (y1 - y0)
            deeper = 1 + _NICHE_DEPTH / np.maximum(hits.apart[0, columns], 0.4)
            along = (abreast + (hits.along[0, columns] - abreast) * deeper).clip(0, 0.99)
            start = self._origins[0, columns] + np.floor(along * self._sides[0, columns]) * SIDE
            back = np.array([start, self.wall[STRIDE, columns] * deeper], dtype=np.float32)
            yield Niches(columns, back, (atlas.starts["reveal"] - tiles[columns]).astype(np.int32))


def extent(layer: Array) -> tuple[slice, slice] | None:
    """The rows and the columns in which a layer has anything."""
    (columns,) = (layer[BOTTOM] > layer[TOP]).nonzero()
    if not len(columns):
        return None
    tops, bottoms = layer[TOP : BOTTOM + 1].take(columns, axis=1)
    rows = slice(int(tops[tops.argmin()]), int(bottoms[bottoms.argmax()]))  # quicker than min
    return rows, slice(int(columns[0]), int(columns[-1]) + 1)


def places_of(strips: Array, rows: slice, lens: Lens) -> Array:
    """Texels, not yet rounded down. A wall is stored by columns, so START and STRIDE suffice."""
    drops = lens.rows[rows]
    step = _PRODUCT // strips.shape[1] + 1
    if step >= len(drops):
        return np.asarray(drops @ strips)
    places = np.empty((len(drops), strips.shape[1]), dtype=np.float32)
    for first in range(0, len(drops), step):
        np.matmul(drops[first : first + step], strips, out=places[first : first + step])
    return places


def texels_of(strips: Array, rows: slice, lens: Lens) -> Array:
    return places_of(strips, rows, lens).astype(np.int32)


def sink(niches: Niches, front: Array, rows: slice, atlas: Array, lens: Lens) -> None:
    """Changes the texels of the wall's `front`, in those rows, to what is seen within."""
    opening = atlas.take(front.astype(np.intp), mode="clip") & RECESSED != 0
    (open_rows,) = opening.any(axis=1).nonzero()
    if len(open_rows):
        first, end = int(open_rows[0]), int(open_rows[-1]) + 1
        back = texels_of(niches.back, slice(rows.start + first, rows.start + end), lens)
        back += (atlas.take(back, mode="clip") & RECESSED == 0) * niches.to_reveal
        np.copyto(front[first:end], back, where=opening[first:end])
