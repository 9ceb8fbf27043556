from itertools import combinations

import pygame
import pytest

from arion.ui.render.viewport import Viewport
from tools.tour import Tour

SIZES = [((1024, 640), 100), ((1024, 640), 150), ((2560, 1440), 100)]  # of window and text


@pytest.fixture(autouse=True)
def no_scenery(monkeypatch):
    """It has no words in it, and is most of the cost."""
    for method in ("show", "draw"):
        monkeypatch.setattr(Viewport, method, lambda *_: None)


def faults(tour, lettered, may_be_cut):
    for name in tour.screens():
        gui = tour.app.gui
        for screen in dict.fromkeys((gui.base, gui.top)):
            lettered.clear()
            screen.draw(tour.app.canvas)
            for text, ink, box, surface in lettered:
                if ink and not (
                    box.inflate(4, 4).contains(ink) and surface.get_rect().contains(ink)
                ):
                    yield f"{name}: {text!r} leaves its box"
                if text.endswith("…") and not may_be_cut:
                    yield f"{name}: {text!r} is cut short"
            for one, other in combinations(lettered, 2):
                if one[3] is other[3] and one[1].inflate(0, -2).colliderect(other[1]):
                    yield f"{name}: {one[0]!r} overlaps {other[0]!r}"


@pytest.mark.parametrize(("size", "text_size"), SIZES, ids=str)
def test_no_text_leaves_its_box_or_overlaps_or_is_cut_short(
    dummy_display, home, lettered, size, text_size
):
    home.change_settings(text_size=text_size)
    tour = Tour(home, pygame.display.set_mode(size))
    assert list(faults(tour, lettered, may_be_cut=False)) == []


def test_a_players_text_breaks_no_layout(dummy_display, home, lettered):
    tour = Tour(home, dummy_display, name="W" * 59 + "{0}%s", sign="Ж" * 900 + "\n\t<b>" * 40)
    assert list(faults(tour, lettered, may_be_cut=True)) == []
