"""Finds, in every column at once, the nearest wall and the other faces in front of it.

Along a straight face, the reciprocal of depth is linear in the ray's slope, and so is the test of
which side of a corner the ray passes. One matrix product thus meets every ray with every face.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from arion.ui.render.camera import EYE_HEIGHT, NEAR, Camera, Lens
from arion.ui.render.faces import FaceKind, Faces
from arion.ui.render.pixels import Array

FAR = 1000.0  # the depth of a ray that meets nothing

_OVERLAP = 1e-5  # faces that share a corner both claim the ray through it
_EDGE_ON = 1e-6
_STEEP = 1e8  # makes the test of a corner outweigh any nearness
_NUMBER = 2**11 - 1  # the last bits of a nearness give way to its face's number
_NUMBERS = np.arange(_NUMBER + 1, dtype=np.int32)[:, None]
_MARGINS = np.array([0, 0, 1, 0, 1, 0, 0])[:, None] * _OVERLAP * _STEEP
_FLUSH = 8 * _NUMBER  # a face that is flush with the wall counts as in front of it
_MOST_LAYERS = {FaceKind.UPPER: 2, FaceKind.BANK: 3, FaceKind.LINTEL: 1, FaceKind.PORTAL: 5}


class Hits(NamedTuple):
    """A row for each layer, and in it an entry for each column. The nearest walls come first."""

    kinds: list[FaceKind]  # of the layers, each kind from near to far
    met: Array  # whether the ray met anything
    face: Array  # which, or else 0
    depth: Array  # straight ahead, not along the ray
    along: Array  # from 0 at the face's left end to 1 at its right
    apart: Array  # how far the eye is from the plane of the face


def cast(faces: Faces, camera: Camera, lens: Lens) -> Hits:
    seen = _projection(camera, lens) @ faces.ends
    chosen = (seen[:8].reshape(4, 2, -1).max(axis=1).min(axis=0) > _EDGE_ON).nonzero()[0]
    chosen = chosen[: _NUMBER + 1]
    if not len(chosen):
        blank = np.zeros((1, lens.width), dtype=np.float32)
        return Hits([FaceKind.WALL], blank > 0, blank.astype(int), blank + FAR, blank, blank + 1)
    seen = seen.take(chosen, axis=1)
    lines = (seen[7:] / seen[7] + _MARGINS).astype(np.float32)
    lines[0] = seen[7]

    # For each face and each ray: greater if nearer, and negative for a miss.
    tests = lines[1:].reshape(3, 2, -1).transpose(0, 2, 1).reshape(-1, 2) @ lens.rays
    scores = tests.reshape(3, len(chosen), -1).min(axis=0).view(np.int32)
    scores &= ~_NUMBER
    scores |= _NUMBERS[: len(chosen)]
    bounds = chosen.searchsorted(faces.firsts).tolist()
    layers, kinds = [scores[: bounds[1]].max(axis=0, initial=0)], [FaceKind.WALL]
    if faces.sees_over and bounds[1] > 1:
        rises = faces.traits[3].take(chosen[: bounds[1]]) - EYE_HEIGHT
        layers += _looming(scores[: bounds[1]], layers[0], rises)
        kinds *= len(layers)
    if bounds[1] < len(chosen):
        others = scores[bounds[1] :]
        others *= others > np.maximum(layers[0] - _FLUSH, 0)
        showing = others.any(axis=1).tolist()
        for kind, most in _MOST_LAYERS.items():
            first, end = bounds[kind] - bounds[1], bounds[kind + 1] - bounds[1]
            if count := sum(showing[first:end]):
                peeled = _peel(others[first:end], min(most, count))
                layers += peeled
                kinds += [kind] * len(peeled)

    best = np.array(layers)
    met, picks = best > 0, (best & _NUMBER).astype(np.intp)
    picked = lines.take(picks, axis=1)
    past_left, nearness = picked[1::4] * lens.slopes + picked[2::4]
    depth = 1 / np.maximum(nearness * met, 1 / FAR)
    along = np.minimum(np.maximum(past_left * depth * (1 / _STEEP), 0), 1 - _OVERLAP)
    return Hits(kinds, met, chosen.take(picks) * met, np.maximum(depth, NEAR), along, picked[0])


def _projection(camera: Camera, lens: Lens) -> Array:
    """Takes the `ends` of a face to all that is wanted of it, which is linear in them.

    First are four pairs, and the face may show only if one of each is positive. The last of those
    is its distance. Over that, the next three pairs are lines in a ray's slope: two that are
    positive between its ends, and 1 / depth.
    """
    (dx, dy), (x, y) = camera.forward, camera.eye
    terms = np.array((1, x, y, dx, dy, x * dy - y * dx, -x * dx - y * dy))
    projection: Array = _mixtures(lens.edge).dot(terms).reshape(-1, 6)
    return projection


@lru_cache(maxsize=4)
def _mixtures(edge: float) -> Array:
    """How much of each of a camera's terms goes into each entry of its projection."""
    one, x, y, dx, dy, aside, ahead = np.eye(7)
    nil = 0 * one
    right0, depth0, right1, depth1, apart = np.array(
        [
            (-dy, dx, nil, nil, aside, nil),
            (dx, dy, nil, nil, ahead, nil),
            (nil, nil, -dy, dx, aside, nil),
            (nil, nil, dx, dy, ahead, nil),
            (-y, x, y, -x, nil, one),
        ]
    )
    sides = [
        edge * depth + way * right
        for way in (1, -1)
        for right, depth in ((right0, depth0), (right1, depth1))
    ]
    between = _STEEP * np.array([depth0, -right0, -depth1, right1])
    return np.array(
        [*sides, depth0, depth1, apart, apart, *between, depth0 - depth1, right1 - right0]
    ).reshape(-1, len(one))


def _looming(scores: Array, nearest: Array, rises: Array) -> list[Array]:
    """The two walls in each column that stand highest behind the nearest, from near to far."""
    behind = scores * ((scores > 0) & (scores < nearest - 2 * _NUMBER))
    ranks = (behind.view(np.float32) * rises[:, None]).view(np.int32)
    ranks &= ~_NUMBER
    ranks |= _NUMBERS[: len(ranks)]
    columns, found = np.arange(scores.shape[1]), []
    for _ in range(2):
        best = ranks.max(axis=0)
        found.append(behind[best & _NUMBER, columns] * (best > _NUMBER))
        ranks[best & _NUMBER, columns] = 0
    return [layer for layer in (np.maximum(*found), np.minimum(*found)) if layer.any()]


def _peel(scores: Array, most: int) -> list[Array]:
    """The best in each column, then the next best, and so on."""
    layers = [scores.max(axis=0)]
    while len(layers) < most:
        scores *= scores < layers[-1] - 2 * _NUMBER
        if not (best := scores.max(axis=0)).any():
            break
        layers.append(best)
    return layers
