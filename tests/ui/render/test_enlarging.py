import numpy as np
import pygame
import pytest

from arion.ui.render.enlarging import present
from arion.ui.render.pixels import RGB, opaque, rows_of, surface_of


@pytest.mark.parametrize("times", [2, 3])
@pytest.mark.parametrize("short_by", [0, 1])
@pytest.mark.parametrize("corner", [(0, 0), (5, 7), (-1, -1)])
def test_an_enlarged_picture_fills_its_place_and_nothing_else(times, short_by, corner):
    pixels = np.random.default_rng(1).integers(1, RGB, (81, 30), dtype=np.uint32)
    window, rect = opaque((101, 260)), pygame.Rect(0, 0, 30 * times, 81 * times - short_by)
    rect.topleft = corner[0] % (102 - rect.width), corner[1] % (261 - rect.height)
    present(surface_of(pixels), window, rect)
    assert not window.get_locked()
    expected = np.zeros((260, 101), dtype=np.uint32)
    enlarged = pixels.repeat(times, axis=0).repeat(times, axis=1)[: rect.height]
    expected[rect.top : rect.bottom, rect.left : rect.right] = enlarged
    assert (rows_of(window) & RGB == expected).all()
