"""The signs of the automap."""

from typing import get_args

import pygame
import pytest

from arion.core.geometry import Cell
from arion.ui.panels.map_symbols import MarkLook, mark_sign
from arion.world.knowledge import Mark, MarkKind


@pytest.mark.parametrize("kind", get_args(MarkKind))
def test_every_kind_of_mark_has_a_sign(kind):
    look = MarkLook.of(Mark(Cell(0, 0), kind, "thing", "things/signpost"))
    assert pygame.mask.from_surface(mark_sign(look, 24, lambda colour: colour)).count() > 20
