"""Hair and beards, laid lock by lock over a head of average width."""

import math
import random
from collections.abc import Iterator, Sequence
from typing import Literal

import numpy as np

from tools.art.sculpt import Array, Material, Point, Sculpture, mix, spline, vec
from tools.art.things.materials import GOLD, VOID, darker

Style = Literal[
    "bald", "cropped", "swept", "long", "bob", "curls", "braids", "bun", "crest", "tonsure", "mane"
]
Beard = Literal["none", "short", "full", "plaited", "pointed", "moustache", "whiskers"]


class Barber:
    def __init__(self, s: Sculpture, hair: Material, width: float) -> None:
        self._s = s
        self._shades = [darker(hair, factor) for factor in (0.75, 0.9, 1, 1.15)]
        self._radii = vec(7 * width, 7.9, 9)
        self._width = width
        self._chance = random.Random(7)

    def style(self, style: Style) -> None:
        match style:
            case "cropped":
                self._cap()
                self._tufts()
            case "swept" | "bun":
                self._cap()
                self._combed_back()
                if style == "bun":
                    self._s.ball((0, 10.6, -4.5), (3.4, 2.8, 3.4), self._shade())
                    self._s.ring((0, 9.8, -4), 3.2, 0.35, GOLD, turn=(0, -25, 0))
            case "long" | "bob" | "braids":
                self._cap()
                self._parted({"long": -17, "bob": -8, "braids": -3}[style])
                for _ in self._s.mirrored() if style == "braids" else ():
                    self._plait(
                        [
                            (7.4 * self._width, -2, 0),
                            (7.8 * self._width, -10, 2.5),
                            (7.6, -17, 7.5),
                            (7.4, -22, 9),
                        ],
                        1.25,
                    )
            case "curls":
                self._cap()
                self._curls()
            case "crest":
                self._crest()
            case "tonsure":
                self._tonsure()
            case "mane":
                self._mane()

    def beard(self, beard: Beard, mouth: Point) -> None:
        """`mouth` is the middle of the lips."""
        if beard == "none":
            return
        _, level, front = mouth
        length = {"short": 1.6, "full": 8, "plaited": 6, "pointed": 5.5, "whiskers": 2}.get(
            beard, 0
        )
        line = spline(
            [
                (6.3 * self._width, -1.8, 1.4),
                (5.7 * self._width, level + 0.4, 3),
                (3.6, level - 2.2, front - 2.2),
                (0.4, level - 2.4, front - 0.5),
            ],
            6,
        )
        roots = {"pointed": line[-5:], "whiskers": line[:9], "moustache": line[:0]}.get(beard, line)
        for _ in self._s.mirrored():
            for root in roots:
                for inward in (0, 1):
                    start = root + vec(-0.3, -1.1, -0.7) * inward
                    fall = length * self._chance.uniform(0.8, 1.15)
                    end = vec(
                        start[0] * (1 - length * 0.06),
                        start[1] - fall - 0.6,
                        start[2] + length * 0.32,
                    )
                    self._lock(
                        [start, mix(start, end, 0.5) + vec(0.25, 0, 0.45), end],
                        0.55 + length * 0.06,
                    )
            if beard != "whiskers":
                droop = 1 + length * 0.35
                for y in (0.9, 1.25):
                    self._lock(
                        [
                            (0.3, level + y + 0.2, front + 0.6),
                            (2.2, level + y - 0.3, front + 0.3),
                            (3.4, level - droop, front - 0.3),
                        ],
                        0.4 + length * 0.035,
                    )
            if beard == "plaited":
                self._plait(
                    [
                        (2.6, level - 4, front + 1),
                        (2.6, level - 8, front + 2.4),
                        (2.3, level - 11, front + 3),
                    ],
                    1,
                )

    def _shade(self) -> Material:
        return self._chance.choice(self._shades)

    def _scalp(self, turn: float, rise: float, lift: float) -> Array:
        """A point `lift` above the scalp, by degrees round from the nose and up from the brow."""
        a, b = math.radians(turn), math.radians(rise)
        way = vec(math.sin(a) * math.cos(b), math.sin(b), math.cos(a) * math.cos(b))
        return vec(0, 2.4, -0.8) + way * (self._radii + lift)

    def _lock(self, path: Sequence[Point], radius: float) -> None:
        radii = [radius * 0.6, *[radius] * (len(path) - 2), radius * 0.25]
        knots = [np.append(point, each) for point, each in zip(path, radii, strict=True)]
        self._s.limb(spline(knots, 3), self._shade())

    def _hairline(self) -> Iterator[tuple[int, float]]:
        for turn in range(0, 112, 8):
            yield turn, 38 - 42 * max(0, (turn - 30) / 80) ** 0.9

    def _cap(self) -> None:
        self._s.ball((0, 2.6, -1.1), self._radii + 0.35, self._shades[0])
        with self._s.trimming():
            self._s.ball((0, -2.5, 6.5), (11, 10, 7.5), VOID)

    def _tufts(self) -> None:
        for _ in self._s.mirrored():
            for turn, edge in self._hairline():
                for rise in range(round(edge) + 16, 100, 17):
                    sway = self._chance.uniform(-12, 12)
                    steps = ((0, 8, 0), (0.5, -6, 0.6), (1, -19, 0.4))
                    self._lock(
                        [
                            self._scalp(turn + sway * share, rise + drop, lift)
                            for share, drop, lift in steps
                        ],
                        0.75,
                    )

    def _combed_back(self) -> None:
        for _ in self._s.mirrored():
            for turn, edge in self._hairline():
                lift = self._chance.uniform(0.5, 1.1)
                path = [
                    (turn, edge - 2, -0.2),
                    (turn * 1.05 + 4, edge + 14, lift),
                    (turn * 0.7 + 55, 70 - turn * 0.5, lift),
                    (165, 40 - turn * 0.4, 0.5),
                ]
                self._lock([self._scalp(*step) for step in path], 0.8)

    def _parted(self, end: float) -> None:
        for _ in self._s.mirrored():
            for index in range(15):
                share, lift = index / 14, self._chance.uniform(0.4, 1.1)
                turn = 66 + share * 95
                side = self._scalp(turn, 4, lift)
                path = [
                    self._scalp(1, 40 + share * 80, 0),
                    self._scalp(turn - 28 + share * 10, 36 + share * 26, lift),
                    side,
                ]
                for part in (0.5, 1):
                    sway = self._chance.uniform(-0.6, 0.6) + math.sin(part * 5) * -0.5
                    path.append(
                        vec(
                            side[0] + sway,
                            end * part * self._chance.uniform(0.85, 1.1),
                            side[2] - 1.5 * part,
                        )
                    )
                self._lock(path, 1)

    def _curls(self) -> None:
        for _ in self._s.mirrored():
            for turn, edge in [*self._hairline(), (125, -25), (140, -25)][::2]:
                for rise in range(round(edge), 92, 12):
                    centre = self._scalp(
                        turn + self._chance.uniform(-5, 5), rise, self._chance.uniform(0.5, 1.4)
                    )
                    tilt = (
                        turn + self._chance.uniform(-45, 45),
                        90 - rise + self._chance.uniform(-45, 45),
                        0,
                    )
                    self._s.ring(centre, 0.8, 0.58, self._shade(), turn=tilt)

    def _mane(self) -> None:
        for _ in self._s.mirrored():
            for x in (0.4, 1.4, 2.4, 3.2):
                sway = self._chance.uniform(-0.8, 0.8)
                self._lock(
                    [
                        (x, 7.4, -1),
                        (x, 7.8 - x / 3, 3),
                        (x * 0.8 + sway, 5.6, 6.2),
                        (x * 0.5 + sway, 3 + x / 3, 7.6),
                    ],
                    1,
                )
            for z in range(-7, 0):
                for y in (0, -5):
                    self._lock(
                        [
                            (5, y, z),
                            (8 + z / 4, y - 5, z + 1),
                            (8.6 + self._chance.uniform(-1, 1), y - 11, z + 2),
                        ],
                        1.4,
                    )

    def _plait(self, path: list[tuple[float, float, float]], radius: float) -> None:
        points = spline(path, 4)
        for index, point in enumerate(points):
            side = index % 2 * 2 - 1
            self._s.ball(
                point + vec(side * radius * 0.35, 0, 0),
                (radius * 0.75, radius * 1.25, radius * 0.8),
                self._shade(),
                turn=(0, 0, side * -32),
            )
        self._s.ring(points[-3], radius * 0.9, 0.38, GOLD)

    def _crest(self) -> None:
        for rise in range(48, 150, 9):
            for x in (-0.9, 0.9):
                self._lock(
                    [
                        self._scalp(0, rise + turn, lift) + vec(x, 0, 0)
                        for turn, lift in ((0, 0), (6, 2), (20, 3.4))
                    ],
                    1.1,
                )

    def _tonsure(self) -> None:
        for _ in self._s.mirrored():
            for turn in range(68, 180, 9):
                self._lock(
                    [self._scalp(turn + rise / -3 + 8, rise, 0.4) for rise in (26, 10, -8)],
                    0.9,
                )
