"""Whatever is drawn over the scenery: from far to near, and only where no wall is nearer."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
import pygame

from arion.ui.render.pixels import Array

Span = tuple[int, int]  # a first column, and the one after the last


class DepthLayer(NamedTuple):
    depth: float
    picture: pygame.Surface
    left: int
    top: int
    spans: list[Span]  # the columns of the screen in which it shows
    flags: int = 0


def spans_of(shows: Array, first: int) -> list[Span]:
    """The runs of true columns, counted from `first`."""
    if (showing := np.count_nonzero(shows)) in (0, len(shows)):
        return [(first, first + len(shows))] if showing else []
    padded = np.concatenate(([False], shows, [False]))
    edges = ((padded[1:] != padded[:-1]).nonzero()[0] + first).tolist()
    return list(zip(edges[::2], edges[1::2], strict=True))


def stack(canvas: pygame.Surface, layers: Iterable[DepthLayer]) -> None:
    for layer in sorted(layers, key=lambda layer: -layer.depth):
        for first, end in layer.spans:
            area = (first - layer.left, 0, end - first, layer.picture.get_height())
            canvas.blit(layer.picture, (first, layer.top), area, layer.flags)
