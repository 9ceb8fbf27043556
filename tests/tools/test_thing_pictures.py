import tomllib
from collections import Counter
from itertools import combinations
from typing import get_args

import numpy as np
import pytest
from PIL import Image

from arion.content.items import DISGUISED_WEIGHTS
from arion.content.loader import load_content
from arion.content.vocabulary import Category, Sex
from arion.core.bundle import MAPS, PICTURES
from arion.core.errors import ArionError
from arion.rules.senses.fixtures import picture_in
from arion.rules.senses.naming import WRAPPING
from arion.ui.render.static_sprites import ROAD_GATE
from tools.art.things import build
from tools.art.things.recipes import FOLDERS, load_recipes

FITTINGS = (
    "chest", "signpost", "wall_torch", "brazier", "lever_up", "lever_down", "plate", "teleporter",
    "archway", "padlock", "falls", "forge", "bell", "chest_open", "chest_broken",
)  # fmt: skip
FIXTURES = (
    "button", "alcove", "riddle", "keen_ear", "dull_ear", "crack", "plate_down", "trapdoor",
    "raised_gate",
)  # fmt: skip
FIGURES = (  # offered to authors, whether or not a shipped person has them
    "old_woman", "old_man", "maid", "lad", "guard", "priest", "scholar", "ferryman", "miner",
    "beggar", "noble", "ghost",
)  # fmt: skip
FAINT = 24  # the most alpha that a shadow or a glow may have at the edge of a frame


def forms(scenery):
    """Its picture when fresh, and when spent."""
    fresh = scenery.picture or scenery.id
    return picture_in("things", fresh), picture_in("things", scenery.spent_picture or fresh)


def of_adventures(section, folder):
    """The pictures that the shipped adventures' entries of that section name."""
    for path in (MAPS / "adventures").glob(f"*/data/{section}.toml"):
        for name, entry in tomllib.loads(path.read_text("utf-8")).items():
            pictures = {entry.get("picture", name), entry.get("spent_picture")}
            yield from (picture_in(folder, each) for each in pictures if each)


@pytest.fixture(scope="module")
def named():
    """Every picture that the game may ask for, other than a monster's."""
    content = load_content()
    known = [kind for kind in content.items.values() if not kind.is_disguised]
    return {
        "icon",
        f"items/{WRAPPING}",
        *(f"items/wrapped_{category}" for category in DISGUISED_WEIGHTS),
        *(f"items/{each.picture or each.id}" for each in [*known, *content.looks.values()]),
        *(f"items/{category}" for category in get_args(Category)),
        *(f"traps/{trap}" for trap in content.traps),
        *(f"portraits/{race}_{sex}" for race in content.races for sex in get_args(Sex)),
        *(picture for shop in content.shops.values() for picture in (shop.emblem, shop.portrait)),
        *(f"things/{thing}" for thing in (*FITTINGS, *FIXTURES)),
        *(p for kind in content.scenery.values() for p in forms(kind) if "textures/" not in p),
        ROAD_GATE,
        *(f"people/{figure}" for figure in FIGURES),
        *of_adventures("scenery", "things"),
        *of_adventures("items", "items"),
        *(p for p in of_adventures("people", "people") if not p.startswith("monsters/")),
        *(f"things/pillar_{region.look.textures}" for region in content.regions.values()),
    }


def pixels(path):
    with Image.open(path) as picture:
        assert picture.mode == "RGBA"
        return np.array(picture)


