import tomllib
from functools import cache

import msgspec
import numpy as np
import pytest
from PIL import Image

from arion.content.loader import load_content
from arion.core.bundle import DATA, MAPS, PICTURES
from arion.core.errors import ContentError
from tools.art.__main__ import main
from tools.art.creatures import BOSS_FRAME, FRAME, WIND_UP_SPAN, picture, sculpt, views
from tools.art.creatures.look import Look, load_looks, parse_material
from tools.art.creatures.plans import PLANS
from tools.art.sculpt import GROUND_LINE

LOOKS = load_looks()
TURNING = [name for name, look in LOOKS.items() if PLANS[look.plan].has_front]
FOLDER = PICTURES / "monsters"


def shipped(name):
    with Image.open(FOLDER / f"{name}.webp") as image:
        return np.array(image.convert("RGBA"), dtype=np.int16)


@cache
def front_of(name):
    """Its alpha, with which each of its other pictures is compared."""
    return shipped(name)[..., 3].copy()


def test_every_monster_has_a_look_and_a_picture_and_none_is_left_over():
    files = (DATA / "monsters").glob("*.toml")
    monsters = {name for path in files for name in tomllib.loads(path.read_text("utf-8"))}
    for path in (MAPS / "adventures").glob("*/data/monsters.toml"):
        entries = tomllib.loads(path.read_text("utf-8"))
        monsters |= {name for name, entry in entries.items() if "picture" not in entry}
    assert set(LOOKS) == monsters | {"unknown"}
    assert {path.stem for path in FOLDER.glob("*.webp")} == {
        stem for name, look in LOOKS.items() for stem in views(name, look)
    }


def test_every_plan_is_used():
    assert {look.plan for look in LOOKS.values()} == set(PLANS)


def test_no_two_monsters_differ_by_colour_alone():
    materials = ("skin", "accent", "hair", "horn", "cloth", "trim", "metal", "eyes", "magic")
    blank = dict.fromkeys(materials, "")
    forms = {msgspec.structs.replace(look, yaw=0, **blank) for look in LOOKS.values()}
    assert len(forms) == len(LOOKS)


@pytest.mark.parametrize("name", LOOKS)
def test_a_picture_is_two_whole_frames_that_are_filled(name):
    front, side = front_of(name), BOSS_FRAME if LOOKS[name].boss else FRAME
    assert front.shape == (side, 2 * side)
    idle, attack = np.hsplit(front, 2)
    assert np.abs(idle - attack).mean() > 1
    for alpha in (idle, attack):
        assert max(alpha[[0, -1]].max(), alpha[:, [0, -1]].max()) < 16
        rows, columns = np.nonzero(alpha > 48)
        assert max(np.ptp(rows), np.ptp(columns)) > 0.7 * side
        assert not (alpha[int(side * (GROUND_LINE + 0.02)) :] > 240).any()


def standing(alpha):
    """The top and the bottom of the first frame's figure, as shares of the frame."""
    side = len(alpha)
    rows = np.flatnonzero((alpha[:, :side] > 170).any(axis=1))
    return rows[0] / side, rows[-1] / side


@pytest.mark.parametrize("name", TURNING)
def test_a_side_and_a_back_are_one_whole_frame_that_stands_as_the_front_does(name):
    front = front_of(name)
    for view in ("side", "back"):
        alpha = shipped(f"{name}_{view}")[..., 3]
        assert alpha.shape == (len(front), len(front))
        assert max(alpha[[0, -1]].max(), alpha[:, [0, -1]].max()) < 16
        top, foot = np.abs(np.subtract(standing(alpha), standing(front)))
        assert foot < 0.04
        assert top < 0.2  # a tall tail rises in a front picture, which is seen from higher up


@pytest.mark.parametrize("name", LOOKS)
def test_a_wind_up_is_one_whole_frame_with_an_outline_of_its_own(name):
    front, alpha = front_of(name), shipped(f"{name}_windup")[..., 3]
    side, span = len(front), round(len(front) * WIND_UP_SPAN)
    assert alpha.shape == (span, span)
    assert max(alpha[[0, -1]].max(), alpha[:, [0, -1]].max()) < 16
    assert not (alpha[int(span * (GROUND_LINE + 0.02)) :] > 240).any()
    above, beside = round((span - side) * GROUND_LINE), (span - side) // 2
    idle = np.pad(front[:, :side], ((above, span - side - above), (beside, beside))) > 128
    wound = alpha > 128
    assert overlap(idle, wound) < 0.8
    assert wound.sum() > 0.6 * idle.sum()
    if LOOKS[name].boss:
        assert not wound[:above].any()


def overlap(one, other):
    return (one & other).sum() / (one | other).sum()


