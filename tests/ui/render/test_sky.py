"""The sky that a turn cuts from its ring is the sky that is painted at rest."""

import numpy as np
import pytest

from arion.ui.render.air import Air
from arion.ui.render.camera import Lens
from arion.ui.render.sky import SkyPainter
from support.scenes import content


@pytest.mark.parametrize("heading", [0.05, 2.0, 6.2, -0.3])
def test_the_sky_does_not_jump_when_a_turn_ends(dummy_display, shared_pictures, heading):
    sky, lens = SkyPainter(shared_pictures), Lens((320, 200))
    air = Air.of(content().regions["hill"].look.outlook, 1, "clear")
    turning = sky.in_passing(air, heading, lens).pixels.view(np.uint8).astype(int)

    def gap(other):
        return np.abs(turning - sky.backdrop(air, other, lens).pixels.view(np.uint8)).mean()

    assert gap(heading) < min(gap(heading - 0.03), gap(heading + 0.03))
