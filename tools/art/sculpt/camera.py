"""Aim at one or more poses of a figure so that they fill a frame at one scale."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tools.art.sculpt.sculpture import Action, Sculpture
from tools.art.sculpt.space import Array, Placement, rotation, vec

GROUND_LINE = 0.92
TO_PIXEL_AXES = np.diag([1.0, -1.0, -1.0])
NEAREST_DEPTH = 16  # pixels kept clear in front of the figure, for blends and roughness


@dataclass(frozen=True)
class Camera:
    yaw: float = 0  # degrees by which the figure turns to the viewer's right
    pitch: float = 8  # degrees by which the viewer looks down on it
    grounded: bool = True  # it stands on y = 0 with a shadow; otherwise it is simply centred
    margin: float = 0.03  # the share of the frame left clear on each side
    window: tuple[float, float, float] | None = None  # (x, y, width) to show, in place of it all
    outline: float = 0.8  # the opacity of the dark line round it
    gloom: float = 0.0  # how much of the light is lost towards the foot of the frame
    scale: float | None = None  # frames to a unit, if a grounded figure is not to fill its frame

    def aim(self, poses: Sequence[Sculpture], size: int) -> list[Placement]:
        """For each pose, the placement that takes it to pixels: x across, y down, z away."""
        axes = self._axes()
        boxes = np.array([self._bounds(pose, axes) for pose in poses])
        low, high = boxes[:, 0].min(axis=0), boxes[:, 1].max(axis=0)
        across = boxes[:, :, 0].mean(axis=1)
        if self.window:
            x, y, width = self.window
            scale, across, level, line = 1 / width, np.full(len(poses), x), -y, 0.5
        elif self.grounded:
            level, line = max(high[1], 0), GROUND_LINE
            scale = self.scale or min(self._fits(boxes))
        else:
            level, line = (low[1] + high[1]) / 2, 0.5
            scale = min(self._fits(boxes))
        target = vec(size / 2, size * line, NEAREST_DEPTH)
        zoom = float(scale * size)
        return [Placement(axes, target - vec(x, level, low[2]) * zoom, zoom) for x in across]

    def fits(self, poses: Sequence[Sculpture]) -> tuple[float, float]:
        """The scales at which the poses just fill the frame's width, and its height."""
        return self._fits(np.array([self._bounds(pose, self._axes()) for pose in poses]))

    def _fits(self, boxes: Array) -> tuple[float, float]:
        clear = 1 - 2 * self.margin
        by_width = clear / (boxes[:, 1, 0] - boxes[:, 0, 0]).max()
        top, bottom = boxes[:, 0, 1].min(), boxes[:, 1, 1].max()
        if self.grounded:
            return by_width, (GROUND_LINE - self.margin) / (max(bottom, 0) - top)
        return by_width, clear / (bottom - top)

    def _axes(self) -> Array:
        axes: Array = TO_PIXEL_AXES @ rotation(pitch=self.pitch) @ rotation(yaw=self.yaw)
        return axes

    def _bounds(self, pose: Sculpture, axes: Array) -> tuple[Array, Array]:
        view = Placement(axes)
        added = (stroke for stroke in pose.strokes if stroke.action is Action.ADD)
        boxes = np.array([shape.moved(view).bounds() for each in added for shape in each.shapes])
        if self.grounded:  # what is sunk in the floor is never drawn
            floor = -boxes[:, 0, 2] * np.tan(np.radians(self.pitch))
            boxes[:, 1, 1] = np.minimum(boxes[:, 1, 1], floor)
        return boxes[:, 0].min(axis=0), boxes[:, 1].max(axis=0)
