"""Sculpt a figure from simple shapes and bake it to a lit picture.

figure = Sculpture()
figure.ball((0, 3, 0), (2, 3, 2), BONE)
for _ in figure.mirrored():
    figure.curve([(1, 5, 0, 0.6), (3, 6, 0, 0.4), (3, 8, 1, 0)], HORN, blend=0.3)
    with figure.carving():
        figure.ball((0.8, 4, 1.8), 0.6, VOID)
picture = bake(figure, 256, Camera(yaw=20))
"""

from tools.art.sculpt.baker import bake
from tools.art.sculpt.camera import GROUND_LINE, Camera
from tools.art.sculpt.material import Material, flame, light
from tools.art.sculpt.sculpture import Sculpture
from tools.art.sculpt.space import Array, Point, mix, spline, unit, vec

__all__ = [
    "GROUND_LINE",
    "Array",
    "Camera",
    "Material",
    "Point",
    "Sculpture",
    "bake",
    "flame",
    "light",
    "mix",
    "spline",
    "unit",
    "vec",
]
