"""Finds, in every column at once, the nearest wall and the other faces in front of it.

Along a straight face, the reciprocal of depth is linear in the ray's slope, and so is the test of
which side of a corner the ray passes. One matrix product thus meets every ray with every face.
"""

from typing import NamedTuple

import numpy as np

from arion.ui.render.camera import NEAR, Camera, Lens
from arion.ui.render.faces import FaceKind
from arion.ui.render.pixels import Array

FAR = 1000.0  # the depth of a ray that meets nothing

_OVERLAP = 1e-5  # faces that share a corner both claim the ray through it
_EDGE_ON = 1e-6
_STEEP = 1e8  # makes the test of a corner outweigh any nearness
_NUMBER = 2**11 - 1  # the last bits of a nearness give way to its face's number
_FLUSH = 0.998  # a face that is flush with the wall counts as in front of it
_MOST_LAYERS = {FaceKind.UPPER: 2, FaceKind.BANK: 3, FaceKind.LINTEL: 1, FaceKind.PORTAL: 5}


class Hits(NamedTuple):
    """A row for each layer, and in it an entry for each column. The first layer is the walls."""

    kinds: list[FaceKind]  # of the layers, each kind from near to far
    met: Array  # whether the ray met anything
    face: Array  # which, or else 0
    depth: Array  # straight ahead, not along the ray
    along: Array  # from 0 at the face's left end to 1 at its right
    apart: Array  # how far the eye is from the plane of the face


def cast(ends: Array, firsts: Array, camera: Camera, lens: Lens) -> Hits:
    """The faces are as in `Faces`, and a cell long."""
    chosen, weights, apart = _in_view(ends, camera, lens)
    bounds = chosen.searchsorted(firsts).tolist()
    if not len(chosen):
        blank = np.zeros((1, lens.width), dtype=np.float32)
        return Hits([FaceKind.WALL], blank > 0, blank.astype(int), blank + FAR, blank, blank + 1)
    scores = _scores(weights, 0, bounds[1], lens)
    layers, kinds = [scores.max(axis=0, initial=0)], [FaceKind.WALL]
    if bounds[1] < len(chosen):
        scores = _scores(weights, bounds[1], len(chosen), lens)
        limit = np.maximum(layers[0].view(np.float32) * np.float32(_FLUSH), 1 / FAR)
        shows = scores > limit.view(np.int32)
        (showing,) = shows.any(axis=1).nonzero()
        scores = scores[showing] * shows[showing]
        parts = (showing + bounds[1]).searchsorted(bounds).tolist()
        for kind, most in _MOST_LAYERS.items():
            peeled = _peel(scores[parts[kind] : parts[kind + 1]], most)
            layers += peeled
            kinds += [kind] * len(peeled)

    best = np.array(layers)
    met, picks = best > 0, best & _NUMBER
    left_slope, left, slope, level = weights[::2].transpose(0, 2, 1).reshape(4, -1).take(picks, 1)
    depth = 1 / np.maximum((slope * lens.slopes + level) * met, 1 / FAR)
    along = ((left_slope * lens.slopes + left) * depth / _STEEP).clip(0, 1 - _OVERLAP)
    face = chosen.take(picks) * met
    return Hits(kinds, met, face, np.maximum(depth, NEAR), along, apart.take(picks))


def _in_view(ends: Array, camera: Camera, lens: Lens) -> tuple[Array, Array, Array]:
    """The faces that may show. For each, three lines in the ray's slope, and its distance."""
    (dx, dy), (x, y) = camera.forward, camera.eye
    turn = np.array([[-dy, dx], [dx, dy]], dtype=np.float32)
    seen = turn @ (ends.reshape(2, 2, -1) - np.array([[x], [y]], dtype=np.float32))
    (right0, depth0), (right1, depth1) = seen
    apart = right1 * depth0 - right0 * depth1  # positive if the face shows its front
    edge = float(lens.slopes[-1]) + _OVERLAP
    in_view = (apart > _EDGE_ON) & (np.maximum(depth0, depth1) > 0)
    in_view &= (right0 <= edge * depth0) & (right1 >= -edge * depth1) | (depth0 * depth1 <= 0)
    chosen = in_view.nonzero()[0][: _NUMBER + 1]
    apart = apart.take(chosen)
    (right0, depth0), (right1, depth1) = seen.take(chosen, axis=2) / apart
    # The first two add up to the third, which is 1 / depth. Both are positive between the ends.
    weights = np.array(
        [
            [depth0, _OVERLAP - right0],
            [-depth1, _OVERLAP + right1],
            [depth0 - depth1, right1 - right0],
        ]
    )
    weights[:2] *= _STEEP
    return chosen, np.ascontiguousarray(weights.transpose(0, 2, 1)), apart


def _scores(weights: Array, first: int, end: int, lens: Lens) -> Array:
    """For each of those faces and each ray: greater if nearer, and negative for a miss."""
    past_left, short_of_right, nearness = weights[:, first:end] @ lens.rays
    np.minimum(past_left, short_of_right, out=past_left)
    scores: Array = np.minimum(past_left, nearness, out=past_left).view(np.int32)
    scores &= ~_NUMBER
    scores |= np.arange(first, end, dtype=np.int32)[:, None]
    return scores


def _peel(scores: Array, most: int) -> list[Array]:
    """The best in each column, then the next best, and so on."""
    layers: list[Array] = []
    for _ in range(min(most, len(scores))):
        if layers:
            scores *= scores < (layers[-1] & ~_NUMBER) - _NUMBER
        if not (best := scores.max(axis=0)).any():
            break
        layers.append(best)
    return layers