@pytest.mark.parametrize("name", LOOKS)
def test_a_flinch_a_sleeper_and_remains_are_whole_frames_that_swap_with_the_front(name):
    front = front_of(name)
    side = len(front)
    idle, outlines = front[:, :side] > 128, {}
    for pose in ("flinch", "sleep", "remains"):
        alpha = shipped(f"{name}_{pose}")[..., 3]
        assert alpha.shape == (side, side)
        assert max(alpha[[0, -1]].max(), alpha[:, [0, -1]].max()) < 16, pose
        assert not (alpha[int(side * (GROUND_LINE + 0.02)) :] > 240).any(), pose
        outlines[pose] = alpha > 128
        assert outlines[pose].sum() > 0.1 * idle.sum(), pose
        assert overlap(outlines[pose], idle) < 0.85, pose
    for pose in ("sleep", "remains"):
        rows = np.flatnonzero(outlines[pose].any(axis=1))
        assert rows[-1] > side * (GROUND_LINE - 0.15), f"{pose} is off the floor"
    assert overlap(outlines["sleep"], outlines["remains"]) < 0.9 or name == "flying_sword"


@pytest.mark.parametrize("name", [n for n in LOOKS if "eyes" in views(n, LOOKS[n]).values()])
def test_glints_are_few_and_lie_on_the_front_picture(name):
    front, glints = front_of(name), shipped(f"{name}_eyes")[..., 3] > 200
    assert glints.shape == (len(front), len(front))
    assert 0 < glints.mean() < 0.05
    assert (front[:, : len(front)][glints] > 64).all()


@pytest.mark.parametrize("name", ["kobold", "skeleton", "watcher"])
def test_glints_are_where_the_eyes_shine_and_a_sleepers_eyes_are_shut(name):
    look = msgspec.structs.replace(LOOKS[name], eyes="light #00ff00 #00ff00")

    def shining(shot):
        red, green, blue, alpha = np.array(picture(name, look, 96, shot)).astype(int)[:, :96].T
        return (green - np.maximum(red, blue) > 40) & (alpha > 128)

    assert overlap(shining("front"), shining("eyes")) > 0.25
    assert not shining("sleep").any()


def test_the_master_of_a_lair_shares_its_plan_with_nothing_but_its_own_young():
    bosses = [kind.id for kind in load_content().monsters.values() if "boss" in kind.habits]
    for boss in bosses:
        alike = {name for name, look in LOOKS.items() if look.plan == LOOKS[boss].plan}
        assert alike <= {boss, f"{boss}_whelp"}


@pytest.mark.parametrize("name", ["orc_soldier", "barghest", "restless_ghost"])
def test_eyes_are_on_the_right_from_the_side_and_hidden_from_behind(name):
    look = msgspec.structs.replace(
        LOOKS[name], eyes="light #00ff00 #00ff00", features=frozenset(), right="", left=""
    )

    def eyes(view):
        red, green, blue, alpha = np.array(picture(name, look, 96, view)).astype(int).T
        return np.nonzero((green - np.maximum(red, blue) > 40) & (alpha > 128))[0]

    assert eyes("side").min() > 48
    assert eyes("back").size == 0


@pytest.mark.parametrize("stem", ["sewer_bat_back", "flying_sword_windup"])
def test_the_command_bakes_one_view_alone(tmp_path, stem):
    assert main(["monsters", stem, "--out", str(tmp_path)]) == 0
    [path] = (tmp_path / "monsters").iterdir()
    with Image.open(path) as image:
        assert np.abs(np.array(image.convert("RGBA")) - shipped(stem)).mean() < 2


def test_baking_is_repeatable():
    first, second = (picture("kobold", LOOKS["kobold"], 32) for _ in range(2))
    assert first.tobytes() == second.tobytes()


def test_the_command_rebuilds_the_shipped_picture(tmp_path):
    assert main(["monsters", "flying_sword", "--out", str(tmp_path)]) == 0
    with Image.open(tmp_path / "monsters" / "flying_sword.webp") as image:
        assert np.abs(np.array(image.convert("RGBA")) - shipped("flying_sword")).mean() < 2


def test_the_command_names_an_unknown_monster(tmp_path, capsys):
    assert main(["monsters", "snark", "--out", str(tmp_path)]) == 1
    assert "no monster 'snark'" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("look", "cause"),
    [
        (Look("teapot"), "no plan 'teapot'"),
        (Look("brute", head="turnip"), "no head 'turnip'"),
        (Look("brute", right="oar"), "no gear 'oar'"),
        (Look("brute", pose="sit"), "no pose 'sit'"),
        (Look("shadow", features=frozenset({"wings"})), "no use of: wings"),
        (Look("shadow", skin="felt"), "no substance 'felt'"),
        (Look("shadow", skin="fur #12"), "'#12' is not a colour"),
    ],
)
def test_a_faulty_look_names_the_monster_and_the_cause(look, cause):
    with pytest.raises(ContentError, match=f"snark: .*{cause}"):
        sculpt("snark", look, "attack")


@pytest.mark.parametrize(
    ("text", "cause"),
    [("[snark", "mine.toml"), ("[snark]\nplan = 'rat'\nlegs = 3", "snark.*legs")],
)
def test_a_faulty_file_is_named(tmp_path, text, cause):
    (tmp_path / "mine.toml").write_text(text, encoding="utf-8")
    with pytest.raises(ContentError, match=cause):
        load_looks(tmp_path)


def test_a_material_is_a_substance_with_its_own_colours():
    fur = parse_material("fur #112233 #445566")
    assert (fur.pattern, fur.colour, fur.tint) == ("fur", "#112233", "#445566")
