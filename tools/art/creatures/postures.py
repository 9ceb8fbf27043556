"""Move the parts of a finished figure: sink it to sleep, knock it back, or let it fall."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from tools.art.creatures.figure import Figure, Part
from tools.art.sculpt import Array, Point, unit, vec
from tools.art.sculpt.sculpture import Action, Stroke
from tools.art.sculpt.shapes import Cone, Shape
from tools.art.sculpt.space import Placement, rotation, upright

Warp = Callable[[Array], Array]  # from where a point is to where it goes

PAW_HEIGHT = 0.8


def sink(f: Figure, drop: float) -> None:
    """Lower the belly by `drop`, with the legs folded forward and the chin on the floor."""

    def fold(point: Array) -> Array:
        x, y, z = point
        below = min(max(drop + PAW_HEIGHT - y, 0), drop)
        return vec(x * (1 + below * 0.03), y - drop + below, z + below * 0.45)

    _warp(f, fold)
    for head in f.heads:
        lowered = vec(0, min(head.size * 1.05 - head.centre[1], 0), 0.3)
        if lowered[1] > -head.size * 2.2:  # or its neck would not reach
            _pull(f, head, lowered)
        _turn(f, head, (0, 0, 14))


def recoil(f: Figure, rooted: bool) -> None:
    """Knocked back and on to one side, with the head wrenched away.

    What is `rooted` lifts no foot: its other side is driven into the floor instead.
    """
    away = -1 if f.yaw < 0 else 1
    for head in f.heads:
        _turn(f, head, (26 * away, -24, 14 * away))
    pivot = vec(3.6 * away, 0, 2) if rooted else vec(-2.5 * away, 0, -2.5)
    _move(f, _about(pivot, (-8 * away, -13, 13 * away)))


def topple(f: Figure, turn: Point) -> None:
    """Turned over, with its trunk on the floor and nothing left below it."""
    _move(f, Placement(rotation(*turn)))
    boxes = [shape.bounds() for stroke in _loose(f) for shape in stroke.shapes]
    low, high = max(boxes, key=lambda box: float((box[1] - box[0]).min()))
    _move(f, Placement(origin=vec(0, -low[1] - (high[1] - low[1]) * 0.14, 0)))
    _warp(f, lambda point: vec(point[0], max(point[1], 0.2), point[2]))
    for head in f.heads:
        _pull(f, head, vec(0, head.size * 0.8 - head.centre[1], 0))


def shatter(f: Figure) -> None:
    """In a heap, with the head on top."""
    tall = max(float(stroke.bounds()[1][1]) for stroke in _loose(f))
    spread, heads = max(tall * 0.42, 5.4), {index for head in f.heads for index in head.strokes}
    pieces = [[f.strokes[index] for index in head.strokes] for head in f.heads]
    fallen: list[Stroke] = []
    for index, stroke in enumerate(f.strokes):
        is_spare_cloth = (
            stroke.material.pattern == "folds" and f.look.plan == "skeleton" and index % 4
        )
        if index not in heads and stroke.action is Action.ADD and not is_spare_cloth:
            fallen += _dropped(f, replace(stroke, blend=0), spread)
    for number, (head, strokes) in enumerate(zip(f.heads, pieces, strict=True)):
        rest = vec(spread * (0.2 - number * 0.6), head.size * 0.9, spread * 0.72)
        axes = rotation(-14, -12, -32)
        fallen += [each.moved(Placement(axes, rest - axes @ head.centre)) for each in strokes]
    f.strokes = fallen


def _dropped(f: Figure, stroke: Stroke, spread: float) -> list[Stroke]:
    low, high = stroke.bounds()
    centre, size = (low + high) / 2, high - low
    if np.median(size) > spread * 0.6:
        return _fragments(f, stroke, spread)
    flat = rotation(f.between(0, 360), f.between(-14, 14), f.between(-14, 14))
    order = np.argsort(size)
    axes = flat @ upright(np.eye(3)[order[0]], np.eye(3)[order[1]]).T
    out = f.between(0.02, 1) ** 0.6
    rest = unit(f.direction() * (1, 0, 1)) * (1, 0, 0.6) * out * (spread - size.max() * 0.2)
    rest[1] = size.min() * 0.3 + (1 - out) * spread * f.between(0.08, 0.36)
    return [stroke.moved(Placement(axes, rest - axes @ centre))]


def _fragments(f: Figure, stroke: Stroke, spread: float) -> list[Stroke]:
    """What is too large to lie in a heap breaks into three."""
    size = float(np.ptp(stroke.bounds(), axis=0).max())
    smaller = stroke.moved(Placement(scale=spread * 0.45 / size))
    return [piece for _ in range(3) for piece in _dropped(f, smaller, spread)]


def _loose(f: Figure) -> list[Stroke]:
    return [
        stroke
        for index, stroke in enumerate(f.strokes)
        if stroke.action is Action.ADD and index not in f.ground
    ]


def _about(pivot: Array, turn: Point) -> Placement:
    axes = rotation(*turn)
    return Placement(axes, pivot - axes @ pivot)


def _move(f: Figure, by: Placement) -> None:
    f.strokes = [each if i in f.ground else each.moved(by) for i, each in enumerate(f.strokes)]
    for head in f.heads:
        head.centre = by.point(head.centre)


def _turn(f: Figure, head: Part, turn: Point) -> None:
    for index in head.strokes:
        f.strokes[index] = f.strokes[index].moved(_about(head.centre, turn))


def _pull(f: Figure, head: Part, shift: Array) -> None:
    """Move a head, and its neck after it."""
    centre, reach = head.centre, head.size * 1.5
    _warp(f, lambda point: point + shift * np.exp(-(((point - centre) / reach) ** 2).sum()))


def _warp(f: Figure, warp: Warp) -> None:
    """Limbs bend. Any other shape, and each head as a whole, is carried by its centre."""
    carried: dict[int, Placement] = {}
    for head in f.heads:
        shift = warp(head.centre) - head.centre
        carried |= dict.fromkeys(head.strokes, Placement(origin=shift))
        head.centre = head.centre + shift
    for index, stroke in enumerate(f.strokes):
        if index in carried:
            f.strokes[index] = stroke.moved(carried[index])
        elif index not in f.ground:
            f.strokes[index] = replace(
                stroke,
                shapes=tuple(_warped(shape, warp) for shape in stroke.shapes),
                trims=tuple(_warped(shape, warp) for shape in stroke.trims),
            )


def _warped(shape: Shape, warp: Warp) -> Shape:
    if isinstance(shape, Cone):
        return replace(shape, start=warp(shape.start), end=warp(shape.end))
    centre = np.mean(shape.bounds(), axis=0)
    return shape.moved(Placement(origin=warp(centre) - centre))
