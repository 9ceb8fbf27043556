import numpy as np
import pytest
from PIL import Image

from tools.art.files import save
from tools.art.sculpt import GROUND_LINE, Camera, Material, Sculpture, bake, light, spline
from tools.art.sculpt.material import GLASS
from tools.art.sculpt.sheet import write_sheets
from tools.art.sculpt.surface import FAR, trace

RED = Material("#ff0000", pattern="plain", gloss=0)
GREEN = Material("#00ff00", pattern="plain", gloss=0)
HEAD_ON = Camera(pitch=0, grounded=False, outline=0)
SIZE = 48
MIDDLE = SIZE // 2


def pixels(figure, camera=HEAD_ON):
    return np.array(bake(figure, SIZE, camera)).astype(int)


def ball(material=RED):
    figure = Sculpture()
    figure.ball((0, 1, 0), 1, material)
    return figure


def plain_depth(strokes, size):
    """Every shape at every voxel, with none of the tracer's culling."""
    steps = np.arange(size, dtype=np.float32)
    x, y, z = steps[None, :, None] + 0.5, steps[:, None, None] + 0.5, steps
    field = np.full((size,) * 3, FAR)
    for stroke in strokes:
        gap = np.min([shape.distance(x, y, z) for shape in stroke.shapes], axis=0)
        overlap = np.maximum(stroke.blend - np.abs(field - gap), 0)
        field = np.minimum(field, gap) - overlap**2 / (4 * stroke.blend or 1)
    inside = field <= 0
    return np.where(inside.any(axis=2), inside.argmax(axis=2), FAR)


@pytest.mark.parametrize("seed", range(6))
def test_culling_finds_the_same_surface_as_trying_every_voxel(seed):
    rng, figure = np.random.default_rng(seed), Sculpture()

    def place():
        return rng.uniform(16, 48, 3)

    figure.ball(place(), rng.uniform(4, 9, 3), RED, turn=place())
    figure.box(place(), rng.uniform(3, 6, 3), RED, turn=place(), rounding=1)
    figure.ring(place(), 8, 1.5, RED, turn=place())
    figure.cylinder((*place(), 5), (*place(), 3), RED)
    figure.plate([place(), place(), place()], RED, thickness=2)
    figure.limb([(*place(), 4), (*place(), 3), (*place(), 1)], RED, blend=5)
    difference = np.abs(trace(figure.strokes, 64).depth - plain_depth(figure.strokes, 64))
    assert (difference > 1.01).sum() <= 2


def test_a_ball_is_round_smooth_edged_and_lit_from_the_upper_left():
    picture = pixels(ball())
    alpha = picture[..., 3]
    assert alpha.sum() / 255 == pytest.approx(np.pi * (SIZE * 0.47) ** 2, rel=0.03)
    assert ((alpha > 0) & (alpha < 255)).any()
    assert picture[14, 14, 0] > picture[34, 34, 0] + 60


def test_a_thread_thinner_than_a_pixel_is_unbroken():
    figure = Sculpture()
    figure.limb([(-1, -1, -1, 0.0001), (1, 0.7, 1, 0.0001)], RED)
    assert pixels(figure)[:, 3:-3, 3].any(axis=0).all()


def test_carving_cuts_everything_and_trimming_only_the_last_shape():
    def cut(way):
        figure = ball(GREEN)
        figure.ball((0, 1, 2), 1, RED)
        with way(figure):
            figure.limb([(0, 1, -2, 0.4), (0, 1, 4, 0.4)], RED)
        return pixels(figure)[MIDDLE, MIDDLE]

    assert cut(Sculpture.carving)[3] == 0
    red, green, _, alpha = cut(Sculpture.trimming)
    assert alpha == 255
    assert green > red


def test_painting_changes_the_colour_and_not_the_shape():
    figure = ball()
    with figure.painting():
        figure.box((-1, 1, 0), (1, 2, 2), GREEN)
    picture = pixels(figure)
    assert (picture[..., 3] == pixels(ball())[..., 3]).all()
    assert picture[MIDDLE, 12, :3].argmax() == 1
    assert picture[MIDDLE, 32, :3].argmax() == 0


def test_mirroring_makes_a_symmetrical_outline():
    figure = Sculpture()
    for _ in figure.mirrored():
        with figure.at((2, 0, 0), (20, 0, 30), 2):
            figure.plate([(0, 0), (1, 0), (0, 2)], RED, thickness=0.2)
    alpha = pixels(figure)[..., 3]
    assert alpha.any()
    assert np.abs(alpha - alpha[:, ::-1]).mean() < 0.5


def test_glass_shows_what_is_inside_it():
    figure = ball(GLASS)
    figure.ball((0, 1, 0), 0.3, RED)
    picture = pixels(figure)
    assert picture[MIDDLE, MIDDLE, :3].argmax() == 0
    assert 0 < picture[MIDDLE + 12, MIDDLE, 3] < 200


def test_only_what_glows_has_a_halo():
    roomy = Camera(pitch=0, grounded=False, outline=0, margin=0.26)
    assert pixels(ball(), roomy)[MIDDLE, 11, 3] == 0
    assert pixels(ball(light("#ff0000")), roomy)[MIDDLE, 11, 3] > 0


def test_poses_share_a_scale_and_a_ground_line():
    short, tall = Sculpture(), Sculpture()
    short.box((0, 1, 0), (0.5, 1, 0.5), RED)
    tall.box((0, 2, 0), (0.5, 2, 0.5), RED)
    solid = pixels([short, tall], Camera(pitch=0, outline=0))[..., 3] > 240
    first, second = (np.flatnonzero(frame.any(axis=1)) for frame in np.hsplit(solid, 2))
    assert first[-1] == second[-1] == pytest.approx(SIZE * GROUND_LINE, abs=1.5)
    assert len(second) == pytest.approx(2 * len(first), abs=2)


def test_a_spline_passes_through_its_knots():
    knots = np.random.default_rng(0).random((5, 4))
    assert np.allclose(spline(knots, steps=3)[::3], knots)


def test_a_stored_picture_is_near_the_baked_one_and_what_is_clear_stays_clear(tmp_path):
    picture = bake(ball(Material("#a07040", pattern="scales")), 96)
    with Image.open(save(picture, tmp_path / "figure")) as stored:
        before, after = (np.array(p.convert("RGBA")).astype(int) for p in (picture, stored))
    assert np.abs(before - after)[before[..., 3] > 128].mean() < 3
    assert np.abs(before - after)[..., 3].max() < 8
    assert not after[..., 3][before[..., 3] == 0].any()


def test_a_contact_sheet_holds_every_picture(tmp_path):
    paths = [tmp_path / f"{number}.png" for number in range(9)]
    for path in paths:
        Image.new("RGBA", (8, 8), "#ff00ff").save(path)
    (sheet,) = write_sheets(paths, tmp_path / "sheets" / "balls")
    assert (np.array(Image.open(sheet)) == (255, 0, 255)).all(axis=2).sum() == 9 * 256 * 256
