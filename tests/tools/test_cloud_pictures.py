from itertools import combinations

import numpy as np
import pytest
from PIL import Image

from arion.core.bundle import PICTURES
from tools.art.__main__ import main
from tools.art.clouds import CLOUDS, FRAMES, SIDE


def opacities(name, root=PICTURES):
    """Of each frame, from 0 to 1."""
    with Image.open(root / "clouds" / f"{name}.webp") as image:
        return np.array(np.hsplit(np.array(image.convert("RGBA"))[..., 3] / 255, FRAMES))


@pytest.mark.parametrize("name", CLOUDS)
def test_a_cloud_is_a_loop_of_whole_frames_about_a_cell_wide(name):
    frames = opacities(name)
    assert frames.shape == (FRAMES, SIDE, SIDE)
    for alpha, before in zip(frames, np.roll(frames, 1, axis=0), strict=True):
        assert np.abs(alpha - before).max() > 0.1
        assert max(alpha[[0, -1]].max(), alpha[:, [0, -1]].max()) < 0.05
        assert (alpha > 0.2).any(axis=0).mean() > 0.7


@pytest.mark.parametrize("name", CLOUDS)
def test_a_monster_shows_through_a_cloud(name):
    body = opacities(name)[:, SIDE * 3 // 10 : SIDE * 8 // 10, SIDE // 3 : SIDE * 2 // 3]
    assert body.mean() < 0.65


def test_no_two_clouds_differ_by_colour_alone():
    shapes = [opacities(name)[0] > 0.3 for name in CLOUDS]
    assert max((a & b).sum() / (a | b).sum() for a, b in combinations(shapes, 2)) < 0.7


def test_the_command_rebuilds_a_shipped_cloud(tmp_path):
    assert main(["clouds", "hallowed", "--out", str(tmp_path)]) == 0
    assert np.abs(opacities("hallowed", tmp_path) - opacities("hallowed")).mean() < 0.01


def test_the_command_names_an_unknown_cloud(tmp_path, capsys):
    assert main(["clouds", "drizzle", "--out", str(tmp_path)]) == 1
    assert "no cloud called 'drizzle'" in capsys.readouterr().err
