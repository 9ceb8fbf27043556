import math
import random

import numpy as np
import pytest

from arion.ui.render.atlas import AtlasSpec, TextureAtlas
from arion.ui.render.camera import NEAR, Camera, Lens
from arion.ui.render.faces import FaceKind
from arion.ui.render.raycast import FAR
from arion.ui.render.raycast import cast as cast_all
from arion.ui.render.scene import Scene, SceneSpec
from support.scenes import content
from support.sights import sight

LENS = Lens((101, 64))  # an odd width, so that one ray goes dead ahead


@pytest.fixture(scope="module")
def faces_of(pictures):
    atlas = TextureAtlas(AtlasSpec(content().regions["sewers"].look), pictures)
    return lambda drawing: Scene(SceneSpec.of(*sight(drawing, at=(1, 1)), {}), atlas).faces


def cast(faces, camera, lens):
    """The walls alone."""
    hits = cast_all(faces, camera, lens)
    return hits._replace(met=hits.met[0], depth=hits.depth[0], along=hits.along[0])


def walk_ray(rows, camera, slope):
    """The textbook way, a cell at a time: the depth of the wall, and how far along it."""
    (x, y), (dx, dy) = camera.eye, camera.forward
    east, south = dx - dy * slope, dy + dx * slope
    column, row = math.floor(x), math.floor(y)
    while True:
        to_side = (column + (east > 0) - x) / east if east else math.inf
        to_end = (row + (south > 0) - y) / south if south else math.inf
        if to_side < to_end:
            column += 1 if east > 0 else -1
            depth, along = to_side, (y + south * to_side) * math.copysign(1, east)
        else:
            row += 1 if south > 0 else -1
            depth, along = to_end, (x + east * to_end) * -math.copysign(1, south)
        if rows[row][column] == "#":
            return max(depth, NEAR), along % 1


@pytest.mark.parametrize("seed", range(20))
def test_it_agrees_with_a_ray_that_walks_cell_by_cell(faces_of, seed):
    chance = random.Random(seed)
    inner = ["".join(chance.choices(".#", (3, 1), k=9)) for _ in range(9)]
    rows = ["#" * 11, *(f"#{row}#" for row in inner), "#" * 11]
    faces = faces_of(" ".join(rows))
    floor = [(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == "."]
    for x, y in chance.sample(floor, 6):
        heading = chance.choice([chance.uniform(-7, 7), chance.randrange(4) * math.pi / 2])
        camera = Camera(x + chance.uniform(0.47, 0.53), y + chance.uniform(0.47, 0.53), heading)
        hits = cast(faces, camera, LENS)
        depths, alongs = zip(*(walk_ray(rows, camera, float(s)) for s in LENS.slopes), strict=True)
        assert hits.depth == pytest.approx(depths, rel=1e-3)
        assert np.abs((hits.along - alongs + 0.5) % 1 - 0.5).max() < 2e-3


@pytest.mark.parametrize("eighth", [1, 3, 5, 7])
def test_no_ray_slips_between_walls_that_touch_only_at_a_corner(faces_of, eighth):
    faces = faces_of("####### #.....# #..#..# #.#.#.# #..#..# #.....# #######")
    hits = cast(faces, Camera(3.5, 3.5, eighth * math.pi / 4), LENS)
    assert hits.depth[50] == pytest.approx(0.45 + math.sqrt(0.5), rel=1e-4)
    assert hits.depth.max() == hits.depth[50]


@pytest.mark.parametrize("eighth", [1, 3, 5, 7])
def test_a_ray_straight_at_an_outer_corner_stops_there(faces_of, eighth):
    faces = faces_of("####### #.....# #.#.#.# #.....# #.#.#.# #.....# #######")
    hits = cast(faces, Camera(3.5, 3.5, eighth * math.pi / 4), LENS)
    assert hits.depth[50] == pytest.approx(0.45 + math.sqrt(0.5), rel=1e-4)


def test_a_wall_is_not_there_from_behind(faces_of):
    faces = faces_of("### #.# ###")
    assert cast(faces, Camera(1.5, 1.5, 0), LENS).met.all()
    behind = cast(faces, Camera(1.5, 0.4, 0), LENS)
    assert not behind.met.any()
    assert (behind.depth == FAR).all()


def test_it_finds_each_bank_before_the_wall_from_near_to_far(faces_of):
    faces = faces_of("### #~# ### #.# #~# #.# #~# #.# ###")
    hits = cast_all(faces, Camera(1.5, 7.5, 0), LENS)
    layers = zip(hits.kinds, hits.depth[:, 50], hits.met[:, 50], strict=True)
    banks = [depth for kind, depth, met in layers if kind is FaceKind.BANK and met]
    assert banks == pytest.approx([1.95, 3.95], rel=1e-3)
