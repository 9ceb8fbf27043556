import json

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops, ImageStat
from tiled.sketches import ROOM, SHIPPED, TEMPLATE_OBJECTS, assert_made_from_templates

from arion.core.bundle import MAPS
from arion.core.errors import MapError
from arion.core.geometry import Cell
from arion.tiled.kit import FIRST_MAP, editor_files, export, make_kit
from arion.tiled.loading import load_maps
from arion.tiled.project import PROJECT_NAME
from arion.tiled.reader import read_map
from arion.tiled.tileset import PICTURE, TILES, gid_of
from arion.tiled.vocabulary import CLASSES, OBJECT_CLASSES, class_of
from arion.world.blueprint import Blueprint, Sign, SurfaceSpot
from support.maps import write_map
from tools.art.tile_figures import draw_tile
from tools.art.tileset import draw_tileset

STALE = "run: python -m tools.art.tileset"


def test_every_class_has_a_tile_and_old_tiles_keep_their_ids():
    assert {tile.class_name for tile in TILES} == set(CLASSES)
    assert [gid_of(name) for name in ("floor", "water", "target", "monster", "surface")] == [
        1,
        7,
        16,
        21,
        37,
    ]


def test_no_two_tiles_look_alike():
    pictures = [(tile, draw_tile(tile)) for tile in TILES]
    for position, (tile, picture) in enumerate(pictures):
        for other, other_picture in pictures[:position]:
            difference = sum(ImageStat.Stat(ImageChops.difference(picture, other_picture)).mean)
            assert difference > 20, (tile, other)


def test_the_shipped_tileset_and_templates_are_up_to_date(content, tmp_path):
    for name, data in editor_files(content).items():
        if name != PROJECT_NAME:  # adding a monster should not fail a test
            assert (MAPS / name).read_bytes().splitlines() == data.splitlines(), STALE
    draw_tileset(tmp_path / "fresh.png")
    with Image.open(tmp_path / "fresh.png") as fresh, Image.open(PICTURE) as shipped:
        assert sum(ImageStat.Stat(ImageChops.difference(fresh, shipped)).mean) < 1, STALE


def test_the_project_offers_every_class_and_all_the_content(content):
    types = json.loads(editor_files(content)[PROJECT_NAME])["propertyTypes"]
    by_name = {entry["name"]: entry for entry in types}
    assert len(by_name) == len({entry["id"] for entry in types}) == len(types)
    assert by_name.keys() > OBJECT_CLASSES.keys()
    assert by_name["MonsterKind"]["values"] == ["any", *sorted(content.monsters)]
    assert by_name["ItemKind"]["values"] == ["any", *sorted(content.items)]
    for member in (member for entry in types for member in entry.get("members", ())):
        if "propertyType" in member:
            assert member["value"] in by_name[member["propertyType"]]["values"]


def test_the_kit_is_playable_and_shows_every_object_class(tmp_path, content):
    assert make_kit(tmp_path, content) == []
    maps = [*load_maps(tmp_path / FIRST_MAP, content).values()]
    maps += map(read_map, tmp_path.glob("samples/**/*.tmx"))
    shown = {class_of(thing) for blueprint in maps for thing in blueprint.objects}
    assert shown == set(OBJECT_CLASSES)


def test_each_template_gives_what_it_was_made_from(desk, content):
    make_kit(desk.folder, content)
    assert_made_from_templates(read_map(desk.map("...", *TEMPLATE_OBJECTS), content))


def test_the_kit_overwrites_nothing(desk, content):
    mine = desk.map(ROOM, name=FIRST_MAP).read_bytes()
    assert FIRST_MAP in make_kit(desk.folder, content)
    assert (desk.folder / FIRST_MAP).read_bytes() == mine


def test_the_kit_is_not_mixed_with_another_tileset_of_its_name(tmp_path, content):
    (tmp_path / "arion.tsx").write_bytes(b"mine")
    with pytest.raises(MapError, match="choose a new folder"):
        make_kit(tmp_path, content)
    assert [path.name for path in tmp_path.iterdir()] == ["arion.tsx"]


def test_an_older_kit_gets_no_samples_until_its_tileset_is_new(tmp_path, content):
    for name in ("arion.tsx", "arion.png", FIRST_MAP):
        (tmp_path / name).write_bytes(b"older")
    make_kit(tmp_path, content)
    assert not (tmp_path / "samples").exists()
    (tmp_path / "arion.tsx").unlink()
    make_kit(tmp_path, content)
    assert (tmp_path / "samples").exists()


def layered(blueprint):
    """Surfaces come in the order of their layers, which means nothing."""
    surfaces = {each for each in blueprint.objects if isinstance(each, SurfaceSpot)}
    rest = tuple(each for each in blueprint.objects if not isinstance(each, SurfaceSpot))
    return surfaces, replace(blueprint, objects=rest)


def test_what_is_written_reads_back_equal(tmp_path):
    wordy = Sign(at=Cell(0, 0), text=' <"Ære" />\n& \t more ')
    for blueprint in (*map(read_map, SHIPPED), Blueprint(rows=(".",), objects=(wordy,))):
        copy = tmp_path / ("puzzles" if blueprint.is_recipe else "maps") / "copy.tmx"
        copy.parent.mkdir(exist_ok=True)
        write_map(blueprint, copy)
        assert layered(read_map(copy)) == layered(blueprint)


def test_an_export_steps_round_a_different_tileset(tmp_path, content):
    (tmp_path / "arion.png").write_bytes(b"mine")
    export(Blueprint(rows=("<.",)), tmp_path / "out.tmx", content)
    assert (tmp_path / "arion.png").read_bytes() == b"mine"
    assert (tmp_path / "arion-2.png").read_bytes() == PICTURE.read_bytes()
    assert read_map(tmp_path / "out.tmx").rows == ("<.",)