def is_clipped(name):
    alpha = pixels(PICTURES / f"{name}.webp")[..., 3]
    if name.startswith(("portraits/", "keepers/")):  # the shoulders run out of the frame
        alpha = np.pad(alpha[: len(alpha) * 2 // 3], ((0, 1), (0, 0)))
    elif name.startswith("things/pillar_") and not name.endswith(
        ("town", "isle")
    ):  # it meets the roof
        alpha = np.pad(alpha, ((1, 0), (0, 0)))
    return max(alpha[[0, -1]].max(), alpha[:, [0, -1]].max()) > FAINT


def test_every_named_picture_has_one_recipe(named):
    recipes = Counter(str(recipe.path) for recipe in load_recipes())
    assert sorted(name for name in named if recipes[name] != 1) == []


def test_every_named_picture_is_baked_square_and_well_filled(named):
    for name in named:
        path = PICTURES / f"{name}.webp"
        size = FOLDERS[path.parent.relative_to(PICTURES).as_posix()].size
        solid = pixels(path)[..., 3] > 128
        assert solid.shape == (size, size), name
        least = 0.45 if name.startswith("people/") else 0.55  # all at one scale, children too
        assert max(solid.any(axis=0).sum(), solid.any(axis=1).sum()) > size * least, name


@pytest.mark.parametrize("folder", ["things", "people"])
def test_no_picture_or_recipe_is_unused(named, folder):
    baked = {f"{folder}/{path.stem}" for path in (PICTURES / folder).iterdir()}
    recipes = {str(recipe.path) for recipe in load_recipes() if recipe.answers_to(folder)}
    assert sorted((baked | recipes) - named) == []


def test_spent_scenery_is_plainly_different():
    for kind in load_content().scenery.values():
        if any(use.spends for use in kind.uses.values()):
            fresh, spent = (pixels(PICTURES / f"{name}.webp").astype(int) for name in forms(kind))
            changed = np.abs(fresh - spent).max(axis=2) > 48
            drawn = np.maximum(fresh, spent)[..., 3] > 128
            assert changed[drawn].mean() > 0.2, kind.id


def test_people_and_ears_are_told_apart_by_outline_alone():
    ears = ("things/keen_ear", "things/dull_ear")
    names = (*ears, *(f"people/{figure}" for figure in FIGURES))
    solid = {name: pixels(PICTURES / f"{name}.webp")[..., 3] > 128 for name in names}
    for one, other in (ears, *combinations(names[2:], 2)):
        shared = (solid[one] & solid[other]).sum() / (solid[one] | solid[other]).sum()
        assert shared < 0.75, (one, other)


def test_the_crack_leaves_its_wall_in_sight():
    assert (pixels(PICTURES / "things/crack.webp")[..., 3] > 0).mean() < 0.05


def test_no_picture_is_clipped(named):
    assert sorted(filter(is_clipped, named)) == []


def test_no_two_unknown_looks_are_drawn_alike():
    looks = {look.picture or look.id for look in load_content().looks.values()}
    assert len({pixels(PICTURES / f"items/{look}.webp").tobytes() for look in looks}) == len(looks)


@pytest.mark.parametrize("name", ["gravel", "bones", "moss", "carpet", "oil", "web", "dead_magic"])
def test_a_floor_meets_itself_without_a_seam(name):
    with Image.open(PICTURES / f"textures/surfaces/{name}.webp") as picture:
        tile = np.array(picture.convert("RGB")).astype(int)
    for lines in (tile, tile.swapaxes(0, 1)):
        steps = np.abs(lines - np.roll(lines, 1, axis=0)).mean(axis=(1, 2))
        assert steps[0] <= steps[1:].max()


def test_every_recipe_can_be_sculpted():
    assert all(recipe.sculpture().strokes for recipe in load_recipes())


def test_baking_makes_the_shipped_picture_again(tmp_path):
    [path] = build(["items/dagger"], tmp_path)
    assert np.abs(pixels(path).astype(int) - pixels(PICTURES / "items/dagger.webp")).mean() < 0.5


def test_an_unknown_name_is_refused(tmp_path):
    with pytest.raises(ArionError, match="dagegr"):
        list(build(["dagegr"], tmp_path))


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ('{ shape = "teapot" }', "teapot"),
        ('{ shape = "wand" }', "stuff"),
        ('{ shape = "wand", stuff = "cheese" }', "cheese"),
        ('{ shape = "wand", stuff = "wood #12" }', "#12"),
        ('{ shape = "wand", stuff = "wood", tip = "spoon" }', "spoon"),
        ('{ shape = "wand", stuff = "wood", colour = 3 }', "colour"),
    ],
)
def test_a_bad_entry_is_named_with_its_cause(tmp_path, entry, cause):
    (tmp_path / "mine.toml").write_text(f"[items]\nodd = {entry}\n", encoding="utf-8")
    with pytest.raises(ArionError, match=f"mine.toml, odd: .*{cause}"):
        load_recipes(tmp_path)
