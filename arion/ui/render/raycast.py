"""Finds the nearest wall in every column at once.

Along a straight wall, the reciprocal of depth is linear in the ray's slope, and so is the test of
which side of a corner the ray passes. One matrix product thus meets every ray with every wall.
"""

from typing import NamedTuple

import numpy as np

from arion.ui.render.camera import NEAR, Camera, Lens
from arion.ui.render.pixels import Array

FAR = 1000.0  # the depth of a ray that meets nothing
_OVERLAP = 1e-5  # walls that share a corner both claim the ray through it
_EDGE_ON = 1e-6


class Hits(NamedTuple):
    """For each column."""

    face: Array  # which was met, or -1
    depth: Array  # straight ahead, not along the ray
    along: Array  # from 0 at the face's left end to 1 at its right


def cast(faces: Array, camera: Camera, lens: Lens) -> Hits:
    """`faces` has rows x0, y0, x1, y1, from left to right as seen from the side that shows."""
    (dx, dy), (x, y) = camera.forward, camera.eye
    turn = np.array([[-dy, dx], [dx, dy]], dtype=np.float32)
    ends = turn @ (faces.reshape(2, 2, -1) - np.array([[x], [y]], dtype=np.float32))
    (right0, depth0), (right1, depth1) = ends
    spread = right1 * depth0 - right0 * depth1  # positive if the face shows its front
    edge = float(lens.slopes[-1]) + _OVERLAP
    in_view = (spread > _EDGE_ON) & ((depth0 > 0) | (depth1 > 0))
    in_view &= (right0 <= edge * depth0) | (right1 <= edge * depth1)
    in_view &= (right0 >= -edge * depth0) | (right1 >= -edge * depth1)
    (chosen,) = in_view.nonzero()
    if not len(chosen):
        nothing = np.zeros(lens.width, dtype=np.float32)
        return Hits(np.full(lens.width, -1), nothing + FAR, nothing)

    # The two weights add up to 1 / depth, and both are positive between the face's ends.
    weights = ends.take(chosen, axis=2)[:, ::-1] / spread.take(chosen)
    weights[0, 1] *= -1
    weights[1, 0] *= -1
    past_left, short_of_right = lens.rays @ weights
    nearness = past_left + short_of_right
    nearness *= np.minimum(past_left, short_of_right, out=short_of_right) >= -_OVERLAP
    nearest = nearness.argmax(axis=1)
    picks = nearest + np.arange(0, nearness.size, len(chosen))
    nearness = nearness.take(picks)
    depth = 1 / np.maximum(nearness, 1 / FAR)
    return Hits(
        face=np.where(nearness > 0, chosen.take(nearest), -1),
        depth=np.maximum(depth, NEAR),
        along=np.minimum(np.maximum(past_left.take(picks) * depth, 0), 1 - _OVERLAP),
    )
